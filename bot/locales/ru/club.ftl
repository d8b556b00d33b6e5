### Члены клуба, их настройки, турниры и архив.

name-computer =
    Компьютер ({ $level ->
        [easy] слабый
        [normal] средний
        [hard] сильный
       *[other] уровень { $level }
    })
name-forgotten = Бывший игрок { $number }

## Время. Дни и часы игроки ещё и набирают, поэтому эти формы есть в words.ftl.

duration-days =
    { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
duration-hours =
    { $count } { $count ->
        [one] час
        [few] часа
       *[many] часов
    }
duration-minutes =
    { $count } { $count ->
        [one] минута
        [few] минуты
       *[many] минут
    }
moment-format = d MMM y (EEE), HH:mm

## Люди и их настройки.

nobody-called = Я не знаю игрока по имени `{ $name }`. Укажите почтовый адрес, упомяните человека в Discord или напишите имя, под которым он играет, не склоняя.
address-not-allowed = Этот клуб не может отправлять письма на адрес { $address }.
subject-name = Ваше имя
name-changed = Теперь вы играете под именем { $name }.
name-taken = Имя `{ $name }` занято или слишком похоже на занятое. Выберите другое.
subject-language = Ваш язык
language-changed = Теперь я пишу вам по-русски.
language-which = Я пишу вам по-русски. { $others }
language-unknown = Я не знаю языка `{ $name }`. { $others }
subject-zone = Ваш часовой пояс
zone-changed = Ваш часовой пояс — { $zone }, там сейчас { $now }.
zone-unknown = Я не знаю такого пояса. Назовите крупный город: `пояс { $zone }`.
forced-on = Со следующего вашего хода я буду делать единственный возможный ход за вас.
forced-off = Со следующего вашего хода я буду ждать от вас даже единственного возможного хода.
subject-leave = Ваш отпуск
leave-taken = Ваши часы остановлены до { $until }. { leave-left }
leave-refused = Отпуск не оформлен. { leave-left }
leave-left =
    В этом году у вас { $days ->
        [one] остался { $days } день
        [few] осталось { $days } дня
       *[many] осталось { $days } дней
    } отпуска.
leave-of-opponent = { $player } в отпуске до { $until }.
subject-blocked = Блокировка
blocked = `{ $name }` теперь в вашем чёрном списке и об этом не знает.
block-yourself = Заблокировать себя нельзя.
subject-unblocked = Блокировка снята
unblocked = `{ $name }` не в вашем чёрном списке.

## Аккаунты.

subject-accounts = Ваши аккаунты
link-question =
    { $channel ->
        [discord] { $player } из Discord утверждает, что вы — один и тот же человек.
       *[mail] { $player } пишет по почте, что вы — один и тот же человек.
    } Если вы подтвердите, с того аккаунта можно будет видеть все ваши партии и делать в них ходы.
link-asked = Туда отправлено сообщение. Чтобы закончить, ответьте на него `да`.
link-done = Ваши аккаунты связаны под именем { $player }. Выберите, куда присылать доски: `уведомления почта` или `уведомления discord`.
link-same-channel = Команда `связать` объединяет почтовый адрес и аккаунт Discord, которые ещё не связаны.
link-taken = Один из этих аккаунтов уже связан с другим.
link-opponents = Эти аккаунты играли друг против друга, поэтому не могут принадлежать одному человеку.
link-unreachable = Сейчас я не могу туда написать. Пришлите команду `связать` с той стороны.
subject-notices = Ваши уведомления
notices-changed =
    { $channel ->
        [discord] Теперь доски будут приходить вам в Discord.
       *[mail] Теперь доски будут приходить вам по почте.
    }
notices-not-linked =
    { $channel ->
        [discord] Я не знаю вашего аккаунта в Discord.
       *[mail] Я не знаю вашего почтового адреса.
    } Сначала нужно `связать` аккаунты.
subject-stopped = Сообщения отключены
stopped = Я больше не буду вам писать, пока вы снова не начнёте играть или не пришлёте `старт`.
subject-welcome = Добро пожаловать
started = Я буду писать вам сюда. Список команд: `помощь`.
subject-data = Ваши данные
data = Это всё, что я о вас храню.
subject-goodbye = До свидания
forgotten = Ваши данные стёрты. Это моё последнее сообщение вам.

## Рейтинги.

subject-standings = Рейтинги
standings = Рейтинг-лист.
standings-none = Ни одна рейтинговая партия ещё не окончена.
standings-provisional = Рейтинг со знаком `?` — предварительный: пока мало партий или соперников.

## Турниры.

subject-tournament = Турнир { $number }: { $tournament }
subject-tournaments = Турниры
tournaments-none = Турниров пока нет.
tournament-how = Чтобы записаться, пришлите `участвовать { $number }`. Организатор может начать турнир командой `начать { $number }`.
button-join = Участвовать
no-such-tournament = Турнира { $number } нет. Их список: `турниры`.
tournament-joined = Вы записаны в турнир «{ $tournament }». Доски придут, когда он начнётся.
tournament-already-in = Вы уже записаны в турнир «{ $tournament }».
tournament-not-in = Вы не играете в турнире «{ $tournament }».
tournament-left = Вы вышли из турнира «{ $tournament }».
tournament-begun = Турнир «{ $tournament }» начался. Доски придут следом.
tournament-withdrawn = { $player } выходит из турнира и получает поражения в неоконченных партиях.
tournament-withdrawn-early = { $player } выходит из турнира, и партии этого игрока не идут в зачёт.
tournament-over =
    { $count ->
        [0] Турнир «{ $tournament }» окончен. Первое место не присуждено.
       *[other] Турнир «{ $tournament }» окончен. Первое место: { $winners }.
    }

## История игрока и его дебюты.

subject-history = История: { $player }
history-summary =
    { $player } — { $games } { $games ->
        [one] партия
        [few] партии
       *[many] партий
    }{ $imported ->
        [0] { "" }
       *[other] { " " }(из них импортировано { $imported })
    }: { $score }.
history-score =
    { $won } { $won ->
        [one] победа
        [few] победы
       *[many] побед
    }, { $drawn } { $drawn ->
        [one] ничья
        [few] ничьи
       *[many] ничьих
    }, { $lost } { $lost ->
        [one] поражение
        [few] поражения
       *[many] поражений
    }{ $unknown ->
        [0] { "" }
       *[other] , { $unknown } без результата
    }
history-no-games = партий нет
history-against = { $player }, когда соперник — { $rival }: { $score }.
history-against-you = { $player } против вас: { $score }.
history-similar-names = В архиве есть похожие имена, их партии считаются отдельно: { $names }.
history-which-player = Кто именно? В архиве есть { $names }.
history-none = У игрока `{ $name }` нет доступных вам оконченных партий.
history-none-mentioned = У этого игрока нет доступных вам оконченных партий.
history-none-own = Вы ещё не закончили ни одной партии.
history-by-address = Адреса здесь не раскрываются. Укажите имя, под которым человек играет.
subject-openings = Дебюты: { $player }
openings-found =
    { $where ->
        [line] { $title }: что { $player } выбирает после `{ $line }`.
       *[start] { $title }: что { $player } выбирает в начале партии.
    }
openings-none =
    { $where ->
        [line] { $title }: у меня нет партий, где { $player } делает ход после `{ $line }`.
       *[start] { $title }: у меня нет партий, где { $player } выбирает первый ход.
    }
openings-bad-line = Не могу разыграть ход `{ $move }`. { $reason }

## Таблицы: в заголовке столбца не более 6 знаков.

table-rating = Рейт.
table-games = Игр
table-won = Поб
table-drawn = Нич
table-lost = Пор
table-score = Очки
table-points = Очки
table-tie-break = КБ
table-withdrew = вне игры
table-as = { colour-instrumental }
table-most-met = Частые соперники
table-recent = Последние партии
table-result =
    { $result ->
        [won] победа
        [drew] ничья
        [lost] поражение
       *[unknown] ?
    }
table-against = { $opponent } ({ $notes })
table-openings =
    За { colour-genitive }, { $games } { $games ->
        [one] партия
        [few] партии
       *[many] партий
    }
table-rarer =
    и ещё { $count } { $count ->
        [one] более редкий вариант
        [few] более редких варианта
       *[many] более редких вариантов
    }

subject-settings = Ваши настройки
digest-on = Теперь новости приходят одним письмом в день, в { $time } ({ $zone }; изменить: `пояс`). Ваши часы идут с момента хода соперника, а если времени останется мало, я напишу раньше. На ваши письма я отвечаю сразу.
digest-off = Теперь новости приходят сразу.
receipts-on = Теперь доска приходит и после вашего хода.
receipts-off = На принятый ход я больше не отвечаю. Если ход не принят, ответ придёт.
chat-on = Теперь то, что вы пишете рядом с ходом или в ответ на письмо о партии, получает соперник. Подпись и фразы, где упомянут ход, не передаются.
chat-off = Теперь соперник видит только то, что идёт после `сказать`.
boards-text = Теперь в письмах доска показана ещё и буквами.
boards-picture = Теперь в письмах доска показана только картинкой.
time-of-day-unknown = `{ $text }` — это не время суток. Напишите, например, `18:00`.
dates-unknown = В `{ $text }` я не вижу предстоящих дат. Напишите, например, `отпуск с 3 по 17 марта`.
leave-planned = Ваши часы будут остановлены с { $since } до { $until }. { leave-left }
leave-overlaps = Отпуск не оформлен: у вас уже намечен отпуск с { $since }. Отменить его: `отпуск конец`.
leave-ended = Отпуск закончен, неиспользованные дни возвращены. { leave-left }
leave-none = Вы не в отпуске, и отпуск не намечен.
leave-over = { $player } больше не в отпуске.
