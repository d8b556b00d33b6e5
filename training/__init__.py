"""Training the computer players by self-play. Each module runs as a command."""
