"""The rules of draughts: the board, the move generator and the draws."""
