### Partijnotaties.

## De plaats van een fout.

records-heading = Partij { $number }
records-heading-players = Partij { $number } ({ $white } – { $black })
records-error = { $game }, regel { $line }: { $cause }
records-error-at-move = { $game }, regel { $line }, bij { $move }: { $cause }

## Het bestand.

records-empty = Hier staat geen partijnotatie: geen tags en geen zetten.
records-stray = Dit is geen zet en geen tag. Commentaar hoort tussen { "{" }accolades{ "}" }.
records-unclosed = Het haakje { $sign } op deze regel wordt nergens gesloten.
records-late-setup = Een stand opzetten kan alleen vóór de eerste zet.
records-line-too-long = Een regel mag hoogstens { NUMBER($most, useGrouping: 1) } tekens lang zijn.
records-game-too-long = Een partij mag hoogstens { NUMBER($most, useGrouping: 1) } tekens lang zijn.
records-too-many-turns = Een partij mag hoogstens { NUMBER($most, useGrouping: 1) } beurten tellen.
records-too-many-tags = Een partij mag hoogstens { $most } tags hebben.

## Om welk spel het gaat.

records-unknown-type = De speltypen die hier worden gespeeld, zijn { $types }.
records-unknown-variant = Geen enkel spel heet hier zo. Is het toch een van de spellen hier, geef het dan op met --game.
records-unknown-rules =
    { $count ->
        [one] Deze spelregels zijn hier onbekend. De enige bekende versie is { $editions }.
       *[other] Deze spelregels zijn hier onbekend. De bekende versies zijn { $editions }.
    }
records-which-game = De notatie noemt geen spel, en het kan { $games } zijn. Geef met --game op welk spel het is.
records-either-way-up = De zetten kloppen aan welke kant zwart ook begint. Voeg [GameType "21,B,8,8,A0,0"] toe als zwart vanaf rij 1 speelt, of hetzelfde met A3 als zwart vanaf rij 8 speelt.
records-game-guessed = De notatie noemt geen spel en is gelezen als { $game }; met --game geef je een ander spel op.
records-fits-other-game = De zetten zijn wel te spelen in { $games }.
records-letters-numbered = De velden met letters zijn gelezen als nummers, met a1 als { $a1 } en h8 als { $h8 }.

## De zetten en de uitslag.

records-no-such-move = Deze partij heeft geen zet { $move }.
records-misnumbered = Zet { $due } heeft nummer { $written }, dus misschien ontbreekt er een zet of staat er een dubbel.
records-wrong-result = Volgens de regels is de uitslag { $score }: { outcome-reason }.
records-results-differ = In de tag Result staat { $tagged }, maar de zetten eindigen met { $closing }.
records-closing-points = De { $closing } aan het slot is gelezen als de uitslag, al is het ook een geldige zet.

## De dobbelstenen.

records-no-hash = Er is geen { $tag } om de geheime code mee te controleren.
records-not-a-turn = Hier moet het nummer van een beurt staan.
records-wrong-secret = Dit is niet de geheime code die met { $tag } is vastgelegd.
records-no-secret = De partij is afgelopen, maar { $tag } ontbreekt, dus de worpen zijn niet te controleren.
records-too-many-variations = Een partij mag hoogstens { NUMBER($most, useGrouping: 1) } varianten hebben, en { $deepest } in elkaar.
