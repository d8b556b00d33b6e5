site-sections = Les pages du club
site-languages = Langue
site-games = Parties
site-ratings = Classement
site-archive = Archives
site-more = La suite
site-welcome = Pour jouer ici, envoyez `aide` à { $address }.
site-games-in =
    { $state ->
        [running] Parties en cours
       *[finished] Parties terminées
    }
site-tournaments-in =
    { $state ->
        [running] Tournois en cours
        [offered] Inscriptions ouvertes
       *[finished] Tournois terminés
    }
site-no-games = Il n'y a aucune partie publique à afficher.
site-no-tournaments = Il n'y a aucun tournoi à afficher.
site-no-archive = Il n'y a aucune partie importée à afficher.
site-turns =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
site-to-move = C'est à { $player } de jouer.
site-play = Faire défiler la partie
site-position = La position
site-games-of = Toutes les parties de { $player }
site-standings = Classement
site-entrants = Inscrits
site-round = Ronde { $number }
site-board = Table { $number }
site-graph = Parties comptées : { $games }. De { $first } à { $last } ; au plus bas { $lowest }, au plus haut { $highest }.
