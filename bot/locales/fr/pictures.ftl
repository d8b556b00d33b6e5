### Les mots des images, des diagrammes en texte et de la feuille de partie. La place est comptée.

board-colour = { colour }
board-from-side = Vu du côté des { colour }
board-to-move = au trait
board-preview = aperçu
board-wins = gagne
board-drawn = nulle
board-start = Départ
board-finish = Arrivée
board-race-left = Cases restantes :
board-race-lead = Les { colour } mènent de { $lead }
board-race-level = Course à égalité
board-key-tivit = Tivit
board-key-step = coup
board-key-jump = saut
board-key-taken = pris
board-key-chebache = chebache
board-key-controlled = contrôlée

## Sous un diagramme en texte : 35 caractères par ligne.

diagram-draughts =
    w b : pions blancs et noirs
    W B : dames   . vide
diagram-paths =
    { colour } : S, 1, 2 ... 17, F.
    (4) : le 4 des { other-colour }. 2* : Tivit.
diagram-men = w b : pions blancs, noirs   . vide
diagram-men-and-kings =
    w b : pions blancs et noirs
    W B : Rois   . vide
    Le haut d'une pile est à droite.
diagram-controlled = ! case contrôlée par un chebache

replay-start =
    { $stride ->
        [1] Le début
       *[other] Le début. Un coup sur { $stride } est montré.
    }

## La feuille de partie.

sheet-title = Feuille de partie { $number } : { $title }
sheet-name = { $title }, partie { $number } : { $white } contre { $black }
sheet-footer = { $sheet }. Page { $page }
sheet-tournament = Tournoi
sheet-date = Date
sheet-round = Ronde
sheet-result = Résultat
sheet-points = Points des { colour }
sheet-time = Temps des { colour }
sheet-signature = Signature des { colour }
sheet-set-up = Position de départ : { $position }
sheet-remark =
    { $turns ->
        [0] { $remark } (Avant le premier coup)
       *[other] { $remark } (Après { $move })
    }
sheet-unfinished = La partie n'est pas terminée.
sheet-decided =
    { $side ->
        [none] { $score }. Partie nulle. { $ending }
       *[other] { $score }. Les { colour } gagnent. { $ending }
    }
