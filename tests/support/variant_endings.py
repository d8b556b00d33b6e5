"""For each of the later variants: a position, a move that only its rules end so, and the points."""

ENDINGS = [
    ("frisian", "W:W28:B29", "28x30", "2-0"),
    ("frysk", "W:WK48:B18", "48x8", "2-0"),
    ("antidraughts", "W:W28:B23", "28x19", "0-2"),
    ("breakthrough", "W:W6,50:B20", "6-1", "2-0"),
    ("italian", "W:W21:B18", "21x14", "1-0"),
    ("spanish", "W:WK1:B19", "1x28", "1-0"),
    ("pool", "W:W18:B22", "18x25", "1-0"),
]
