word-harder = plus fort | plus difficile
word-easier = moins fort | plus facile
command-puzzle = problème | problèmes
command-daily-puzzle = problème-du-jour | problème du jour | problème quotidien
command-channel-puzzle = problème-du-salon
word-daily = quotidien

command-endgame = finale
