## What the endgame tables say. $lapse is a verdict before a move and after it.

review-lapse =
    { $lapse ->
        [win-draw] `{ $move }` turned a win into a draw, by the endgame tables. Better: `{ $better }`
        [win-loss] `{ $move }` turned a win into a loss, by the endgame tables. Better: `{ $better }`
       *[draw-loss] `{ $move }` turned a draw into a loss, by the endgame tables. Better: `{ $better }`
    }
review-lapse-comment =
    { $lapse ->
        [win-draw] Turns a win into a draw, by the endgame tables.
        [win-loss] Turns a win into a loss, by the endgame tables.
       *[draw-loss] Turns a draw into a loss, by the endgame tables.
    }
review-lapse-better =
    { $lapse ->
        [draw-loss] This move holds the draw.
       *[other] This move keeps the win.
    }

endgame-verdict =
    { $verdict ->
        [white] By the endgame tables, White wins with best play.
        [black] By the endgame tables, Black wins with best play.
       *[draw] By the endgame tables, this is a draw with best play.
    }
endgame-caveat = The tables leave out the rules that draw a game after so many moves.
endgame-unknown = The endgame tables do not have this position. They cover draughts with up to four pieces, in some of its variants.
help-endgame = Arbiter: see in private what the endgame tables say of a game's position.
example-endgame = game 12 endgame
