review-comment =
    { $unit ->
        [men] Потеря: { NUMBER($cost, minimumFractionDigits: 1) } шашки.
       *[points] Потеря: { NUMBER($cost, minimumFractionDigits: 1) } пункта шансов на победу.
    }
review-annotated = Вот запись партии { $number }: ошибки отмечены, и к каждой дан вариант получше.
review-to-be-sent = Сейчас пришлю вам запись с примечаниями.
about-review-form = pdn: запись с примечаниями
button-review = Разбор
button-annotated = Запись с примечаниями

graph-player = { $player } ({ colour })
graph-description = График партии. Светлая часть показывает шансы белых, точками отмечены худшие ходы.
graph-bars = Шансы белых от первого хода до последнего:
