review-lapse =
    { $lapse ->
        [win-draw] D'après les tables de finales, `{ $move }` a changé un gain en nulle. Mieux : `{ $better }`
        [win-loss] D'après les tables de finales, `{ $move }` a changé un gain en défaite. Mieux : `{ $better }`
       *[draw-loss] D'après les tables de finales, `{ $move }` a changé une nulle en défaite. Mieux : `{ $better }`
    }
review-lapse-comment =
    { $lapse ->
        [win-draw] Change un gain en nulle, d'après les tables de finales.
        [win-loss] Change un gain en défaite, d'après les tables de finales.
       *[draw-loss] Change une nulle en défaite, d'après les tables de finales.
    }
review-lapse-better =
    { $lapse ->
        [draw-loss] Ce coup tient la nulle.
       *[other] Ce coup conserve le gain.
    }

endgame-verdict =
    { $verdict ->
        [white] D'après les tables de finales, les Blancs gagnent avec le meilleur jeu.
        [black] D'après les tables de finales, les Noirs gagnent avec le meilleur jeu.
       *[draw] D'après les tables de finales, la partie est nulle avec le meilleur jeu.
    }
endgame-caveat = Les tables ignorent les règles qui déclarent la nulle après un certain nombre de coups.
endgame-unknown = Cette position n'est pas dans les tables de finales. Elles vont jusqu'à quatre pièces, dans certaines variantes des dames.
help-endgame = Arbitre : voir en privé ce que les tables de finales disent de la position d'une partie.
example-endgame = partie 12 finale
