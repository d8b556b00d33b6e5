## Opsommingen.

list-and = { $others } en { $last }
list-or = { $others } of { $last }
list-more = { $count } andere

## De kleuren. Ze krijgen alleen aan het begin van een zin een hoofdletter.

colour =
    { $side ->
        [white] wit
       *[black] zwart
    }
colour-capital =
    { $side ->
        [white] Wit
       *[black] Zwart
    }
other-colour =
    { $side ->
        [white] zwart
       *[black] wit
    }
other-colour-capital =
    { $side ->
        [white] Zwart
       *[black] Wit
    }

## Spellen en zetten.

game-unknown = Er is geen spel dat { $name } heet. Je kunt kiezen uit: { $games }.
game-unknown-rules = De regels { $rules } bestaan niet voor { $name }. Je kunt kiezen uit: { $editions }.
game-over = De partij is afgelopen: { outcome-reason }.
move-example = Je kunt bijvoorbeeld { $turn } spelen.

## Het einde van een partij.

outcome-reason =
    { $termination ->
        [all-in-finish] { colour } heeft alle stukken in de Finish
        [king-trapped] de koning van { other-colour } is ingesloten
        [no-pieces] { other-colour } heeft geen stukken meer
        [no-move] { other-colour } kan niet meer zetten
        [won-with-no-pieces] { colour } heeft alle stukken weggegeven
        [won-with-no-move] { colour } kan niet meer zetten, en wint daarmee
        [first-king] { colour } heeft als eerste dam gehaald
        [repetition] dezelfde stand is drie keer voorgekomen
       *[other] beide spelers hebben { outcome-moves-played }
    }
outcome-sentence =
    { $termination ->
        [all-in-finish] { colour-capital } heeft alle stukken in de Finish.
        [king-trapped] De koning van { other-colour } is ingesloten.
        [no-pieces] { other-colour-capital } heeft geen stukken meer.
        [no-move] { other-colour-capital } kan niet meer zetten.
        [won-with-no-pieces] { colour-capital } heeft alle stukken weggegeven.
        [won-with-no-move] { colour-capital } kan niet meer zetten, en wint daarmee.
        [first-king] { colour-capital } heeft als eerste dam gehaald.
        [repetition] Dezelfde stand is drie keer voorgekomen.
       *[other] Beide spelers hebben { outcome-moves-played }.
    }
# Volgt op "beide spelers hebben".
outcome-moves-played =
    { $termination ->
        [lone-king-against-few] { $moves } zetten gedaan in een eindspel van één dam tegen één of twee stukken
        [lone-king-against-three] { $moves } zetten gedaan in een eindspel van één dam tegen drie stukken
        [lone-king-against-kings] { $moves } zetten gedaan in een eindspel van één dam tegen drie of meer dammen
        [long-diagonal] { $moves } zetten gedaan in een eindspel van één dam op de lange lijn tegen drie stukken
        [unchanged-four-or-five] { $moves } zetten gedaan zonder te slaan of dam te halen, met 4 of 5 stukken op het bord
        [unchanged-six-or-seven] { $moves } zetten gedaan zonder te slaan of dam te halen, met 6 of 7 stukken op het bord
        [unchanged] { $moves } zetten gedaan zonder te slaan of dam te halen
        [king-against-king] { $moves } zetten gedaan in een eindspel van één dam tegen één
        [two-kings-against-one] { $moves } zetten gedaan in een eindspel van twee dammen tegen één
        [three-kings-against-one] { $moves } zetten gedaan in een eindspel van drie dammen tegen één
        [three-kings-on-long-diagonal] { $moves } zetten gedaan sinds drie dammen tegen één de lange lijn bezetten
        [since-three-pieces] { $moves } zetten gedaan sinds er een eindspel van één dam tegen drie stukken ontstond
        [since-long-diagonal] { $moves } zetten gedaan sinds de alleenstaande dam de lange lijn bezette
       *[king-moves] { $moves } zetten lang alleen met dammen gespeeld, zonder te slaan
    }
