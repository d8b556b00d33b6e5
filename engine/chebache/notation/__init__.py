"""Reading and writing Chebache turns and positions, and refusing what cannot be played."""
