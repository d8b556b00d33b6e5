word-harder = сильнее | сложнее | выше
word-easier = слабее | легче | ниже
command-puzzle = задача | задачи
command-daily-puzzle = задача-дня | задача дня
command-channel-puzzle = задача-канала
word-daily = дня

command-endgame = эндшпиль
