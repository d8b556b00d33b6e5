slash-game = partie
slash-study = étude
slash-club = club
slash-tournament = tournoi
slash-settings = profil
slash-organiser = organisateur
slash-arbiter = arbitre
slash-server = serveur
slash-show = voir
slash-about-game = Propositions, messages et relevé d'une partie
slash-about-study = Règles, conseils, analyses et préparation
slash-about-club = Les autres membres
slash-about-tournament = Voir un tournoi, y participer ou le quitter
slash-about-settings = Votre nom, votre langue, vos comptes et vos données
slash-about-organiser = Gérer le club et ses tournois
slash-about-arbiter = Arbitrer une partie
slash-about-server = Où le bot joue sur ce serveur, et dans quelle langue
option-variant = jeu
option-colour = couleur
option-level = niveau
option-clock = cadence
option-public = public
option-position = position
option-format = formule
option-rounds = rondes
option-teams = équipes
option-starts = début
option-players = joueurs
option-double = aller-retour
option-more = autres
about-colour = Votre couleur ; sinon, elle est tirée au sort
about-level = La force de l'ordinateur
about-clock = Par exemple : 3 jours, 30+1, sans pendule
about-public = Si l'on peut la suivre hors de ce serveur
about-position = Une position de départ
about-event-name = Le nom du tournoi
about-format = Par défaut, un toutes rondes
about-rounds = Le nombre de rondes d'un système suisse
about-teams = Pour un match par équipes, par exemple : Nord contre Sud
about-starts = Le jour où il débute, par exemple : 1 mars
about-seats = Il débute dès que ce nombre est atteint
about-double = Si chacun rencontre les autres deux fois
about-more-terms = D'autres conditions, séparées par des virgules

discord-help-move = Jouer votre coup, comme `32-28` ou, au Chebache, `2/7, 8\6`.
discord-help-answer = Répondre à une leçon ou à un problème.
discord-help-games = Voir vos parties, avec un lien vers leur fil.
discord-help-typed = Tapez ces commandes après m'avoir mentionné, ou en message privé. Chacune existe aussi en commande slash : tapez / puis son nom.
discord-confirm-how = Appuyez sur Oui pour confirmer. Sinon, il ne se passera rien.
discord-tournament-begun = Le tournoi a commencé.
discord-course-answer = Choisissez ci-dessous : un coup tapé dans le fil d'une partie est joué dans cette partie.
discord-seek-posted = { $player } cherche une partie : { $terms }. Elle commencera dès que quelqu'un relèvera le défi.

discord-welcome = Bonjour ! Je suis votre arbitre.
discord-card = Jouez à votre rythme : { $games }. Je vérifie chaque coup, et je vous préviens quand c'est à vous.
discord-pick-variant = Quel jeu ?
discord-pick-level = Un adversaire de quelle force ?
discord-pick-opponent = Qui défiez-vous ?
discord-form-label = Votre coup ; il est joué aussitôt
discord-alt-text = Le plateau. { board-from-side }.
discord-see-thread = Voyez { $thread }.
discord-level-for-computer = Rien n'a été fait : seul l'ordinateur a un niveau. Retirez le niveau ou l'adversaire.
discord-open-challenge-terms = Rien n'a été fait : un défi ouvert n'a ni couleur, ni position, ni message. Retirez-les, ou choisissez un adversaire.
discord-colours = { $white } a les Blancs et { $black } a les Noirs.
discord-challenge-off = Ce défi n'a plus cours.
discord-no-result = sans résultat
discord-team = { $team } : { $players }
discord-index = Les parties du tournoi { $tournament }
discord-index-how = Le jeu a commencé : vos positions sont sous Mes parties. Chaque partie reçoit son fil au premier coup.
discord-commands-changed = Je n'ai rien fait : mes commandes slash ont changé. Relancez Discord, puis réessayez.

button-record = Relevé
button-position = Position
button-as-text = Texte
button-flip = Tourner
button-more = Plus
button-type-move = Taper un coup
button-draw = Proposer la nulle
button-takeback = Reprendre
button-resign = Abandonner
button-hint = Conseil
button-courses = Apprendre
button-challenge = Défier
button-anyone = N'importe qui
button-my-games = Mes parties
button-all-commands = Toutes les commandes
button-share = Partager dans le salon
button-stop-seeking = Le retirer

help-take-on = Relever un défi ouvert, comme avec son bouton Jouer.
example-take-on = relever-le-défi 3
argument-offer = défi
about-open-challenge = Le numéro du défi ouvert
seek-gone = Ce défi n'est plus ouvert.
help-live = Voir les parties que vous pouvez suivre en ce moment.
subject-live = Parties à suivre
live-line = Partie { $number }, { $title } : { $white } – { $black }, tour { $turn }
live-none = Il n'y a aucune partie à suivre pour l'instant.
argument-where = où
argument-share = partager
about-standings-where = Seulement les joueurs de ce serveur
about-share = Le montrer à tout le salon
standings-of-server = Seuls les joueurs de ce serveur sont comptés.
standings-no-server = Demandez le classement d'un serveur sur ce serveur.

subject-server = Ce serveur
only-admin = Seule une personne qui gère un serveur Discord peut faire cela, sur ce serveur.
help-channel = Admin du serveur : décider si je joue dans ce salon.
example-channel = salon seulement ici
about-channel-setting = oui, non, seulement ici ou partout
channel-on = Je joue dans ce salon.
channel-closed = Je ne joue pas dans ce salon : l'admin du serveur en a décidé ainsi.
channels-all-but =
    { $count ->
        [0] Je joue dans tous les autres salons.
       *[other] Je joue dans tous les autres salons, sauf { $count }.
    }
channels-only =
    { $count ->
        [0] Je ne joue dans aucun autre salon.
       *[other] Je joue dans { $count } des autres salons.
    }
help-speak = Admin du serveur : choisir la langue de mes messages sur ce serveur, ou dans un salon.
example-speak = parler français
about-speak-where = Dans ce salon seulement, ou sur tout le serveur
speak-here = J'écrirai désormais en français dans ce salon.
speak-everywhere = J'écrirai désormais en français sur ce serveur.
