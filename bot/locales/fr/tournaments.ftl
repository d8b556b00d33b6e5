help-open = Organisateur : ouvrir un tournoi (toutes rondes, poules, suisse, élimination, échelle, équipes).
help-tournament = Voir la grille et les parties d'un tournoi ou, sans numéro, la liste des tournois.
help-climb = Sur une échelle, commencer une partie contre un joueur placé au-dessus de vous.
example-climb = grimper 3 Bob
help-rename = Organisateur : donner un autre nom à un tournoi.
example-rename = renommer 3 Coupe d'été
help-cancel = Organisateur : annuler un tournoi ou fermer une échelle. Ses parties en cours prennent fin.
example-cancel = annuler-tournoi 3
help-enter = Organisateur : inscrire des membres à un tournoi.
example-enter = inscrire 3 Ann, Bob
help-remove = Organisateur : retirer un joueur d'un tournoi. Ses parties en cours y prennent fin.
example-remove = exclure 3 Bob
help-substitute = Organisateur : donner la place et les points d'un joueur à un autre. Ses parties recommencent.
example-substitute = remplacer 3 Bob par Ann
help-bye = Organisateur : exempter un joueur de la prochaine ronde suisse, pour les points d'une nulle.
example-bye = exempter 3 Bob
help-results = Recevoir la grille complète et les résultats d'un tournoi dans un fichier.
example-results = résultats 3 csv
help-sheets = Recevoir toutes les feuilles de partie d'un tournoi dans un seul PDF.
example-sheets = feuilles 3
help-rating-list = Recevoir la liste complète des cotes dans un fichier.
example-rating-list = liste-des-cotes dames csv
help-graph = Voir l'évolution de la cote d'un joueur, en image.
example-graph = courbe dames Bob
argument-round = ronde
argument-team = équipe
argument-substitute = remplaçant
about-details = Son nom, une virgule, puis des conditions comme : suisse, 5 rondes, 3 jours, 40 joueurs
about-round = Seulement cette ronde
about-team = Dans un match par équipes, le nom de l'équipe
about-defender = Votre adversaire ; par défaut, le plus proche qui est libre
about-entrants = Des noms ou des adresses e-mail, séparés par des virgules
about-substitute = Le nom ou l'adresse e-mail du remplaçant
about-tournament-name = Le nouveau nom
about-table-form = Pour un tableur (csv), un site web (html) ou l'impression (pdf)

tournament-description =
    Le tournoi « { $tournament } » est { tournament-stage } : { $terms }. Il réunit { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }{ $seats ->
        [0] { "" }
       *[other] { " " }pour { $seats } places
    }, { $format }.
tournament-format =
    { $format ->
        [swiss]
            { $rounds ->
                [0] au système suisse
                [one] au système suisse en { $rounds } ronde
               *[other] au système suisse en { $rounds } rondes
            }
        [knock-out] en élimination directe
        [ladder] sur une échelle
        [groups]
            { $cycles ->
                [1] en poules suivies d'une finale
               *[other] en poules aller-retour suivies d'une finale
            }
        [teams]
            { $cycles ->
                [1] en match par équipes entre { $home } et { $away }
               *[other] en match aller-retour par équipes entre { $home } et { $away }
            }
       *[round-robin]
            { $cycles ->
                [1] en toutes rondes à un tour
               *[other] en toutes rondes aller-retour
            }
    }
tournament-state = Le tournoi « { $tournament } » est { tournament-stage }.
tournament-stage =
    { $state ->
        [offered] ouvert
        [running] en cours
        [void] annulé
       *[finished] terminé
    }
tournament-starts = Il débute le { $moment }.
tournament-members-only = Il est réservé aux membres.
tournament-ratings =
    { $limits ->
        [lowest] Il est réservé aux cotes de { $lowest } ou plus.
        [highest] Il est réservé aux cotes de { $highest } ou moins.
       *[both] Il est réservé aux cotes de { $lowest } à { $highest }.
    }
tournament-one-by-one = Chaque ronde attend la fin de la précédente.
tournament-rules =
    { $format ->
        [swiss] Le départage se fait au Buchholz (Bh), puis au Sonneborn-Berger (SB), puis au nombre de victoires.
        [knock-out] Un match compte deux parties. En cas d'égalité, deux autres se jouent, et si l'égalité persiste, la meilleure tête de série se qualifie.
        [ladder] `grimper { $number }` lance une partie contre un joueur placé au plus { $reach } échelons au-dessus de vous, si aucun de vous n'a de partie d'échelle en cours et si vous ne vous êtes pas rencontrés depuis { $days } jours. Si vous gagnez, vous prenez son échelon.
        [groups] Les meilleurs de chaque poule jouent la finale, où ils repartent de zéro. Le départage se fait au Sonneborn-Berger (SB), puis à la confrontation directe, puis au nombre de victoires.
        [teams] En cas d'égalité, l'équipe dont les tables gagnées ont la plus petite somme de numéros (ST) l'emporte.
       *[round-robin] Le départage se fait au Sonneborn-Berger (SB), puis à la confrontation directe, puis au nombre de victoires.
    }
tournament-how-teams = Pour vous inscrire, envoyez `participer { $number } { $home }` ou `participer { $number } { $away }`. L'organisateur peut donner le départ avec `lancer { $number }`.
button-join-team = Rejoindre { $team }

tournament-term-unknown = Aucun tournoi n'a été ouvert : je ne connais pas la condition `{ $term }`. Le nom s'arrête à la première virgule. Peut suivre une formule : `suisse`, `élimination directe`, `poules`, `échelle` ou `équipes Utrecht contre Lyon`. Les autres conditions sont `8 joueurs`, `3 jours`, `30+1`, `aller-retour`, `5 rondes`, `4 poules`, `2 qualifiés`, `6 tables`, `ronde par ronde`, `par cote`, `tirage au sort`, `cote 1400-1800`, `moins de 1600`, `début le 1er mars`, `réservé aux membres` et `annoncer`.
tournament-term-misplaced = Aucun tournoi n'a été ouvert : `{ $term }` ne convient pas à la formule `{ $format }`.
tournament-terms-clash = Aucun tournoi n'a été ouvert : `{ $one }` et `{ $other }` ne vont pas ensemble.
tournament-term-range = Aucun tournoi n'a été ouvert : avec ces conditions, le nombre dans `{ $term }` doit aller de { $least } à { $most }.
tournament-limits = Un tournoi doit avoir un nom de { $letters } caractères au plus et, avec ces conditions, accueille de { $least } à { $most } joueurs.
tournament-round-robin-too-large = Un tournoi toutes rondes accueille { $most } joueurs au plus, car chacun y rencontre tous les autres. Au-delà, ouvrez un tournoi avec `poules` ou `suisse` après son nom et une virgule.
tournament-format-in-name = `{ $term }` est lu comme une partie du nom, ce qui donne un tournoi toutes rondes. La formule se place après le nom et une virgule.
tournament-team-names = Il faut aux équipes deux noms différents, de { $letters } caractères au plus.
tournament-date-unreadable = Aucun tournoi n'a été ouvert : je ne sais pas lire la date `{ $text }`. Écrivez-la comme `1er mars` ou `2030-03-01`, avec une virgule avant la condition suivante.
tournament-date-past = Aucun tournoi n'a été ouvert : le { $moment } est déjà passé.
tournament-name-too-long = Le nom d'un tournoi peut compter { $letters } caractères au plus.
tournament-twin = Le tournoi { $number } porte le même nom, et il est { tournament-stage }.
tournament-announced = L'annonce est en route. Destinataires : { $count }.
tournament-too-few =
    { $format ->
        [teams] Il faut au moins un joueur par équipe.
        [groups] Il faut au moins { $least } joueurs pour ces poules.
       *[other] Il faut au moins deux joueurs pour un tournoi.
    }
tournament-start-missed = Le tournoi « { $tournament } » n'a pas pu débuter à sa date, faute d'inscrits. Il reste ouvert, et l'organisateur peut donner le départ avec `lancer { $number }`.

entry-refused =
    { $reason ->
        [banned] { $player } est sous le coup d'un bannissement, et ne peut pas s'inscrire au tournoi « { $tournament } ».
        [members] Le tournoi « { $tournament } » est réservé aux membres, et { $player } ne figure pas sur la liste du club.
        [server] Le tournoi « { $tournament } » appartient à un serveur Discord, et { $player } ne peut s'y inscrire que depuis ce serveur.
        [rating] La cote de { $player }, { $rating }, sort des limites du tournoi « { $tournament } ».
        [unreachable] Je ne peux pas inscrire { $player } au tournoi « { $tournament } » : cette personne ne m'a pas encore répondu, ou ne reçoit plus mes messages.
        [left] { $player } a quitté le tournoi « { $tournament } ».
        [entered] { $player } participe déjà au tournoi « { $tournament } ».
       *[full] Le tournoi « { $tournament } » n'a plus de place pour { $player }.
    }
entry-missing = { $player } ne participe pas au tournoi « { $tournament } ».
entry-which-team = Je n'ai rien fait. Indiquez aussi l'équipe : { $teams }.
entry-no-teams = Je n'ai rien fait : le tournoi « { $tournament } » n'a pas d'équipes, et je ne sais donc pas ce que signifie `{ $text }`.
entry-made-for-you = Un organisateur a fait votre inscription. Si vous ne voulez pas jouer, envoyez `quitter { $number }`.
tournament-no-byes = Le tournoi « { $tournament } » n'est pas au système suisse : personne ne peut sauter une ronde.
ladder-begun = L'échelle « { $tournament } » a commencé.
ladder-joined = Vous participez à l'échelle « { $tournament } ».
ladder-none = Le tournoi « { $tournament } » n'est pas une échelle.
ladder-nobody = Vous ne pouvez affronter personne pour le moment. { $rules }
ladder-out-of-reach = Pour le moment, vous ne pouvez affronter que { $players }.

act-opened = « { $title } » est ouvert.
act-begun = « { $title } » est lancé.
act-renamed = « { $title } » s'appelle désormais « { $new } ».
act-cancelled = « { $title } » est annulé.
act-entered = Inscription à « { $title } » : { $players }.
act-removed = { $player } ne fait plus partie de « { $title } », par décision d'un organisateur.
act-substituted = { $new } prend la place de { $old } dans « { $title } ».
act-bye = { $player } saute la ronde { $round } de « { $title } », et reçoit les points d'une nulle.

tournament-next-round = La ronde { $round } du tournoi « { $tournament } » est appariée. Les diagrammes suivent.
tournament-play-off = Votre match de la ronde { $round } du tournoi « { $tournament } » est à égalité : deux autres parties suivent. Si l'égalité persiste, la meilleure tête de série se qualifie.
tournament-bye = Vous n'avez pas d'adversaire à la ronde { $round } du tournoi « { $tournament } ». Cela compte comme une victoire.
tournament-no-show =
    { $early ->
        [yes] { $player } n'a pas joué et ne fait plus partie du tournoi. Aucune de ses parties ne compte.
       *[no] { $player } n'a pas joué et ne fait plus partie du tournoi. Une partie manquée vaut à son adversaire les points d'une nulle.
    }
tournament-cut-short = Il s'arrête après la ronde { $round }, car aucune autre ne peut être appariée sans que deux joueurs se retrouvent.
tournament-pairings-stand = Le tournoi « { $tournament } » a avancé depuis cette partie, et les qualifiés restent qualifiés.
tournament-game-goes-on = Le tournoi « { $tournament } » est annulé. Cette partie est classée et les dés ont été lancés : elle continue donc comme une partie ordinaire. Si les deux joueurs envoient `annuler`, elle se termine sans résultat.

tournament-running = Parties en cours :
tournament-game =
    Partie { $number }, ronde { $round } : { $white } – { $black }. { $clock ->
        [runs] { $mover } doit jouer avant le { $deadline }.
        [waits] C'est à { $mover } de jouer, et la pendule attend la remise du diagramme.
       *[none] C'est à { $mover } de jouer.
    }
tournament-more-games = Toutes les parties ne figurent pas ici. `tournoi { $number } ronde 1` montre une ronde, et `résultats { $number }` l'ensemble.
tournament-no-round = Le tournoi « { $tournament } » n'a pas de ronde { $round }.
table-cut = Pour la grille complète, envoyez : résultats { $number }
table-name = Nom
table-game = Partie
table-round = Rd
table-board = Table
table-group = Poule { $number }
table-final = Finale
table-results = Résultats
table-buchholz = Bh
table-board-count = ST
table-rounds-won = Rondes passées
table-provisional = Provisoire
table-bye = exempt
table-void = annulée
table-unplayed = { $score } non jouée
table-met =
    { $side ->
        [white] { $place }b
       *[black] { $place }n
    }

results-attached = Le fichier est joint.
results-limit = Je vous prépare au plus { $most } fichiers de résultats par jour.
sheets-none = Il n'y a pas encore de telle partie, et donc pas de feuille de partie.
sheets-too-many = Cela fait { $count } feuilles de partie, et je peux en envoyer { $most } à la fois. Demandez une seule ronde, comme avec `feuilles { $number } ronde 1`.
rating-list-title = Cotes de { $club }
subject-graph = La cote de { $player }
graph-none = { $player } n'a encore terminé aucune partie classée de ce genre.
