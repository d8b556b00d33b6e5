## Puzzles. $line is a run of moves, $game a game's name as it is typed, and $title its title.

subject-puzzle = Puzzle { $number }: { $title }
puzzle-side = You play { colour }.
puzzle-so-far = Played so far: `{ $line }`
puzzle-task-line = Find the first move of a line that gives you a clear lead.
puzzle-task-next = Find your next move.
puzzle-task-turn = Find the turn that is clearly the best.
puzzle-commands = `puzzle show` gives the answer, `puzzle skip` brings another, and `puzzle stop` ends.
puzzle-wrong = That is legal, but there is something much better.
puzzle-solved = Solved!
puzzle-line = The whole line is `{ $line }`.
puzzle-more = `puzzle { $game }` gives another, and `daily-puzzle { $game }` one a day.
puzzle-closed = The puzzle is closed.
puzzle-not-open = No puzzle is open. `puzzle` gives you one.
puzzle-unknown = There is no puzzle { $number }. `puzzle` gives you one.
puzzle-of-other-game = Puzzle { $number } belongs to { $title }. `puzzle { $number }` shows it.
puzzle-none = I have no puzzles for { $title }.

subject-daily-puzzle = A puzzle a day
daily-puzzle-on = You now get a puzzle every day at about this time, or at the time of your digest. Here is the first.
daily-puzzle-off = No more daily puzzles will come.
daily-puzzle-how = `puzzle show` gives the answer, and `daily-puzzle off` ends the daily puzzles.
daily-puzzle-how-to-end = `daily-puzzle off` ends the daily puzzles.
daily-puzzle-in-channel = This is today's puzzle. Choose below: only you will see your answer.
channel-puzzle-on = I will post a puzzle here every day at about this time. `channel-puzzle off` ends that.

help-puzzle = Solve a position from the computer's own games.
example-puzzle = puzzle draughts
help-daily-puzzle = Get a puzzle every day, or end that with `off`.
example-daily-puzzle = daily-puzzle draughts
help-channel-puzzle = Server admin: have a puzzle posted in this channel every day, or end that with `off`.
example-channel-puzzle = channel-puzzle draughts
argument-puzzle = number
about-puzzle = The number of a puzzle, to see that one
about-daily-puzzle = Which game, or off

button-puzzles = Puzzles
button-puzzle = Solve a puzzle
button-next-puzzle = Next puzzle
button-daily-puzzle = One a day
button-daily-puzzle-off = End the daily puzzles
