level-numbered =
    { $level ->
        [easy] { $place } (facile)
        [normal] { $place } (normal)
        [hard] { $place } (difficile)
       *[other] { $place }
    }
level-unknown = Pour ce jeu ({ $title }), l'ordinateur a les niveaux 1 à { $most }. Vous pouvez aussi demander `facile`, `normal` ou `difficile`.
level-only-computer = Seul l'ordinateur a des niveaux. `revanche` tout court défie le même adversaire.
level-last =
    { $direction ->
        [harder] C'était le niveau le plus fort de l'ordinateur.
       *[easier] C'était le niveau le plus faible de l'ordinateur.
    }
level-suggested =
    { $direction ->
        [harder] Bien joué ! `revanche { $word }` vous fait passer au niveau { $place } sur { $most }.
       *[easier] Ce niveau est coriace. `revanche { $word }` vous donne le niveau { $place } sur { $most }.
    }
button-level =
    { $direction ->
        [harder] Niveau supérieur
       *[easier] Niveau inférieur
    }
argument-level = niveau
about-next-level = Contre l'ordinateur : plus fort ou moins fort
