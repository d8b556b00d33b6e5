## Fragments repris par les messages.

# Ces deux fragments ouvrent une phrase.
draughts-the-piece =
    { $piece ->
        [king] La dame
       *[man] Le pion
    }
draughts-mover =
    { $piece ->
        [king]
            { $side ->
                [white] La dame blanche
               *[black] La dame noire
            }
       *[man]
            { $side ->
                [white] Le pion blanc
               *[black] Le pion noir
            }
    }
draughts-victims =
    { $kings ->
        [0] { draughts-men-taken }
       *[other]
            { $men ->
                [0] { draughts-kings-taken }
               *[other] { draughts-men-taken } et { draughts-kings-taken }
            }
    }
draughts-men-taken =
    { $men ->
        [one] le pion { $men_squares }
       *[other] les pions { $men_squares }
    }
draughts-kings-taken =
    { $kings ->
        [one] la dame { $king_squares }
       *[other] les dames { $king_squares }
    }
draughts-route =
    { $route ->
        [round] part de { $start } et revient en { $end } par { $via }
        [via] saute de { $start } à { $end } par { $via }
       *[direct] saute de { $start } à { $end }
    }

## Titres.

draughts-title-international = Dames internationales
draughts-title-english = Dames anglaises
draughts-title-russian = Dames russes
draughts-title-brazilian = Dames brésiliennes
draughts-title-czech = Dames tchèques
draughts-title-frisian = Dames frisonnes
draughts-title-frysk = Frysk!
draughts-title-antidraughts = Antidames
draughts-title-breakthrough = Percée
draughts-title-italian = Dames italiennes
draughts-title-spanish = Dames espagnoles
draughts-title-pool = Pool checkers

## Règles.

draughts-rules-board-international = Les cases foncées sont numérotées de 1 à 50 en partant du camp des Noirs, et les Blancs commencent.
draughts-rules-board-english = Les cases foncées sont numérotées de 1 à 32 en partant du camp des Noirs, et les Noirs commencent.
draughts-rules-board-lettered = Les cases sont désignées de a1 à h8, comme aux échecs, et les Blancs commencent.
draughts-rules-board-frysk = Chaque camp commence avec cinq pions, sur sa première rangée.
draughts-rules-board-italian = Chaque joueur a un coin foncé à sa droite. Les cases foncées sont numérotées de 1 à 32 en partant du camp des Noirs, et les Blancs commencent.
draughts-rules-board-spanish = Chaque joueur a un coin foncé à sa droite. Les cases foncées sont numérotées de 1 à 32 en partant du camp des Blancs, et les Blancs commencent.
draughts-rules-men = Un pion avance d'une case en diagonale : { $step }. Il prend en sautant par-dessus une pièce adverse voisine pour se poser sur la case libre située derrière elle ({ $capture }), et poursuit la rafle tant qu'il le peut.
draughts-rules-captures-most = La prise est obligatoire, en arrière comme en avant, et vous devez choisir celle qui enlève le plus de pièces : c'est la prise majoritaire. Un pion qui termine son coup sur la dernière rangée devient dame.
draughts-rules-captures-english = La prise est obligatoire, mais vous choisissez librement entre plusieurs prises. Les pions ne prennent qu'en avant. Un pion qui atteint la dernière rangée devient dame, et son coup s'arrête là.
draughts-rules-captures-russian = La prise est obligatoire, en arrière comme en avant, mais vous choisissez librement entre plusieurs prises. Un pion qui atteint la dernière rangée devient dame aussitôt, et poursuit la rafle en tant que dame.
draughts-rules-captures-czech = La prise est obligatoire, et doit se faire avec une dame si une dame peut prendre ; pour le reste, vous choisissez librement entre plusieurs prises. Les pions ne prennent qu'en avant. Un pion qui atteint la dernière rangée devient dame, et son coup s'arrête là.
draughts-rules-captures-frisian = Pions et dames prennent dans huit directions : en diagonale, mais aussi à l'horizontale et à la verticale, où seules les cases foncées comptent. Un pion en 28 prend ainsi 29 par `28x30`, ou 18 par `28x8`. Vous devez faire la prise de plus grande valeur, une dame valant un peu moins de deux pions. À valeur égale, la prise par une dame a priorité. Un pion qui termine son coup sur la dernière rangée devient dame.
draughts-rules-captures-breakthrough = La prise est obligatoire, en arrière comme en avant, et vous devez choisir celle qui enlève le plus de pièces : c'est la prise majoritaire.
draughts-rules-captures-italian = La prise est obligatoire. Les pions ne prennent qu'en avant, et ne prennent jamais une dame. Vous devez prendre le plus de pièces ; à égalité, prendre avec une dame ; puis prendre le plus de dames ; puis rencontrer une dame le plus tôt. Un pion qui atteint la dernière rangée devient dame, et son coup s'arrête là.
draughts-rules-captures-spanish = La prise est obligatoire. Les pions ne prennent qu'en avant. Vous devez prendre le plus de pièces et, à égalité, le plus de dames. Un pion qui atteint la dernière rangée devient dame, et son coup s'arrête là.
draughts-rules-captures-pool = La prise est obligatoire, en arrière comme en avant, mais vous choisissez librement entre plusieurs prises. Un pion qui termine son coup sur la dernière rangée devient dame ; s'il peut y poursuivre la rafle, il le doit, et reste pion.
draughts-rules-kings-flying = Une dame se déplace en diagonale d'autant de cases qu'elle veut. Elle prend à distance, et se pose sur n'importe quelle case libre au-delà de la pièce prise.
draughts-rules-kings-short = Une dame se déplace et prend comme un pion, mais aussi en arrière.
draughts-rules-win = Vous gagnez lorsque votre adversaire ne peut plus jouer.
draughts-rules-win-antidraughts = Qui perd gagne : vous gagnez lorsque vous n'avez plus de pièces, ou ne pouvez plus jouer.
draughts-rules-win-breakthrough = Le premier qui termine un coup sur la dernière rangée, et va donc à dame, gagne. Vous gagnez aussi lorsque votre adversaire ne peut plus jouer.
draughts-rules-kings-frisian = Une dame se déplace en diagonale d'autant de cases qu'elle veut. Elle prend à distance, et se pose sur n'importe quelle case foncée libre au-delà de la pièce prise. Tant qu'il vous reste un pion, une même dame ne peut jouer que trois coups de suite sans prendre.
draughts-rules-draws-frisian = La partie est nulle lorsqu'une position se présente pour la troisième fois ou, s'il ne reste aucun pion, après 7 coups de chaque camp à deux dames contre une, ou 2 coups à une dame contre une.
draughts-rules-draws-repetition = La partie n'est nulle que lorsqu'une position se présente pour la troisième fois.
draughts-rules-draws-none = Il n'y a pas de partie nulle.
draughts-rules-draws-spanish = La partie est nulle lorsqu'une position se présente pour la troisième fois, après 20 coups de chaque camp sans prise ni promotion, ou 12 coups après que trois dames opposées à une seule ont occupé la grande diagonale.
draughts-rules-draws-pool = Trois dames doivent battre une dame seule en 13 coups au plus.
draughts-rules-draws-international = La partie est nulle lorsqu'une position se présente pour la troisième fois, après 25 coups de chaque camp joués uniquement par des dames, ou lorsqu'une dame seule résiste 16 coups à trois pièces dont au moins une dame, ou 5 coups à une ou deux pièces dont au moins une dame.
draughts-rules-draws-lasting = Une prise ne modifie pas le décompte des 16 coups, mais dès que la dame seule est l'unique pièce sur la grande diagonale, il reste au plus 5 coups à chaque camp.
draughts-rules-draws-small-endings = La partie est nulle lorsqu'une position se présente pour la troisième fois, après 15 coups de chaque camp joués uniquement par des dames, ou lorsqu'une finale à peu de pièces n'est pas gagnée dans le nombre de coups prévu.
draughts-rules-draws-kings = La partie est nulle lorsqu'une position se présente pour la troisième fois, ou après { $moves } coups de chaque camp joués uniquement par des dames, sans aucune prise.

## Un coup joué. Ces phrases servent aussi de libellés de menu, coupés à 100 caractères.

draughts-turn-step =
    { $crowned ->
        [yes] { draughts-mover } va de { $start } à { $end } et devient dame.
       *[no] { draughts-mover } va de { $start } à { $end }.
    }
draughts-turn-capture =
    { $crowned ->
        [yes] { draughts-mover } { draughts-route }, prend { draughts-victims }, et devient dame.
       *[no] { draughts-mover } { draughts-route }, en prenant { draughts-victims }.
    }

## Coups possibles, et coup en préparation.

draughts-options-compulsory = La prise est obligatoire.
draughts-options-capture = { $move } prend { draughts-victims }
draughts-options-men = Pions : { $moves }
draughts-options-kings = Dames : { $moves }
draughts-choice-piece = La pièce en { $square }
draughts-draft-whole = Si vous jouez ce coup : { $description }
draughts-draft-piece = La pièce en { $square } peut jouer { $moves }.
draughts-draft-no-move = Aucun coup ne part de la case { $square }.

## Un coup impossible.

draughts-unreadable = Ce n'est pas un coup. Indiquez la case de départ de la pièce et sa case d'arrivée, comme { $example }.
draughts-label-late = Ce coup porte le numéro { $typed } et arrive donc trop tard : nous en sommes au coup { $number }.
draughts-label-early = Ce coup porte le numéro { $typed } et arrive donc trop tôt : nous en sommes au coup { $number }.
draughts-no-such-number = Il n'y a pas de case { $square } : les cases vont de 1 à { $last }.
draughts-no-such-letter = Il n'y a pas de case { $square } : on ne joue que sur les cases foncées, de a1 à h8.
draughts-ambiguous = Cela correspond à { $count } prises. Précisez le trajet : { $captures }.
draughts-no-piece = Il n'y a pas de pièce en { $square }.
draughts-opponents-piece = La pièce en { $square } appartient aux { other-colour }, et le trait est aux { colour }.
draughts-nothing-to-capture = Il n'y a rien à prendre : le coup se note donc avec deux cases seulement.
draughts-no-diagonal = Aucune diagonale ne mène de { $start } à { $end }.
draughts-backward = Un pion ne peut pas reculer.
draughts-backward-step = Un pion ne peut pas reculer, sauf pour prendre.
draughts-occupied = Il y a déjà une pièce en { $square }.
draughts-blocked = La pièce en { $square } barre le passage.
draughts-too-far =
    { $piece ->
        [king] Une dame
       *[man] Un pion
    } ne se déplace que d'une case à la fois, sauf pour prendre.
draughts-you-can-play = Vous pouvez jouer { $moves }.
draughts-piece-can-play = { draughts-the-piece } { $square } peut jouer { $moves }.
draughts-piece-cannot-move = { draughts-the-piece } { $square } ne peut pas bouger, mais vous pouvez jouer { $moves }.
draughts-must-capture = Vous devez prendre : { $moves }.
draughts-men-capture-backward = Les pions prennent aussi en arrière.
draughts-king-first = La prise par une dame a priorité sur la prise par un pion : { $moves }.
draughts-must-take-most =
    Ce coup ne prend { $taken ->
        [one] qu'une pièce
       *[other] que { $taken } pièces
    }, or la prise majoritaire est obligatoire. Vous devez en prendre { $most } : { $moves }.
draughts-must-go-on = Vous devez poursuivre la rafle depuis la case { $square } : { $moves }.
draughts-must-take-value = Vous devez faire la prise de plus grande valeur, une dame valant un peu moins de deux pions : { $moves }.
draughts-king-first-of-equals = Lorsqu'une dame peut prendre autant qu'un pion, c'est la dame qui doit prendre : { $moves }.
draughts-must-take-kings = Ce coup prend assez de pièces, mais vous devez aussi prendre le plus de dames : { $moves }.
draughts-must-meet-king-first = Ce coup prend autant de pièces et de dames, mais vous devez suivre le trajet qui rencontre une dame le plus tôt : { $moves }.
draughts-man-takes-no-king = Un pion ne peut pas prendre une dame.
draughts-captures-straight = Les pièces prennent aussi à l'horizontale et à la verticale.
draughts-straight-step = Seule une prise peut se faire à l'horizontale ou à la verticale.
draughts-king-barred = La dame en { $square } a joué { $steps } fois de suite : à ce coup, elle ne peut que prendre.

## Un texte qui n'est pas une position.

draughts-position-form = Une position indique le camp au trait, les cases des Blancs (`W`), puis celles des Noirs (`B`), avec `K` devant chaque dame : { $example }.
draughts-position-too-long = Ce texte est bien trop long pour être une position.
draughts-position-history = Ce qui suit le `|` n'est pas un historique utilisable pour les règles de la nulle.
draughts-position-unreadable = Séparez les cases par des virgules. Seule la lettre `K`, pour une dame, peut précéder une case.
draughts-position-twice = La case { $square } figure deux fois.
draughts-position-empty = Il n'y a aucune pièce sur le damier.
draughts-position-uncrowned = Le pion des { colour } en { $square } est sur la dernière rangée. Ce doit donc être une dame : { $king }.
draughts-position-too-many = Les { colour } ont { $count } pièces, alors qu'un camp en a { $most } au plus.
