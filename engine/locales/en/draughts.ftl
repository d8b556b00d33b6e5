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
draughts-rules-board-frysk = Each side begins with five men, on its back row.
draughts-rules-board-italian = Each player has a dark corner at the right. The dark squares are numbered 1 to 32 from Black's side, and White moves first.
draughts-rules-board-spanish = Each player has a dark corner at the right. The dark squares are numbered 1 to 32 from White's side, and White moves first.
# $step and $capture are examples in notation.
draughts-rules-men = A man steps one square diagonally forward: { $step }. It captures by jumping a piece next to it on to the free square beyond, { $capture }, and goes on jumping while it can.
draughts-rules-captures-most = You must capture if you can, backward as well as forward, and you must choose the capture that takes the most pieces. A man that ends its move on the far row becomes a king.
draughts-rules-captures-english = You must capture if you can, but may choose which capture. Men capture forward only. A man that reaches the far row becomes a king, and its move ends there.
draughts-rules-captures-russian = You must capture if you can, backward as well as forward, but may choose which capture. A man that reaches the far row becomes a king at once, and goes on capturing as one.
draughts-rules-captures-czech = You must capture if you can, and with a king if a king can, but may otherwise choose which capture. Men capture forward only. A man that reaches the far row becomes a king, and its move ends there.
draughts-rules-captures-frisian = Men and kings capture in eight directions: along the diagonals, and along rows and columns, where only the dark squares count. So a man on 28 takes 29 with `28x30`, or 18 with `28x8`. You must make the most valuable capture, in which a king counts for a little less than two men. Where a king and a man can take equal value, the king must. A man that ends its move on the far row becomes a king.
draughts-rules-captures-breakthrough = You must capture if you can, backward as well as forward, and you must choose the capture that takes the most pieces.
draughts-rules-captures-italian = You must capture if you can. Men capture forward only, and never capture a king. You must take the most pieces; among equal captures, take with a king; then take the most kings; then meet a king soonest. A man that reaches the far row becomes a king, and its move ends there.
draughts-rules-captures-spanish = You must capture if you can. Men capture forward only. You must take the most pieces and, among equal captures, the most kings. A man that reaches the far row becomes a king, and its move ends there.
draughts-rules-captures-pool = You must capture if you can, backward as well as forward, but may choose which capture. A man that ends its move on the far row becomes a king; one that can jump on from there must, and stays a man.
draughts-rules-kings-flying = A king goes any distance along a diagonal, and captures from afar, landing on any free square beyond its victim.
draughts-rules-kings-short = A king steps and jumps like a man, but backward too.
draughts-rules-win = You win when your opponent cannot move.
draughts-rules-win-antidraughts = The aim is to lose: you win when you have no piece left, or cannot move.
draughts-rules-win-breakthrough = The first player to end a move on the far row, and so make a king, wins. You also win when your opponent cannot move.
draughts-rules-kings-frisian = A king goes any distance along a diagonal, and captures from afar, landing on any free dark square beyond its victim. While you have a man, one king may make only three moves in a row that take nothing.
draughts-rules-draws-frisian = The game is drawn when a position comes up for the third time or, with no men left, after 7 moves each with two kings against one, or 2 moves each with one against one.
draughts-rules-draws-repetition = The game is drawn only when a position comes up for the third time.
draughts-rules-draws-none = There are no draws.
draughts-rules-draws-spanish = The game is drawn when a position comes up for the third time, after 20 moves each with no capture or crowning, or 12 moves each after three kings that face one have taken the long diagonal.
draughts-rules-draws-pool = Three kings must beat a lone king within 13 moves.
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
draughts-must-take-value = You must make the most valuable capture, in which a king counts for a little less than two men: { $moves }.
draughts-king-first-of-equals = Where a king can take as much as a man can, the king must capture: { $moves }.
draughts-must-take-kings = That takes enough pieces, but you must also take the most kings: { $moves }.
draughts-must-meet-king-first = That takes as many pieces and kings, but you must go the way that meets a king soonest: { $moves }.
draughts-man-takes-no-king = A man cannot capture a king.
draughts-captures-straight = Pieces capture along rows and columns too.
draughts-straight-step = Only a capture goes along a row or a column.
# $steps is a number.
draughts-king-barred = The king on { $square } has moved { $steps } times in a row, so this turn it may only capture.

## A text that is not a position. $side is the side whose pieces are at fault.

draughts-position-form = A position gives the side to move, White's squares and Black's squares, with K before a king: { $example }.
draughts-position-too-long = That is far too long to be a position.
draughts-position-history = What follows the `|` is not a history that the draw rules can use.
draughts-position-unreadable = Part the squares with commas, and put only K, for a king, before one.
draughts-position-twice = Square { $square } is listed twice.
draughts-position-empty = There are no pieces on the board.
draughts-position-uncrowned = { colour }'s man on { $square } is on the far row, so it must be a king: { $king }.
draughts-position-too-many = { colour } has { $count } pieces, and a side has { $most } at most.
