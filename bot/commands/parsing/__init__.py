"""Finding commands, moves and their arguments in what someone typed."""
