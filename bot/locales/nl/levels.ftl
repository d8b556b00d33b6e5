level-numbered =
    { $level ->
        [easy] { $place } (makkelijk)
        [normal] { $place } (normaal)
        [hard] { $place } (moeilijk)
       *[other] { $place }
    }
level-unknown = Bij { $title } heeft de computer de niveaus 1 tot en met { $most }. Je kunt ook `makkelijk`, `normaal` of `moeilijk` vragen.
level-only-computer = Alleen de computer heeft niveaus. Met alleen `revanche` daag je dezelfde tegenstander uit.
level-last =
    { $direction ->
        [harder] Dat was het hoogste niveau van de computer.
       *[easier] Dat was het laagste niveau van de computer.
    }
level-suggested =
    { $direction ->
        [harder] Goed gespeeld! Met `revanche { $word }` ga je naar niveau { $place } van { $most }.
       *[easier] Dit niveau is lastig. Met `revanche { $word }` speel je op niveau { $place } van { $most }.
    }
button-level =
    { $direction ->
        [harder] Een niveau hoger
       *[easier] Een niveau lager
    }
argument-level = niveau
about-next-level = Tegen de computer: moeilijker of makkelijker
