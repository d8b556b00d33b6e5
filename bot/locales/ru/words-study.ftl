word-harder = сильнее | сложнее | выше
word-easier = слабее | легче | ниже
