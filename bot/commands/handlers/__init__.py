"""What each command does, in one module for each group of commands."""
