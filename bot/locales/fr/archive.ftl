### Les archives. $number est un numéro de partie, comme A12. $player est un nom, $title celui d'un jeu.

help-find = Lister des parties par joueur, tournoi, année, résultat ou position.
example-find = trouver Sijbrands contre Wiersma 1972
help-prepare = Une page sur un adversaire : ses ouvertures, ses variantes faibles et vos parties communes.
example-prepare = préparer Ton Sijbrands
argument-query = recherche
about-query = Par exemple : Sijbrands contre Wiersma, tournoi NK, 1972, 2-0, après 32-28

archive-upgrading = Les archives sont en cours de mise à jour : il manque encore des parties. Il en reste { $count } à traiter.
archived-unknown = Les archives n'ont pas de partie { $number }. `trouver` liste les parties avec leurs numéros.
archived-only-to-see = La partie { $number } est archivée : seules les commandes `damier`, `relevé` et `analyser` s'y appliquent.
archived-how = `damier { $number } après 5` montre la position après le coup 5.

## Les ouvertures de toutes les archives.

subject-explorer = Ouvertures des archives
explorer-found =
    { $where ->
        [line] La position après `{ $line }` figure dans { explorer-count } ({ $title }).
       *[start] La position de départ figure dans { explorer-count } ({ $title }).
    }
explorer-none =
    { $where ->
        [line] La position après `{ $line }` ne figure dans aucune partie des archives ({ $title }).
       *[start] La position de départ ne figure dans aucune partie des archives ({ $title }).
    }
explorer-count =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
explorer-games = Cette position figure dans { explorer-count }.
explorer-to-move = Coups et scores des { colour }
explorer-all-games = Toutes les parties avec cette position

## Trouver.

subject-find = Parties trouvées
find-found = Voici les parties pour `{ $query }`, les plus récentes d'abord.
find-none = Je n'ai aucune partie pour `{ $query }`.
find-how = `damier { $number }` ouvre une partie.
find-more = `trouver { $query } page { $page }` en donne de plus anciennes.
find-no-event = Aucun tournoi des archives n'a `{ $name }` dans son nom.
find-too-far = Une liste s'arrête à { $most } parties. Ajoutez une année pour en voir de plus anciennes.

## Préparer.

subject-prepare = Préparation contre { $player }
prepare-no-games = Pour { $player }, je n'ai aucune partie de { $title } que vous puissiez voir.
prepare-openings = Voici ses ouvertures ({ $title }). Chaque score est le sien.
prepare-set-up-only = Toutes ses parties de { $title } partent d'une position composée : il n'y a pas d'ouverture à montrer.
prepare-main = Avec les { colour } : { explorer-count }, { $score }
prepare-worst = Pires variantes avec les { colour }
prepare-departures = Coups inhabituels avec les { colour }
prepare-usual = les autres jouent { $move } ({ $share })
prepare-meetings = Vos parties communes

## Les pages.

site-search = Chercher
site-search-hint = Joueur, tournoi, année ou résultat
site-search-examples = Par exemple `Sijbrands contre Wiersma`, `tournoi NK 1972`, `Wiersma perdues avec les noirs` ou `après 32-28 18-23`.
site-none-found = Aucune partie ne correspond.
site-explore = Explorer cette position
site-archived-how = Envoyez `analyser { $number }` pour avoir l'avis de l'ordinateur, ou `relevé { $number }` pour recevoir le fichier.
site-whole-record = Le relevé complet, avec ses annotations
