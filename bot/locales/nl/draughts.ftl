### Dammen. Een stuk is een schijf of een dam.

## Zinsdelen.

draughts-piece =
    { $piece ->
        [king] dam
       *[man] schijf
    }
draughts-colour-adjective =
    { $side ->
        [white] witte
       *[black] zwarte
    }
draughts-victims =
    { $kings ->
        [0] { draughts-men-taken }
       *[other]
            { $men ->
                [0] { draughts-kings-taken }
               *[other] { draughts-men-taken } en { draughts-kings-taken }
            }
    }
draughts-men-taken =
    { $men ->
        [one] schijf { $men_squares }
       *[other] de schijven { $men_squares }
    }
draughts-kings-taken =
    { $kings ->
        [one] de dam op { $king_squares }
       *[other] de dammen op { $king_squares }
    }
draughts-route =
    { $route ->
        [round] van { $start } via { $via } terug naar { $end }
        [via] van { $start } via { $via } naar { $end }
       *[direct] van { $start } naar { $end }
    }

## Titels.

draughts-title-international = Internationaal dammen
draughts-title-english = Engels dammen
draughts-title-russian = Russisch dammen
draughts-title-brazilian = Braziliaans dammen
draughts-title-czech = Tsjechisch dammen
draughts-title-frisian = Fries dammen
draughts-title-frysk = Frysk!
draughts-title-antidraughts = Weggeefdammen
draughts-title-breakthrough = Doorbraakdammen
draughts-title-italian = Italiaans dammen
draughts-title-spanish = Spaans dammen
draughts-title-pool = Pool checkers

## De spelregels.

draughts-rules-board-international = De donkere velden zijn vanaf de kant van zwart genummerd van 1 tot en met 50. Wit begint.
draughts-rules-board-english = De donkere velden zijn vanaf de kant van zwart genummerd van 1 tot en met 32. Zwart begint.
draughts-rules-board-lettered = De velden heten a1 tot en met h8, net als bij schaken. Wit begint.
draughts-rules-board-frysk = Beide spelers beginnen met vijf schijven, op hun achterste rij.
draughts-rules-board-italian = Elke speler heeft rechts een donker hoekveld. De donkere velden zijn vanaf de kant van zwart genummerd van 1 tot en met 32. Wit begint.
draughts-rules-board-spanish = Elke speler heeft rechts een donker hoekveld. De donkere velden zijn vanaf de kant van wit genummerd van 1 tot en met 32. Wit begint.
draughts-rules-men = Een schijf gaat één veld schuin vooruit: { $step }. Om te slaan springt hij over een aangrenzend stuk van de tegenstander naar het lege veld erachter, zoals in { $capture }, en hij slaat verder zolang dat kan.
draughts-rules-captures-most = Slaan is verplicht, zowel vooruit als achteruit, en meerslag gaat voor: je moet zoveel mogelijk stukken slaan. Een schijf die zijn zet op de damlijn eindigt, wordt een dam.
draughts-rules-captures-english = Slaan is verplicht, maar je mag zelf kiezen welke slag je neemt. Schijven slaan alleen vooruit. Een schijf die de damlijn bereikt, wordt een dam, en daarmee eindigt de zet.
draughts-rules-captures-russian = Slaan is verplicht, zowel vooruit als achteruit, maar je mag zelf kiezen welke slag je neemt. Een schijf die de damlijn bereikt, wordt meteen een dam en slaat als dam verder.
draughts-rules-captures-czech = Slaan is verplicht en damslag gaat voor, maar verder mag je zelf kiezen welke slag je neemt. Schijven slaan alleen vooruit. Een schijf die de damlijn bereikt, wordt een dam, en daarmee eindigt de zet.
draughts-rules-captures-frisian = Schijven en dammen slaan in acht richtingen: schuin, maar ook horizontaal en verticaal, waarbij alleen de donkere velden tellen. Een schijf op 28 slaat dus 29 met `28x30`, of 18 met `28x8`. Je moet de slag met de hoogste waarde nemen, en een dam is iets minder waard dan twee schijven. Kunnen een dam en een schijf dezelfde waarde slaan, dan moet de dam slaan. Een schijf die zijn zet op de damlijn eindigt, wordt een dam.
draughts-rules-captures-breakthrough = Slaan is verplicht, zowel vooruit als achteruit, en meerslag gaat voor: je moet zoveel mogelijk stukken slaan.
draughts-rules-captures-italian = Slaan is verplicht. Schijven slaan alleen vooruit, en nooit een dam. Meerslag gaat voor; bij gelijke slagen moet je met een dam slaan; daarna zoveel mogelijk dammen; en daarna zo vroeg mogelijk een dam. Een schijf die de damlijn bereikt, wordt een dam, en daarmee eindigt de zet.
draughts-rules-captures-spanish = Slaan is verplicht. Schijven slaan alleen vooruit. Meerslag gaat voor, en bij gelijke slagen moet je zoveel mogelijk dammen slaan. Een schijf die de damlijn bereikt, wordt een dam, en daarmee eindigt de zet.
draughts-rules-captures-pool = Slaan is verplicht, zowel vooruit als achteruit, maar je mag zelf kiezen welke slag je neemt. Een schijf die zijn zet op de damlijn eindigt, wordt een dam; kan hij vandaar verder slaan, dan moet dat en blijft hij een schijf.
draughts-rules-kings-flying = Een dam gaat over een schuine lijn zo ver als je wilt. Hij slaat ook op afstand en mag op elk vrij veld achter het geslagen stuk neerkomen.
draughts-rules-kings-short = Een dam zet en slaat als een schijf, maar ook achteruit.
draughts-rules-win = Je wint als je tegenstander niet meer kan zetten.
draughts-rules-win-antidraughts = Het doel is alles kwijt te raken: je wint als je geen stukken meer hebt, of niet meer kunt zetten.
draughts-rules-win-breakthrough = Wie het eerst een zet op de damlijn eindigt, en dus dam haalt, wint. Je wint ook als je tegenstander niet meer kan zetten.
draughts-rules-kings-frisian = Een dam gaat over een schuine lijn zo ver als je wilt. Hij slaat ook op afstand en mag op elk vrij donker veld achter het geslagen stuk neerkomen. Zolang je een schijf hebt, mag je met dezelfde dam maar drie zetten achter elkaar doen zonder te slaan.
draughts-rules-draws-frisian = Het is remise als dezelfde stand voor de derde keer voorkomt. Zijn er geen schijven meer, dan is het ook remise na 7 zetten van beide spelers met twee dammen tegen één, of na 2 zetten met één dam tegen één.
draughts-rules-draws-repetition = Het is alleen remise als dezelfde stand voor de derde keer voorkomt.
draughts-rules-draws-none = Remise komt niet voor.
draughts-rules-draws-spanish = Het is remise als dezelfde stand voor de derde keer voorkomt, als beide spelers 20 zetten hebben gedaan zonder te slaan of dam te halen, of 12 zetten nadat drie dammen tegen één de lange lijn hebben bezet.
draughts-rules-draws-pool = Drie dammen moeten binnen 13 zetten van één dam winnen.
draughts-rules-draws-international = Het is remise als dezelfde stand voor de derde keer voorkomt, of als beide spelers 25 zetten lang alleen met dammen hebben gespeeld. Het is ook remise als één dam 16 zetten standhoudt tegen drie stukken, of 5 zetten tegen minder stukken, waaronder in beide gevallen een dam.
draughts-rules-draws-lasting = Na een slag loopt de telling van 16 zetten gewoon door, maar zodra de alleenstaande dam als enige stuk op de lange lijn staat, hebben beide spelers nog hoogstens 5 zetten.
draughts-rules-draws-small-endings = Het is remise als dezelfde stand voor de derde keer voorkomt, als beide spelers 15 zetten lang alleen met dammen hebben gespeeld, of als een eindspel met weinig stukken niet op tijd wordt gewonnen.
draughts-rules-draws-kings = Het is remise als dezelfde stand voor de derde keer voorkomt, of als beide spelers { $moves } zetten lang alleen met dammen hebben gespeeld, zonder te slaan.

## Een gespeelde zet.

draughts-turn-step =
    { $crowned ->
        [yes] { colour-capital } speelt een schijf van { $start } naar { $end } en haalt dam.
       *[no] { colour-capital } speelt een { draughts-piece } van { $start } naar { $end }.
    }
draughts-turn-capture =
    { $crowned ->
        [yes] De { draughts-colour-adjective } schijf gaat { draughts-route }, slaat { draughts-victims } en wordt dam.
       *[no] De { draughts-colour-adjective } { draughts-piece } gaat { draughts-route } en slaat { draughts-victims }.
    }

## Mogelijke zetten, en een zet in voorbereiding.

draughts-options-compulsory = Slaan is verplicht.
draughts-options-capture = { $move } slaat { draughts-victims }
draughts-options-men = Schijven: { $moves }
draughts-options-kings = Dammen: { $moves }
draughts-choice-piece = Het stuk op { $square }
draughts-draft-whole = Dit gebeurt er als je deze zet speelt. { $description }
draughts-draft-piece = Met het stuk op { $square } kun je spelen: { $moves }.
draughts-draft-no-move = Vanaf veld { $square } is geen zet mogelijk.

## Een zet die niet kan.

draughts-unreadable = Dat is geen zet. Geef het beginveld en het eindveld van het stuk, zoals { $example }.
draughts-label-late = Daar staat zetnummer { $typed } bij, maar die zet is al geweest: dit is zet { $number }.
draughts-label-early = Daar staat zetnummer { $typed } bij, maar zover is de partij nog niet: dit is zet { $number }.
draughts-no-such-number = Veld { $square } bestaat niet: de velden lopen van 1 tot en met { $last }.
draughts-no-such-letter = Veld { $square } is geen speelveld: je speelt op de donkere velden, van a1 tot en met h8.
draughts-ambiguous = Dat past bij { $count } slagen, dus geef ook de tussenvelden: { $captures }.
draughts-no-piece = Er staat geen stuk op { $square }.
draughts-opponents-piece = Het stuk op { $square } is van { other-colour }, en { colour } is aan zet.
draughts-nothing-to-capture = Er valt niets te slaan, dus een zet bestaat uit maar twee velden.
draughts-no-diagonal = Er loopt geen schuine lijn van { $start } naar { $end }.
draughts-backward = Een schijf mag niet achteruit.
draughts-backward-step = Een schijf mag niet achteruit, behalve om te slaan.
draughts-occupied = Er staat al een stuk op { $square }.
draughts-blocked = Het stuk op { $square } staat in de weg.
draughts-too-far = Een { draughts-piece } gaat maar één veld per zet, behalve bij het slaan.
draughts-you-can-play = Je kunt { $moves } spelen.
draughts-piece-can-play = Met de { draughts-piece } op { $square } kun je { $moves } spelen.
draughts-piece-cannot-move = De { draughts-piece } op { $square } kan nergens heen, maar je kunt wel { $moves } spelen.
draughts-must-capture = Je moet slaan: { $moves }.
draughts-men-capture-backward = Schijven slaan ook achteruit.
draughts-king-first = Damslag gaat voor, dus je moet met een dam slaan: { $moves }.
draughts-must-take-most =
    Daarmee sla je maar { $taken ->
        [one] één stuk
       *[other] { $taken } stukken
    }. Meerslag gaat voor, dus je moet er hier { $most } slaan: { $moves }.
draughts-must-go-on = Je moet vanaf { $square } verder slaan: { $moves }.
draughts-must-take-value = Je moet de slag met de hoogste waarde nemen, en een dam is iets minder waard dan twee schijven: { $moves }.
draughts-king-first-of-equals = Kan een dam evenveel slaan als een schijf, dan moet de dam slaan: { $moves }.
draughts-must-take-kings = Daarmee sla je genoeg stukken, maar je moet ook zoveel mogelijk dammen slaan: { $moves }.
draughts-must-meet-king-first = Daarmee sla je evenveel stukken en dammen, maar je moet de weg kiezen waarop je het eerst een dam slaat: { $moves }.
draughts-man-takes-no-king = Een schijf mag geen dam slaan.
draughts-captures-straight = Stukken slaan ook horizontaal en verticaal.
draughts-straight-step = Horizontaal en verticaal mag je alleen slaan.
draughts-king-barred = De dam op { $square } heeft { $steps } keer achter elkaar gezet, en mag deze beurt dus alleen slaan.

## Een tekst die geen stand is.

draughts-position-form = Een stand bestaat uit de kleur die aan zet is, de velden van wit en de velden van zwart, met een K voor elke dam: { $example }.
draughts-position-too-long = Dat is veel te lang voor een stand.
draughts-position-history = Wat na de `|` staat, is geen partijverloop dat bruikbaar is voor de remiseregels.
draughts-position-unreadable = Zet komma's tussen de velden. Vóór een veld mag alleen een K staan, voor een dam.
draughts-position-twice = Veld { $square } wordt twee keer genoemd.
draughts-position-empty = Er staan geen stukken op het bord.
draughts-position-uncrowned = De { draughts-colour-adjective } schijf op { $square } staat op de damlijn en moet dus een dam zijn: { $king }.
draughts-position-too-many = { colour-capital } heeft { $count } stukken, en een speler kan er hoogstens { $most } hebben.
