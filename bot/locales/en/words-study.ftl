word-harder = harder | stronger | up
word-easier = easier | weaker | down
