word-harder = plus fort | plus difficile
word-easier = moins fort | plus facile
