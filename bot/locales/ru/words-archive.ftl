### Что игроки пишут для поиска в архиве. См. words.ftl.

command-find = найти
command-prepare = подготовка | подготовиться

word-for-opponent = к
word-in-year = в | за
word-since-year = начиная с
word-event = турнир | соревнование
word-page = страница
word-white-won = победа белых | победы белых
word-black-won = победа чёрных | победы чёрных
word-drawn = ничьи | ничья
word-won = победы
word-lost = поражения
