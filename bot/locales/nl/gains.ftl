### Wat een zet oplevert.

chebache-gain = Deze beurt { $gains }.
chebache-gain-win = wint de partij
chebache-gain-king = verovert een koning
chebache-gain-king-threat = dreigt de koning van { other-colour } in te sluiten
chebache-gain-escape = redt de bedreigde stukken van insluiting
chebache-gain-attack =
    stuurt { $count ->
        [one] een schijf
       *[other] { $count } schijven
    } van { other-colour } terug naar Start
chebache-gain-threat = dreigt schijven van { other-colour } in te sluiten
chebache-gain-chebache = maakt een chebache
chebache-gain-break = breekt de chebache van { other-colour }
chebache-gain-finish =
    brengt { $count ->
        [one] een stuk
       *[other] { $count } stukken
    } in de Finish
chebache-gain-safety = stelt minder losse schijven bloot aan een aanval
chebache-gain-race =
    wint { $spaces ->
        [one] één veld
       *[other] { $spaces } velden
    } in de race
chebache-gain-over-rival =
    levert in de race { $spaces ->
        [one] één veld
       *[other] { $spaces } velden
    } meer op
chebache-gain-placing = levert niet meteen iets extra op, maar de computer vindt dat de stukken zo beter staan

draughts-gain-win = Deze zet wint de partij.
draughts-gain-only-move = Dit is de enige zet.
draughts-gain-pieces =
    Als alle slagen gedaan zijn, heeft deze zet { $count ->
        [one] een stuk
       *[other] { $count } stukken
    } gewonnen.
draughts-gain-saves =
    Deze zet behoudt { $count ->
        [one] een stuk dat met de gespeelde zet verloren kon
       *[other] { $count } stukken die met de gespeelde zet verloren konden
    } gaan.
draughts-gain-king = Deze zet haalt dam.
draughts-gain-loss =
    Deze zet kost voorlopig { $count ->
        [one] een stuk
       *[other] { $count } stukken
    }, maar de computer ziet niets beters.
draughts-gain-exchange = Deze zet leidt tot een gelijke ruil.
draughts-gain-defence = Deze zet voorkomt de slag waarmee { other-colour } dreigde.
draughts-gain-threat = Deze zet dreigt te slaan, en { other-colour } kan zelf niets slaan.
draughts-gain-quiet = Deze zet wint niet meteen iets, maar geeft { other-colour } niets te slaan.
draughts-gain-unstoppable = Na deze zet kan { other-colour } niet meer voorkomen dat een schijf dam haalt.
draughts-gain-stops-win = Deze zet voorkomt dat { other-colour } meteen wint.
draughts-gain-gives-away = Deze zet dwingt { other-colour } te slaan.
draughts-gain-placing = Deze zet geeft niet meteen iets weg, maar de computer vindt dat de stukken zo beter staan.
