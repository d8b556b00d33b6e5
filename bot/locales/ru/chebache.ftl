### Чебаче.
###
### Термины: фишка (man), король (King), фигура (piece: фишка или король), стопка (stack),
### поле (space), Старт, Финиш, тивит, перекрёсток (intersection), кубик, бросок, дубль,
### ход (turn), шаг (step), прыжок (jump), атака, ловушка (trap).
### Игра — «Чебаче»; построение из трёх полей — чебаче (средний род, не склоняется).

## Части фраз. Окончание имени -accusative — винительный падеж.

chebache-men =
    { $men ->
        [1] фишка
        [2] две фишки
        [3] три фишки
       *[4] четыре фишки
    }
chebache-men-accusative =
    { $men ->
        [1] фишку
       *[other] { chebache-men }
    }
chebache-kings =
    { $kings ->
        [1] король
       *[2] два короля
    }
chebache-kings-accusative =
    { $kings ->
        [1] короля
       *[2] двух королей
    }
chebache-pieces =
    { $kings ->
        [0] { chebache-men }
       *[other]
            { $men ->
                [0] { chebache-kings }
               *[other] { chebache-kings } и { chebache-men }
            }
    }
chebache-pieces-accusative =
    { $kings ->
        [0] { chebache-men-accusative }
       *[other]
            { $men ->
                [0] { chebache-kings-accusative }
               *[other] { chebache-kings-accusative } и { chebache-men-accusative }
            }
    }
chebache-from-your-space =
    { $space ->
        [0] со Старта
        [18] с Финиша
       *[other] с вашего поля { $space }
    }
chebache-on-space =
    { $space ->
        [0] на Старте
        [18] на Финише
       *[other] на поле { $space }
    }
chebache-from-origin =
    { $origin ->
        [0] со Старта
       *[other] с поля { $origin }
    }
chebache-to-target =
    { $target ->
        [18] на Финиш
       *[other] на поле { $target }
    }
chebache-way =
    { $direction ->
        [backward] { chebache-from-origin } назад { chebache-to-target }
       *[forward] { chebache-from-origin } { chebache-to-target }
    }
chebache-owed =
    { $owed ->
        [1] один шаг
        [2] два шага
        [3] три шага
       *[4] четыре шага
    }
chebache-kings-captured =
    { $kings ->
        [1] взяли в плен короля: теперь он играет за них
       *[2] взяли в плен двух королей: теперь те играют за них
    }
chebache-rolled = У { colour-genitive } выпало { $high } и { $low }
chebache-weights = фишка весит 1, король — 2
chebache-how-to-write = Каждый шаг записывайте двумя полями, например `2/7, 8\6` или `S-5 8-6`, а прыжок — так: `4^6`. Буквы латинские: `S` — Старт, `F` — Финиш, `K` — король.

## Названия и правила.

chebache-title = Чебаче
chebache-rules-aim = «Чебаче» — гонка с кубиками. Каждая сторона идёт своим путём: со Старта (латинская `S`) по полям с 1 по 17 на Финиш (`F`). Чтобы выиграть, приведите на Финиш все свои фигуры — двенадцать фишек и короля — или поймайте в ловушку короля соперника.
chebache-rules-steps = Каждый кубик даёт один шаг: одна фигура идёт на выпавшее число полей. Дубль даёт четыре шага. Нужно сделать столько шагов, сколько возможно. Каждый шаг записывайте двумя полями: `2/7, 8\6` или `2-7 8-6`, а шаг короля — с латинской `K`: `K4/10`. Ход без шагов пишется `pass`. Фишка идёт назад только с тивита (поля 2, 8, 10 и 16), король — с любого поля. Для выхода на Финиш нужно точное число очков; большее годится, только если позади нет ваших фигур.
chebache-rules-stacks = Фишка весит 1, король — 2. Стопка весит не более 4, и шагает только её верхняя фигура. Нечётные поля — перекрёстки, общие для вас и соперника. Приведите на перекрёсток фигуры, которые весят не меньше защитников, — и фишки соперника вернутся на Старт, а его король станет вашим.
chebache-rules-jumps = После шагов можно сделать один прыжок: с чётного поля на соседнее чётное через занятый вами перекрёсток, а затем и дальше через такие же перекрёстки. Прыжок пишется `4^6`, а для двух фишек сразу — `2(4^8)`.
chebache-rules-traps = Три занятых вами поля подряд — нечётное, чётное, нечётное — образуют чебаче. Оно контролирует одно поле на пути соперника: вставать туда ему нельзя, а всё, что он оставит там к концу своего хода, попадает в ловушку. Пойманные фишки возвращаются на Старт, а пойманный король означает поражение.

chebache-basic-title = Упрощённое Чебаче
chebache-basic-rules-aim = Упрощённое «Чебаче» — гонка с кубиками. Каждая сторона идёт своим путём: со Старта (латинская `S`) по полям с 1 по 17 на Финиш (`F`). Чтобы выиграть, приведите на Финиш все свои двенадцать фишек.
chebache-basic-rules-steps = Каждый кубик даёт один шаг: одна фишка идёт вперёд на выпавшее число полей. Дубль даёт четыре шага. Нужно сделать столько шагов, сколько возможно. Каждый шаг записывайте двумя полями: `2/7, 8/10` или `2-7 8-10`. Ход без шагов пишется `pass`. Для выхода на Финиш нужно точное число очков; большее годится, только если позади нет ваших фишек.
chebache-basic-rules-stacks = На поле помещается не более четырёх фишек. Нечётные поля — перекрёстки, общие для вас и соперника. Приведите на перекрёсток столько же фишек, сколько там у соперника, — и его фишки вернутся на Старт.
chebache-basic-rules-traps = Три занятых вами поля подряд — нечётное, чётное, нечётное — образуют чебаче. Оно контролирует одно поле на пути соперника: вставать туда ему нельзя, а фишки, которые он оставит там к концу своего хода, возвращаются на Старт.

## Сделанный ход.

# Буквы латинские, как в записи хода: на картинке «Б» и «Ч» не отличить от цифр 6 и 4.
chebache-private-space =
    { $side ->
        [white] W{ $space }
       *[black] B{ $space }
    }
chebache-turn-king-lost =
    { chebache-rolled }, и они не смогли спасти { $kings ->
        [1] короля из ловушки на поле
       *[other] обоих королей из ловушек на полях
    } { $spaces }.
chebache-turn-no-step = { chebache-rolled }, и они не смогли сделать ни шага.
chebache-turn-moved = { chebache-rolled }. Они передвинули { $steps }.
chebache-turn-step = { chebache-pieces-accusative } { chebache-way }
chebache-turn-then = { $earlier }, затем { $next }
chebache-turn-attack =
    { $kings ->
        [0] Атакой на поле { $space } { colour } вернули на Старт { chebache-men-accusative } { other-colour-genitive }.
       *[other]
            { $men ->
                [0] Атакой на поле { $space } { colour } { chebache-kings-captured }.
               *[other] Атакой на поле { $space } { colour } вернули на Старт { chebache-men-accusative } { other-colour-genitive } и { chebache-kings-captured }.
            }
    }
chebache-turn-sacrifice =
    Чтобы освободить место, { colour } вернули на Старт { $men ->
        [1] свою фишку
        [2] две свои фишки
        [3] три свои фишки
       *[4] четыре свои фишки
    }.
chebache-turn-jump = Затем { colour } перенесли прыжком { chebache-pieces-accusative } { chebache-way }.
chebache-turn-trapped =
    Чебаче { other-colour-genitive } поймало { chebache-men-accusative } { colour-genitive } на поле { $space }, и { $men ->
        [1] она вернулась
       *[other] они вернулись
    } на Старт.
chebache-turn-threat = Чебаче { colour-genitive } грозит поймать всё, что стоит на поле { $space } на пути { other-colour-genitive }.
chebache-turn-chebache = { colour-capital } построили чебаче: оно контролирует поле { $space } на пути { other-colour-genitive }.
chebache-turn-home = Все фигуры { colour-genitive } на Финише.

## Что можно сделать при этом броске.

chebache-options-no-die = Ни один кубик сыграть нельзя.
chebache-options-die = Кубиком { $die }: { $moves }
chebache-options-each-die = Каждым кубиком { $die }: { $moves }
chebache-options-die-second = Кубик { $die } можно сыграть только после другого кубика.
chebache-options-die-unusable = Кубик { $die } сыграть нельзя.
chebache-options-fewer-steps =
    Можно сделать только { chebache-owed } из { $steps ->
        [2] двух
       *[4] четырёх
    }.
chebache-options-doubles = Дубль даёт четыре шага, и одна фигура может сделать несколько из них.
chebache-options-jump-now = Вы можете прыгнуть: { $moves }
chebache-options-no-jump = Прыжков пока нет. После шагов может появиться прыжок через занятый вами перекрёсток.
chebache-options-jump-later = После шагов можно сделать один прыжок. В нынешней позиции это { $moves }
chebache-options-threat =
    Чебаче { other-colour-genitive } грозит поймать { chebache-pieces-accusative } на вашем поле { $space }. { $kings ->
        [0] Оставленные там фишки вернутся на Старт
        [1] Короля нужно спасти
       *[other] Королей нужно спасти
    }: уйдите с этого поля или разбейте чебаче атакой.
chebache-options-example = Пример полного хода: { $turn }

## Пункты меню.

chebache-choice-step-from = Шаг { chebache-from-origin }
chebache-choice-jump-from = Прыжок { chebache-from-origin }
chebache-choice-step = Шаг: { chebache-pieces } { chebache-way }
chebache-choice-attack =
    Шаг: { $piece ->
        [king] король
       *[man] фишка
    } { chebache-way }, с атакой на { chebache-pieces-accusative }
chebache-choice-jump = Прыжок: { chebache-pieces } { chebache-way }
chebache-choice-ordered-jump =
    { chebache-choice-jump }, король { $king_place ->
        [top] сверху
        [bottom] снизу
       *[middle] посередине
    }

## Замечания к черновику хода.

chebache-draft-trapped =
    На вашем поле { $space } { chebache-men } { $men ->
        [1] попадёт в ловушку и вернётся
       *[other] попадут в ловушку и вернутся
    } на Старт.
chebache-draft-win = Этим ходом вы выиграете партию.
chebache-draft-loss = Этим ходом вы проиграете партию.
chebache-draft-nothing-moves = В этот момент пойти { chebache-from-your-space } нельзя.
chebache-draft-light-attack = Вашей атаке на поле { $space } пока не хватает веса: приведите туда ещё фигуры.
chebache-draft-next-step = Осталось сыграть: { $dice }. Следующим шагом может быть { $moves }.
chebache-draft-attack =
    Атакой на поле { $space } вы возьмёте { chebache-pieces-accusative }{ $sacrificed ->
        [0] .
        [1] , а одна ваша фишка вернётся на Старт.
        [2] , а две ваши фишки вернутся на Старт.
        [3] , а три ваши фишки вернутся на Старт.
       *[4] , а четыре ваши фишки вернутся на Старт.
    }
chebache-draft-chebache = У вас получится чебаче, которое контролирует поле { $space } на пути { other-colour-genitive }.

## Текст, который не читается как ход.

chebache-text-too-long =
    В записи хода может быть не более { $most } { $most ->
        [one] символа
       *[other] символов
    }. { chebache-how-to-write }
chebache-text-times = Если две фишки делают одинаковый шаг, напишите его дважды или так: `2(2/4)`.
chebache-text-empty = Я не вижу здесь хода. { chebache-how-to-write }
chebache-text-two-rolls = Здесь два броска. Присылайте по одному ходу за раз.
chebache-text-pass-with-steps = `pass` означает ход без шагов. Пришлите либо шаги, либо `pass`.
chebache-text-unreadable = Не могу разобрать { $text }. { chebache-how-to-write }
chebache-text-no-such-space = Поля { $number } нет. Ваш путь — это `S` (Старт), поля с 1 по 17 и `F` (Финиш).
chebache-text-no-roll = Не указан бросок. Поставьте его в начале, например `[5 2]; 2/7, 8\6`.
chebache-bad-roll = Для хода в «Чебаче» нужен бросок двух кубиков, на каждом от 1 до 6.

## Невозможный ход.

chebache-label-side = Этот ход помечен как ход { other-colour-genitive }, а сейчас ходят { colour }. Если вы хотите сделать его именно сейчас, пришлите его без пометки.
chebache-label-number = Этот ход помечен номером { $typed }, а сейчас ход { $number }. Если вы хотите сделать его именно сейчас, пришлите его без пометки.
chebache-wrong-roll = В этом ходу выпало { $roll }, а не { $typed }, поэтому шаги должны быть на { $high } и { $low }.
chebache-false-claim = При этом ходе не происходит { $claim }. Его полная запись: { $full }. Если вы хотите сыграть именно так, пришлите { $turn }.
chebache-ambiguous =
    Под эту запись { $count ->
        [one] подходит { $count } ход
        [few] подходят { $count } хода
       *[many] подходят { $count } ходов
    } с разными результатами. Пришлите нужный, шаг за шагом: { $turns }.
chebache-too-many-steps =
    Здесь { $typed } { $typed ->
        [one] шаг
        [few] шага
       *[many] шагов
    }, а бросок { $high } и { $low } даёт только { $steps }.
chebache-jump-hint = Прыжок пишется через `^`, например `4^6`.
chebache-doubles-hint = Дубль даёт четыре шага.
chebache-dice-unused =
    Нужно сделать столько шагов, сколько возможно: при броске { $high } и { $low } можно сделать { chebache-owed }, а вы { $used ->
        [0] не указали ни одного
        [1] указали один
        [2] указали два
       *[3] указали три
    }.
chebache-dead-end = Нужно сделать столько шагов, сколько возможно. Здесь это { chebache-owed }, а после такого начала столько не получится.
chebache-light-attack =
    На вашем поле { $space } у { other-colour-genitive } { chebache-pieces }, поэтому { $moving_kings ->
        [0]
            { $moving_men ->
                [1] одна фишка встать туда не может
                [2] две фишки встать туда не могут
               *[3] три фишки встать туда не могут
            }
       *[1]
            { $moving_men ->
                [0] один король встать туда не может
               *[1] король с одной фишкой встать туда не может
            }
    }. Атакующие должны вместе весить не меньше { $weight } ({ chebache-weights }).
chebache-king-trapped = Так ваш король остаётся в ловушке на вашем поле { $space }: его контролирует чебаче { other-colour-genitive }. Уведите короля или разбейте чебаче атакой.
chebache-lost =
    При броске { $high } и { $low } ни один ход не спасает { $kings ->
        [1] вашего короля на поле
       *[other] обоих ваших королей на полях
    } { $spaces }, поэтому партия проиграна.
chebache-already-over = Партия заканчивается, как только все фигуры одной из сторон оказываются на Финише, поэтому уберите всё, что записано после этого.
chebache-into-start = Возвращаться на Старт нельзя.
chebache-out-of-finish = Уходить с Финиша нельзя.
chebache-no-die-left = Все кубики ушли на другие ваши шаги, и на { $step } кубика не осталось.
chebache-exact-count =
    Путь { chebache-from-your-space } до Финиша — { $distance } { $distance ->
        [one] поле
        [few] поля
       *[many] полей
    }. Пока позади есть ваша фигура, нужно точное число очков.
chebache-with-die-first = Допустим, первым сыгран кубик { $die }. { $refusal }
chebache-wrong-distance =
    { $step } — это шаг на { $distance } { $distance ->
        [one] поле
        [few] поля
       *[many] полей
    }, а у вас для него { $count ->
        [1] остался кубик
       *[other] остались кубики
    } { $dice }.
chebache-wrong-distance-die = { $die }
chebache-same-space = Шаг должен заканчиваться на другом поле. Чтобы пойти туда и обратно, укажите промежуточное поле.
chebache-no-piece = У вас нет фигуры { chebache-on-space }. Указывайте номера полей по своему пути.
chebache-no-king = У вас нет короля { chebache-on-space }.
chebache-no-man = У вас нет фишки { chebache-on-space }.
chebache-king-covered = Шагает только верхняя фигура стопки, а ваш король на поле { $space } стоит под фишкой.
chebache-king-on-top = Шагает только верхняя фигура стопки, а на вашем поле { $space } сверху король. Его шаг пишется так: { $step }.
chebache-basic-no-backward = В упрощённой игре шагов назад нет.
chebache-not-from-tivit = Фишка идёт назад только с тивита (поля 2, 8, 10 и 16), а поле { $space } — не тивит.
chebache-controlled = Ваше поле { $space } под контролем чебаче { other-colour-genitive }, поэтому вставать туда нельзя.
chebache-no-room =
    На поле { $space } у вас уже есть { chebache-pieces }, поэтому там нет места ещё для { $moving_kings ->
        [0]
            { $moving_men ->
                [1] одной фишки
                [2] двух фишек
                [3] трёх фишек
               *[4] четырёх фишек
            }
        [1]
            { $moving_men ->
                [0] короля
                [1] короля и фишки
               *[2] короля и двух фишек
            }
       *[2] двух королей
    }: стопка весит не более 4 ({ chebache-weights }).

## Невозможный прыжок.

chebache-basic-no-jumps = В упрощённой игре прыжков нет.
chebache-two-jumps = За ход можно сделать только один прыжок. Если группа прыгает дальше, через второй перекрёсток, укажите только первое и последнее поле, например `2^6`.
chebache-jump-too-heavy = Прыгающая группа может весить не более 4 ({ chebache-weights }).
chebache-jump-turns-back = Менять направление в прыжке нельзя. Укажите его первое и последнее поле, например `2^6`.
chebache-jump-odd-space = Прыгать можно с одного чётного поля на другое, через занятые вами перекрёстки.
chebache-jump-no-piece = Прыжок делается после шагов, а к этому моменту у вас нет фигуры { chebache-on-space }.
chebache-jump-wrong-group = После шагов у вас { chebache-on-space } стоит { $stack } (в записи снизу вверх), поэтому прыгнуть оттуда группой { $group } нельзя.
chebache-jump-nothing-between = Прыгать можно только через свои фигуры, а после шагов на поле { $space } их нет.
chebache-jump-instead = Вы могли бы прыгнуть { chebache-from-origin } так: { $moves }.

## Ошибки в записи позиции.

chebache-position-form = В позиции указывают, чей ход, затем стопки белых и стопки чёрных (W — белые, B — чёрные), например: { $example }.
chebache-position-basic-kings = В упрощённой игре королей нет.
chebache-position-kings = Всего должно быть два короля, а в этой позиции их { $count }.
chebache-position-shared = Поле { $white } у белых и поле { $black } у чёрных — это один перекрёсток, и стоять на нём может только одна сторона.
chebache-position-both-home = Привести все фигуры на Финиш может только одна сторона.
chebache-position-unreadable = Не могу разобрать { $text } среди стопок { colour-genitive }. Каждая стопка пишется по образцу `2@8` или `1K@S`, а стоять может на `S`, `F` или на полях с 1 по 17.
chebache-position-twice = Поле { $name } у { colour-genitive } указано дважды.
chebache-position-too-heavy = Стопка { colour-genitive } на поле { $space } весит { $weight }, а может весить не более 4 ({ chebache-weights }).
chebache-position-men = У каждой стороны должно быть 12 фишек, а у { colour-genitive } их { $count }.
