list-and = { $others } et { $last }
list-or = { $others } ou { $last }
list-more =
    { $count ->
        [one] un autre
       *[other] { $count } autres
    }

## Les camps, sans article : chaque message écrit lui-même « Les », « les », « des » ou « aux ».

colour =
    { $side ->
        [white] Blancs
       *[black] Noirs
    }
other-colour =
    { $side ->
        [white] Noirs
       *[black] Blancs
    }

## Jeux et coups.

game-unknown = Aucun jeu ne s'appelle { $name }. Voici les jeux : { $games }.
game-unknown-rules = Les règles { $rules } n'existent pas pour { $name }. Choix possibles : { $editions }.
game-over = La partie est terminée : { outcome-reason }.
move-example = Vous pouvez par exemple jouer { $turn }.

## Fin de partie. Seule la majuscule distingue outcome-sentence de outcome-reason.

outcome-reason =
    { $termination ->
        [all-in-finish] les { outcome-winner-home }
        [king-trapped] un { outcome-king-trapped }
        [no-pieces] les { outcome-no-pieces }
        [no-move] les { outcome-no-move }
        [won-with-no-pieces] les { outcome-won-with-no-pieces }
        [won-with-no-move] les { outcome-won-with-no-move }
        [first-king] les { outcome-first-king }
        [repetition] la { outcome-repetition }
       *[other] chaque { outcome-moves-counted }
    }
outcome-sentence =
    { $termination ->
        [all-in-finish] Les { outcome-winner-home }.
        [king-trapped] Un { outcome-king-trapped }.
        [no-pieces] Les { outcome-no-pieces }.
        [no-move] Les { outcome-no-move }.
        [won-with-no-pieces] Les { outcome-won-with-no-pieces }.
        [won-with-no-move] Les { outcome-won-with-no-move }.
        [first-king] Les { outcome-first-king }.
        [repetition] La { outcome-repetition }.
       *[other] Chaque { outcome-moves-counted }.
    }
outcome-winner-home = { colour } ont toutes leurs pièces à l'Arrivée
outcome-king-trapped = Roi des { other-colour } est piégé
outcome-no-pieces = { other-colour } n'ont plus de pièces
outcome-no-move = { other-colour } ne peuvent plus jouer
outcome-won-with-no-pieces = { colour } ont donné toutes leurs pièces
outcome-won-with-no-move = { colour } ne peuvent plus jouer, ce qui leur donne la victoire
outcome-first-king = { colour } sont allés à dame les premiers
outcome-repetition = même position s'est présentée trois fois
outcome-moves-counted =
    camp a joué { $moves } coups { $termination ->
        [lone-king-against-few] dans une finale opposant une dame seule à une ou deux pièces
        [lone-king-against-three] dans une finale opposant une dame seule à trois pièces
        [lone-king-against-kings] dans une finale opposant une dame seule à trois dames ou plus
        [long-diagonal] dans une finale où une dame seule tient la grande diagonale contre trois pièces
        [unchanged-four-or-five] sans prise ni promotion dans une finale à 4 ou 5 pièces
        [unchanged-six-or-seven] sans prise ni promotion dans une finale à 6 ou 7 pièces
        [unchanged] sans prise ni promotion
        [king-against-king] dans une finale à une dame contre une
        [two-kings-against-one] dans une finale à deux dames contre une
        [three-kings-against-one] dans une finale à trois dames contre une
        [three-kings-on-long-diagonal] depuis que trois dames opposées à une seule ont occupé la grande diagonale
        [since-three-pieces] depuis qu'une dame seule s'est trouvée face à trois pièces
        [since-long-diagonal] depuis qu'une dame seule a occupé la grande diagonale
       *[king-moves] de dame de suite, sans aucune prise
    }
