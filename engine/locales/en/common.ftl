## Lists. $others is every item but the last, with commas between them.

list-and = { $others } and { $last }
list-or = { $others } or { $last }
# The last item of a list of moves that is cut short.
list-more = { $count } more

## The two sides. A message that refers to these is given $side.

colour =
    { $side ->
        [white] White
       *[black] Black
    }
other-colour =
    { $side ->
        [white] Black
       *[black] White
    }

## Games and moves.

game-unknown = There is no game called { $name }. The games: { $games }.
# $rules and $editions name editions of the rules, such as draughts/1.
game-unknown-rules = There are no rules { $rules } for { $name }. Its editions: { $editions }.
game-over = The game is over: { outcome-reason }.
# Follows a refusal.
move-example = One turn that works is { $turn }.

## How the rules ended a game. $side is the winner, and $moves counts the moves by each player.

# A clause, for game-over and records-wrong-result. In English it is a record's Termination tag.
outcome-reason =
    { $termination ->
        [all-in-finish] { colour } has every piece in Finish
        [king-trapped] { other-colour }'s King is trapped
        [no-pieces] { other-colour } has no pieces left
        [no-move] { other-colour } has no move left
        [won-with-no-pieces] { colour } has given away every piece
        [won-with-no-move] { colour } has no move left, which wins this game
        [first-king] { colour } has made the first king
        [king-moves] only kings have moved, with no capture, for { $moves } moves each
        [lone-king-against-few] { $moves } moves each have been played with a lone king against one or two pieces
        [lone-king-against-three] { $moves } moves each have been played with a lone king against three pieces
        [lone-king-against-kings] { $moves } moves each have been played with a lone king against three kings or more
        [long-diagonal] { $moves } moves each have been played with a lone king holding the long diagonal against three pieces
        [unchanged-four-or-five] { $moves } moves each have been played with no capture or crowning among 4 or 5 pieces
        [unchanged-six-or-seven] { $moves } moves each have been played with no capture or crowning among 6 or 7 pieces
        [unchanged] { $moves } moves each have been played with no capture or crowning
        [king-against-king] { $moves } moves each have been played with one king against one
        [two-kings-against-one] { $moves } moves each have been played with two kings against one
        [three-kings-against-one] { $moves } moves each have been played with three kings against one
        [three-kings-on-long-diagonal] { $moves } moves each have been played since three kings against one took the long diagonal
        [since-three-pieces] { $moves } moves each have been played since a lone king first faced three pieces
        [since-long-diagonal] { $moves } moves each have been played since a lone king took the long diagonal
       *[repetition] the same position has come up three times
    }
# The same as a whole sentence.
outcome-sentence =
    { $termination ->
        [king-moves] Only kings have moved, with no capture, for { $moves } moves each.
        [repetition] The same position has come up three times.
       *[other] { outcome-reason }.
    }
