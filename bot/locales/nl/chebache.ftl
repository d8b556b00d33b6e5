### Chebache. Vaste termen:
###
### man: schijf             King: koning (K)       piece: stuk           stack: stapel
### path: route             space: veld            Start: Start (S)      Finish: de Finish (F)
### turn: beurt             roll: worp             doubles: een dubbel   position: stand
### step: stap              jump: sprong           attack: aanval        intersection: kruispunt
### to hold: bezetten       to control: beheersen  to trap: insluiten    to capture a King: veroveren

## Zinsdelen.

chebache-men =
    { $men ->
        [1] een schijf
        [2] twee schijven
        [3] drie schijven
       *[4] vier schijven
    }
chebache-kings =
    { $kings ->
        [1] een koning
       *[2] twee koningen
    }
chebache-pieces =
    { $kings ->
        [0] { chebache-men }
       *[other]
            { $men ->
                [0] { chebache-kings }
               *[other] { chebache-kings } en { chebache-men }
            }
    }
chebache-kings-captured =
    { $kings ->
        [1] veroverde een koning, die nu van { colour } is
       *[2] veroverde twee koningen, die nu van { colour } zijn
    }
chebache-your-space =
    { $space ->
        [0] Start
        [18] de Finish
       *[other] jouw veld { $space }
    }
chebache-on-your-space =
    { $space ->
        [18] in de Finish
       *[other] op { chebache-your-space }
    }
chebache-origin =
    { $origin ->
        [0] Start
       *[other] { $origin }
    }
chebache-target =
    { $target ->
        [18] de Finish
       *[other] { $target }
    }
chebache-way =
    { $direction ->
        [backward] van { chebache-origin } terug naar { chebache-target }
       *[forward] van { chebache-origin } naar { chebache-target }
    }
chebache-journey = { chebache-pieces } { chebache-way }
chebache-owed =
    { $owed ->
        [1] één
        [2] twee
        [3] drie
       *[4] vier
    }
chebache-steps-of-roll =
    { $steps ->
        [2] twee
       *[4] vier
    }
chebache-how-to-write = Schrijf elke stap als beginveld en eindveld, zoals `2/7, 8\6` of `S-5 8-6`, en een sprong als `4^6`.

## Titels en spelregels.

chebache-title = Chebache
chebache-rules-aim = Chebache is een race met dobbelstenen. Elke speler volgt een eigen route, van Start (`S`) over de velden 1 tot en met 17 naar de Finish (`F`). Je wint door al je twaalf schijven en je koning naar de Finish te brengen, of door een koning van je tegenstander in te sluiten.
chebache-rules-steps = Met elke dobbelsteen zet je één stuk zoveel velden als je ogen gooit, en een dubbel geeft vier stappen. Je moet zoveel mogelijk stappen doen. Typ elke stap als beginveld en eindveld: `2/7, 8\6` of `2-7 8-6`, en `K4/10` voor de koning. Een schijf mag alleen achteruit vanaf een Tivit (2, 8, 10 of 16), een koning vanaf elk veld. Op de Finish moet je precies uitkomen, behalve vanaf je achterste bezette veld.
chebache-rules-stacks = Een schijf weegt 1 en een koning 2. Een stapel weegt hoogstens 4, en alleen het bovenste stuk mag een stap doen. De oneven velden zijn kruispunten, die je deelt met je tegenstander. Breng je daar minstens evenveel gewicht naartoe als je tegenstander er heeft, dan gaan diens schijven terug naar Start en wordt diens koning van jou.
chebache-rules-jumps = Na de stappen mag je één keer springen: van een even veld naar het volgende, over een kruispunt dat je zelf bezet, en zo verder over meer kruispunten. Typ `4^6`, of `2(4^8)` voor twee schijven samen.
chebache-rules-traps = Bezet je drie velden op rij (oneven, even, oneven), dan heb je een chebache. Die beheerst één veld op de route van je tegenstander. Je tegenstander mag daar niet landen, en wat er aan het eind van diens beurt nog staat, is ingesloten. Ingesloten schijven gaan terug naar Start; met een ingesloten koning is de partij verloren.

chebache-basic-title = Chebache (basisspel)
chebache-basic-rules-aim = Het basisspel van Chebache is een race met dobbelstenen. Elke speler volgt een eigen route, van Start (`S`) over de velden 1 tot en met 17 naar de Finish (`F`). Je wint door al je twaalf schijven naar de Finish te brengen.
chebache-basic-rules-steps = Met elke dobbelsteen zet je één schijf zoveel velden vooruit als je ogen gooit, en een dubbel geeft vier stappen. Je moet zoveel mogelijk stappen doen. Typ elke stap als beginveld en eindveld: `2/7, 8/10` of `2-7 8-10`. Op de Finish moet je precies uitkomen, behalve vanaf je achterste bezette veld.
chebache-basic-rules-stacks = Op een veld passen hoogstens vier schijven. De oneven velden zijn kruispunten, die je deelt met je tegenstander. Breng je daar evenveel schijven naartoe als je tegenstander er heeft, dan gaan diens schijven terug naar Start.
chebache-basic-rules-traps = Bezet je drie velden op rij (oneven, even, oneven), dan heb je een chebache. Die beheerst één veld op de route van je tegenstander. Je tegenstander mag daar niet landen, en schijven die er aan het eind van diens beurt nog staan, gaan terug naar Start.

## Een gespeelde beurt.

chebache-private-space =
    { $side ->
        [white] W{ $space }
       *[black] Z{ $space }
    }
chebache-turn-king-lost =
    { colour-capital } gooide { $high } en { $low } en kon de ingesloten { $kings ->
        [one] koning op { $spaces } niet
       *[other] koningen op { $spaces } niet allebei
    } redden.
chebache-turn-no-step = { colour-capital } gooide { $high } en { $low } en kon geen stap doen.
chebache-turn-moved = { colour-capital } gooide { $high } en { $low } en zette { $steps }.
chebache-turn-step = { chebache-journey }
chebache-turn-then = { $earlier }, daarna { $next }
chebache-turn-attack =
    { $kings ->
        [0] De aanval op veld { $space } stuurde { chebache-men } van { other-colour } terug naar Start.
       *[other]
            { $men ->
                [0] De aanval op veld { $space } { chebache-kings-captured }.
               *[other] De aanval op veld { $space } stuurde { chebache-men } van { other-colour } terug naar Start en { chebache-kings-captured }.
            }
    }
chebache-turn-sacrifice = Om plaats te maken zette { colour } zelf { chebache-men } terug op Start.
chebache-turn-jump = Vervolgens sprong { colour } met { chebache-journey }.
chebache-turn-trapped =
    De chebache van { other-colour } sloot { chebache-men } in op veld { $space } van { colour }; die { $men ->
        [one] ging
       *[other] gingen
    } terug naar Start.
chebache-turn-threat = De chebache van { colour } dreigt in te sluiten wat er op veld { $space } van { other-colour } staat.
chebache-turn-chebache = { colour-capital } maakte een chebache, die veld { $space } van { other-colour } beheerst.
chebache-turn-home = { colour-capital } heeft geen stukken meer buiten de Finish.

## Wat er met een worp kan.

chebache-options-no-die = Je kunt geen van beide dobbelstenen gebruiken.
chebache-options-die = Met de { $die }: { $moves }
chebache-options-each-die = Met elke { $die }: { $moves }
chebache-options-die-second = De { $die } kun je pas na de andere dobbelsteen spelen.
chebache-options-die-unusable = De { $die } kun je niet gebruiken.
chebache-options-fewer-steps = Je kunt maar { chebache-owed } van je { chebache-steps-of-roll } stappen doen.
chebache-options-doubles = Een dubbel geeft vier stappen, en één stuk mag er meerdere doen.
chebache-options-jump-now = Je mag springen: { $moves }
chebache-options-no-jump = Er is nog geen sprong mogelijk. Na je stappen misschien wel, over een kruispunt dat je zelf bezet.
chebache-options-jump-later = Na de stappen mag je één sprong maken. In de huidige stand: { $moves }
chebache-options-threat =
    De chebache van { other-colour } dreigt { chebache-pieces } op jouw veld { $space } in te sluiten. { $kings ->
        [0] Schijven die daar blijven staan, gaan terug naar Start
        [1] Je moet je koning redden
       *[2] Je moet je koningen redden
    }: ga daar weg, of breek de chebache met een aanval.
chebache-options-example = Een voorbeeld van een hele beurt: { $turn }

## Keuzes in een menu.

chebache-choice-step-from = Stap vanaf { chebache-origin }
chebache-choice-jump-from = Sprong vanaf { chebache-origin }
chebache-choice-step = Zet { chebache-journey }
chebache-choice-attack =
    Zet { $piece ->
        [king] een koning
       *[man] een schijf
    } { chebache-way } en val { chebache-pieces } aan
chebache-choice-jump = Spring met { chebache-journey }
chebache-choice-ordered-jump =
    Spring met { chebache-journey }, koning { $king_place ->
        [top] bovenop
        [bottom] onderop
       *[middle] in het midden
    }

## Een beurt in voorbereiding.

chebache-draft-trapped =
    { $men ->
        [1] Een schijf op jouw veld { $space } zou
        [2] Twee schijven op jouw veld { $space } zouden
        [3] Drie schijven op jouw veld { $space } zouden
       *[4] Vier schijven op jouw veld { $space } zouden
    } worden ingesloten en teruggaan naar Start.
chebache-draft-win = Je zou de partij winnen.
chebache-draft-loss = Je zou de partij verliezen.
chebache-draft-nothing-moves = Vanaf { chebache-your-space } kun je op dat moment niets verplaatsen.
chebache-draft-light-attack = Je aanval op veld { $space } is nog te licht: er moeten meer stukken bij.
chebache-draft-next-step = Nog te spelen: { $dice }. Als volgende stap kun je { $moves } doen.
chebache-draft-attack =
    Met de aanval op veld { $space } zou je { $kings ->
        [0] { chebache-men } terugsturen naar Start
       *[other]
            { $men ->
                [0] { chebache-kings } veroveren
               *[other] { chebache-kings } veroveren en { chebache-men } terugsturen naar Start
            }
    }{ $sacrificed ->
        [0] .
        [1] . Eén eigen schijf zou terug naar Start moeten.
        [2] . Twee eigen schijven zouden terug naar Start moeten.
        [3] . Drie eigen schijven zouden terug naar Start moeten.
       *[4] . Vier eigen schijven zouden terug naar Start moeten.
    }
chebache-draft-chebache = Je zou een chebache hebben, die veld { $space } van { other-colour } beheerst.

## Een tekst die geen beurt is.

chebache-text-too-long = Een beurt is hoogstens { $most } tekens lang. { chebache-how-to-write }
chebache-text-times = Doen twee schijven dezelfde stap, schrijf die stap dan twee keer, of als `2(2/4)`.
chebache-text-empty = Ik vind daar geen beurt in. { chebache-how-to-write }
chebache-text-two-rolls = Daar staan twee worpen in. Stuur één beurt tegelijk.
chebache-text-pass-with-steps = `pass` is voor een beurt zonder stappen. Stuur óf de stappen, óf `pass`.
chebache-text-unreadable = Ik kan { $text } niet lezen. { chebache-how-to-write }
chebache-text-no-such-space = Veld { $number } bestaat niet. Je route bestaat uit `S` (Start), 1 tot en met 17 en `F` (Finish).
chebache-text-no-roll = De worp ontbreekt. Zet die vooraan, zoals in `[5 2]; 2/7, 8\6`.
chebache-bad-roll = Voor een beurt in Chebache is een worp met twee dobbelstenen nodig, elk met 1 tot en met 6 ogen.

## Een beurt die niet kan.

chebache-label-side = Dat is aangeduid als een beurt van { other-colour }, maar { colour } is aan zet. Bedoel je toch deze beurt, stuur het dan zonder die aanduiding.
chebache-label-number = Dat is aangeduid als beurt { $typed }, maar dit is beurt { $number }. Bedoel je toch deze beurt, stuur het dan zonder die aanduiding.
chebache-wrong-roll = De worp voor deze beurt is { $roll }, niet { $typed }, dus je stappen moeten passen bij { $high } en { $low }.
chebache-false-claim = { $claim } gebeurt niet. Voluit is die beurt { $full }. Als je dat bedoelt, stuur dan { $turn }.
chebache-ambiguous =
    Dat past bij { $count ->
        [2] twee
        [3] drie
        [4] vier
       *[other] { $count }
    } beurten met een verschillend resultaat. Stuur de beurt die je bedoelt, stap voor stap: { $turns }.
chebache-too-many-steps = Dat zijn { $typed } stappen, maar een worp van { $high } en { $low } geeft er { chebache-steps-of-roll }.
chebache-jump-hint = Een sprong schrijf je met `^`, zoals `4^6`.
chebache-doubles-hint = Een dubbel geeft vier stappen.
chebache-dice-unused =
    Je moet zoveel mogelijk stappen doen: met { $high } en { $low } kun je er { chebache-owed } doen, en je deed er { $used ->
        [0] geen
        [1] één
        [2] twee
       *[3] drie
    }.
chebache-dead-end = Je moet zoveel mogelijk stappen doen, hier { chebache-owed }, en na dat begin lukt dat niet meer.
chebache-light-attack =
    { other-colour-capital } heeft { chebache-pieces } op jouw veld { $space }, dus daar kun je niet landen met { $moving_kings ->
        [0]
            { $moving_men ->
                [1] één schijf
                [2] twee schijven
               *[3] drie schijven
            }
       *[1]
            { $moving_men ->
                [0] één koning
               *[1] één koning en één schijf
            }
    }. De aanvallers moeten samen minstens { $weight } wegen (een schijf weegt 1, een koning 2).
chebache-king-trapped = Zo raakt je koning ingesloten op jouw veld { $space }, dat de chebache van { other-colour } beheerst. Haal hem daar weg, of breek de chebache met een aanval.
chebache-lost =
    Met { $high } en { $low } kun je op geen enkele manier { $kings ->
        [one] je koning
       *[other] allebei je koningen
    } op { $spaces } bevrijden, dus de partij is verloren.
chebache-already-over = De partij is afgelopen zodra een speler geen stukken meer buiten de Finish heeft, dus laat weg wat daarna komt.
chebache-into-start = Je mag geen stuk terugzetten op Start.
chebache-out-of-finish = Een stuk in de Finish mag daar niet meer uit.
chebache-no-die-left = Je andere stappen gebruiken de hele worp al, dus voor { $step } is er niets over.
chebache-exact-count =
    Vanaf { chebache-your-space } is het { $distance ->
        [one] één veld
       *[other] { $distance } velden
    } naar de Finish. Zolang er nog een stuk van jou verder naar achteren staat, moet je precies uitkomen.
chebache-with-die-first = Stel, je speelt eerst de { $die }. { $refusal }
chebache-wrong-distance = { $step } is een afstand van { $distance }, maar je hebt daarvoor alleen { $dice } over.
chebache-wrong-distance-die = een { $die }
chebache-same-space = Een stap moet op een ander veld eindigen. Ga je heen en terug, noem dan ook het veld waar je omkeert.
chebache-no-piece = Je hebt geen stuk { chebache-on-your-space }. Gebruik de nummers van je eigen route.
chebache-no-king = Je hebt geen koning { chebache-on-your-space }.
chebache-no-man = Je hebt geen schijf { chebache-on-your-space }.
chebache-king-covered = Alleen het bovenste stuk van een stapel mag een stap doen, en je koning op veld { $space } ligt onder een schijf.
chebache-king-on-top = Alleen het bovenste stuk van een stapel mag een stap doen, en op jouw veld { $space } is dat een koning. Die stap schrijf je als { $step }.
chebache-basic-no-backward = In het basisspel mag je niet achteruit.
chebache-not-from-tivit = Een schijf mag alleen achteruit vanaf een Tivit (2, 8, 10 of 16), niet vanaf { $space }.
chebache-controlled = De chebache van { other-colour } beheerst jouw veld { $space }, dus daar kun je niet landen.
chebache-no-room =
    Je hebt al { chebache-pieces } op jouw veld { $space }, dus er is geen plaats voor { $moving_kings ->
        [0]
            { $moving_men ->
                [1] een schijf
                [2] twee schijven
                [3] drie schijven
               *[4] vier schijven
            }
        [1]
            { $moving_men ->
                [0] een koning
                [1] een koning en een schijf
               *[2] een koning en twee schijven
            }
       *[2] twee koningen
    } erbij: een stapel weegt hoogstens 4 (een schijf weegt 1, een koning 2).

## Een sprong die niet kan.

chebache-basic-no-jumps = In het basisspel mag je niet springen.
chebache-two-jumps = Je mag per beurt maar één keer springen. Springt een groep door over een tweede kruispunt, geef dan alleen het eerste en het laatste veld, zoals `2^6`.
chebache-jump-too-heavy = Een groep die springt, weegt hoogstens 4. Een schijf weegt 1 en een koning 2.
chebache-jump-turns-back = Een sprong gaat in één richting. Geef het eerste en het laatste veld, zoals `2^6`.
chebache-jump-odd-space = Een sprong gaat van een even veld naar een ander even veld, over kruispunten die je zelf bezet.
chebache-jump-no-piece = De sprong komt na de stappen, en dan heb je geen stuk { chebache-on-your-space }.
chebache-jump-wrong-group = Na de stappen heb je { $stack } { chebache-on-your-space } (van onder naar boven geschreven), dus daarvandaan kun je niet met { $group } springen.
chebache-jump-nothing-between = Je springt alleen over je eigen stukken, en na de stappen heb je er geen op veld { $space }.
chebache-jump-instead = Vanaf { chebache-origin } kun je wel { $moves } springen.

## Een tekst die geen stand is.

chebache-position-form = Een stand bestaat uit de kleur die aan zet is, de stapels van wit en de stapels van zwart, bijvoorbeeld: { $example }.
chebache-position-basic-kings = Het basisspel heeft geen koningen.
chebache-position-kings = Er moeten in totaal twee koningen zijn, en deze stand heeft er { $count }.
chebache-position-shared = Veld { $white } van wit en veld { $black } van zwart zijn hetzelfde kruispunt, dus daar kan maar één kleur staan.
chebache-position-both-home = Maar één speler kan alle stukken in de Finish hebben.
chebache-position-unreadable = Bij de stapels van { colour } kan ik { $text } niet lezen. Schrijf elke stapel zoals `2@8` of `1K@S`, op `S`, `F` of een veld van 1 tot en met 17.
chebache-position-twice = Veld { $name } van { colour } wordt twee keer genoemd.
chebache-position-too-heavy = De stapel van { colour } op veld { $space } weegt { $weight }, en een stapel mag hoogstens 4 wegen. Een schijf weegt 1 en een koning 2.
chebache-position-men = Elke speler moet 12 schijven hebben, en { colour } heeft er { $count }.
