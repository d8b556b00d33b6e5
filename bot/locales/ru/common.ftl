## Списки.

list-and = { $others } и { $last }
list-or = { $others } или { $last }
list-more =
    ещё { $count } { $count ->
        [one] вариант
        [few] варианта
       *[many] вариантов
    }

## Стороны. Окончания имён: -genitive — родительный падеж, -dative — дательный,
## -instrumental — творительный, -capital — с прописной буквы.

colour =
    { $side ->
        [white] белые
       *[black] чёрные
    }
colour-capital =
    { $side ->
        [white] Белые
       *[black] Чёрные
    }
colour-genitive =
    { $side ->
        [white] белых
       *[black] чёрных
    }
colour-dative =
    { $side ->
        [white] белым
       *[black] чёрным
    }
colour-instrumental =
    { $side ->
        [white] белыми
       *[black] чёрными
    }
other-colour-genitive =
    { $side ->
        [white] чёрных
       *[black] белых
    }

## Игры и ходы.

game-unknown = Игры с названием { $name } нет. Есть такие: { $games }.
game-unknown-rules = У игры { $name } нет правил { $rules }. Её редакции: { $editions }.
game-over = Партия окончена: { outcome-reason }.
move-example = Можно сыграть, например, так: { $turn }.

## Окончание партии.

outcome-moves =
    { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
# Ничья по счёту ходов: продолжение слов «каждая сторона».
outcome-counted =
    сделала { outcome-moves } { $termination ->
        [lone-king-against-few] в окончании, где одинокая дамка играет против одной или двух шашек
        [lone-king-against-three] в окончании, где одинокая дамка играет против трёх шашек
        [lone-king-against-kings] в окончании, где одинокая дамка играет против трёх или более дамок
        [long-diagonal] в окончании, где одинокая дамка держит большую дорогу против трёх шашек
        [unchanged-four-or-five] без взятий и превращений в дамку при 4 или 5 шашках на доске
        [unchanged-six-or-seven] без взятий и превращений в дамку при 6 или 7 шашках на доске
        [unchanged] без взятий и превращений в дамку
        [king-against-king] в окончании, где одна дамка играет против одной
        [two-kings-against-one] в окончании, где две дамки играют против одной
        [three-kings-against-one] в окончании, где три дамки играют против одной
        [three-kings-on-long-diagonal] с тех пор, как три дамки против одной заняли большую дорогу
        [since-three-pieces] с тех пор, как одинокая дамка осталась против трёх шашек
        [since-long-diagonal] с тех пор, как одинокая дамка заняла большую дорогу
       *[king-moves] только дамками и без взятий
    }
outcome-reason =
    { $termination ->
        [all-in-finish] все фигуры { colour-genitive } на Финише
        [king-trapped] король { other-colour-genitive } попал в ловушку
        [no-pieces] у { other-colour-genitive } не осталось шашек
        [no-move] у { other-colour-genitive } нет ходов
        [won-with-no-pieces] { colour } отдали все шашки
        [won-with-no-move] { colour } остались без ходов, а в этой игре это победа
        [first-king] { colour } первыми прошли в дамки
        [repetition] одна и та же позиция возникла три раза
       *[other] каждая сторона { outcome-counted }
    }
outcome-sentence =
    { $termination ->
        [all-in-finish] Все фигуры { colour-genitive } на Финише.
        [king-trapped] Король { other-colour-genitive } попал в ловушку.
        [no-pieces] У { other-colour-genitive } не осталось шашек.
        [no-move] У { other-colour-genitive } нет ходов.
        [won-with-no-pieces] { colour-capital } отдали все шашки.
        [won-with-no-move] { colour-capital } остались без ходов, а в этой игре это победа.
        [first-king] { colour-capital } первыми прошли в дамки.
        [repetition] Одна и та же позиция возникла три раза.
       *[other] Каждая сторона { outcome-counted }.
    }
