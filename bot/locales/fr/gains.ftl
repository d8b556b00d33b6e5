### Ce qu'un coup rapporte.

chebache-gain = Ce tour { $gains }.
chebache-gain-win = gagne la partie
chebache-gain-king = capture un Roi
chebache-gain-king-threat = menace de piéger le Roi des { other-colour }
chebache-gain-escape = sauve du piège les pièces menacées
chebache-gain-attack =
    renvoie au Départ { $count ->
        [1] un pion
       *[other] { $count } pions
    } des { other-colour }
chebache-gain-threat = menace de piéger des pions des { other-colour }
chebache-gain-chebache = forme un chebache
chebache-gain-break = brise le chebache des { other-colour }
chebache-gain-finish =
    amène { $count ->
        [1] une pièce
       *[other] { $count } pièces
    } à l'Arrivée
chebache-gain-safety = expose moins de pions isolés à une attaque
chebache-gain-race =
    gagne { $spaces ->
        [1] une case
       *[other] { $spaces } cases
    } dans la course
chebache-gain-over-rival =
    rapporte { $spaces ->
        [1] une case
       *[other] { $spaces } cases
    } de plus dans la course
chebache-gain-placing = ne rapporte rien de plus dans l'immédiat, mais l'ordinateur juge les pièces mieux placées ainsi

draughts-gain-win = Ce coup gagne la partie.
draughts-gain-only-move = C'est le seul coup possible.
draughts-gain-pieces =
    Une fois les prises terminées, ce coup a gagné { $count ->
        [1] une pièce
       *[other] { $count } pièces
    }.
draughts-gain-saves =
    Ce coup conserve { $count ->
        [1] une pièce
       *[other] { $count } pièces
    } que le coup joué pouvait perdre.
draughts-gain-king = Ce coup mène un pion à dame.
draughts-gain-loss =
    Ce coup cède { $count ->
        [1] une pièce
       *[other] { $count } pièces
    } pour le moment, mais l'ordinateur ne voit rien de mieux.
draughts-gain-exchange = Ce coup conduit à un échange égal.
draughts-gain-defence = Ce coup pare la menace de prise des { other-colour }.
draughts-gain-threat = Ce coup menace d'une prise, et n'en laisse aucune aux { other-colour }.
draughts-gain-quiet = Ce coup ne gagne rien dans l'immédiat, mais ne laisse aucune prise aux { other-colour }.
draughts-gain-unstoppable = Après ce coup, les { other-colour } ne peuvent plus empêcher un pion d'aller à dame.
draughts-gain-stops-win = Ce coup empêche les { other-colour } de gagner aussitôt.
draughts-gain-gives-away = Ce coup oblige les { other-colour } à prendre.
draughts-gain-placing = Ce coup ne donne rien dans l'immédiat, mais l'ordinateur préfère la position qui en résulte.
