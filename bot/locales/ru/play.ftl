### Партия от вызова до результата.
###
### Имена не склоняются, и род их неизвестен, поэтому глагол при имени стоит в настоящем или
### будущем времени. $time, $title и $terms приходят в именительном падеже.

subject-game = Партия { $number }: { $title }, { $players }

## Условия.

clock-none = без часов
clock-per-move = { $time } на ход
clock-bank = { $bank } каждому плюс { $time } на ход
terms-set-up = с заданной позиции
terms-public = видна всем
terms-carried-on =
    продолжение после { $turns } { $turns ->
        [one] хода
       *[other] ходов
    }

## Вызовы.

invitation =
    { $side ->
        [none] { $player }, вас вызывает { $challenger }: { $terms }. Цвета определит жребий.
       *[other] { $player }, вас вызывает { $challenger }: { $terms }. Вы играете { colour-instrumental }.
    }
invitation-audience = Партию и всё, что вы передадите в ней командой `сказать`, могут видеть на сервере Discord.
invitation-how = Ответьте `принять` или `отклонить`. Дальше просто отвечайте на каждую доску своим ходом. Как играть: `правила { $game }`.
challenge-sent =
    { $fate ->
        [behind-another] { $player } получит ваш вызов, когда ответит на более ранний или напишет мне: { $terms }.
        [held] { $player } получит ваш вызов, как только позволит клубный лимит писем новичкам: { $terms }.
       *[sent] Вызов отправлен, ваш соперник — { $player }: { $terms }.
    } Когда его примут, я пришлю доску. Отозвать вызов: `отменить`.
challenge-yourself = С собой играть нельзя, но вашим соперником может стать `компьютер`.
challenge-unwelcome = { $player } не принимает от вас вызовов.
challenge-unreachable = { $player } не получает моих сообщений. Попросите этого игрока прислать мне `старт`.
challenge-limit = Сегодня отправлено слишком много приглашений. Попробуйте завтра.
challenge-declined = { $player } отклоняет вызов.
challenge-called-off = { $player } отменяет партию.
challenge-expired = Вызов остался без ответа, а срок ({ $time }) истёк.
challenge-player-left = Второй игрок больше не состоит в клубе.
challenge-paused =
    { $pause ->
        [stopped] { $player } отказывается от всех сообщений, поэтому вызов отменён.
       *[bounced] { $player } не получает моих сообщений, поэтому вызов отменён.
    }
challenge-restored = Этот вызов восстановлен из резервной копии от { $backup } и снова в силе, с новыми кубиками. Хеш кубиков: `{ $hash }`
accept-own = Это ваш собственный вызов. Принять его должен соперник.
games-limit = Партий и вызовов у вас уже { $most }, а больше в этом клубе нельзя.
game-misspelt = Игры `{ $name }` нет. Может быть, `{ $game }`?
game-not-offered = Игры `{ $name }` нет. Есть такие: { $games }.
term-unknown = Ничего не сделано: я не знаю условия `{ $term }`.
time-zero = `{ $time }` не подходит: время должно быть больше нуля.
clock-too-long = На часах может быть не больше года. Если нужно дольше, укажите `без часов`.
record-needs-side = Чтобы продолжить партию, укажите, каким цветом вы играли: `белыми` или `чёрными`.
record-already-over = Эта партия уже окончена: { outcome-reason }.
record-missing = Поместите запись одной партии под словами `из записи` или приложите её файлом.
record-other-game = В этой записи игра «{ $found }», а не «{ $wanted }».

subject-seek = Открытый вызов
seek-posted = { $player } ищет соперника: { $terms }. Партия начнётся, как только кто-нибудь ещё пришлёт `поиск { $arguments }`.
seek-other = { $player } тоже ищет соперника: { $terms }.
seek-ended = Вы больше не ищете соперника.
seek-terms = В открытом вызове можно указать только контроль времени и `публично`: `поиск стоклетки 3 дня`.

## Ходы.

game-begun = Партия началась: { $terms }. Белыми играет { $white }, чёрными — { $black }.
round-begun = В турнире «{ $tournament }» начался тур { $round }: { $terms }. Белыми играет { $white }, чёрными — { $black }.
dice-hash = Хеш кубиков: `{ $hash }`
turn-played =
    { $cause ->
        [no-move] { $player } не может сделать ход, поэтому записано `{ $move }`
        [prepared] { $player } отвечает заготовленным ходом `{ $move }`
        [forced] { $player } делает единственный возможный ход: `{ $move }`
       *[chosen] { $player } играет `{ $move }`
    }
turn-yours = Ваш ход, вы играете { colour-instrumental }.
turn-theirs = Ходит { $player } ({ colour }).
roll-yours = У вас выпало { $first } и { $second }.
roll-theirs = Выпало { $first } и { $second }.
turn-how = Пришлите в ответ свой ход, например `{ $move }`. Команда `ходы` покажет, как можно пойти, а `курс { $game }` научит игре за пять минут.
game-waiting = Эта партия ждёт вас.

move-refused =
    { $reason }
    Ход не сделан.
move-out-of-turn = Сейчас ходит { $player }, поэтому ваш ход не сделан.
move-also-mentioned = В сообщении есть ещё и `{ $move }`, а так пойти тоже можно, поэтому ход не сделан. Пришлите только нужный ход.
move-already-played = Этот ход уже сделан и второй раз не засчитывается.
board-out-of-date = Вы ответили на устаревшую доску, поэтому ничего не сделано. Вот нынешняя.
board-after =
    { $turns ->
        [0] Начальная позиция.
       *[other] Позиция после `{ $move }`
    }

try-choose = Выберите ход. Он будет сделан, только когда вы его подтвердите.
try-preview = Ход ещё не сделан: это только проба `{ $move }`.
try-confirm = Чтобы так сыграть, нажмите «Подтвердить» или пришлите `{ $move }`.

## Условные ходы.

if-list = Соперник не видит ваших ответов:
if-none = У вас нет заготовленных ответов.
if-form = Вариант пишется так: `если 19-23 то 28x19, если 14x23 то 37-32`.
if-with-dice = В игре с кубиками заготовить ответы нельзя.
if-on-own-turn = Сейчас ваш ход. Сначала сделайте его; строку с `если` можно написать следом.
if-game-over = Партия закончится раньше, чем дойдёт до `{ $move }`.
if-illegal =
    { $turns ->
        [0] Ход `{ $move }` невозможен. { $reason }
       *[other] Ход `{ $move }` невозможен после `{ $line }`. { $reason }
    }
if-conflict = На `{ $line }` у вас уже заготовлен ответ `{ $answer }`. Стереть свои варианты: `если сброс`.
if-limit =
    В партии может быть не более { $most } { $most ->
        [one] варианта
       *[other] вариантов
    }. Стереть свои: `если сброс`.

## Предложения и реплики.

offer-draw = { $player } предлагает ничью.
offer-takeback = { $player } просит разрешения взять назад { $turns }.
offer-abort = { $player } просит отменить партию: когда кубики брошены, нужно согласие обоих.
offer-stands =
    { $offer ->
        [takeback] { $player } может разрешить это, ответив `возврат`.
        [abort] { $player } может согласиться на отмену, ответив `отменить`.
       *[draw] { $player } может согласиться, ответив `ничья`.
    } Иначе игра продолжается.
offer-repeated = Ваше предложение (`{ $command }`) уже передано и ждёт ответа соперника.
offer-limit = Предложений и добавок времени в одной партии я передаю не более { $most } в день.
draw-with-computer = Компьютер всегда играет до конца, но вы можете написать `сдаюсь`.
takeback-in-tournament = В турнире вернуть ход может только арбитр.
takeback-no-turn = У вас нет хода, который можно взять назад.
abort-in-tournament = Турнирную партию отменить нельзя. Можно сдать её (`сдаюсь`) или `выйти` из турнира.
abort-too-late = Обе стороны уже сделали ход, поэтому можно только сдаться (`сдаюсь`) или предложить ничью (`ничья`).
say-heading = { $player } пишет:
say-passed-on = { $player } получит ваши слова. Ход при этом не сделан.
say-unreachable = { $player } не получает моих сообщений, поэтому ваши слова не переданы.
say-limit = Реплик в одной партии я передаю не более { $most } в день.

## Часы.

time-reminder = Напоминаю: у вас в запасе { $time }.
time-up-theirs = { $player } не укладывается в отведённое время. Вы можете `засчитать` себе победу, `дать 3 дня` или просто подождать: пока победа не засчитана, соперник ещё может сделать ход.
time-up-yours = Ваше время истекло, и { $opponent } может потребовать победу. Пока этого не случилось, вы ещё можете сделать ход.
time-given = { $player } добавляет время, и { $opponent } получает ещё { $time }.
give-in-tournament = В турнире добавить время может только арбитр.
game-has-no-clock = Эта партия играется без часов.
claim-too-early = Время соперника не истекло, поэтому засчитать победу нельзя.
opponent-paused =
    { $pause ->
        [stopped] { $player } отказывается от всех сообщений. Часы соперника продолжают идти.
       *[bounced] { $player } не получает моих сообщений. Часы соперника стоят, пока он снова мне не напишет.
    }

## Конец партии.

ending =
    { $ending ->
        [resigned] { colour-capital } сдались.
        [out-of-time] { colour-capital } просрочили время.
        [left-club] { colour-capital } покинули клуб.
        [withdrew] { colour-capital } вышли из турнира.
        [aborted] { colour-capital } отменили партию.
        [aborted-by-both] Игроки отменили партию.
        [agreed-draw] Игроки согласились на ничью.
        [abandoned] За 90 дней не сделано ни одного хода.
       *[arbiter] Исход партии определён арбитром.
    }
ending-tag =
    { $ending ->
        [resigned] { colour } сдались
        [out-of-time] { colour } просрочили время
        [left-club] { colour } покинули клуб
        [withdrew] { colour } вышли из турнира
        [aborted] { colour } отменили партию
        [aborted-by-both] игроки отменили партию
        [agreed-draw] игроки согласились на ничью
        [abandoned] за 90 дней не сделано ни одного хода
       *[arbiter] исход партии определён арбитром
    }
verdict-won = Побеждает { $player } ({ colour }).
verdict-drawn = Партия закончилась вничью.
verdict-void = Партия осталась без результата.
ratings-changed = Новые рейтинги: { $ratings }.

## Примечания в записи партии.

remark-takeback = По согласию сторон взято назад: { $turns }. Партия не идёт в рейтинг.
remark-new-dice = Следующие броски определяет новый секрет. Хеш кубиков: `{ $hash }`
remark-put-back = Партия восстановлена из резервной копии от { $backup }. Более поздние ходы, если они были, отменены.
remark-restored = Партия восстановлена из резервной копии от { $backup }. Более поздние ходы и результат, если они были, отменены.
remark-restored-and-replayed = Партия восстановлена из резервной копии от { $backup }. Ходы, присланные с тех пор по почте, сделаны заново. Если партия была окончена, её результат отменён.
remark-time-out-undone = Доска не была доставлена { colour-dative }, поэтому поражение по времени отменено.
remark-adjudicated =
    { $verdict ->
        [white] Арбитр { $arbiter } присуждает победу белым{ remark-reason }
        [black] Арбитр { $arbiter } присуждает победу чёрным{ remark-reason }
        [draw] Арбитр { $arbiter } присуждает ничью{ remark-reason }
       *[void] Арбитр { $arbiter } аннулирует партию{ remark-reason }
    }
remark-extended = Арбитр { $arbiter } добавляет { colour-dative } времени ({ $time }){ remark-reason }
remark-rewound = Арбитр { $arbiter } отменяет { $turns }{ remark-reason }
remark-reopened = Арбитр { $arbiter } возобновляет партию{ remark-reason }
remark-reason =
    { $explained ->
        [yes] : { $reason }.
       *[no] { "." }
    }

arbiter-both-told = Я сообщаю об этом обоим игрокам.
arbiter-own-game = Арбитр не может судить собственную партию.
rewind-secret-shown = Секрет кубиков уже раскрыт, поэтому продолжить партию нельзя. Вы можете вынести по ней `решение`.
rewind-player-left = Один из игроков выбыл, поэтому продолжить партию нельзя. Вы можете вынести по ней `решение`.
rewind-already-there = Партия и так стоит на этом ходу.

## Компьютер.

hint =
    Советую `{ $move }`
    Ход не сделан, пока вы не пришлёте его сами.
hint-only-computer = Подсказки бывают только в партиях с компьютером.
computer-stays-out = Эта позиция стоит у вас в партии с человеком, поэтому компьютер в ней не помогает.
computer-waits = В этой же позиции ваш ход в партии с человеком, поэтому компьютер ответит, только когда вы сделаете ход там.
review-heading = Ходы, на которых { $player } ({ colour }) теряет больше всего:
review-faultless = { $player } ({ colour }): ошибок я не вижу.
# Число всегда с дробной частью, поэтому «шашки» и «пункта» не меняются.
review-mistake =
    { $unit ->
        [men] `{ $move }` теряет { NUMBER($cost, minimumFractionDigits: 1) } шашки. Лучше: `{ $better }`
       *[points] `{ $move }` снижает шансы на победу на { NUMBER($cost, minimumFractionDigits: 1) } пункта. Лучше: `{ $better }`
    }
review-luck = Везение в бросках за всю партию, в пунктах шансов на победу: { $luck }.
review-how = `доска { $number } после 5` покажет позицию после 5-го хода.
review-no-turns = В этой партии нет ходов для разбора.
analysis-for-members = Ответьте на это письмо командой `{ $command } { $number }`: так я узнаю, что это вы.
analysis-under-way = Я ещё думаю над этим.
analysis-limit =
    { $kind ->
        [hint] Подсказок я даю каждому игроку не более { $most } в день.
       *[review] Разборов я делаю для каждого игрока не более { $most } в день.
    }

## Списки и записи партий.

subject-games = Ваши партии
games-none = У вас пока нет партий. Начать можно так: `вызов чебаче компьютер слабый`.
games-line =
    Партия { $number }, { $title }, соперник — { $opponent }: { $status ->
        [sent] ждём ответа на вызов
        [received] вас вызывают: `принять { $number }`
        [drawn] ничья
        [won] вы выиграли
        [lost] вы проиграли
        [yours] ваш ход
        [yours-until] ваш ход, до { $deadline }
       *[theirs] ход соперника
    }
transcript = Вот запись партии { $number }.
transcript-limit = Бланков и анимаций я делаю для вас не более { $most } в день.
record-event = Партия по переписке
subject-rules = Правила: { $title }

## Подписи под доской и кнопки.

label-deadline = Срок
label-dice-hash = Хеш кубиков
label-dice-secret = Секрет кубиков
button-accept = Принять
button-decline = Отклонить
button-play = Играть
button-make-move = Сделать ход
button-moves = Показать ходы
button-board = Показать доску
button-confirm = Подтвердить
button-undo = Назад
button-agree =
    { $offer ->
        [takeback] Разрешить возврат хода
        [abort] Согласиться на отмену
       *[draw] Согласиться на ничью
    }
button-claim = Засчитать победу
button-give = Дать 3 дня
button-transcript = Запись партии
button-rematch = Реванш
