slash-game = партия
slash-study = учёба
slash-club = клуб
slash-tournament = турнир
slash-settings = настройки
slash-organiser = организатор
slash-arbiter = арбитр
slash-server = сервер
slash-show = показать
slash-about-game = Предложения, сообщения и запись партии
slash-about-study = Правила, подсказки, разборы и подготовка
slash-about-club = Другие члены клуба
slash-about-tournament = Посмотреть турнир, вступить в него или выйти
slash-about-settings = Ваше имя, язык, аккаунты и данные
slash-about-organiser = Управление клубом и турнирами
slash-about-arbiter = Решения по партиям
slash-about-server = Где бот играет на этом сервере и на каком языке
option-variant = игра
option-colour = цвет
option-level = уровень
option-clock = контроль
option-public = публично
option-position = позиция
option-format = система
option-rounds = туров
option-teams = команды
option-starts = начало
option-players = игроков
option-double = два-круга
option-more = прочее
about-colour = Ваш цвет; если не указан, решает жребий
about-level = Сила игры компьютера
about-clock = Например: 3 дня, 30+1, без часов
about-public = Можно ли следить за партией вне этого сервера
about-position = Позиция, с которой начать
about-event-name = Название турнира
about-format = По умолчанию круговая
about-rounds = Число туров при швейцарской системе
about-teams = Для командного матча, например: Север против Юг
about-starts = День начала, например: 1 марта
about-seats = Турнир начнётся, когда наберётся столько игроков
about-double = Играет ли каждая пара дважды
about-more-terms = Другие условия, через запятую

discord-help-move = Сделать ход, например `32-28` или, в «Чебаче», `2/7, 8\6`.
discord-help-answer = Ответить на задание урока или задачу.
discord-help-games = Показать ваши партии со ссылками на их ветки.
discord-help-typed = Пишите эти команды после упоминания меня или в личных сообщениях. Для каждой есть слеш-команда: наберите / и её название.
discord-confirm-how = Нажмите «Да», чтобы подтвердить. Иначе ничего не произойдёт.
discord-tournament-begun = Турнир начался.
discord-course-answer = Выберите ход ниже: ход, набранный в ветке партии, будет сделан в этой партии.
discord-seek-posted = { $player } ищет соперника: { $terms }. Партия начнётся, как только кто-нибудь примет вызов.

discord-welcome = Здравствуйте! Я ваш судья.
discord-card = Играйте, когда вам удобно: { $games }. Я проверяю каждый ход и зову вас, когда ваша очередь.
discord-pick-variant = Какая игра?
discord-pick-level = Какой силы соперник?
discord-pick-opponent = Кого вы вызываете?
discord-form-label = Ваш ход; он будет сделан сразу
discord-alt-text = Доска. { board-from-side }.
discord-see-thread = Смотрите в { $thread }.
discord-level-for-computer = Ничего не сделано: уровень есть только у компьютера. Уберите уровень или соперника.
discord-open-challenge-terms = Ничего не сделано: у открытого вызова нет цвета, позиции и сообщения. Уберите их или выберите соперника.
discord-colours = { $white } играет белыми, { $black } — чёрными.
discord-challenge-off = Этот вызов больше не действует.
discord-no-result = без результата
discord-team = { $team }: { $players }
discord-index = Партии турнира «{ $tournament }»
discord-index-how = Игра началась: ваши доски — по кнопке «Мои партии». Ветка партии появится с первым ходом.
discord-commands-changed = Ничего не сделано: мои слеш-команды изменились. Перезапустите Discord и повторите.

button-record = Запись
button-position = Позиция
button-as-text = Текст
button-flip = Поворот
button-more = Ещё
button-type-move = Ввести ход
button-draw = Предложить ничью
button-takeback = Вернуть ход
button-resign = Сдаться
button-hint = Подсказка
button-courses = Научиться
button-challenge = Вызвать
button-anyone = Любого
button-my-games = Мои партии
button-all-commands = Все команды
button-share = Показать в канале
button-stop-seeking = Отозвать

help-take-on = Принять открытый вызов, как по кнопке «Играть».
example-take-on = откликнуться 3
argument-offer = вызов
about-open-challenge = Номер открытого вызова
seek-gone = Этот вызов уже закрыт.
help-live = Показать партии, за которыми сейчас можно следить.
subject-live = Идущие партии
live-line = Партия { $number }, { $title }: { $white } – { $black }, полуход { $turn }
live-none = Сейчас нет партий, за которыми можно следить.
argument-where = где
argument-share = поделиться
about-standings-where = Только игроки этого сервера
about-share = Показать всем в канале
standings-of-server = Учтены только игроки этого сервера.
standings-no-server = Рейтинги сервера запрашивайте на самом сервере.

subject-server = Этот сервер
only-admin = Это может сделать только администратор сервера Discord, на самом сервере.
help-channel = Администратору сервера: решить, играю ли я в этом канале.
example-channel = канал только здесь
about-channel-setting = вкл, выкл, только здесь или везде
channel-on = Я играю в этом канале.
channel-closed = Я не играю в этом канале: так решил администратор сервера.
channels-all-but =
    { $count ->
        [0] Я играю во всех остальных каналах.
       *[other] Из остальных каналов для меня закрыто: { $count }.
    }
channels-only =
    { $count ->
        [0] В других каналах я не играю.
       *[other] Из остальных каналов для меня открыто: { $count }.
    }
help-speak = Администратору сервера: выбрать язык моих сообщений на сервере или в одном канале.
example-speak = говорить русский
about-speak-where = Только в этом канале или на всём сервере
speak-here = Теперь я пишу в этом канале по-русски.
speak-everywhere = Теперь я пишу на этом сервере по-русски.
