### Vocabulaire : relevé (record), balise (tag).

## Où se trouve l'erreur.

records-heading = Partie { $number }
records-heading-players = Partie { $number } ({ $white } contre { $black })
records-error = { $game }, ligne { $line } : { $cause }
records-error-at-move = { $game }, ligne { $line }, à { $move } : { $cause }

## Le fichier.

records-empty = Il n'y a ici aucun relevé de partie : ni balises, ni liste de coups.
records-stray = Ce n'est ni un coup ni une balise. Un commentaire se met entre { "{" }accolades{ "}" }.
records-unclosed = Le signe { $sign } ouvert sur cette ligne n'est jamais refermé.
records-late-setup = Une position ne peut être mise en place qu'avant le premier coup.
records-line-too-long = Une ligne peut compter { NUMBER($most, useGrouping: 1) } caractères au plus.
records-game-too-long = Une partie peut occuper { NUMBER($most, useGrouping: 1) } caractères au plus.
records-too-many-turns = Une partie peut compter { NUMBER($most, useGrouping: 1) } tours de jeu au plus.
records-too-many-tags = Une partie peut compter { $most } balises au plus.

## De quel jeu il s'agit.

records-unknown-type = Les types de jeu pratiqués ici sont { $types }.
records-unknown-variant = Aucun des jeux proposés ne porte ce nom. S'il s'agit pourtant de l'un d'eux, indiquez-le avec --game.
records-unknown-rules =
    { $count ->
        [one] Ces règles sont inconnues ici. La seule édition connue est { $editions }.
       *[other] Ces règles sont inconnues ici. Les éditions connues sont { $editions }.
    }
records-which-game = Le relevé ne nomme aucun jeu, et plusieurs conviennent : { $games }. Précisez lequel avec --game.
records-either-way-up = Les coups sont valables quel que soit le côté d'où partent les Noirs. Ajoutez [GameType "21,B,8,8,A0,0"] s'ils partent de la rangée 1, ou la même balise avec A3 s'ils partent de la rangée 8.
records-game-guessed = Le relevé ne nomme aucun jeu et a été lu selon les règles du jeu { $game } ; pour en choisir un autre, utilisez --game.
records-fits-other-game = Ses coups sont jouables selon les règles du jeu { $games }.
records-letters-numbered = Ses cases notées en lettres ont été converties en numéros : { $a1 } pour a1 et { $h8 } pour h8.

## Les coups et le résultat.

records-no-such-move = Cette partie n'a pas de coup { $move }.
records-misnumbered = Le coup { $due } porte le numéro { $written } : un coup manque peut-être, ou figure deux fois.
records-wrong-result = D'après les règles, le résultat est { $score } : { outcome-reason }.
records-results-differ = La balise Result indique { $tagged }, mais la liste des coups se termine par { $closing }.
records-closing-points = Le { $closing } final a été lu comme le résultat, bien que ce soit aussi un coup légal.

## Les dés.

records-no-hash = Il n'y a pas de balise { $tag } pour vérifier le secret.
records-not-a-turn = La valeur doit être le numéro d'un tour.
records-wrong-secret = Ce secret n'est pas celui qu'annonçait la balise { $tag }.
records-no-secret = La partie est terminée, mais il manque la balise { $tag } : les lancers ne peuvent donc pas être vérifiés.
records-too-many-variations = Une partie peut compter { NUMBER($most, useGrouping: 1) } variantes au plus, sur { $deepest } niveaux.
