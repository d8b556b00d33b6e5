### Les membres, leurs réglages, les tournois et les archives.

name-computer =
    Ordinateur ({ $level ->
        [easy] facile
        [normal] normal
        [hard] difficile
       *[other] niveau { $level }
    })
name-forgotten = Ancien membre { $number }

## Durées et dates.

duration-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
duration-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
duration-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
moment-format = EEE d MMM y 'à' HH:mm

## Les personnes et leurs réglages.

nobody-called = Je ne connais personne qui s'appelle `{ $name }`. Donnez son adresse e-mail ou son nom de joueur, ou mentionnez cette personne sur Discord.
address-not-allowed = Ce club ne peut pas envoyer d'e-mail à { $address }.
subject-name = Votre nom
name-changed = Vous jouez désormais sous le nom « { $name } ».
name-taken = Le nom `{ $name }` est déjà pris, ou ressemble trop à un nom déjà pris. Essayez-en un autre.
subject-language = Votre langue
language-changed = Je vous écris désormais en français.
language-which = Je vous écris en français. { $others }
language-unknown = Je ne connais pas la langue `{ $name }`. { $others }
subject-zone = Votre fuseau horaire
zone-changed = Votre fuseau horaire est { $zone }, où nous sommes le { $now }.
zone-unknown = Je ne connais pas ce fuseau. Indiquez une grande ville : `fuseau { $zone }`.
forced-on = Dès votre prochain tour, je jouerai votre coup quand il sera le seul possible.
forced-off = Dès votre prochain tour, j'attendrai votre coup même quand il sera le seul possible.
subject-leave = Votre congé
leave-taken = Vos pendules sont arrêtées jusqu'au { $until }. { leave-left }
leave-refused = Aucun congé n'a été pris. { leave-left }
leave-left =
    { $days ->
        [0] Il ne vous reste aucun jour de congé cette année.
        [one] Il vous reste { $days } jour de congé cette année.
       *[other] Il vous reste { $days } jours de congé cette année.
    }
leave-of-opponent = { $player } est en congé jusqu'au { $until }.
subject-blocked = Blocage
blocked = Vous avez bloqué `{ $name }`, qui n'en sait rien.
block-yourself = Vous ne pouvez pas vous bloquer vous-même.
subject-unblocked = Déblocage
unblocked = Aucun blocage ne vise désormais `{ $name }`.

## Comptes.

subject-accounts = Vos comptes
link-question =
    { $channel ->
        [discord] { $player }, sur Discord, affirme être vous.
       *[mail] { $player }, par e-mail, affirme être vous.
    } Si vous confirmez, cette personne pourra voir et jouer toutes vos parties.
link-asked = Je vous ai écrit sur cet autre compte. Répondez-y `oui` pour terminer.
link-done = Vos comptes sont liés, sous le nom « { $player } ». Choisissez où arrivent les diagrammes avec `notifications e-mail` ou `notifications discord`.
link-same-channel = `lier` réunit une adresse e-mail et un compte Discord qui ne sont pas encore liés.
link-taken = L'un de ces comptes est déjà lié à un autre.
link-opponents = Ces deux comptes ont joué l'un contre l'autre : ils ne peuvent donc pas appartenir à la même personne.
link-unreachable = Je ne peux pas écrire à votre autre compte pour le moment. Essayez `lier` depuis cet autre compte.
subject-notices = Vos notifications
notices-changed =
    { $channel ->
        [discord] Vos diagrammes arrivent désormais sur Discord.
       *[mail] Vos diagrammes arrivent désormais par e-mail.
    }
notices-not-linked =
    { $channel ->
        [discord] Je ne connais pas votre compte Discord.
       *[mail] Je ne connais pas votre adresse e-mail.
    } Utilisez d'abord `lier`.
subject-stopped = Envois arrêtés
stopped = Je ne vous écrirai plus, sauf si vous rejouez ou si vous envoyez `réactiver`.
subject-welcome = Bienvenue
started = Je vous écrirai ici. `aide` indique ce que vous pouvez faire.
subject-data = Vos données
data = Voici tout ce que je conserve sur vous.
subject-goodbye = Au revoir
forgotten = Votre compte est effacé. Ceci est mon dernier message.

## Classement.

subject-standings = Classement
standings = Voici le classement.
standings-none = Aucune partie classée n'est encore terminée.
standings-provisional = Une cote marquée `?` est provisoire : elle repose sur peu de parties ou peu d'adversaires.

## Tournois. Le mot « tournoi » précède le nom, et porte l'accord.

subject-tournament = Tournoi { $number } : { $tournament }
subject-tournaments = Tournois
tournaments-none = Il n'y a pas encore de tournoi.
tournament-how = Pour vous inscrire, envoyez `participer { $number }`. L'organisateur peut donner le départ avec `lancer { $number }`.
button-join = Participer
no-such-tournament = Il n'y a pas de tournoi { $number }. `tournoi` en donne la liste.
tournament-joined = Vous participez au tournoi « { $tournament } ». Vous recevrez vos diagrammes quand il commencera.
tournament-already-in = Vous participez déjà au tournoi « { $tournament } ».
tournament-not-in = Vous ne participez pas au tournoi « { $tournament } ».
tournament-left = Vous avez quitté le tournoi « { $tournament } ».
tournament-begun = Le tournoi « { $tournament } » a commencé. Les diagrammes suivent.
tournament-withdrawn = { $player } a quitté le tournoi, et perd ses parties en cours.
tournament-withdrawn-early = { $player } a quitté le tournoi, et aucune de ses parties ne compte.
tournament-over =
    { $count ->
        [0] Le tournoi « { $tournament } » est terminé. La première place n'est pas attribuée.
       *[other] Le tournoi « { $tournament } » est terminé. Première place : { $winners }.
    }

## Historique et ouvertures.

subject-history = Historique : { $player }
history-summary =
    { $player } compte { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }{ $imported ->
        [0] { "" }
        [one] , dont { $imported } importée
       *[other] , dont { $imported } importées
    } : { $score }.
history-score =
    { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    }, { $drawn ->
        [one] { $drawn } nulle
       *[other] { $drawn } nulles
    }, { $lost ->
        [one] { $lost } défaite
       *[other] { $lost } défaites
    }{ $unknown ->
        [0] { "" }
       *[other] , { $unknown } sans résultat
    }
history-no-games = aucune partie
history-against = { $player } contre { $rival } : { $score }.
history-against-you = { $player } contre vous : { $score }.
history-similar-names = Les archives contiennent aussi, avec un décompte à part, { $names }.
history-which-player = De qui s'agit-il ? Les archives contiennent { $names }.
history-none = Pour `{ $name }`, je n'ai aucune partie terminée que vous puissiez voir.
history-none-mentioned = Pour cette personne, je n'ai aucune partie terminée que vous puissiez voir.
history-none-own = Vous n'avez encore terminé aucune partie.
history-by-address = Ici, les adresses sont privées. Donnez le nom sous lequel joue cette personne.
subject-openings = Ouvertures : { $player }
openings-found =
    { $where ->
        [line] Voici ce que joue { $player } après `{ $line }` ({ $title }).
       *[start] Voici ce que joue { $player } en début de partie ({ $title }).
    }
openings-none =
    { $where ->
        [line] Je n'ai aucune partie de { $title } où { $player } a choisi un coup après `{ $line }`.
       *[start] Je n'ai aucune partie de { $title } où { $player } a choisi un coup d'ouverture.
    }
openings-bad-line = Je n'arrive pas à suivre `{ $move }`. { $reason }

## Tableaux. Un titre de colonne a 6 lettres au plus.

table-rating = Cote
table-games = Part.
table-won = Gagn.
table-drawn = Nul.
table-lost = Perd.
table-score = Score
table-points = Pts
table-tie-break = SB
table-withdrew = forfait
table-as = { colour }
table-most-met = Adversaires les plus fréquents
table-recent = Dernières parties
table-result =
    { $result ->
        [won] gain
        [drew] nulle
        [lost] perte
       *[unknown] ?
    }
table-against = c. { $opponent } ({ $notes })
table-openings =
    { $games ->
        [one] Avec les { colour }, { $games } partie
       *[other] Avec les { colour }, { $games } parties
    }
table-rarer =
    { $count ->
        [one] et { $count } choix plus rare
       *[other] et { $count } choix plus rares
    }

subject-settings = Vos réglages
digest-on = Vos nouvelles arrivent désormais en un e-mail par jour, à { $time } ({ $zone } ; `fuseau` permet d'en changer). Votre pendule tourne dès le coup adverse, et j'écris plus tôt si le temps presse. Je réponds aussitôt à vos messages.
digest-off = Vos nouvelles arrivent désormais aussitôt.
receipts-on = Vous recevez désormais aussi un diagramme après votre propre coup.
receipts-off = Je ne réponds plus à un coup qui est joué. Un coup refusé reçoit toujours une réponse.
chat-on = Ce que vous écrivez à côté d'un coup, ou en réponse à un e-mail d'une partie, va désormais à votre adversaire, sauf votre signature et les phrases qui citent un coup.
chat-off = Votre adversaire ne voit désormais que ce qui suit `dire`.
boards-text = Vos e-mails montrent désormais aussi le diagramme en lettres.
boards-picture = Vos e-mails ne montrent désormais le diagramme qu'en image.
time-of-day-unknown = `{ $text }` n'est pas une heure. Écrivez par exemple `18:00`.
dates-unknown = Je ne reconnais pas de jours à venir dans `{ $text }`. Écrivez par exemple `congé du 3 au 17 mars`.
leave-planned = Vos pendules seront arrêtées du { $since } au { $until }. { leave-left }
leave-overlaps = Aucun congé n'a été pris, car vous en avez un de prévu à partir du { $since }. `congé fin` l'annule.
leave-ended = Votre congé est terminé, et les jours inutilisés vous sont rendus. { leave-left }
leave-none = Vous n'êtes pas en congé, et n'en avez pas de prévu.
leave-over = { $player } est de retour de congé.
