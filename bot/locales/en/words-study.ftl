word-harder = harder | stronger | up
word-easier = easier | weaker | down

# word-daily is the word after command-puzzle in a spelling of command-daily-puzzle.
command-puzzle = puzzle | puzzles
command-daily-puzzle = daily-puzzle | daily puzzle | daily puzzles | puzzle daily
command-channel-puzzle = channel-puzzle | channel puzzle
word-daily = daily

command-endgame = endgame
