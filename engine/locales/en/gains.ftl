### What a turn gains. $side is the mover, who may be the reader, the opponent or a third player.

## Chebache. $gains lists up to three of the clauses that follow it.

chebache-gain = This turn { $gains }.
chebache-gain-win = wins the game
chebache-gain-king = captures a King
chebache-gain-king-threat = threatens to trap { other-colour }'s King
chebache-gain-escape = saves the threatened pieces from being trapped
chebache-gain-attack =
    sends { $count ->
        [one] one man
       *[other] { $count } men
    } of { other-colour }'s back to Start
chebache-gain-threat = threatens to trap { other-colour }'s men
chebache-gain-chebache = makes a chebache
chebache-gain-break = breaks { other-colour }'s chebache
chebache-gain-finish =
    brings { $count ->
        [one] a piece
       *[other] { $count } pieces
    } into Finish
chebache-gain-safety = leaves fewer lone men open to attack
chebache-gain-race =
    gains { $spaces ->
        [one] one space
       *[other] { $spaces } spaces
    } in the race
chebache-gain-over-rival =
    does { $spaces ->
        [one] one space
       *[other] { $spaces } spaces
    } better in the race
chebache-gain-placing = gains nothing extra at once, but the computer prefers where it leaves the pieces

## Draughts. $count is a number of pieces.

draughts-gain-win = This move wins the game.
draughts-gain-only-move = This is the only move.
draughts-gain-pieces =
    Once the captures are over, this move has won { $count ->
        [one] a piece
       *[other] { $count } pieces
    }.
draughts-gain-saves =
    This move keeps { $count ->
        [one] a piece
       *[other] { $count } pieces
    } that the one played could lose.
draughts-gain-king = This move makes a king.
draughts-gain-loss =
    This move gives up { $count ->
        [one] a piece
       *[other] { $count } pieces
    } for now, but the computer sees nothing better.
draughts-gain-exchange = This move makes an even exchange.
draughts-gain-defence = This move meets { other-colour }'s threat to capture.
draughts-gain-threat = This move threatens a capture, and leaves { other-colour } none.
draughts-gain-quiet = This move wins nothing at once, but leaves { other-colour } nothing to capture.
# In breakthrough.
draughts-gain-unstoppable = After this move, { other-colour } cannot stop a man from being crowned.
draughts-gain-stops-win = This move keeps { other-colour } from winning at once.
# In antidraughts, where the aim is to lose pieces.
draughts-gain-gives-away = This move makes { other-colour } capture.
draughts-gain-placing = This move gives nothing away at once, but the computer prefers where it leaves the pieces.
