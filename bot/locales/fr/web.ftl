help-signin = Recevoir un lien qui connecte un navigateur, pour y jouer sur le plateau.
help-sessions = Afficher les navigateurs connectés à votre nom.
help-signout = Déconnecter tous vos navigateurs, ou un seul par son numéro.
about-session = Le numéro du navigateur dans votre liste.
subject-sign-in = Votre lien de connexion
subject-sessions = Vos navigateurs
sign-in-how = Ouvrez ce lien dans le navigateur où vous voulez jouer. Il ne sert qu'une fois et reste valable { $time }. Ne le transmettez pas : il permet de jouer à votre place. Si vous ne l'avez pas demandé, ne faites rien.
sign-in-no-web = Ce club n'a pas de plateau dans le navigateur.
sign-in-limit = Vous avez déjà reçu { $most } liens aujourd'hui. Redemandez demain.
sessions-none = Aucun navigateur n'est connecté à votre nom.
sessions-how = `déconnexion` les déconnecte tous. Ajoutez un numéro pour n'en déconnecter qu'un.
session-line = { $number }. { $browser }, dernière utilisation : { $time }
session-ended = Le navigateur { $number } est déconnecté.
session-unknown = Vous n'avez pas de navigateur numéro { $number }. `sessions` en donne la liste.

web-open-board = Ouvrir le plateau
web-sign-in = Se connecter
web-sign-in-as = Se connecter en tant que { $player } ?
web-sign-in-warning = Ce navigateur pourra jouer vos parties, jusqu'à votre déconnexion.
web-sign-in-expired = Ce lien a déjà servi ou a expiré. Demandez-en un autre.
web-welcome = Il n'y a pas de mot de passe. Envoyez `connexion` à l'arbitre : vous recevrez un lien qui connecte ce navigateur.
web-newcomer = Première visite ? Envoyez `connexion` à { $address }.
web-address = Votre adresse, si vous jouez déjà ici
web-ask-link = M'envoyer un lien de connexion
web-link-sent = Si je peux vous écrire, un lien est en route. Cette page en envoie au plus { $most } par jour ; `connexion` en donne d'autres.
web-sign-out = Déconnecter
web-this-browser = celui-ci
web-account = Navigateurs et langue

web-send = Envoyer
web-send-how = Envoyer rédige le courriel. Votre coup compte une fois ce courriel parti de l'adresse qui a reçu ce plateau.
web-send-yourself = Pour jouer ce coup, répondez au plateau par `{ $move }`.
web-link-only = Voici le plateau tel qu'il a été envoyé. Pour voir la suite et jouer ici directement, connectez-vous : `connexion`.
web-link-unknown = Ce lien ne mène à aucun plateau. A-t-il été copié en entier ?
web-link-taken-back = Ce plateau ne fait plus partie de la partie. Ouvrez le plus récent.

web-place-empty = { $place } : vide
web-place-piece =
    { $place }: { colour }, { $piece ->
        [king] dame
       *[man] pion
    }
web-place-stack = { $place } : { colour }, pions : { $men }, Rois : { $kings }.
web-how-to-move = Touchez une pièce puis sa destination, ou faites-la glisser.
web-which = Quel coup ?
web-all-moves = Coups possibles
web-record = Le relevé
web-first = Le début
web-earlier = Coup précédent
web-later = Coup suivant
web-last = Le dernier coup
web-next-game = Partie suivante
web-hint = Conseil
web-offers = Nulle, reprise, abandon
web-offer-stands =
    { $offer ->
        [takeback] Votre adversaire demande à reprendre un coup.
        [abort] Votre adversaire demande à annuler la partie.
       *[draw] Votre adversaire propose la nulle.
    } Vous pouvez accepter ou continuer à jouer.
web-offer-draw = Proposer la nulle
web-take-back = Reprendre
web-resign = Abandonner
web-plan = Préparer une réponse
web-plan-how = Jouez le coup de votre adversaire, puis votre réponse. Vous pouvez continuer.
web-keep-line = Garder cette réponse
web-clear-lines = Les effacer
web-chat = Discussion

web-your-games = Vos parties
web-your-turn = À vous de jouer
web-their-turn = À votre adversaire de jouer
web-finished = Terminées
web-game = Jeu
web-opponent = Adversaire
web-challenge = Défier quelqu'un
web-name-or-address = Nom ou adresse
web-cancel = Annuler
web-close = Fermer
web-sent = Je vous l'ai envoyé.
web-sent-limit = Cette page vous envoie au plus { $most } fichiers par jour.
web-failed = Cela n'a pas abouti. Réessayez dans un instant : rien n'est joué deux fois.
web-no-page = Cette page n'existe pas pour vous.
web-needs-script = Il faut JavaScript pour toucher le plateau et se connecter.
web-trial-players = Les joueurs de l'essai
web-trial-mail = Courrier
web-trial-no-mail = Pas encore de courrier. Défiez un autre joueur, puis revenez.
