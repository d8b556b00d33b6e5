### Архив. $number — номер партии, например A12. $player — имя, $title — название игры.

help-find = Найти партии по игроку, турниру, году, результату или позиции.
example-find = найти Петров против Иванов 1972
help-prepare = Одна страница о сопернике: дебюты, слабые варианты и ваши партии друг с другом.
example-prepare = подготовка Иван Петров
argument-query = запрос
about-query = Например: Петров против Иванов, турнир Кубок, 1972, 2-0, после 32-28

archive-upgrading = Архив обновляется, поэтому части партий пока нет. Осталось партий: { $count }.
archived-unknown = В архиве нет партии { $number }. Партии и их номера покажет команда `найти`.
archived-only-to-see = Партия { $number } — архивная, с ней работают только `доска`, `запись` и `разбор`.
archived-how = `доска { $number } после 5` покажет позицию после 5-го хода.

## Дебюты всего архива.

subject-explorer = Дебюты в архиве
explorer-found =
    { $where ->
        [line] { $title }: позиция после `{ $line }` — { explorer-count }.
       *[start] { $title }: начальная позиция — { explorer-count }.
    }
explorer-none =
    { $where ->
        [line] { $title }: в архиве нет партий с позицией после `{ $line }`.
       *[start] { $title }: в архиве нет партий с начальной позицией.
    }
explorer-count =
    { $games } { $games ->
        [one] партия
        [few] партии
       *[many] партий
    }
explorer-games = С этой позицией в архиве { explorer-count }.
explorer-to-move = Ходы и очки { colour-genitive }
explorer-all-games = Все партии с этой позицией

## Поиск.

subject-find = Найденные партии
find-found = Партии по запросу `{ $query }`, сначала новые.
find-none = По запросу `{ $query }` партий нет.
find-how = Открыть партию: `доска { $number }`.
find-more = Более ранние партии: `найти { $query } страница { $page }`.
find-no-event = В архиве нет турнира, в названии которого есть `{ $name }`.
find-too-far = Партий в списке может быть не более { $most }. Чтобы увидеть более ранние, укажите год.

## Подготовка.

subject-prepare = Подготовка к сопернику: { $player }
prepare-no-games = { $title }: у игрока { $player } нет доступных вам партий.
prepare-openings = { $title }: дебюты соперника. Везде указан процент очков соперника.
prepare-set-up-only = { $title }: все партии соперника начаты с заданной позиции, поэтому дебютов нет.
prepare-main = За { colour-genitive }: { explorer-count }, { $score }
prepare-worst = Худшие варианты за { colour-genitive }
prepare-departures = Редкие ходы за { colour-genitive }
prepare-usual = другие играют { $move } ({ $share })
prepare-meetings = Ваши партии друг с другом

## Страницы.

site-search = Найти
site-search-hint = Игрок, турнир, год или результат
site-search-examples = Например: `Петров против Иванов`, `турнир Кубок 1972`, `Петров поражения чёрными` или `после 32-28 18-23`.
site-none-found = Подходящих партий нет.
site-explore = Изучить эту позицию
site-archived-how = Пришлите `разбор { $number }`, чтобы узнать мнение компьютера, или `запись { $number }`, чтобы получить файл.
site-whole-record = Вся запись с примечаниями
