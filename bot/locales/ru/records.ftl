### Записи партий.

## Место ошибки.

records-heading = Партия { $number }
records-heading-players = Партия { $number } ({ $white } — { $black })
records-error = { $game }, строка { $line }. { $cause }
records-error-at-move = { $game }, строка { $line }, { $move }. { $cause }

## Файл.

# После слов «не более».
records-most-characters =
    { NUMBER($most, useGrouping: 1) } { $most ->
        [one] символа
       *[other] символов
    }

records-empty = Здесь нет записи партии: ни тегов, ни списка ходов.
records-stray = Это не ход и не тег. Комментарий пишется в { "{" }фигурных скобках{ "}" }.
records-unclosed = Скобка { $sign } открыта в этой строке и нигде не закрыта.
records-late-setup = Позицию можно задать только до первого хода.
records-line-too-long = В строке может быть не более { records-most-characters }.
records-game-too-long = В записи партии может быть не более { records-most-characters }.
records-too-many-turns =
    В партии может быть не более { NUMBER($most, useGrouping: 1) } { $most ->
        [one] хода
       *[other] ходов
    }.
records-too-many-tags =
    У партии может быть не более { $most } { $most ->
        [one] тега
       *[other] тегов
    }.

## Какая это игра.

records-unknown-type = Здесь поддерживаются такие типы игр: { $types }.
records-unknown-variant = Игры с таким названием здесь нет. Если это одна из здешних игр, укажите её через --game.
records-unknown-rules =
    { $count ->
        [1] Таких правил здесь нет. Известна только редакция { $editions }.
       *[other] Таких правил здесь нет. Известные редакции: { $editions }.
    }
records-which-game = Игра в записи не указана, это может быть { $games }. Укажите нужную через --game.
records-either-way-up = Ходы подходят, с какой бы стороны ни играли чёрные. Добавьте [GameType "21,B,8,8,A0,0"], если чёрные играют со стороны 1-й горизонтали, или то же с A3, если со стороны 8-й.
records-game-guessed = Игра в записи не указана, и запись прочитана как { $game }; другую игру можно указать через --game.
records-fits-other-game = Её ходы возможны в игре { $games }.
records-letters-numbered = Буквенные обозначения полей переведены в номера: a1 — это { $a1 }, а h8 — это { $h8 }.

## Ходы и результат.

records-no-such-move = В этой партии нет хода { $move }.
records-misnumbered = Ход { $due } записан под номером { $written }: возможно, какой-то ход пропущен или повторён.
records-wrong-result = По правилам результат { $score }: { outcome-reason }.
records-results-differ = В теге Result указано { $tagged }, а после ходов стоит { $closing }.
records-closing-points = Запись { $closing } в конце прочитана как результат, хотя такой ход тоже возможен.

## Кубики.

records-no-hash = Нет тега { $tag }, по которому можно было бы проверить секрет.
records-not-a-turn = Здесь должен быть номер хода.
records-wrong-secret = Этот секрет не соответствует тегу { $tag }.
records-no-secret = Партия окончена, но тега { $tag } нет, поэтому броски проверить нельзя.
records-too-many-variations = Вариантов в партии может быть не больше { NUMBER($most, useGrouping: 1) }, а вложенных друг в друга — не больше { $deepest }.
