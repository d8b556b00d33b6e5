### Het archief. $number is een partijnummer, zoals A12. $player is een naam, $title die van een spel.

help-find = Zoek partijen op speler, toernooi, jaar, uitslag of stand.
example-find = opzoeken Sijbrands tegen Wiersma 1972
help-prepare = Eén pagina over een tegenstander: openingen, zwakke varianten en jullie onderlinge partijen.
example-prepare = voorbereiden Ton Sijbrands
argument-query = zoekopdracht
about-query = Zoals: Sijbrands tegen Wiersma, toernooi NK, 1972, 2-0, na 32-28

archive-upgrading = Het archief wordt bijgewerkt, dus er ontbreken nog partijen. Nog te gaan: { $count }.
archived-unknown = Het archief heeft geen partij { $number }. Met `opzoeken` vind je partijen en hun nummers.
archived-only-to-see = Partij { $number } staat in het archief en werkt dus alleen met `bord`, `notatie` en `analyse`.
archived-how = Met `bord { $number } na zet 5` zie je de stand na de vijfde zet.

## De openingen van het hele archief.

subject-explorer = Openingen in het archief
explorer-found =
    { $where ->
        [line] { $title }: de stand na `{ $line }` komt voor in { explorer-count }.
       *[start] { $title }: de beginstand komt voor in { explorer-count }.
    }
explorer-none =
    { $where ->
        [line] { $title }: de stand na `{ $line }` komt in het archief niet voor.
       *[start] { $title }: de beginstand komt in het archief niet voor.
    }
explorer-count =
    { $games ->
        [one] { $games } partij
       *[other] { $games } partijen
    }
explorer-games = Deze stand komt voor in { explorer-count }.
explorer-to-move = Zetten en scores van { colour }
explorer-all-games = Alle partijen met deze stand

## Opzoeken.

subject-find = Gevonden partijen
find-found = De partijen voor `{ $query }`, de nieuwste eerst.
find-none = Ik heb geen partij voor `{ $query }`.
find-how = Met `bord { $number }` open je een partij.
find-more = Met `opzoeken { $query } pagina { $page }` zie je oudere.
find-no-event = Geen toernooi in het archief heeft `{ $name }` in de naam.
find-too-far = Een lijst gaat niet verder dan { $most } partijen. Voeg een jaar toe om oudere te zien.

## Voorbereiden.

subject-prepare = Voorbereiding op { $player }
prepare-no-games = Ik heb geen partij ({ $title }) van { $player } die jij kunt zien.
prepare-openings = Dit zijn de openingen ({ $title }). Elke score is die van { $player }.
prepare-set-up-only = Alle partijen ({ $title }) beginnen in een opgezette stand, dus er zijn geen openingen te zien.
prepare-main = Met { colour }: { explorer-count }, { $score }
prepare-worst = Slechtste varianten met { colour }
prepare-departures = Ongewone zetten met { colour }
prepare-usual = anderen spelen { $move } ({ $share })
prepare-meetings = Jullie onderlinge partijen

## De pagina's.

site-search = Zoeken
site-search-hint = Speler, toernooi, jaar of uitslag
site-search-examples = Zoals `Sijbrands tegen Wiersma`, `toernooi NK 1972`, `Wiersma verloren met zwart` of `na 32-28 18-23`.
site-none-found = Geen enkele partij voldoet.
site-explore = Deze stand verkennen
site-archived-how = Stuur `analyse { $number }` voor het oordeel van de computer, of `notatie { $number }` voor het bestand.
site-whole-record = De hele notatie, met commentaar
