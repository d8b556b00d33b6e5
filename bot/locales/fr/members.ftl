help-members = Officiel : voir les membres, et les recevoir sous forme de tableur.
help-enrol = Officiel : admettre quelqu'un dans le club. Un message de bienvenue lui est envoyé.
example-enrol = admettre ada@example.org sous le nom Ada Lovelace
help-unenrol = Officiel : retirer quelqu'un de la liste des membres. Ses parties continuent.
example-unenrol = radier Bob
help-rename-member = Officiel : changer le nom sous lequel joue un membre.
example-rename-member = renommer-membre Bob en Robert Martin
help-readdress = Officiel : donner une nouvelle adresse à un membre qui a perdu sa boîte.
example-readdress = réadresser Bob vers bob@example.net
help-ban = Officiel : exclure quelqu'un. Ses parties et tournois en cours prennent fin pour de bon.
example-ban = bannir Bob pour insultes
help-unban = Officiel : lever un bannissement.
example-unban = débannir Bob
help-announce = Officiel : écrire à tout le club, ou aux joueurs d'un tournoi.
example-announce = annoncer au tournoi 3 La deuxième ronde commence lundi.
help-announcements = Désactiver ou réactiver les annonces du club.
example-announcements = annonces non
help-log = Officiel : lire ce qu'ont fait les officiels, du plus récent au plus ancien.
example-log = journal 2
help-stalled = Officiel : voir les parties signalées, en retard ou à l'arrêt.
help-report = Appeler un arbitre. Il reçoit votre texte, la partie et les messages qui y ont été échangés.
example-report = partie 12 signaler Mon adversaire m'insulte.
help-tell-players = Arbitre : écrire aux deux joueurs d'une partie.
example-tell-players = partie 12 écrire-aux-joueurs Merci de rester courtois.
help-address = Ajouter, changer ou retirer une adresse e-mail. Vous gardez parties, nom et classement.
example-address = adresse ajouter ada@example.net
help-addresses = Voir vos adresses e-mail.
help-unlink = Séparer votre e-mail de votre compte Discord. Le compte qui le demande garde toutes les parties.
argument-address = adresse
argument-page = page
about-member-name = Le nom sous lequel jouer
about-new-address = Sa nouvelle adresse e-mail
about-ban-reason = Le motif, communiqué à la personne et noté au journal
about-announced-event = Le numéro d'un tournoi ; à défaut, tout le club
about-announcement = Ce que vous voulez annoncer
about-log-page = 2 ou plus pour les actes plus anciens
about-report = Ce qui ne va pas
about-arbiter-words = Ce que vous voulez dire aux deux joueurs
about-address-step = L'ajouter, passer à cette adresse ou la retirer
about-address = Une adresse e-mail

only-officer = Seul un arbitre ou un organisateur peut utiliser `{ $command }`.
club-members-only = Je n'ai rien fait : { $club } est réservé à ses membres. Demandez votre admission au secrétariat. Si vous êtes membre sous un autre compte, réunissez les deux avec `lier`, ou avec `adresse ajouter` depuis cet autre compte.
challenge-not-member = { $player } n'est pas membre, et ce club est réservé à ses membres.
text-too-long = Je n'ai rien envoyé : le texte peut compter de 1 à { $letters } caractères.
subject-members = Membres
subject-membership = Votre adhésion
subject-enrolled = { $club } vous souhaite la bienvenue
roll-welcome = Vous êtes membre du club { $club }, sous le nom « { $player } ». J'en arbitre les parties : je vous envoie un diagramme, et vous répondez par votre coup. `tournoi` montre où vous inscrire, et `aide` tout ce que vous pouvez faire d'autre.
button-tournaments = Tournois
button-commands = Aide
members-count =
    { $count ->
        [one] Le club compte { $count } membre.
       *[other] Le club compte { $count } membres.
    }
members-no-roll = Personne n'a encore été admis ; voici donc tous ceux qui m'ont répondu : { $count }.
members-status =
    { $status ->
        [banned] compte banni
        [stopped] ne veut pas de messages
       *[bounced] injoignable
    }
roll-already-on = { $player } est déjà membre.
roll-not-on = { $player } ne figure pas sur la liste des membres.
roll-banned = { $player } fait l'objet d'un bannissement. `débannir` le lève.
roll-taken-off = { $officer } a retiré votre nom de la liste des membres du club. Vos parties continuent.
member-is-officer = { $player } fait partie des officiels. Il faut d'abord modifier la configuration du club.
member-renamed = { $officer } a changé votre nom. Vous jouez désormais sous le nom « { $name } ».
readdress-no-address = { $player } n'a pas d'adresse e-mail ici.
readdress-in-use = Je n'ai rien fait : un joueur utilise déjà { $address }.
readdressed-here = { $officer } a transféré les parties de { $player } à cette adresse. Si ce n'est pas vous, prévenez le club.
readdressed-away = { $officer } a transféré les parties de { $player } à une autre adresse. Il n'est plus possible de jouer depuis celle-ci. Si vous ne l'avez pas demandé, prévenez le club sans attendre.
ban-told = { $officer } a prononcé votre bannissement du club, et vos parties en cours prennent fin.{ ban-reason }
ban-reason =
    { $explained ->
        [yes] { " " }Motif : { $reason }
       *[no] { "" }
    }
ban-lifted = { $officer } a levé votre bannissement. Vous pouvez de nouveau jouer.
ban-none = { $player } ne fait l'objet d'aucun bannissement.
ban-refusal = Je n'ai rien fait : votre compte est banni de ce club. Vous pouvez encore utiliser `données`, `stop` et `effacer mon compte`.
ban-outlives-forgetting = Je ne garde qu'une empreinte de votre adresse, pour que le bannissement reste en vigueur.
link-banned = L'un de ces comptes est banni.

subject-announcement = { $audience } : annonce
subject-announcements = Annonces
announcement-heading =
    { $officer } écrit :
    { $text }
announcement-opt-out = `annonces non` met fin aux messages de ce genre.
announcement-audience =
    { $scope ->
        [tournament] L'annonce irait aux joueurs de ce tournoi. Destinataires : { $count }.
       *[club] L'annonce irait à tout le club. Destinataires : { $count }. Pour un seul tournoi, envoyez `annoncer au tournoi 3 TEXTE`.
    }
announcement-sent =
    { $count ->
        [one] Votre annonce part vers { $count } destinataire.
       *[other] Votre annonce part vers { $count } destinataires.
    }
announcements-on = Vous recevrez les annonces du club.
announcements-off = Vous ne recevrez plus d'annonces. Vos diagrammes arrivent comme avant.

oversight-running = Autres parties en cours dans le club : { $count }. `en-souffrance` montre celles qui sont à surveiller.
oversight-game =
    Partie { $number }, { $title }, { $white } – { $black } : { $status ->
        [until] coup { $turn }, à { $player } de jouer, échéance { $deadline }
        [running] coup { $turn }, à { $player } de jouer
       *[none] pas en cours
    }
subject-stalled = Parties à surveiller
stalled-none = Aucune partie n'est à surveiller.
stalled-unreachable = { $player } ne reçoit pas mes messages.
stalled-undelivered = Le diagramme n'a pas été remis : la pendule n'a donc pas démarré.
stalled-overdue = Le temps est écoulé, et le gain n'a pas été réclamé.
stalled-short-of-time = Le temps est presque écoulé, et un rappel a été envoyé.
stalled-idle = Personne n'a joué depuis { $time }.
report-heading = { $player } signale : { $text }
report-remarks = Les messages et mentions de cette partie :
report-remark = { $at } : { $remark }
report-said = { $player } a dit : { $text }
report-silent = Cette partie ne comporte ni message ni mention.
report-how = Un arbitre répond aux deux joueurs avec `partie { $number } écrire-aux-joueurs` suivi d'un texte. `aide officiels` donne la liste des décisions.
report-sent = Votre signalement est transmis, avec la partie et ses messages. Votre adversaire n'en sait rien. Aucun coup n'a été joué, et la pendule continue de tourner.
report-nobody = Je ne peux écrire à aucun arbitre ni organisateur étranger à cette partie : votre signalement attend donc sur la liste des officiels. Aucun coup n'a été joué, et la pendule continue de tourner.
report-waiting = La partie { $number } fait l'objet d'un signalement. Pour le lire, envoyez `en-souffrance` dans le serveur où vous êtes arbitre.
report-limit = Je transmets au plus { $most } signalements par jour et par joueur.
arbiter-writes = L'arbitre, { $arbiter }, écrit aux deux joueurs :

subject-log = Le journal des officiels
log-line =
    { $at }, { $officer } :
    { $act }
log-shell = en ligne de commande
log-empty = Le journal ne contient rien à cet endroit.
log-older = `journal { $page }` montre les actes plus anciens.
log-enrolled = { $player } devient membre.
log-unenrolled = { $player } ne figure plus sur la liste des membres.
log-renamed = { $player } change de nom : « { $old } » devient « { $new } ».
log-readdressed = { $player } passe de { $old } à { $new }.
log-banned = Le bannissement de { $player } est prononcé.{ ban-reason }
log-unbanned = Le bannissement de { $player } est levé.
log-announced = Annonce pour { $audience } (destinataires : { $count }) : { $text }
log-reported = La partie { $number } est signalée.
log-in-game = Partie { $number }, { $white } – { $black }. { $act }
log-told-players = Message aux deux joueurs : { $text }

addresses-listed = Vos adresses e-mail :
addresses-how = Par e-mail, les diagrammes vont à la première ; pour en changer, envoyez `notifications e-mail` depuis une autre. `adresse ajouter`, `adresse changer` et `adresse retirer` sont suivis d'une adresse.
address-question =
    { $step ->
        [add] { $player } demande à ajouter { $address } à ses adresses. Ne confirmez que si c'est vous : toutes les parties de cette adresse lui reviendront.
        [change] { $player } demande à passer à l'adresse { $address }. Ne confirmez que si c'est vous : toutes les parties de cette adresse lui reviendront.
       *[remove] { $player } demande à retirer { $address }. Il ne sera plus possible de jouer depuis cette adresse.
    }
address-asked = J'ai écrit à l'autre compte. Confirmez depuis ce compte pour terminer. Si vous n'y avez plus accès, adressez-vous à un officiel du club.
address-done =
    { $step ->
        [add] { $player } peut désormais jouer aussi depuis { $address }. Pour y recevoir les diagrammes, envoyez `notifications e-mail` depuis cette adresse.
        [change] { $player } joue désormais depuis { $address }, avec les mêmes parties et le même classement. L'ancienne adresse ne fonctionne plus.
       *[remove] { $address } n'est plus une adresse de { $player }.
    }
address-unreadable = Je n'ai rien fait : `{ $text }` n'est pas une adresse e-mail.
address-not-yours = { $address } n'est pas l'une de vos adresses. `adresses` en donne la liste.
address-already-yours = { $address } est déjà votre adresse.
address-last = C'est mon seul moyen de vous joindre. `adresse changer` la remplace, et `effacer mon compte` l'efface.
address-limit = Vous pouvez avoir { $most } adresses. Retirez-en d'abord une.
address-unreachable = Je ne peux pas écrire à l'autre compte pour le moment. Réessayez demain, ou adressez-vous à un officiel du club.
address-holds-office = { $address } figure parmi les officiels dans la configuration du club, qu'il faut d'abord modifier.
address-claimed = { $player } demande à reprendre cette adresse, avec tout ce qui s'y joue. Si c'est vous, envoyez d'ici `adresse ajouter`, suivi de votre autre adresse. Sinon, ne faites rien, et rien ne changera.
link-claimed = { $player } demande à lier son compte au vôtre, et ferait alors partie des officiels du club. Si c'est vous, envoyez `lier { $player }`. Sinon, ne faites rien, et rien ne changera.
address-former = C'est une ancienne adresse de { $player }. Donnez son nom.
address-taken-off = Je n'ai rien fait, et aucun coup n'a été joué : les parties de ce compte sont passées à un autre. Renvoyez votre message depuis cet autre compte. Pour repartir de zéro ici, envoyez `réactiver`.
unlink-none = Vous n'avez pas de compte lié.
unlinked = Vos comptes ne sont plus liés. Vos parties, votre nom et votre classement restent sur celui-ci.
unlinked-away = Ce compte n'est plus lié. Vos parties, votre nom et votre classement restent sur l'autre. `lier` les réunit de nouveau, et `réactiver` vous fait repartir de zéro ici.
