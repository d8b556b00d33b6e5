### Надписи на рисунках, текстовых досках и бланке партии. Места везде мало.

board-colour = { colour-capital }
board-from-side = Вид со стороны { colour-genitive }
board-to-move = ходит
board-preview = проба
board-wins = победа
board-drawn = ничья
board-start = Старт
board-finish = Финиш
board-race-left = Осталось полей:
board-race-lead = { colour-capital } впереди на { $lead }
board-race-level = В гонке равенство
board-key-tivit = тивит
board-key-step = шаг
board-key-jump = прыжок
board-key-taken = взято
board-key-chebache = чебаче
board-key-controlled = контроль

## Под текстовой доской: не более 35 знаков в строке.

diagram-draughts =
    w b: простые белых и чёрных
    W B: дамки   . пусто
diagram-paths =
    Путь { colour-genitive }: S, 1, 2 ... 17, F.
    (4) — поле 4 { other-colour-genitive }.  2* — тивит.
diagram-men = w b: фишки   . пусто
diagram-men-and-kings =
    w b: фишки   W B: короли   . пусто
    Верх стопки — справа.
diagram-controlled = ! под контролем чебаче

replay-start =
    { $stride ->
        [1] Начало
       *[other] Начало. Показан каждый { $stride }-й ход.
    }

## Бланк партии.

sheet-title = Бланк партии { $number }: { $title }
sheet-name = { $title }, партия { $number }: { $white } — { $black }
sheet-footer = { $sheet }. Стр. { $page }
sheet-tournament = Турнир
sheet-date = Дата
sheet-round = Тур
sheet-result = Результат
sheet-points = Очки { colour-genitive }
sheet-time = Затраченное время { colour-genitive }
sheet-signature = Подпись { colour-genitive }
sheet-set-up = Начальная позиция: { $position }
sheet-remark =
    { $turns ->
        [0] { $remark } (До первого хода)
       *[other] { $remark } (После { $move })
    }
sheet-unfinished = Партия не окончена.
sheet-decided =
    { $side ->
        [none] { $score }. Ничья. { $ending }
       *[other] { $score }. Победа { colour-genitive }. { $ending }
    }
