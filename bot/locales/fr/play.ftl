### Une partie, du défi au résultat.
###
### Le genre d'un nom est inconnu, et son initiale aussi : rien ne s'accorde avec lui, et ni « de »
### ni « que » ne le précèdent. Le message qui montre la position (board) est un « diagramme ».

subject-game = Partie { $number } : { $title }, { $players }

## Conditions.

clock-none = sans pendule
clock-per-move = { $time } par coup
clock-bank = { $bank } par camp, plus { $time } par coup
terms-set-up = depuis une position choisie
terms-public = en public
terms-carried-on =
    { $turns ->
        [one] suite d'une partie après { $turns } tour de jeu
       *[other] suite d'une partie après { $turns } tours de jeu
    }

## Défis.

invitation =
    { $side ->
        [none] { $challenger } défie { $player } : { $terms }. Les couleurs sont tirées au sort.
       *[other] { $challenger } défie { $player } : { $terms }. { $player } a les { colour }.
    }
invitation-audience = La partie, et ce que vous y écrivez avec `dire`, peuvent être suivis sur un serveur Discord.
invitation-how = Répondez `accepter` ou `refuser`. Vous jouerez ensuite en répondant à chaque diagramme par votre coup. `apprendre { $course }` enseigne le jeu en cinq minutes, et `règles { $game }` le résume en une page.
invitation-how-variant = Répondez `accepter` ou `refuser`. Vous jouerez ensuite en répondant à chaque diagramme par votre coup. `règles { $game }` résume les règles de ce jeu en une page.
challenge-sent =
    { $fate ->
        [behind-another] { $player } recevra votre défi après avoir répondu à un défi antérieur, ou après m'avoir écrit : { $terms }.
        [held] { $player } recevra votre défi dès que le quota d'e-mails du club aux nouveaux venus le permettra : { $terms }.
       *[sent] Votre défi a été envoyé à { $player } : { $terms }.
    } Vous recevrez le diagramme dès que le défi sera accepté. Pour le retirer, envoyez `annuler`.
challenge-yourself = Vous ne pouvez pas jouer contre vous-même, mais vous pouvez défier `ordinateur`.
challenge-unwelcome = { $player } n'accepte pas de défis de votre part.
challenge-unreachable = Je n'arrive pas à joindre { $player }. Demandez-lui de m'envoyer `réactiver`.
challenge-limit = Trop d'invitations sont parties aujourd'hui. Merci de réessayer demain.
challenge-declined = { $player } a refusé le défi.
challenge-called-off = { $player } a annulé la partie.
challenge-expired = Le défi est resté sans réponse pendant { $time }.
challenge-player-left = Votre adversaire a quitté le club.
challenge-paused =
    { $pause ->
        [stopped] { $player } ne veut plus recevoir de messages : le défi est donc annulé.
       *[bounced] { $player } est injoignable : le défi est donc annulé.
    }
challenge-restored = Ce défi a été rétabli d'après une sauvegarde du { $backup }. Il est de nouveau ouvert, avec de nouveaux dés. Empreinte des dés : `{ $hash }`
accept-own = Ce défi est le vôtre. C'est à votre adversaire de l'accepter.
games-limit = Vous avez atteint la limite de ce club pour les parties et les défis, qui est de { $most }.
game-misspelt = Aucun jeu ne s'appelle `{ $name }`. Vouliez-vous dire `{ $game }` ?
game-not-offered = Aucun jeu ne s'appelle `{ $name }`. Voici les jeux : { $games }.
term-unknown = Je n'ai rien fait : je ne connais pas la condition `{ $term }`.
time-zero = `{ $time }` ne laisse aucun temps.
clock-too-long = Une pendule peut accorder un an au plus. Au-delà, indiquez `sans pendule`.
record-needs-side = Pour poursuivre une partie, précisez votre camp : `avec les blancs` ou `avec les noirs`.
record-already-over = Cette partie est déjà terminée : { outcome-reason }.
record-missing = Placez le relevé d'une seule partie sous `depuis le relevé`, ou joignez son fichier.
record-other-game = Ce relevé est celui d'une partie de { $found }, et non de { $wanted }.

subject-seek = Un défi ouvert
seek-posted = { $player } cherche une partie : { $terms }. Elle commencera dès que quelqu'un d'autre enverra `chercher { $arguments }`.
seek-other = { $player } cherche une partie : { $terms }.
seek-ended = Vous ne cherchez plus de partie.
seek-terms = Un défi ouvert n'admet qu'une cadence et `public` : `chercher dames 3 jours`.

## Coups.

game-begun = La partie commence : { $terms }. { $white } a les Blancs et { $black } les Noirs.
round-begun = La ronde { $round } du tournoi « { $tournament } » commence : { $terms }. { $white } a les Blancs et { $black } les Noirs.
dice-hash = Empreinte des dés : `{ $hash }`
turn-played =
    { $cause ->
        [no-move] { $player } ne pouvait rien jouer, et son tour se note donc `{ $move }`
        [prepared] { $player } avait préparé la réponse `{ $move }`
        [forced] { $player } n'avait qu'un coup possible : `{ $move }`
       *[chosen] { $player } a joué `{ $move }`
    }
turn-yours = À vous de jouer, avec les { colour }.
turn-theirs = C'est à { $player } ({ colour }) de jouer.
roll-yours = Vous avez obtenu { $first } et { $second }.
roll-theirs = Les dés donnent { $first } et { $second }.
turn-how = Répondez par votre coup, par exemple `{ $move }`. `coups` montre ce que vous pouvez jouer, et `apprendre { $game }` vous enseigne le jeu en cinq minutes.
turn-how-variant = Répondez par votre coup, par exemple `{ $move }`. `coups` montre ce que vous pouvez jouer, et `règles { $game }` résume les règles de ce jeu en une page.
game-waiting = Cette partie vous attend.

move-refused =
    { $reason }
    Rien n'a été joué.
move-out-of-turn = C'est à { $player } de jouer : votre coup n'a donc pas été joué.
move-also-mentioned = Votre message contient aussi `{ $move }`, que vous pourriez également jouer : rien n'a donc été joué. Merci de n'envoyer que le coup voulu.
move-already-played = Ce coup est déjà joué, et ne compte qu'une fois.
board-out-of-date = Vous répondez à un diagramme qui n'est plus à jour : je n'ai donc rien fait. Voici la position actuelle.
board-after =
    { $turns ->
        [0] La position de départ.
       *[other] La position après `{ $move }`
    }

try-choose = Choisissez votre coup. Rien n'est joué avant votre confirmation.
try-preview = Rien n'est encore joué : ceci n'est qu'un aperçu de `{ $move }`.
try-confirm = Pour jouer ce coup, appuyez sur Confirmer ou envoyez `{ $move }`.

## Coups conditionnels.

if-list = Votre adversaire ne voit pas vos réponses :
if-none = Vous n'avez préparé aucune réponse.
if-form = Écrivez une variante ainsi : `si 19-23 alors 28x19, si 14x23 alors 37-32`.
if-with-dice = On ne peut pas préparer de réponses dans un jeu de dés.
if-on-own-turn = C'est à vous de jouer. Jouez d'abord ; la ligne `si` peut suivre votre coup.
if-game-over = La partie serait terminée avant `{ $move }`.
if-illegal =
    { $turns ->
        [0] `{ $move }` n'est pas jouable. { $reason }
       *[other] `{ $move }` n'est pas jouable après `{ $line }`. { $reason }
    }
if-conflict = Vous répondez déjà à `{ $line }` par `{ $answer }`. `si rien` efface vos variantes.
if-limit = Vous pouvez préparer { $most } variantes au plus par partie. `si rien` efface les vôtres.

## Propositions et messages.

offer-draw = { $player } propose la nulle.
offer-takeback = { $player } demande à reprendre { $turns }.
offer-abort = { $player } demande à annuler la partie. Une fois les dés lancés, il faut l'accord des deux camps.
offer-stands =
    { $offer ->
        [takeback] { $player } peut accepter la reprise en répondant `reprendre`.
        [abort] { $player } peut accepter l'annulation en répondant `annuler`.
       *[draw] { $player } peut accepter la nulle en répondant `nulle`.
    } Sinon, la partie continue.
offer-repeated = Votre demande `{ $command }` tient toujours, et attend la réponse de votre adversaire.
offer-limit = Je transmets au plus { $most } propositions et ajouts de temps par jour dans une même partie.
draw-with-computer = L'ordinateur joue chaque partie jusqu'au bout, mais vous pouvez `abandonner`.
takeback-in-tournament = En tournoi, seul un arbitre peut faire reprendre un coup.
takeback-no-turn = Vous n'avez aucun coup à reprendre.
abort-in-tournament = Une partie de tournoi ne s'annule pas. Vous pouvez l'`abandonner`, ou `quitter` le tournoi.
abort-too-late = Les deux camps ont joué : vous ne pouvez plus qu'`abandonner` ou proposer la `nulle`.
say-heading = { $player } dit :
say-passed-on = C'est transmis à { $player }. Aucun coup n'a été joué.
say-unreachable = Je n'arrive pas à joindre { $player } : votre message n'a donc pas été transmis.
say-limit = Je transmets au plus { $most } messages par jour dans une même partie.

## Pendules.

time-reminder = Rappel : il vous reste { $time }.
time-up-theirs = { $player } a dépassé son temps. Vous pouvez `réclamer` le gain, lui `donner 3 jours` de plus, ou simplement attendre : tant que vous ne réclamez pas, votre adversaire peut encore jouer.
time-up-yours = Votre temps est écoulé, et { $opponent } peut maintenant réclamer le gain. Tant que ce n'est pas fait, vous pouvez encore jouer.
time-given = { $player } donne { $time } de plus à { $opponent }.
give-in-tournament = En tournoi, seul un arbitre peut ajouter du temps.
game-has-no-clock = Cette partie se joue sans pendule.
claim-too-early = Le temps de votre adversaire n'est pas écoulé : il n'y a donc rien à réclamer.
opponent-paused =
    { $pause ->
        [stopped] { $player } ne veut plus recevoir de messages. Sa pendule continue de tourner.
       *[bounced] { $player } est injoignable. Sa pendule est arrêtée jusqu'à son prochain message.
    }

## Fin de partie.

ending =
    { $ending ->
        [resigned] Les { colour } ont abandonné.
        [out-of-time] Les { colour } ont dépassé leur temps.
        [left-club] Les { colour } ont quitté le club.
        [withdrew] Les { colour } se sont retirés du tournoi.
        [aborted] Les { colour } ont annulé la partie.
        [aborted-by-both] Les deux camps ont annulé la partie.
        [agreed-draw] Les deux camps ont convenu de la nulle.
        [abandoned] Personne n'a joué pendant 90 jours.
        [cancelled] Le tournoi a été annulé.
       *[arbiter] Un arbitre a décidé du résultat.
    }
ending-tag =
    { $ending ->
        [resigned] les { colour } ont abandonné
        [out-of-time] les { colour } ont dépassé leur temps
        [left-club] les { colour } ont quitté le club
        [withdrew] les { colour } se sont retirés du tournoi
        [aborted] les { colour } ont annulé la partie
        [aborted-by-both] les deux camps ont annulé la partie
        [agreed-draw] les deux camps ont convenu de la nulle
        [abandoned] personne n'a joué pendant 90 jours
        [cancelled] le tournoi a été annulé
       *[arbiter] un arbitre a décidé du résultat
    }
verdict-won = { $player } ({ colour }) gagne.
verdict-drawn = La partie est nulle.
verdict-void = La partie est sans résultat.
ratings-changed = Nouvelles cotes : { $ratings }.

## Remarques du relevé.

remark-takeback = Reprise d'un commun accord : { $turns }. La partie ne compte pas pour le classement.
remark-new-dice = Les lancers qui suivent celui-ci proviennent d'un nouveau secret. Empreinte des dés : `{ $hash }`
remark-put-back = La partie a été rétablie d'après une sauvegarde du { $backup }. Tout coup ultérieur est annulé.
remark-restored = La partie a été rétablie d'après une sauvegarde du { $backup }. Tout coup ultérieur est annulé, ainsi que l'éventuel résultat.
remark-restored-and-replayed = La partie a été rétablie d'après une sauvegarde du { $backup }. Les coups envoyés par e-mail depuis ont été rejoués. Si elle était terminée, ce résultat est annulé.
remark-time-out-undone = Le diagramme destiné aux { colour } n'a pas pu être distribué : la défaite au temps est donc annulée.
remark-adjudicated =
    { $verdict ->
        [white] L'arbitre { $arbiter } a déclaré la partie gagnée par les Blancs{ remark-reason }
        [black] L'arbitre { $arbiter } a déclaré la partie gagnée par les Noirs{ remark-reason }
        [draw] L'arbitre { $arbiter } a déclaré la partie nulle{ remark-reason }
       *[void] L'arbitre { $arbiter } a annulé la partie{ remark-reason }
    }
remark-extended = L'arbitre { $arbiter } a donné { $time } de plus aux { colour }{ remark-reason }
remark-rewound = L'arbitre { $arbiter } a fait reprendre { $turns }{ remark-reason }
remark-reopened = L'arbitre { $arbiter } a fait continuer la partie{ remark-reason }
remark-reason =
    { $explained ->
        [yes] { "\u00A0" }: { $reason }.
       *[no] { "." }
    }

arbiter-both-told = Je préviens les deux camps.
arbiter-own-game = Un arbitre ne peut pas arbitrer sa propre partie.
rewind-secret-shown = Le secret des dés a été dévoilé : cette partie ne peut donc pas continuer. Vous pouvez en fixer le résultat avec `arbitrer`.
rewind-player-left = L'un des joueurs est parti : cette partie ne peut donc pas continuer. Vous pouvez en fixer le résultat avec `arbitrer`.
rewind-already-there = La partie en est déjà à ce coup.

## L'ordinateur.

hint =
    Je jouerais `{ $move }`
    Rien n'est joué tant que vous n'envoyez pas de coup.
hint-only-computer = Les conseils sont réservés aux parties contre l'ordinateur.
computer-stays-out = Vous avez cette position dans une partie contre une personne : l'ordinateur ne s'en mêle donc pas.
computer-waits = Vous avez le trait dans cette position dans une partie contre une personne : l'ordinateur ne répondra qu'une fois que vous y aurez joué.
review-heading = Les coups qui ont coûté le plus cher à { $player } ({ colour }) :
review-faultless = Je n'ai trouvé aucune faute chez { $player } ({ colour }).
review-mistake =
    `{ $move }` a coûté { NUMBER($cost, minimumFractionDigits: 1) } { $unit ->
        [men]
            { $cost ->
                [one] pion
               *[other] pions
            }
       *[points]
            { $cost ->
                [one] point de chances de gain
               *[other] points de chances de gain
            }
    }. Il valait mieux jouer `{ $better }`
review-luck = Bilan des dés, en points de chances de gain : { $luck }.
review-how = `damier { $number } après 5` montre la position après le coup 5, et `analyser { $number } pdn` donne le relevé annoté.
review-no-turns = Cette partie n'a aucun coup à analyser.
analysis-for-members = Répondez à cet e-mail par `{ $command } { $number }`, pour que je sache que c'est bien vous.
analysis-under-way = J'y réfléchis encore.
analysis-limit =
    { $kind ->
        [hint] Je donne au plus { $most } conseils par personne et par jour.
       *[review] Je fais au plus { $most } analyses par personne et par jour.
    }

## Listes et relevés de parties.

subject-games = Vos parties
games-none = Vous n'avez pas encore de partie. Pour en commencer une, envoyez `défier chebache ordinateur facile`.
games-line =
    Partie { $number }, { $title } contre { $opponent } : { $status ->
        [sent] en attente de sa réponse
        [received] vous avez reçu un défi, `accepter { $number }`
        [drawn] nulle
        [won] vous avez gagné
        [lost] vous avez perdu
        [yours] à vous de jouer
       *[theirs] à votre adversaire de jouer
    }
transcript = Voici le relevé de la partie { $number }.
transcript-limit = Je vous prépare au plus { $most } feuilles de partie et animations par jour.
record-event = Partie par correspondance
subject-rules = Les règles : { $title }

## Libellés sous un diagramme, et boutons.

# Un deux-points suit ces trois libellés, d'où leur espace insécable.
label-deadline = Échéance{ "\u00A0" }
label-dice-hash = Empreinte des dés{ "\u00A0" }
label-dice-secret = Secret des dés{ "\u00A0" }
button-accept = Accepter
button-decline = Refuser
button-play = Jouer
button-make-move = Jouer un coup
button-moves = Voir mes coups
button-board = Voir la position
button-confirm = Confirmer
button-undo = Retour
button-agree =
    { $offer ->
        [takeback] Accepter la reprise
        [abort] Accepter l'annulation
       *[draw] Accepter la nulle
    }
button-claim = Réclamer le gain
button-give = Donner 3 jours
button-transcript = Relevé
button-rematch = Revanche

invitation-note = { $player } écrit : « { $note } »
invitation-about-chebache = Le Chebache est une course aux dés, comme le backgammon, sur deux parcours qui se croisent. On gagne en menant toutes ses pièces à l'Arrivée, et l'on peut en chemin renvoyer ou piéger celles de l'adversaire.
invitation-about-draughts = Aux dames, les pions avancent en diagonale et prennent en sautant. On gagne quand l'adversaire ne peut plus jouer.
invitation-note-refused = Rien n'a été envoyé : un mot pour une adresse e-mail est limité à { $letters } caractères, sans lien ni adresse.
clock-periods =
    { $moves ->
        [one] { $moves } coup en { $time }
       *[other] { $moves } coups en { $time }
    }

repeat-differs = Vous avez écrit `{ $move }`, mais le relevé indique `{ $recorded }` à cet endroit : rien n'a été joué. Comparez votre position à celle-ci.
repeat-unplayed = Je vois plus d'un coup, et `{ $move }` n'est pas encore au relevé : rien n'a été joué. N'envoyez que le vôtre.
repeat-only = `{ $move }` est donné pour le coup de votre adversaire, et aucun des vôtres ne le suit : rien n'a été joué.

offer-declined =
    { $offer ->
        [takeback] { $player } refuse la reprise.
        [abort] { $player } refuse d'annuler la partie.
       *[draw] { $player } refuse la nulle.
    }
offer-none = Aucune proposition de votre adversaire n'est en cours, je n'ai donc rien fait.
nudge = { $player } attend votre coup avec impatience.
nudge-sent = J'ai envoyé un rappel à { $player }.
nudge-own-turn = Il n'y a personne à relancer pour l'instant.
nudge-repeated = Vous avez déjà envoyé un rappel pour ce coup.
note-shown = Votre mémo : { $note }
note-kept = Ce mémo privé accompagnera vos diagrammes : { $note }
note-none = Vous n'avez pas de mémo dans cette partie.

games-last-move = dernier coup `{ $move }`
games-roll = dés { $first } et { $second }
games-deadline = jusqu'au { $deadline }
transcript-all = Voici les relevés de toutes vos parties.
