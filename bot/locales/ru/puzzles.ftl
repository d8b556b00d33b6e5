subject-puzzle = Задача { $number }: { $title }
puzzle-side = Вы играете { colour-instrumental }.
puzzle-so-far = Уже сыграно: `{ $line }`
puzzle-task-line = Найдите первый ход варианта, который даёт вам явный перевес.
puzzle-task-next = Найдите свой следующий ход.
puzzle-task-turn = Найдите ход, который явно лучше всех остальных.
puzzle-commands = Узнать ответ: `задача показать`. Взять другую: `задача пропустить`. Закончить: `задача стоп`.
puzzle-wrong = Так ходить можно, но есть ход намного сильнее.
puzzle-solved = Задача решена!
puzzle-line = Весь вариант: `{ $line }`.
puzzle-more = Ещё одна: `задача { $game }`. По одной в день: `задача-дня { $game }`.
puzzle-closed = Задача закрыта.
puzzle-not-open = Сейчас вы не решаете задачу. Чтобы получить её, пришлите `задача`.
puzzle-unknown = Задачи { $number } нет. Чтобы получить другую, пришлите `задача`.
puzzle-none = Для игры «{ $title }» у меня нет задач.

subject-daily-puzzle = Задача дня
daily-puzzle-on = Теперь вы будете получать задачу каждый день примерно в это время или во время вашей сводки. Вот первая.
daily-puzzle-off = Задач дня больше не будет.
daily-puzzle-how = Узнать ответ: `задача показать`. Отказаться от задач дня: `задача-дня выкл`.
daily-puzzle-in-channel = Это задача дня. Выберите ход ниже: ваш ответ увидите только вы.
channel-puzzle-on = Я буду публиковать здесь задачу каждый день примерно в это время. Отменить: `задача-канала выкл`.

help-puzzle = Решить позицию из партий компьютера.
example-puzzle = задача стоклетки
help-daily-puzzle = Получать задачу каждый день или отказаться от этого словом `выкл`.
example-daily-puzzle = задача-дня стоклетки
help-channel-puzzle = Администратору сервера: публиковать в этом канале задачу дня или отменить это словом `выкл`.
example-channel-puzzle = задача-канала стоклетки
argument-puzzle = номер
about-puzzle = Номер задачи, чтобы открыть именно её
about-daily-puzzle = Какая игра, или выкл

button-puzzles = Задачи
button-puzzle = Решить задачу
button-next-puzzle = Следующая задача
button-daily-puzzle = По одной в день
button-daily-puzzle-off = Отказаться от задач дня
