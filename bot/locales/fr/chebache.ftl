### Vocabulaire du Chebache.
###
### Pièces : pion (man), Roi (King), pile (stack), poids (weight).
### Plateau : parcours (path), case (space), intersection, le Départ (Start), l'Arrivée (Finish),
### un Tivit.
### Jeu : tour (turn), lancer (roll), double, déplacement (step), saut (jump), attaque,
### un chebache, contrôler (control), piéger (trap).

## Fragments repris par les messages.

chebache-men =
    { $men ->
        [1] un pion
        [2] deux pions
        [3] trois pions
       *[4] quatre pions
    }
chebache-kings =
    { $kings ->
        [1] un Roi
       *[2] deux Rois
    }
chebache-pieces =
    { $kings ->
        [0] { chebache-men }
       *[other]
            { $men ->
                [0] { chebache-kings }
               *[other] { chebache-kings } et { chebache-men }
            }
    }
chebache-kings-captured =
    { $kings ->
        [1] capturé un Roi, qui appartient désormais aux { colour }
       *[2] capturé deux Rois, qui appartiennent désormais aux { colour }
    }
chebache-from-your-space =
    { $space ->
        [0] du Départ
        [18] de l'Arrivée
       *[other] de votre case { $space }
    }
chebache-on-your-space =
    { $space ->
        [0] au Départ
        [18] à l'Arrivée
       *[other] sur votre case { $space }
    }
chebache-from-origin =
    { $origin ->
        [0] du Départ
       *[other] de la case { $origin }
    }
chebache-journey =
    { $origin ->
        [0] du Départ
       *[other] de { $origin }
    } à { $target ->
        [18] l'Arrivée
       *[other] { $target }
    }
chebache-step-verb =
    { $direction ->
        [backward] Reculer
       *[forward] Avancer
    }
chebache-jumping =
    { $direction ->
        [backward] { chebache-pieces } en arrière, { chebache-journey }
       *[forward] { chebache-pieces } { chebache-journey }
    }
chebache-owed =
    { $owed ->
        [1] un
        [2] deux
        [3] trois
       *[4] quatre
    }
chebache-steps-of-roll =
    { $steps ->
        [2] deux
       *[4] quatre
    }
chebache-how-to-write = Notez chaque déplacement par ses deux cases, comme `2/7, 8\6` ou `S-5 8-6` (`S` est le Départ), et un saut comme `4^6`.

## Titres et règles.

chebache-title = Chebache
chebache-rules-aim = Le Chebache est un jeu de course avec des dés. Chaque camp suit son propre parcours, du Départ (noté `S`) à l'Arrivée (notée `F`), par les cases 1 à 17. Vous gagnez en amenant vos douze pions et votre Roi (noté `K`) à l'Arrivée, ou en piégeant un Roi adverse.
chebache-rules-steps = Chaque dé déplace une pièce d'autant de cases qu'il indique, et un double donne quatre déplacements. Vous devez jouer le plus de dés possible. Notez chaque déplacement par ses deux cases : `2/7, 8\6` ou `2-7 8-6`, et `K4/10` pour le Roi. Un tour sans déplacement se note `pass`. Un pion ne recule que depuis un Tivit (2, 8, 10 ou 16), un Roi depuis n'importe quelle case. Il faut le compte exact pour entrer à l'Arrivée, sauf depuis votre case occupée la plus en arrière.
chebache-rules-stacks = Un pion pèse 1 et un Roi 2. Une pile pèse 4 au plus, et seule la pièce du dessus se déplace. Les cases impaires sont des intersections, communes aux deux camps. Amenez-y un poids au moins égal à celui des défenseurs : leurs pions retournent au Départ et leur Roi devient le vôtre.
chebache-rules-jumps = Après les déplacements, vous pouvez faire un saut, d'une case paire à la suivante, par-dessus une intersection que vous occupez, et le prolonger par-dessus d'autres : `4^6`, ou `2(4^8)` pour deux pions ensemble.
chebache-rules-traps = Trois cases occupées à la suite (impaire, paire, impaire) forment un chebache. Il contrôle une case du parcours de votre adversaire : celui-ci ne peut pas s'y poser, et ce qu'il y laisse à la fin de son tour est piégé. Les pions piégés retournent au Départ ; un Roi piégé fait perdre la partie.
chebache-basic-title = Chebache simplifié
chebache-basic-rules-aim = Le Chebache simplifié est un jeu de course avec des dés. Chaque camp suit son propre parcours, du Départ (noté `S`) à l'Arrivée (notée `F`), par les cases 1 à 17. Vous gagnez en amenant vos douze pions à l'Arrivée.
chebache-basic-rules-steps = Chaque dé fait avancer un pion d'autant de cases qu'il indique, et un double donne quatre déplacements. Vous devez jouer le plus de dés possible. Notez chaque déplacement par ses deux cases : `2/7, 8/10` ou `2-7 8-10`. Un tour sans déplacement se note `pass`. Il faut le compte exact pour entrer à l'Arrivée, sauf depuis votre case occupée la plus en arrière.
chebache-basic-rules-stacks = Une case reçoit quatre pions au plus. Les cases impaires sont des intersections, communes aux deux camps. Amenez-y autant de pions que votre adversaire en a sur place, et les siens retournent au Départ.
chebache-basic-rules-traps = Trois cases occupées à la suite (impaire, paire, impaire) forment un chebache. Il contrôle une case du parcours de votre adversaire : celui-ci ne peut pas s'y poser, et les pions qu'il y laisse à la fin de son tour retournent au Départ.

## Un tour joué.

chebache-private-space =
    { $side ->
        [white] B{ $space }
       *[black] N{ $space }
    }
chebache-turn-king-lost =
    Les { colour } ont obtenu { $high } et { $low }, et n'ont pas pu sauver { $kings ->
        [1] leur Roi piégé
       *[other] leurs Rois piégés
    } en { $spaces }.
chebache-turn-no-step = Les { colour } ont obtenu { $high } et { $low }, sans aucun déplacement possible.
chebache-turn-moved = Les { colour } ont obtenu { $high } et { $low }. Ils ont { $steps }.
# Commence par un participe passé, pour suivre le « Ils ont » de chebache-turn-moved.
chebache-turn-step =
    { $direction ->
        [backward] reculé
       *[forward] avancé
    } { chebache-pieces } { chebache-journey }
chebache-turn-then = { $earlier }, puis { $next }
chebache-turn-attack =
    { $kings ->
        [0] L'attaque en { $space } a renvoyé au Départ { chebache-men } des { other-colour }.
       *[other]
            { $men ->
                [0] L'attaque en { $space } a { chebache-kings-captured }.
               *[other] L'attaque en { $space } a renvoyé au Départ { chebache-men } des { other-colour } et { chebache-kings-captured }.
            }
    }
chebache-turn-sacrifice =
    Pour faire de la place, les { colour } ont renvoyé au Départ { $men ->
        [1] un
        [2] deux
        [3] trois
       *[4] quatre
    } de leurs pions.
chebache-turn-jump = Les { colour } ont ensuite fait sauter { chebache-jumping }.
chebache-turn-trapped =
    Le chebache des { other-colour } a piégé { chebache-men } sur la case { $space } des { colour } et { $men ->
        [1] l'a renvoyé
       *[other] les a renvoyés
    } au Départ.
chebache-turn-threat = Le chebache des { colour } menace de piéger ce qui se trouve sur la case { $space } des { other-colour }.
chebache-turn-chebache = Les { colour } ont formé un chebache, qui contrôle la case { $space } des { other-colour }.
chebache-turn-home = Les { colour } n'ont plus aucune pièce hors de l'Arrivée.

## Ce que permet un lancer.

chebache-options-no-die = Aucun des deux dés n'est jouable.
chebache-options-die = Avec le { $die } : { $moves }
chebache-options-each-die = Avec chaque { $die } : { $moves }
chebache-options-die-second = Le { $die } ne peut se jouer qu'après l'autre dé.
chebache-options-die-unusable = Le { $die } n'est pas jouable.
chebache-options-fewer-steps =
    { $owed ->
        [1] Un seul de vos { chebache-steps-of-roll } déplacements est possible.
       *[other] Seuls { chebache-owed } de vos { chebache-steps-of-roll } déplacements sont possibles.
    }
chebache-options-doubles = Un double donne quatre déplacements, et une même pièce peut en faire plusieurs.
chebache-options-jump-now = Vous pouvez sauter : { $moves }
chebache-options-no-jump = Aucun saut n'est possible pour l'instant. Vos déplacements peuvent en permettre un, par-dessus une intersection que vous occupez.
chebache-options-jump-later = Après les déplacements, vous pouvez faire un saut. Dans la position actuelle : { $moves }
chebache-options-threat =
    Le chebache des { other-colour } menace de piéger { chebache-pieces } sur votre case { $space }. { $kings ->
        [0] Tout pion qui y reste retourne au Départ
        [1] Vous devez sauver votre Roi
       *[2] Vous devez sauver vos Rois
    } : quittez cette case, ou brisez le chebache par une attaque.
chebache-options-example = Exemple de tour complet : { $turn }

## Libellés des menus : moins de 100 caractères.

chebache-choice-step-from = Partir { chebache-from-origin }
chebache-choice-jump-from = Sauter { chebache-from-origin }
chebache-choice-step = { chebache-step-verb } { chebache-pieces } { chebache-journey }
chebache-choice-attack =
    { chebache-step-verb } { $piece ->
        [king] un Roi
       *[man] un pion
    } { chebache-journey } pour attaquer { chebache-pieces }
chebache-choice-jump = Faire sauter { chebache-jumping }
chebache-choice-ordered-jump =
    Faire sauter { chebache-jumping }, le Roi { $king_place ->
        [top] dessus
        [bottom] dessous
       *[middle] au milieu
    }

## Ce que ferait le tour en préparation.

chebache-draft-trapped =
    Sur votre case { $space }, { chebache-men } { $men ->
        [1] serait piégé et retournerait
       *[other] seraient piégés et retourneraient
    } au Départ.
chebache-draft-win = Vous gagneriez la partie.
chebache-draft-loss = Vous perdriez la partie.
chebache-draft-nothing-moves = À ce stade du tour, aucune pièce ne peut partir { chebache-from-your-space }.
chebache-draft-light-attack = Votre attaque en { $space } ne pèse pas encore assez : il lui faut du renfort.
chebache-draft-next-step = Reste à jouer : { $dice }. Votre prochain déplacement peut être { $moves }.
chebache-draft-attack =
    { $sacrificed ->
        [0] L'attaque en { $space } prendrait { chebache-pieces }.
       *[other]
            L'attaque en { $space } prendrait { chebache-pieces }, et renverrait { $sacrificed ->
                [1] un
                [2] deux
                [3] trois
               *[4] quatre
            } de vos pions au Départ.
    }
chebache-draft-chebache = Vous formeriez un chebache, qui contrôlerait la case { $space } des { other-colour }.

## Un texte qui n'est pas un tour.

chebache-text-too-long = Un tour s'écrit en { $most } caractères au plus. { chebache-how-to-write }
chebache-text-times = Si deux pions font le même déplacement, écrivez-le deux fois, ou notez `2(2/4)`.
chebache-text-empty = Je ne trouve aucun tour dans ce texte. { chebache-how-to-write }
chebache-text-two-rolls = Ce texte contient deux lancers. Envoyez un seul tour à la fois.
chebache-text-pass-with-steps = `pass` sert pour un tour sans déplacement. Envoyez soit les déplacements, soit `pass`.
chebache-text-unreadable = Je n'arrive pas à lire { $text }. { chebache-how-to-write }
chebache-text-no-such-space = Il n'y a pas de case { $number }. Votre parcours comprend `S` (le Départ), les cases 1 à 17 et `F` (l'Arrivée).
chebache-text-no-roll = Il manque le lancer. Indiquez-le en premier, comme dans `[5 2]; 2/7, 8\6`.
chebache-bad-roll = Un tour de Chebache demande un lancer de deux dés, chacun de 1 à 6.

## Un tour impossible.

chebache-label-side = Ce tour est marqué comme celui des { other-colour }, mais le trait est aux { colour } (`W` désigne les Blancs, `B` les Noirs). Si c'est bien ce que vous voulez jouer maintenant, renvoyez-le sans cette mention.
chebache-label-number = Ce tour porte le numéro { $typed }, mais nous en sommes au tour { $number }. Si c'est bien ce que vous voulez jouer maintenant, renvoyez-le sans cette mention.
chebache-wrong-roll = Le lancer de ce tour est { $roll }, et non { $typed } : vous devez donc jouer un { $high } et un { $low }.
chebache-false-claim = { $claim } ne se produit pas. En entier, ce tour s'écrit { $full }. Si c'est bien celui que vous voulez, envoyez { $turn }.
chebache-ambiguous =
    Cela correspond à { $count ->
        [2] deux
        [3] trois
        [4] quatre
       *[other] { $count }
    } tours aux résultats différents. Envoyez celui que vous voulez, déplacement par déplacement : { $turns }.
chebache-too-many-steps = Cela fait { $typed } déplacements, mais un lancer de { $high } et { $low } n'en donne que { chebache-steps-of-roll }.
chebache-jump-hint = Un saut se note avec `^`, comme `4^6`.
chebache-doubles-hint = Un double donne quatre déplacements.
chebache-dice-unused =
    Vous devez jouer le plus de dés possible : avec { $high } et { $low }, vous pouvez faire { $owed ->
        [1] un déplacement
       *[other] { chebache-owed } déplacements
    }, et vous n'en avez indiqué { $used ->
        [0] aucun
        [1] qu'un
        [2] que deux
       *[3] que trois
    }.
chebache-dead-end = Vous devez jouer le plus de dés possible, ici { chebache-owed }, et ce début de tour ne le permet pas.
chebache-light-attack =
    Les { other-colour } ont { chebache-pieces } sur votre case { $space } : { $moving_kings ->
        [0]
            { $moving_men ->
                [1] un pion seul ne peut
                [2] deux pions ne peuvent
               *[3] trois pions ne peuvent
            }
       *[1]
            { $moving_men ->
                [0] un Roi seul ne peut
               *[1] un Roi et un pion ne peuvent
            }
    } pas s'y poser. Les attaquants doivent peser au moins { $weight } en tout (un pion pèse 1, un Roi 2).
chebache-king-trapped = Cela laisse votre Roi piégé sur votre case { $space }, que contrôle le chebache des { other-colour }. Déplacez votre Roi, ou brisez le chebache par une attaque.
chebache-lost =
    Avec { $high } et { $low }, aucun tour ne libère { $kings ->
        [1] votre Roi
       *[other] à la fois vos Rois
    } en { $spaces } : la partie est perdue.
chebache-already-over = La partie se termine dès qu'un camp n'a plus aucune pièce hors de l'Arrivée : n'indiquez pas la suite.
chebache-into-start = Aucune pièce ne peut reculer jusqu'au Départ.
chebache-out-of-finish = Aucune pièce ne peut quitter l'Arrivée.
chebache-no-die-left = Vos autres déplacements utilisent tous les dés : il n'en reste aucun pour { $step }.
chebache-exact-count =
    L'Arrivée est à { $distance } { $distance ->
        [one] case
       *[other] cases
    } { chebache-from-your-space }. Il faut le compte exact tant que vous avez une pièce plus en arrière.
chebache-with-die-first = En commençant par le { $die } : { $refusal }
chebache-wrong-distance =
    { $step } parcourt { $distance } { $distance ->
        [one] case
       *[other] cases
    }, mais il vous reste à jouer { $dice }.
chebache-wrong-distance-die = un { $die }
chebache-same-space = Un déplacement doit finir sur une autre case. Pour un aller-retour, indiquez la case intermédiaire.
chebache-no-piece = Vous n'avez aucune pièce à déplacer { chebache-on-your-space }. Utilisez les numéros de votre propre parcours.
chebache-no-king = Vous n'avez pas de Roi { chebache-on-your-space }.
chebache-no-man = Vous n'avez pas de pion { chebache-on-your-space }.
chebache-king-covered = Seule la pièce du dessus d'une pile se déplace, et votre Roi en { $space } est sous un pion.
chebache-king-on-top = Seule la pièce du dessus d'une pile se déplace, et sur votre case { $space }, c'est un Roi. Son déplacement se note { $step }.
chebache-basic-no-backward = Au Chebache simplifié, on ne recule pas.
chebache-not-from-tivit = Un pion ne recule que depuis un Tivit (2, 8, 10 ou 16), pas depuis la case { $space }.
chebache-controlled = Le chebache des { other-colour } contrôle votre case { $space } : aucune pièce ne peut s'y poser.
chebache-no-room =
    Vous avez déjà { chebache-pieces } sur votre case { $space }, et la place manque pour y ajouter { $moving_kings ->
        [0]
            { $moving_men ->
                [1] un pion
                [2] deux pions
                [3] trois pions
               *[4] quatre pions
            }
        [1]
            { $moving_men ->
                [0] un Roi
                [1] un Roi et un pion
               *[2] un Roi et deux pions
            }
       *[2] deux Rois
    } : une pile pèse 4 au plus (un pion pèse 1, un Roi 2).

## Un saut impossible.

chebache-basic-no-jumps = Au Chebache simplifié, on ne saute pas.
chebache-two-jumps = Un tour comporte un saut au plus. Si le groupe poursuit par-dessus une deuxième intersection, n'indiquez que la première et la dernière case, comme `2^6`.
chebache-jump-too-heavy = Un groupe qui saute pèse 4 au plus. Un pion pèse 1 et un Roi 2.
chebache-jump-turns-back = Un saut ne change pas de sens. Indiquez sa première et sa dernière case, comme `2^6`.
chebache-jump-odd-space = Un saut va d'une case paire à une autre, par-dessus des intersections que vous occupez.
chebache-jump-no-piece = Le saut vient après les déplacements, et vous n'avez alors aucune pièce { chebache-on-your-space }.
chebache-jump-wrong-group = Après les déplacements, vous avez { $stack } { chebache-on-your-space } (à lire de bas en haut) : { $group } ne peut donc pas sauter de là.
chebache-jump-nothing-between = Vous ne sautez que par-dessus vos propres pièces, et après les déplacements vous n'en avez aucune en { $space }.
chebache-jump-instead = En partant { chebache-from-origin }, vous pourriez sauter ainsi : { $moves }.

## Un texte qui n'est pas une position.

chebache-position-form = Une position indique le camp au trait, les piles des Blancs (`W`), puis celles des Noirs (`B`), comme ceci : { $example }.
chebache-position-basic-kings = Au Chebache simplifié, il n'y a pas de Roi.
chebache-position-kings =
    Il faut deux Rois en tout, et cette position { $count ->
        [0] n'en a aucun
        [1] n'en a qu'un
       *[other] en a { $count }
    }.
chebache-position-shared = La case { $white } des Blancs et la case { $black } des Noirs sont une même intersection : un seul camp peut l'occuper.
chebache-position-both-home = Un seul camp peut avoir toutes ses pièces à l'Arrivée.
chebache-position-unreadable = Je n'arrive pas à lire { $text } parmi les piles des { colour }. Notez chacune comme `2@8` ou `1K@S` (`K` est le Roi), sur `S` (le Départ), `F` (l'Arrivée) ou une case de 1 à 17.
chebache-position-twice = La case { $name } des { colour } figure deux fois.
chebache-position-too-heavy = La pile des { colour } en { $space } pèse { $weight }, alors qu'une pile pèse 4 au plus. Un pion pèse 1 et un Roi 2.
chebache-position-men =
    Chaque camp doit avoir 12 pions, et les { colour } { $count ->
        [0] n'en ont aucun
       *[other] en ont { $count }
    }.
