### Ce que tapent les joueurs. La première graphie est celle que Tivit affiche.

word-this-language = français

## Commandes.

command-challenge = défier | défi
command-accept = accepter | j'accepte | accepte | j'accepte le défi | accepter le défi
command-decline = refuser | je refuse | je refuse le défi | refuser le défi
command-rematch = revanche
command-seek = chercher
command-move = jouer | coup
command-resign = abandonner | j'abandonne | j'abandonne la partie | abandonner la partie
command-draw = nulle | proposer nulle | proposer la nulle | je propose nulle | je propose la nulle | accepter la nulle | j'accepte la nulle
command-takeback = reprendre | reprendre mon coup | accepter la reprise | j'accepte la reprise
command-abort = annuler | annuler la partie | annuler le défi
command-say = dire | dire: | dire :
command-claim = réclamer | réclamer le gain | réclamer la victoire | je réclame le gain | je réclame la victoire
command-give = donner | accorder | je donne | j'accorde
command-if = si
command-board = damier | plateau | diagramme
command-moves = coups | mes coups | coups possibles
command-transcript = relevé | notation
command-games = parties | mes parties
command-try = essayer | essayer: | essayer : | essai
command-learn = apprendre
command-answer = répondre | réponse
command-help = aide
command-rules = règles
command-hint = conseil | indice
command-review = analyser | analyse
command-history = historique
command-openings = ouvertures
command-standings = classement | classements
command-block = bloquer
command-unblock = débloquer
command-open = ouvrir
command-begin = lancer | commencer | démarrer
command-join = participer | rejoindre | s'inscrire | m'inscrire | je m'inscris
command-withdraw = quitter | se retirer | me retirer | je me retire
command-tournament = tournoi | tournois
command-yes = oui | oui merci | oui, merci | confirmer | je confirme | oui je confirme | oui, je confirme
command-name = nom | pseudo
command-language = langue
command-timezone = fuseau | fuseau horaire
command-forced = coups-forcés | coup-forcé | forcé
command-leave = congé | congés | vacances
command-link = lier | associer
command-notices = notifications
command-stop = stop | désabonner | me désabonner | se désabonner
command-start = réactiver
command-data = données | mes données
command-forget = effacer | supprimer | oublier | oubliez | oublie
command-adjudicate = arbitrer
command-extend = prolonger
command-rewind = revenir

## Jeux. Les articles permettent d'écrire « apprendre les dames » et « règles du chebache ».

word-chebache = chebache | le chebache | du chebache
word-chebache-basic = chebache-simplifié | le chebache simplifié | du chebache simplifié
word-draughts = dames | dames-internationales | jeu de dames | les dames | des dames | le jeu de dames | du jeu de dames | les dames internationales | des dames internationales
word-english = dames-anglaises | anglaises | les dames anglaises | des dames anglaises
word-russian = dames-russes | russes | les dames russes | des dames russes
word-brazilian = dames-brésiliennes | brésiliennes | les dames brésiliennes | des dames brésiliennes
word-czech = dames-tchèques | tchèques | les dames tchèques | des dames tchèques
word-frisian = dames-frisonnes | frisonnes | les dames frisonnes | des dames frisonnes
word-frysk = frysk | frysk! | le frysk | du frysk
word-antidraughts = antidames | qui perd gagne | les antidames | des antidames
word-breakthrough = percée | la percée | de la percée
word-italian = dames-italiennes | italiennes | les dames italiennes | des dames italiennes
word-spanish = dames-espagnoles | espagnoles | les dames espagnoles | des dames espagnoles | dames-portugaises | portugaises
word-pool = pool | pool checkers | le pool | du pool

word-game = partie

## Un défi : défier bob aux dames avec les blancs, 3 jours par coup, public, depuis POSITION.

word-to = aux | au | à
word-against = contre | avec
word-please = s'il vous plaît | s'il te plaît | svp | stp | merci
word-as-white = avec les blancs | avec blancs
word-as-black = avec les noirs | avec noirs
word-public = public | publique | en public | partie publique
word-no-clock = sans pendule | sans cadence | sans limite de temps
word-days = jours | jour | j
word-hours = heures | heure | h
word-a-move = par coup | par tour
word-from = depuis | à partir de | à partir du
word-record = le relevé | relevé | ce relevé
word-computer = ordinateur | l'ordinateur | ordi | l'ordi
word-at-level = niveau | au niveau | en
word-easy = facile
word-normal = normal | moyen
word-hard = difficile

## Un tournoi : ouvrir dames Coupe d'hiver, aller-retour, 8 joueurs.

word-double = aller-retour | double | double tour
word-round-robin = toutes rondes | simple
word-players = joueurs | joueuses | participants

## Mots employés dans d'autres commandes.

word-then = alors
word-and = et
word-none = rien | aucun | aucune
word-at = après | après le coup | au coup | à
word-back-to = à | au coup | au tour
word-from-line = après | depuis
word-me = mon compte | moi | moi-même
word-on = oui | activé | activés | activer
word-off = non | désactivé | désactivés | désactiver
word-mail = e-mail | mail | courriel | par e-mail | par mail | par courriel
word-discord = discord | sur discord | par discord
word-pdf = pdf | en pdf
word-gif = gif | en gif
word-white = blancs | blanc
word-black = noirs | noir
word-draw = nulle
word-void = annulée | sans résultat
word-show = solution | montrer
word-skip = passer | suivant | suivante
word-stop = stop | arrêter
word-try = essayer
word-answer = répondre
word-basics = bases
word-playing = jeu
word-study = étude
word-club = club
word-you = profil
word-officers = officiels

## Mots reconnus, mais jamais affichés.

# Le deux-points écarte le « Nom : Dupont » d'une signature.
word-not-a-name = de | du | des | d'un | d'une | et | est | :
word-reserved = ordinateur | arbitre | organisateur | organisatrice | ancien membre | blancs | noirs
word-wish-challenge = jouer | nouvelle | inviter
word-wish-games = statut | état
word-wish-takeback = retour | défaire | reprise

## Première ligne de chaque e-mail. Une formulation remplacée doit rester ici, après la nouvelle.

word-marker = Tivit: tapez votre réponse au-dessus de cette ligne.

command-digest = résumé
command-receipts = accusés
command-chat = tchat | chat
command-boards = diagrammes
command-nudge = relancer
command-note = mémo | mémo: | mémo :
word-at-time = à
word-text = texte
word-picture = image | images
word-pdn = pdn | texte
word-all = tout | toutes

word-weeks = semaines | semaine
word-moves-in = coups en
word-since = du
word-until = au | jusqu'au
word-end = fin | terminer | annuler

word-your-move = votre coup | ton coup
word-my-move = mon coup | ma réponse | je joue
word-any = n'importe quoi | tout coup | quelconque

word-yes-word = oui | ouais | d'accord | bien sûr | volontiers | avec plaisir | entendu | ça marche | accepté | acceptée | pourquoi pas | pas de problème
word-no-word = non | pas maintenant | pas cette fois | je préfère pas | sans façon | je continue | refusé
word-polite = merci | merci beaucoup | s'il vous plaît | s'il te plaît | svp | désolé | désolée | bonne chance
word-doubt = mais | pas | peut-être | sauf | plus tard | attendez
word-greeting = bonjour | bonsoir | salut | cher | chère
word-not-a-note = que
word-yes-to-play = c'est parti | défi accepté | on joue | allons-y
word-disclaimer = confidentiel | destinataire
