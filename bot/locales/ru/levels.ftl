level-numbered =
    { $level ->
        [easy] { $place } (слабый)
        [normal] { $place } (средний)
        [hard] { $place } (сильный)
       *[other] { $place }
    }
level-unknown = В игре «{ $title }» у компьютера уровни с 1 по { $most }. Можно выбрать и словом: `слабый`, `средний` или `сильный`.
level-only-computer = Уровни есть только у компьютера. Чтобы вызвать того же соперника, пришлите просто `реванш`.
level-last =
    { $direction ->
        [harder] Это был самый сильный уровень компьютера.
       *[easier] Это был самый слабый уровень компьютера.
    }
level-suggested =
    { $direction ->
        [harder] Хорошая игра! Перейти на уровень { $place } из { $most }: `реванш { $word }`.
       *[easier] Этот уровень непрост. Сыграть на уровне { $place } из { $most }: `реванш { $word }`.
    }
button-level =
    { $direction ->
        [harder] На уровень выше
       *[easier] На уровень ниже
    }
argument-level = уровень
about-next-level = Против компьютера: сильнее или слабее
