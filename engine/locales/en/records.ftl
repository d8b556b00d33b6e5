### Records of games. The names of tags (Result, DiceHash) and --game are the same in every language.

## Where a fault is. $game is one of the two headings, and $cause is one or more whole sentences.

records-heading = Game { $number }
records-heading-players = Game { $number } ({ $white } v { $black })
records-error = { $game }, line { $line }: { $cause }
records-error-at-move = { $game }, line { $line }, at { $move }: { $cause }

## The file.

records-empty = There is no record here: no tags, and no list of moves.
records-stray = This is not a move or a tag. A comment goes in { "{" }braces{ "}" }.
# $sign is an opening bracket.
records-unclosed = The { $sign } on this line is never closed.
records-late-setup = A position can be set up only before the first move.
records-line-too-long = A line may have { NUMBER($most, useGrouping: 1) } characters at most.
records-game-too-long = A game may take up { NUMBER($most, useGrouping: 1) } characters at most.
records-too-many-turns = A game may have { NUMBER($most, useGrouping: 1) } turns at most.
records-too-many-variations = A game may have { NUMBER($most, useGrouping: 1) } variations at most, and { $deepest } within each other.
records-too-many-tags = A game may have { $most } tags at most.

## Which game it is. Games are named here as they are typed: draughts, english.

records-unknown-type = The game types played here are { $types }.
records-unknown-variant = No game here has that name. If it is one of them, name it with --game.
# $editions lists $count editions of the rules, such as draughts/1.
records-unknown-rules = These are not the rules known here, { $editions }.
records-which-game = The record names no game and could be { $games }. Say which with --game.
records-either-way-up = The moves fit with Black playing from either end. Add [GameType "21,B,8,8,A0,0"] if Black plays from rank 1, or the same with A3 if from rank 8.
# These two follow another fault.
records-game-guessed = The record names no game and was read as { $game }; name another with --game.
records-fits-other-game = Its moves can be played in { $games }.
records-letters-numbered = Its letters were read as numbers, with a1 as { $a1 } and h8 as { $h8 }.

## Its moves and its result. $score, $tagged and $closing are results, such as 2-0.

records-no-such-move = This game has no move { $move }.
records-misnumbered = Move { $due } is numbered { $written }, so a move may be missing or doubled.
records-wrong-result = By the rules it is { $score }: { outcome-reason }.
records-results-differ = The Result tag says { $tagged }, but the moves end with { $closing }.
records-closing-points = The closing { $closing } was read as the result, though it is a legal move too.

## Its dice. $tag is the name of a tag.

records-no-hash = There is no { $tag } to check the secret against.
records-not-a-turn = It must be the number of a turn.
records-wrong-secret = This secret is not the one that { $tag } promised.
records-no-secret = The game is over but { $tag } is missing, so the rolls cannot be checked.
