command-take-on = откликнуться
command-live = трансляции
command-channel = канал
command-speak = говорить
word-only-here = только здесь
word-everywhere = везде
word-this-server = этот сервер | здесь
word-share = поделиться
