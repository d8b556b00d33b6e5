"""Reading draughts moves and positions, and refusing what cannot be played."""
