### The courses. Each lesson has a title, a teaching, a task, a moral that is told once the answer
### is known and, where a legal turn can be wrong, a hint. The positions are in bot/courses.

lesson-chebache-path-title = Your path
lesson-chebache-path-teaching = Chebache is a race: you are White, and your pieces follow the blue path from Start (`S`) over 1 to 17 to Finish (`F`). Each die moves one piece that many spaces, and you type a step as its two spaces, so a turn looks like `S-3 8-12`, or in words `Start to 3 and 8 to 12`.
lesson-chebache-path-task = Move the man on 4 with the 5, and bring a new man out of Start with the 2.
lesson-chebache-path-hint = The man on 4 goes five spaces, to 9. The other step is a man's, from `S` to 2.
lesson-chebache-path-moral = You may also give both dice to one piece, and doubles give four steps.

lesson-chebache-tivits-title = Tivits
lesson-chebache-tivits-teaching = The four blue squares, 2, 8, 10 and 16, are your Tivits. A man goes only forward, except that from a Tivit he may also step backward.
lesson-chebache-tivits-task = Bring the men on 4 and 10 together on 6.
lesson-chebache-tivits-hint = 10 is a Tivit, so the 4 can take that man back to 6. That leaves the 2 for the man on 4.
lesson-chebache-tivits-moral = The King, who wears the crown, may step backward from anywhere.

lesson-chebache-stacks-title = Stacks
lesson-chebache-stacks-teaching = Pieces on one space make a stack, which may weigh 4 at most: a man weighs 1 and a King 2. Only the top piece steps, and a King's step is typed with a `K`, like `K3-5`.
lesson-chebache-stacks-task = One man stands on 12. Make that stack weigh 4.
lesson-chebache-stacks-hint = You need 3 more on 12: your King from the top of 6, and the man from 8.
lesson-chebache-stacks-moral = Nothing can land on a full stack, though any piece may pass over it.

lesson-chebache-attacks-title = Attacks
lesson-chebache-attacks-teaching = The odd spaces are intersections, which Black's path crosses too. Land on Black's men with at least their weight, gathered from anywhere in one turn, and they go back to their Start.
lesson-chebache-attacks-task = Send the two black men on 9 back to Start.
lesson-chebache-attacks-hint = Two men weigh 2, so two of yours must land on 9. Which are 5 and 3 spaces away?
lesson-chebache-attacks-moral = Even spaces are yours alone, so nobody can attack you there. Black counts from the other Start, so your 1, 3 and 5 are Black's 13, 15 and 17. The notation of Black's turns uses Black's numbers, but my sentences and pictures use yours, and call Black's own even spaces B2, B4 and so on.

lesson-chebache-capture-title = Capturing a King
lesson-chebache-capture-teaching = A King who loses an attack does not go back to Start. He is captured: he stays where he is, changes colour, and is yours.
lesson-chebache-capture-task = Capture Black's King on 11.
lesson-chebache-capture-hint = A King weighs 2, so two men must land on 11. Remember that 16 is a Tivit.
lesson-chebache-capture-moral = Your new King has to reach Finish too. A stack that grows past 4 sends its spare men to Start.

lesson-chebache-jump-title = The jump
lesson-chebache-jump-teaching = After your steps you may make one free jump, from an even space to the next over an intersection that you hold, and on over more. Type its first and last space with `^` between, like `10^14`, after the steps.
lesson-chebache-jump-task = Step on to 5 and 7, and then jump the man on 4 over both.
lesson-chebache-jump-hint = First step from 3 to 5 and from 6 to 7. Then add the jump, which leaves 4 and ends on 8.
lesson-chebache-jump-moral = Several pieces from the top of a stack can jump together: `2(4^8)`.

lesson-chebache-chebache-title = Chebache
lesson-chebache-chebache-teaching = Three spaces in a row, odd, even, odd, make a chebache, which controls one of Black's spaces: Black cannot land there, and has one turn to leave it or break the chebache by an attack. Men who stay are trapped and go back to Start, and a trapped King loses the game.
lesson-chebache-chebache-task = Black's King stands between 7 and 9. Threaten him with a chebache on your 7, 8 and 9.
lesson-chebache-chebache-hint = Leave the man on 7 where he is, step on to 8 and 9 with the other two, and make no jump.
lesson-chebache-chebache-moral = Black can do the same to you: the picture rings a controlled space in red.

lesson-chebache-finish-title = Finish
lesson-chebache-finish-teaching = You win by bringing all your pieces into Finish (`F`), which lies just after 17. That takes the exact count, except that your rearmost piece may use a larger die.
lesson-chebache-finish-task = Win the game in this turn.
lesson-chebache-finish-hint = The 2 is exact for the man on 16. The man on 14 is your rearmost, so he may use the 6.
lesson-chebache-finish-moral = The game ends at once, and any dice left over are not played.

lesson-draughts-numbers-title = The numbers
lesson-draughts-numbers-teaching = The dark squares are numbered 1 to 50 from Black's side, and you are White. A man steps one square diagonally forward, and you type the square that it leaves and the one that it reaches, like `35-30`.
lesson-draughts-numbers-task = Move the man on 32 forward and to the right.
lesson-draughts-numbers-hint = Find 32 in your front row, and read the number on the free square above it, to the right.
lesson-draughts-numbers-moral = Every picture shows the numbers, so you need not learn them.

lesson-draughts-capture-title = You must capture
lesson-draughts-capture-teaching = A man captures by jumping a piece next to it on to the free square beyond, backward as well as forward, and that is typed like `28x17`. If you can capture, you must.
lesson-draughts-capture-task = Find the one move that you may play.
lesson-draughts-capture-moral = Since your opponent must capture too, you can give a man away to set a trap.

lesson-draughts-most-title = Take the most
lesson-draughts-most-teaching = A man that can jump again from where it lands goes on in the same move, and you type only its first and last square. Of all your captures, you must choose one that takes the most pieces.
lesson-draughts-most-task = Two of your men can capture. Play the right one.
lesson-draughts-most-moral = Only the number counts: a king is one piece, like a man.

lesson-draughts-crowning-title = Crowning
lesson-draughts-crowning-teaching = A man that ends its move on the far row, squares 1 to 5, is crowned. It is then a king, which goes any distance along a diagonal, forward or backward.
lesson-draughts-crowning-task = Make a king.
lesson-draughts-crowning-hint = Your man on 7 is one step from the far row, and one of the squares before it is free.
lesson-draughts-crowning-moral = A man that only passes through the far row during a capture stays a man.

lesson-draughts-king-title = The king
lesson-draughts-king-teaching = A king captures from afar: it flies along a diagonal over one piece, lands on any free square beyond, and may turn there to take another. You win when your opponent has no move left.
lesson-draughts-king-task = Win the game with one move.
lesson-draughts-king-moral = A side that is blocked loses too, even with pieces left.

## Taking a course. $game is a game's name as it is typed, and $title its title.

subject-course = Learning { $title }
course-heading = Lesson { $number } of { $last }: { $title }
course-answer = Reply with your move.
course-answer-in-server = Choose below, or use `/answer`: a move typed in a game's thread is played there.
course-commands = `learn show` gives the answer, `learn skip` goes on, and `learn stop` ends.
course-draft = So far: `{ $move }`. Choose what follows.
course-draft-whole = So far: `{ $move }`. Confirm it if that is your answer.
course-solution = The answer is `{ $move }`.
course-practise = Send it yourself for practice, or `learn skip` to go on.
course-ended = That is the end of the course.
course-first-game = `challenge { $game } computer easy` starts a game that you can win. In a game, `try` shows what a turn would do before you play it, and `rules { $game }` has the rules on one page.
course-closed = The course is closed. `learn { $game } { $number }` takes it up again.
course-resumed = You had got this far. `learn { $game } 1` starts afresh.
course-of-family = This course teaches { $title }. `rules { $game }` shows what differs.
course-no-such-lesson = That course has lessons 1 to { $last }.
course-not-open = No course is open. `learn chebache` or `learn draughts` begins one.
course-how = `learn` begins a course.
course-real-game = To move in a real game, answer its board or name it: `game { $number } { $move }`.
answer-right = Right!
answer-wrong = That is legal, but not what is asked.
answer-no-course = I took that for the answer to a lesson, but no course is open, so nothing was played.

button-show-answer = Show the answer
button-skip = Skip
button-stop = Stop
button-go-on = Go on
button-do-it-myself = Do it myself
button-play-computer = Play the computer
