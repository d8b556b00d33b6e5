### A game, from the challenge to the result.
###
### $player, $opponent, $white, $black and the like are names, whose gender is not known. $side is
### white or black. $title is a game's title, and $game its name as it is typed. $terms is a title and
### the phrases under "Terms", with commas between. $time is a duration. $command is a command's word.

# The word before the number must be one of word-game.
subject-game = Game { $number }: { $title }, { $players }

## Terms.

clock-none = no clock
clock-per-move = { $time } a move
clock-bank = { $bank } each, plus { $time } a move
terms-set-up = from a set-up position
terms-public = public
terms-carried-on =
    { $turns ->
        [one] carried on after { $turns } turn
       *[other] carried on after { $turns } turns
    }

## Challenges.

invitation =
    { $side ->
        [none] { $challenger } challenges { $player }: { $terms }. Colours are drawn.
       *[other] { $challenger } challenges { $player }: { $terms }. { $player } has { colour }.
    }
invitation-audience = The game, and what you `say` in it, can be followed on a Discord server.
invitation-how = Reply `accept` or `decline`. You then play by replying to each board with your move. `learn { $course }` teaches the game in five minutes, and `rules { $game }` has it on one page.
invitation-how-variant = Reply `accept` or `decline`. You then play by replying to each board with your move. `rules { $game }` has this game's rules on one page.
challenge-sent =
    { $fate ->
        [behind-another] Your challenge will go to { $player } once they answer an earlier one, or write to me: { $terms }.
        [held] Your challenge will go to { $player } as soon as the club's allowance of mail to newcomers has room: { $terms }.
       *[sent] Your challenge has gone to { $player }: { $terms }.
    } You will get the board when they accept. `abort` takes it back.
challenge-yourself = You cannot play yourself, but you can challenge `computer`.
challenge-unwelcome = { $player } is not taking challenges from you.
challenge-unreachable = I cannot reach { $player }. Ask them to send me `start`.
challenge-limit = Too many invitations have gone out today. Please try again tomorrow.
challenge-declined = { $player } declined the challenge.
challenge-called-off = { $player } called the game off.
challenge-expired = The challenge had no answer in { $time }.
challenge-player-left = The other player has left the club.
challenge-paused =
    { $pause ->
        [stopped] { $player } has stopped all messages, so the challenge is off.
       *[bounced] { $player } cannot be reached, so the challenge is off.
    }
challenge-restored = This challenge was put back to a backup of { $backup }, and is open again with new dice. Dice hash: `{ $hash }`
accept-own = That is your own challenge. Your opponent has to accept it.
games-limit = You have { $most } games and challenges, which is this club's limit.
game-misspelt = There is no game called `{ $name }`. Did you mean `{ $game }`?
game-not-offered = There is no game called `{ $name }`. The games: { $games }.
term-unknown = Nothing was done: I do not know the term `{ $term }`.
time-zero = `{ $time }` is no time at all.
clock-too-long = A clock can give a year at most. For longer, use `no clock`.
record-needs-side = To carry on a game, say which side you had: `as white` or `as black`.
record-already-over = That game is already over: { outcome-reason }.
record-missing = Put one game's record below `from record`, or attach its file.
record-other-game = That record is of { $found }, not { $wanted }.

subject-seek = An open challenge
seek-posted = { $player } is looking for a game: { $terms }. It starts as soon as someone else sends `seek { $arguments }`.
seek-other = { $player } is looking for { $terms }.
seek-ended = You are no longer looking for a game.
seek-terms = An open challenge takes only a clock and `public`: `seek draughts 3 days`.

## Turns. $move is notation.

game-begun = The game has begun: { $terms }. { $white } has White and { $black } has Black.
round-begun = Round { $round } of { $tournament } has begun: { $terms }. { $white } has White and { $black } has Black.
dice-hash = Dice hash: `{ $hash }`
turn-played =
    { $cause ->
        [no-move] { $player } had no move, so the turn is `{ $move }`
        [prepared] { $player } had prepared the answer `{ $move }`
        [forced] { $player } had only one move: `{ $move }`
       *[chosen] { $player } played `{ $move }`
    }
turn-yours = Your turn, as { colour }.
turn-theirs = { $player } ({ colour }) is to move.
roll-yours = You rolled { $first } and { $second }.
roll-theirs = The roll is { $first } and { $second }.
turn-how = Reply with your move, such as `{ $move }`. `moves` shows what you can do, and `learn { $game }` teaches the game in five minutes.
turn-how-variant = Reply with your move, such as `{ $move }`. `moves` shows what you can do, and `rules { $game }` has this game's rules on one page.
game-waiting = This game is waiting for you.

# $reason is one or more whole sentences.
move-refused =
    { $reason }
    Nothing was played.
move-out-of-turn = It is { $player }'s turn, so nothing was played.
move-also-mentioned = Your message also has `{ $move }`, which you could play too, so nothing was played. Please send just the move that you mean.
move-already-played = That move is already played, and counts once.
board-out-of-date = That answers a board that is out of date, so nothing was done. Here is the present one.
board-after =
    { $turns ->
        [0] The starting position.
       *[other] The position after `{ $move }`
    }

try-choose = Choose your move. Nothing is played until you confirm it.
try-preview = Not played yet: this is only a preview of `{ $move }`.
try-confirm = To play it, tap Confirm or send `{ $move }`.

## Conditional moves.

if-list = Your opponent cannot see your answers:
if-none = You have no answers prepared.
if-form = Write a line as `if 19-23 then 28x19, if 14x23 then 37-32`.
if-with-dice = Answers cannot be prepared in a game with dice.
if-on-own-turn = It is your turn. Move first; the `if` line can follow your move.
if-game-over = The game would be over before `{ $move }`.
if-illegal =
    { $turns ->
        [0] `{ $move }` cannot be played. { $reason }
       *[other] `{ $move }` cannot be played after `{ $line }`. { $reason }
    }
if-conflict = You already answer `{ $line }` with `{ $answer }`. `if none` clears your lines.
if-limit = A game can hold { $most } lines. `if none` clears yours.

## Offers and remarks. $turns lists moves, already in backticks.

offer-draw = { $player } offers a draw.
offer-takeback = { $player } asks to take back { $turns }.
offer-abort = { $player } asks to call the game off, which takes both once dice roll.
offer-stands =
    { $offer ->
        [takeback] { $player } can agree to the takeback by replying `takeback`.
        [abort] { $player } can agree to call it off by replying `abort`.
       *[draw] { $player } can agree to the draw by replying `draw`.
    } Otherwise play goes on.
offer-repeated = Your `{ $command }` already stands, and waits for your opponent.
offer-limit = I pass on { $most } offers and gifts of time a day in one game.
draw-with-computer = The computer plays every game out, though you can `resign`.
takeback-in-tournament = In a tournament only an arbiter can put a game back.
takeback-no-turn = You have no turn to take back.
abort-in-tournament = A tournament game cannot be called off. You can `resign` or `withdraw`.
abort-too-late = Both sides have moved, so you can only `resign` or offer a `draw`.
say-heading = { $player } says:
say-passed-on = That has gone to { $player }. No move was played.
say-unreachable = I cannot reach { $player }, so your remark was not passed on.
say-limit = I pass on { $most } remarks a day in one game.

## Clocks.

time-reminder = A reminder: you have { $time } left.
time-up-theirs = { $player } is out of time. You can `claim` the win, `give 3 days` more, or just wait: until you claim, they can still move.
time-up-yours = Your time is up, and { $opponent } can now claim the win. Until they do, you can still move.
time-given = { $player } gives { $opponent } { $time } more.
give-in-tournament = In a tournament only an arbiter can add time.
game-has-no-clock = This game has no clock.
claim-too-early = Your opponent's time is not up, so there is nothing to claim.
opponent-paused =
    { $pause ->
        [stopped] { $player } has stopped all messages. Their clock runs on.
       *[bounced] { $player } cannot be reached. Their clock waits until they write to me again.
    }

## The end. In the first two, $side is the one that did it.

ending =
    { $ending ->
        [resigned] { colour } resigned.
        [out-of-time] { colour } ran out of time.
        [left-club] { colour } left the club.
        [withdrew] { colour } withdrew from the tournament.
        [aborted] { colour } called the game off.
        [aborted-by-both] The players called the game off.
        [agreed-draw] The players agreed a draw.
        [abandoned] Nobody moved for 90 days.
        [cancelled] The tournament was called off.
       *[arbiter] An arbiter decided the game.
    }
# The same as a clause with no full stop, for a record's Termination tag.
ending-tag =
    { $ending ->
        [resigned] { colour } resigned
        [out-of-time] { colour } ran out of time
        [left-club] { colour } left the club
        [withdrew] { colour } withdrew from the tournament
        [aborted] { colour } called the game off
        [aborted-by-both] the players called the game off
        [agreed-draw] the players agreed a draw
        [abandoned] nobody moved for 90 days
        [cancelled] the tournament was called off
       *[arbiter] an arbiter decided the game
    }
verdict-won = { $player } ({ colour }) wins.
verdict-drawn = The game is drawn.
verdict-void = The game has no result.
ratings-changed = New ratings: { $ratings }.

## Remarks in the record. Databases hold these keys and their facts, so neither may change.

remark-takeback = Taken back by agreement: { $turns }. The game is unrated.
remark-new-dice = The rolls after this one come from a new secret. Dice hash: `{ $hash }`
remark-put-back = The game was put back to a backup of { $backup }. Any later moves are undone.
remark-restored = The game was put back to a backup of { $backup }. Any later moves, and any result, are undone.
remark-restored-and-replayed = The game was put back to a backup of { $backup }. The moves mailed since were played again. If it had ended, that result is undone.
remark-time-out-undone = { colour }'s board came back undelivered, so the loss on time is undone.
remark-adjudicated =
    { $verdict ->
        [white] Arbiter { $arbiter } ruled the game won by White{ remark-reason }
        [black] Arbiter { $arbiter } ruled the game won by Black{ remark-reason }
        [draw] Arbiter { $arbiter } ruled the game drawn{ remark-reason }
       *[void] Arbiter { $arbiter } ruled the game void{ remark-reason }
    }
remark-extended = Arbiter { $arbiter } gave { colour } { $time } more{ remark-reason }
remark-rewound = Arbiter { $arbiter } took back { $turns }{ remark-reason }
remark-reopened = Arbiter { $arbiter } let the game go on{ remark-reason }
# How those four end. $reason is the arbiter's own words.
remark-reason =
    { $explained ->
        [yes] : { $reason }.
       *[no] { "." }
    }

arbiter-both-told = Both players are being told.
arbiter-own-game = An arbiter cannot rule on their own game.
rewind-secret-shown = Its dice secret has been shown, so this game cannot go on. You can `adjudicate` it.
rewind-player-left = One of its players has left, so this game cannot go on. You can `adjudicate` it.
rewind-already-there = The game already stands at that move.

## The computer.

hint =
    I would play `{ $move }`
    Nothing is played until you send a move.
hint-only-computer = Hints are only for games against the computer.
computer-stays-out = You have that position in a game against a person, so the computer stays out of it.
computer-waits = You are to move in this position in a game against a person, so the computer will answer only after you have moved there.
review-heading = The turns that cost { $player } ({ colour }) most:
review-faultless = I found no fault with { $player } ({ colour }).
review-mistake =
    { $unit ->
        [men] `{ $move }` cost { NUMBER($cost, minimumFractionDigits: 1) } men. Better: `{ $better }`
       *[points] `{ $move }` cost { NUMBER($cost, minimumFractionDigits: 1) } points of winning chance. Better: `{ $better }`
    }
# $luck is text with a sign: +12.
review-luck = Luck of the dice, in all: { $luck } points of winning chance.
review-how = `board { $number } at 5` shows the position after move 5, and `review { $number } pdn` gives the annotated record.
review-no-turns = That game has no turns to review.
analysis-for-members = Reply to this mail with `{ $command } { $number }`, so that I know it is you.
analysis-under-way = I am still thinking about that.
analysis-limit =
    { $kind ->
        [hint] I give each player { $most } hints a day.
       *[review] I give each player { $most } reviews a day.
    }

## Lists and records of games.

subject-games = Your games
games-none = You have no games yet. `challenge chebache computer easy` starts one.
games-line =
    Game { $number }, { $title } with { $opponent }: { $status ->
        [sent] waiting for their answer
        [received] they challenge you: `accept { $number }`
        [drawn] drawn
        [won] you won
        [lost] you lost
        [yours] your turn
       *[theirs] their turn
    }
transcript = Here is the record of game { $number }.
transcript-limit = I make { $most } score sheets and replays a day for you.
record-event = Correspondence game
subject-rules = The rules of { $title }

## Labels under a board, and buttons.

label-deadline = Deadline
label-dice-hash = Dice hash
label-dice-secret = Dice secret
button-accept = Accept
button-decline = Decline
button-play = Play
button-make-move = Make a move
button-moves = Show my moves
button-board = Show the board
button-confirm = Confirm
button-undo = Undo
button-agree =
    { $offer ->
        [takeback] Agree to the takeback
        [abort] Agree to call it off
       *[draw] Agree to the draw
    }
button-claim = Claim the win
button-give = Give 3 days
button-transcript = Transcript
button-rematch = Rematch

## An invitation's note, and two sentences on each family of games.

invitation-note = { $player } writes: “{ $note }”
invitation-about-chebache = Chebache is a race with dice, like backgammon, on two paths that cross. You win by bringing all your pieces home, and on the way you can send your opponent's back or trap them.
invitation-about-draughts = In draughts your pieces move diagonally, and capture by jumping. You win when your opponent has no move left.
invitation-note-refused = Nothing was sent: a note to an address can have { $letters } letters, and no link or address in it.
clock-periods =
    { $moves ->
        [one] { $moves } move in { $time }
       *[other] { $moves } moves in { $time }
    }

## A move that is repeated before the sender's own.

repeat-differs = You wrote `{ $move }`, but the record has `{ $recorded }` there, so nothing was played. Please check your board against this one.
repeat-unplayed = I found more than one move, and `{ $move }` is not in the record yet, so nothing was played. Please send just your own.
repeat-only = `{ $move }` is marked as your opponent's, and no move of yours follows it, so nothing was played.

## Declining an offer, nudges and private notes.

offer-declined =
    { $offer ->
        [takeback] { $player } declines the takeback.
        [abort] { $player } does not want to call the game off.
       *[draw] { $player } declines the draw.
    }
offer-none = No offer of your opponent's stands, so nothing was done.
nudge = { $player } is looking forward to your move.
nudge-sent = I have reminded { $player }.
nudge-own-turn = There is nobody to remind just now.
nudge-repeated = You have already sent a reminder in this turn.
note-shown = Your note: { $note }
note-kept = Only you can see this note, which comes with your boards: { $note }
note-none = You have no note in this game.

## These three follow games-line, with dots between.

games-last-move = last move `{ $move }`
games-roll = roll { $first } and { $second }
games-deadline = until { $deadline }
transcript-all = Here are the records of all your games.
