"""The rules of Chebache: the board, its stacks, and the turns that a roll allows."""
