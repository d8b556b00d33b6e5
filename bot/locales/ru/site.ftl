site-sections = Страницы клуба
site-languages = Язык
site-games = Партии
site-ratings = Рейтинги
site-archive = Архив
site-more = Ещё
site-welcome = Чтобы играть здесь, отправьте `помощь` на { $address }.
site-games-in =
    { $state ->
        [running] Текущие партии
       *[finished] Завершённые партии
    }
site-tournaments-in =
    { $state ->
        [running] Текущие турниры
        [offered] Открыта запись
       *[finished] Завершённые турниры
    }
site-no-games = Открытых партий нет.
site-no-tournaments = Турниров нет.
site-no-archive = Импортированных партий нет.
site-turns =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
        [many] { $count } ходов
       *[other] { $count } хода
    }
site-to-move = Ходит { $player }.
site-play = Воспроизвести партию
site-position = Позиция
site-games-of = Все партии игрока { $player }
site-standings = Таблица
site-entrants = Участники
site-round = Тур { $number }
site-board = Доска { $number }
site-graph = Рейтинговых партий: { $games }. С { $first } до { $last }; минимум — { $lowest }, максимум — { $highest }.
