### Draughts.
###
### $side is the side to move, unless a comment says otherwise. $piece is man or king. $square,
### $start and $end name squares: 32, or c3. $move is notation, and $moves a list of it, already in
### backticks. Notation is typed the same in every language.

## Phrases that the messages below refer to. Another language may need other ones.

draughts-piece =
    { $piece ->
        [king] king
       *[man] man
    }
# A capture takes $men men, on the list $men_squares, and $kings kings, on $king_squares.
draughts-victims =
    { $kings ->
        [0] { draughts-men-taken }
       *[other]
            { $men ->
                [0] { draughts-kings-taken }
               *[other] { draughts-men-taken } and { draughts-kings-taken }
            }
    }
draughts-men-taken =
    { $men ->
        [one] the man on { $men_squares }
       *[other] the men on { $men_squares }
    }
draughts-kings-taken =
    { $kings ->
        [one] the king on { $king_squares }
       *[other] the kings on { $king_squares }
    }
# $via lists the $landings squares between the start and the end.
draughts-route =
    { $route ->
        [round] from { $start } round and back to { $end } by way of { $via }
        [via] from { $start } to { $end } by way of { $via }
       *[direct] from { $start } to { $end }
    }

## Titles.

draughts-title-international = International draughts
draughts-title-english = English draughts
draughts-title-russian = Russian draughts
draughts-title-brazilian = Brazilian draughts
draughts-title-czech = Czech draughts
draughts-title-frisian = Frisian draughts
draughts-title-frysk = Frysk!
draughts-title-antidraughts = Antidraughts
draughts-title-breakthrough = Breakthrough
draughts-title-italian = Italian draughts
draughts-title-spanish = Spanish draughts
draughts-title-pool = Pool checkers

## The rules. Each variant puts its paragraphs together from these whole sentences.

draughts-rules-board-international = The dark squares are numbered 1 to 50 from Black's side, and White moves first.
draughts-rules-board-english = The dark squares are numbered 1 to 32 from Black's side, and Black moves first.
draughts-rules-board-lettered = The squares are named a1 to h8, as in chess, and White moves first.
# $step and $capture are examples in notation.
draughts-rules-men = A man steps one square diagonally forward: { $step }. It captures by jumping a piece next to it on to the free square beyond, { $capture }, and goes on jumping while it can.
draughts-rules-captures-most = You must capture if you can, backward as well as forward, and you must choose the capture that takes the most pieces. A man that ends its move on the far row becomes a king.
draughts-rules-captures-english = You must capture if you can, but may choose which capture. Men capture forward only. A man that reaches the far row becomes a king, and its move ends there.
draughts-rules-captures-russian = You must capture if you can, backward as well as forward, but may choose which capture. A man that reaches the far row becomes a king at once, and goes on capturing as one.
draughts-rules-captures-czech = You must capture if you can, and with a king if a king can, but may otherwise choose which capture. Men capture forward only. A man that reaches the far row becomes a king, and its move ends there.
draughts-rules-kings-flying = A king goes any distance along a diagonal, and captures from afar, landing on any free square beyond its victim.
draughts-rules-kings-short = A king steps and jumps like a man, but backward too.
draughts-rules-win = You win when your opponent cannot move.
draughts-rules-draws-international = The game is drawn when a position comes up for the third time, after 25 moves each by kings alone, or when a lone king holds out for 16 moves against three pieces, or for 5 against fewer, with a king among them.
draughts-rules-draws-lasting = A capture does not change the count of 16, but once the lone king is the only piece on the long diagonal, at most 5 moves each remain.
draughts-rules-draws-small-endings = The game is drawn when a position comes up for the third time, after 15 moves each by kings alone, or when a small ending is not won in time.
# Here $moves is a number.
draughts-rules-draws-kings = The game is drawn when a position comes up for the third time, or after { $moves } moves each by kings alone with no capture.

## A move that was played. These are also the labels of a menu, which shows 100 characters.

draughts-turn-step =
    { $crowned ->
        [yes] { colour }'s man moves from { $start } to { $end }, and is crowned.
       *[no] { colour }'s { draughts-piece } moves from { $start } to { $end }.
    }
draughts-turn-capture =
    { $crowned ->
        [yes] { colour }'s man jumps { draughts-route }, taking { draughts-victims }, and is crowned.
       *[no] { colour }'s { draughts-piece } jumps { draughts-route }, taking { draughts-victims }.
    }

## What can be played, and drafts.

draughts-options-compulsory = Capturing is compulsory.
# A line of its own, or an item of the list in draughts-ambiguous.
draughts-options-capture = { $move } takes { draughts-victims }
draughts-options-men = Men: { $moves }
draughts-options-kings = Kings: { $moves }
# The label of a choice in a menu.
draughts-choice-piece = The piece on { $square }
# $description is a whole sentence.
draughts-draft-whole = If you play it: { $description }
draughts-draft-piece = The piece on { $square } can play { $moves }.
draughts-draft-no-move = No move begins on { $square }.

## A move that cannot be played. A refusal is often a fault, and then what would work.

draughts-unreadable = That is not a move. Give the square that the piece leaves and the one that it ends on, like { $example }.
draughts-label-late = That is marked as move { $typed }, so it is out of date: this is move { $number }.
draughts-label-early = That is marked as move { $typed }, so it is too early: this is move { $number }.
draughts-no-such-number = There is no square { $square }: the squares are 1 to { $last }.
draughts-no-such-letter = There is no square { $square }: the squares are the dark ones, a1 to h8.
# $captures lists items of draughts-options-capture.
draughts-ambiguous = That fits { $count } captures, so give the path: { $captures }.
draughts-no-piece = There is no piece on { $square }.
draughts-opponents-piece = The piece on { $square } is { other-colour }'s, and { colour } is to move.
draughts-nothing-to-capture = There is nothing to capture, so a move names only two squares.
draughts-no-diagonal = No diagonal leads from { $start } to { $end }.
draughts-backward = A man cannot go backward.
draughts-backward-step = A man cannot go backward, except to capture.
draughts-occupied = There is already a piece on { $square }.
draughts-blocked = The piece on { $square } is in the way.
draughts-too-far = A { draughts-piece } moves one square at a time, unless it captures.
draughts-you-can-play = You can play { $moves }.
draughts-piece-can-play = The { draughts-piece } on { $square } can play { $moves }.
draughts-piece-cannot-move = The { draughts-piece } on { $square } cannot move, but you can play { $moves }.
draughts-must-capture = You must capture: { $moves }.
draughts-men-capture-backward = Men capture backward too.
draughts-king-first = A king must capture before a man may: { $moves }.
# $taken and $most count pieces.
draughts-must-take-most = That takes only { $taken }, and you must take the most pieces that you can, here { $most }: { $moves }.
draughts-must-go-on = You must go on capturing from { $square }: { $moves }.

## A text that is not a position. $side is the side whose pieces are at fault.

draughts-position-form = A position gives the side to move, White's squares and Black's squares, with K before a king: { $example }.
draughts-position-too-long = That is far too long to be a position.
draughts-position-history = What follows the `|` is not a history that the draw rules can use.
draughts-position-unreadable = Part the squares with commas, and put only K, for a king, before one.
draughts-position-twice = Square { $square } is listed twice.
draughts-position-empty = There are no pieces on the board.
draughts-position-uncrowned = { colour }'s man on { $square } is on the far row, so it must be a king: { $king }.
draughts-position-too-many = { colour } has { $count } pieces, and a side has { $most } at most.
