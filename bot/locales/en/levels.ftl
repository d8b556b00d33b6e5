## The computer's levels. $place is a level's number, and $most that of the strongest.

level-numbered =
    { $level ->
        [easy] { $place } (easy)
        [normal] { $place } (normal)
        [hard] { $place } (hard)
       *[other] { $place }
    }
level-unknown = In { $title } the computer has levels 1 to { $most }. You can also ask for `easy`, `normal` or `hard`.
level-only-computer = Only the computer has levels. `rematch` alone challenges the same opponent.
level-last =
    { $direction ->
        [harder] That was the computer's strongest level.
       *[easier] That was the computer's weakest level.
    }
level-suggested =
    { $direction ->
        [harder] Well played! `rematch { $word }` takes you up to level { $place } of { $most }.
       *[easier] This level is a tough one. `rematch { $word }` gives you level { $place } of { $most }.
    }
button-level =
    { $direction ->
        [harder] One level up
       *[easier] One level down
    }
argument-level = level
about-next-level = Against the computer: harder or easier
