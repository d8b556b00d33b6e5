### Что даёт ход.

chebache-gain = Этот ход { $gains }.
chebache-gain-win = выигрывает партию
chebache-gain-king = берёт в плен короля
chebache-gain-king-threat = грозит поймать короля { other-colour-genitive }
chebache-gain-escape = спасает фигуры от ловушки
chebache-gain-attack =
    возвращает на Старт { $count ->
        [one] { $count } фишку
        [few] { $count } фишки
       *[many] { $count } фишек
    } { other-colour-genitive }
chebache-gain-threat = грозит поймать фишки { other-colour-genitive }
chebache-gain-chebache = строит чебаче
chebache-gain-break = разбивает чебаче { other-colour-genitive }
chebache-gain-finish =
    приводит на Финиш { $count ->
        [one] { $count } фигуру
        [few] { $count } фигуры
       *[many] { $count } фигур
    }
chebache-gain-safety = оставляет под ударом меньше одиночных фишек
chebache-gain-race =
    выигрывает в гонке { $spaces ->
        [one] { $spaces } поле
        [few] { $spaces } поля
       *[many] { $spaces } полей
    }
chebache-gain-over-rival =
    даёт в гонке на { $spaces ->
        [one] { $spaces } поле
        [few] { $spaces } поля
       *[many] { $spaces } полей
    } больше
chebache-gain-placing = сразу ничего не добавляет, но компьютер считает, что так фигуры стоят лучше

draughts-gain-win = Этот ход выигрывает партию.
draughts-gain-only-move = Это единственный ход.
draughts-gain-pieces =
    После всех взятий этот ход выигрывает { $count ->
        [one] { $count } шашку
        [few] { $count } шашки
       *[many] { $count } шашек
    }.
draughts-gain-saves =
    Этот ход сохраняет { $count ->
        [one] { $count } шашку
        [few] { $count } шашки
       *[many] { $count } шашек
    }, а сделанный допускал такую потерю.
draughts-gain-king = Этот ход проводит шашку в дамки.
draughts-gain-loss =
    Этот ход пока отдаёт { $count ->
        [one] { $count } шашку
        [few] { $count } шашки
       *[many] { $count } шашек
    }, но ничего лучшего компьютер не видит.
draughts-gain-exchange = Этот ход ведёт к равному размену.
draughts-gain-defence = Этот ход отражает угрозу взятия со стороны { other-colour-genitive }.
draughts-gain-threat = Этот ход грозит взятием, а у { other-colour-genitive } взятий нет.
draughts-gain-quiet = Этот ход сразу ничего не выигрывает, но и не оставляет у { other-colour-genitive } ни одного взятия.
draughts-gain-unstoppable = После этого хода у { other-colour-genitive } нет защиты от прохода в дамки.
draughts-gain-stops-win = Этот ход не оставляет у { other-colour-genitive } немедленного выигрыша.
draughts-gain-gives-away = После этого хода у { other-colour-genitive } есть обязательное взятие.
draughts-gain-placing = Этот ход сразу ничего не отдаёт, но компьютеру больше нравится получающаяся позиция.
