### Шашки. Шашка — любая фигура: простая или дамка.

## Части фраз.

draughts-piece =
    { $piece ->
        [king] Дамка
       *[man] Простая
    }
# В винительном падеже.
draughts-victims =
    { $kings ->
        [0] { draughts-men-taken }
       *[other]
            { $men ->
                [0] { draughts-kings-taken }
               *[other] { draughts-men-taken } и { draughts-kings-taken }
            }
    }
draughts-men-taken =
    { $men ->
        [1] простую на { $men_squares }
       *[other] простые на { $men_squares }
    }
draughts-kings-taken =
    { $kings ->
        [1] дамку на { $king_squares }
       *[other] дамки на { $king_squares }
    }
draughts-route =
    { $route ->
        [round] с { $start } по кругу через { $via } обратно на { $end }
        [via] с { $start } через { $via } на { $end }
       *[direct] с { $start } на { $end }
    }

## Названия.

draughts-title-international = Международные шашки
draughts-title-english = Английские шашки
draughts-title-russian = Русские шашки
draughts-title-brazilian = Бразильские шашки
draughts-title-czech = Чешские шашки
draughts-title-frisian = Фризские шашки
draughts-title-frysk = Фриск
draughts-title-antidraughts = Поддавки
draughts-title-breakthrough = Прорыв
draughts-title-italian = Итальянские шашки
draughts-title-spanish = Испанские шашки
draughts-title-pool = Пул-чекерс

## Правила.

draughts-rules-board-international = Тёмные поля пронумерованы от 1 до 50, начиная со стороны чёрных. Первыми ходят белые.
draughts-rules-board-english = Тёмные поля пронумерованы от 1 до 32, начиная со стороны чёрных. Первыми ходят чёрные.
draughts-rules-board-lettered = Поля обозначаются как в шахматах, латинской буквой и цифрой: от a1 до h8. Первыми ходят белые.
draughts-rules-board-frysk = В начале у каждой стороны пять простых, на первом ряду.
draughts-rules-board-italian = Тёмное угловое поле находится справа от игрока. Тёмные поля пронумерованы от 1 до 32, начиная со стороны чёрных. Первыми ходят белые.
draughts-rules-board-spanish = Тёмное угловое поле находится справа от игрока. Тёмные поля пронумерованы от 1 до 32, начиная со стороны белых. Первыми ходят белые.
draughts-rules-men = Простая шашка ходит на одно поле вперёд по диагонали: { $step }. Она бьёт соседнюю шашку соперника, перескакивая через неё на свободное поле, и продолжает бить, пока может. Взятие пишется с латинской буквой `x`: { $capture }.
draughts-rules-captures-most = Бить обязательно, как вперёд, так и назад, причём из нескольких взятий нужно выбрать то, при котором снимается больше всего шашек. Простая, закончившая ход на последнем ряду, становится дамкой.
draughts-rules-captures-english = Бить обязательно, но из нескольких взятий можно выбрать любое. Простые бьют только вперёд. Простая, дошедшая до последнего ряда, становится дамкой, и на этом её ход заканчивается.
draughts-rules-captures-russian = Бить обязательно, как вперёд, так и назад, но из нескольких взятий можно выбрать любое. Простая, дошедшая до последнего ряда, сразу становится дамкой и продолжает бить уже как дамка.
draughts-rules-captures-czech = Бить обязательно, и если может бить дамка, то бить нужно дамкой; в остальном можно выбрать любое взятие. Простые бьют только вперёд. Простая, дошедшая до последнего ряда, становится дамкой, и на этом её ход заканчивается.
draughts-rules-captures-frisian = Простые и дамки бьют в восьми направлениях: по диагоналям, а также по горизонтали и вертикали, где считаются только тёмные поля. Так, простая с поля 28 бьёт 29 ходом `28x30`, а 18 — ходом `28x8`. Обязательно самое ценное взятие, причём дамка стоит чуть меньше двух простых. При равной ценности бить нужно дамкой. Простая, закончившая ход на последнем ряду, становится дамкой.
draughts-rules-captures-breakthrough = Бить обязательно, как вперёд, так и назад, причём из нескольких взятий нужно выбрать то, при котором снимается больше всего шашек.
draughts-rules-captures-italian = Бить обязательно. Простые бьют только вперёд и никогда не бьют дамку. Нужно бить как можно больше шашек; при равенстве — бить дамкой; затем — бить как можно больше дамок; затем — бить дамку как можно раньше. Простая, дошедшая до последнего ряда, становится дамкой, и на этом её ход заканчивается.
draughts-rules-captures-spanish = Бить обязательно. Простые бьют только вперёд. Нужно бить как можно больше шашек, а при равенстве — как можно больше дамок. Простая, дошедшая до последнего ряда, становится дамкой, и на этом её ход заканчивается.
draughts-rules-captures-pool = Бить обязательно, как вперёд, так и назад, но из нескольких взятий можно выбрать любое. Простая, закончившая ход на последнем ряду, становится дамкой; если же она может бить оттуда дальше, то обязана бить и остаётся простой.
draughts-rules-kings-flying = Дамка ходит по диагонали на любое расстояние и бьёт издалека, вставая на любое свободное поле за побитой шашкой.
draughts-rules-kings-short = Дамка ходит и бьёт так же, как простая, но ещё и назад.
draughts-rules-win = Вы выигрываете, когда сопернику нечем ходить.
draughts-rules-win-antidraughts = Цель — всё отдать: вы выигрываете, когда у вас не осталось шашек или ходов.
draughts-rules-win-breakthrough = Выигрывает тот, кто первым закончит ход на последнем ряду, то есть пройдёт в дамки. Вы выигрываете и тогда, когда сопернику нечем ходить.
draughts-rules-kings-frisian = Дамка ходит по диагонали на любое расстояние и бьёт издалека, вставая на любое свободное тёмное поле за побитой шашкой. Пока у вас есть простая, одна и та же дамка может сделать подряд не более трёх ходов без взятия.
draughts-rules-draws-frisian = Ничья наступает, если позиция возникла в третий раз, а когда простых не осталось — если стороны сделали по 7 ходов при двух дамках против одной или по 2 хода при одной против одной.
draughts-rules-draws-repetition = Ничья наступает, только если позиция возникла в третий раз.
draughts-rules-draws-none = Ничьих не бывает.
draughts-rules-draws-spanish = Ничья наступает, если позиция возникла в третий раз, если стороны сделали по 20 ходов без взятий и превращений в дамку или по 12 ходов после того, как три дамки против одной заняли большую дорогу.
draughts-rules-draws-pool = Три дамки должны победить одинокую дамку не более чем за 13 ходов.
draughts-rules-draws-international = Ничья наступает, если позиция возникла в третий раз, если стороны сделали по 25 ходов одними дамками или если одинокая дамка продержалась 16 ходов против трёх шашек либо 5 ходов против одной или двух (когда среди них есть дамка).
draughts-rules-draws-lasting = Взятие не прерывает отсчёт 16 ходов, но как только одинокая дамка оказывается единственной шашкой на большой дороге, у сторон остаётся не более чем по 5 ходов.
draughts-rules-draws-small-endings = Ничья наступает, если позиция возникла в третий раз, если стороны сделали по 15 ходов одними дамками или если окончание с малым числом шашек не выиграно за отведённое число ходов.
draughts-rules-draws-kings = Ничья наступает, если позиция возникла в третий раз или если каждая сторона сделала { outcome-moves } одними дамками без взятий.

## Сделанный ход.

draughts-turn-step =
    { $crowned ->
        [yes] Простая { colour-genitive } идёт с { $start } на { $end } и становится дамкой.
       *[no] { draughts-piece } { colour-genitive } идёт с { $start } на { $end }.
    }
draughts-turn-capture =
    { $crowned ->
        [yes] Простая { colour-genitive } идёт { draughts-route }, бьёт { draughts-victims } и становится дамкой.
       *[no] { draughts-piece } { colour-genitive } идёт { draughts-route } и бьёт { draughts-victims }.
    }

## Возможные ходы и черновики.

draughts-options-compulsory = Бить обязательно.
draughts-options-capture = { $move } бьёт { draughts-victims }
draughts-options-men = Простые: { $moves }
draughts-options-kings = Дамки: { $moves }
draughts-choice-piece = Шашка на { $square }
draughts-draft-whole = Вот что будет, если так сыграть. { $description }
draughts-draft-piece = Шашка на { $square } может пойти так: { $moves }.
draughts-draft-no-move = С поля { $square } ходов нет.

## Невозможный ход.

draughts-unreadable = Это не похоже на ход. Укажите, с какого поля и на какое идёт шашка, например { $example }.
draughts-label-late = Этот ход помечен номером { $typed } и уже устарел: сейчас ход { $number }.
draughts-label-early = Этот ход помечен номером { $typed }, и делать его рано: сейчас ход { $number }.
draughts-no-such-number = Поля { $square } нет: поля пронумерованы от 1 до { $last }.
draughts-no-such-letter = Игрового поля { $square } нет: играют только на тёмных полях, от a1 до h8.
draughts-ambiguous =
    Под эту запись { $count ->
        [one] подходит { $count } взятие
        [few] подходят { $count } взятия
       *[many] подходят { $count } взятий
    }, поэтому укажите путь: { $captures }.
draughts-no-piece = На поле { $square } нет шашки.
draughts-opponents-piece = На поле { $square } стоит шашка { other-colour-genitive }, а сейчас ход { colour-genitive }.
draughts-nothing-to-capture = Бить нечего, поэтому в ходе указывают только два поля.
draughts-no-diagonal = С поля { $start } нельзя пройти на { $end } по диагонали.
draughts-backward = Простая назад не ходит.
draughts-backward-step = Простая назад не ходит: назад она может только бить.
draughts-occupied = Поле { $square } уже занято.
draughts-blocked = Путь преграждает шашка на { $square }.
draughts-too-far = { draughts-piece } ходит только на одно поле, если не бьёт.
draughts-you-can-play = Вы можете сыграть { $moves }.
draughts-piece-can-play = { draughts-piece } на { $square } может пойти так: { $moves }.
draughts-piece-cannot-move = { draughts-piece } на { $square } ходить не может, но вы можете сыграть { $moves }.
draughts-must-capture = Вы обязаны бить: { $moves }.
draughts-men-capture-backward = Простые бьют и назад.
draughts-king-first = Если может бить дамка, бить нужно ею, а не простой: { $moves }.
draughts-must-take-most =
    Так вы бьёте только { $taken } { $taken ->
        [one] шашку
        [few] шашки
       *[many] шашек
    }, а бить нужно как можно больше, здесь — { $most }: { $moves }.
draughts-must-go-on = С поля { $square } нужно бить дальше: { $moves }.
draughts-must-take-value = Обязательно самое ценное взятие, причём дамка стоит чуть меньше двух простых: { $moves }.
draughts-king-first-of-equals = Если дамка может побить столько же, сколько простая, бить нужно дамкой: { $moves }.
draughts-must-take-kings = Шашек вы бьёте достаточно, но нужно ещё и побить как можно больше дамок: { $moves }.
draughts-must-meet-king-first = Шашек и дамок вы бьёте столько же, но нужно выбрать путь, на котором дамка встречается раньше: { $moves }.
draughts-man-takes-no-king = Простая не может бить дамку.
draughts-captures-straight = Шашки бьют также по горизонтали и вертикали.
draughts-straight-step = По горизонтали и вертикали можно только бить.
draughts-king-barred =
    Дамка на { $square } уже сделала { $steps } { $steps ->
        [one] ход
        [few] хода
       *[many] ходов
    } подряд, поэтому сейчас она может только бить.

## Ошибки в записи позиции.

draughts-position-form = В позиции указывают, чей ход, затем поля белых и поля чёрных (W — белые, B — чёрные), а перед дамкой ставят латинскую K: { $example }.
draughts-position-too-long = Этот текст слишком длинный для позиции.
draughts-position-history = То, что стоит после `|`, не годится как история ходов для правил о ничьей.
draughts-position-unreadable = Разделяйте поля запятыми. Перед полем может стоять только латинская K, означающая дамку.
draughts-position-twice = Поле { $square } указано дважды.
draughts-position-empty = На доске нет шашек.
draughts-position-uncrowned = Простая { colour-genitive } на { $square } стоит на последнем ряду, поэтому должна быть дамкой: { $king }.
draughts-position-too-many =
    У { colour-genitive } { $count } { $count ->
        [one] шашка
        [few] шашки
       *[many] шашек
    }, а может быть не более { $most }.
