### La lecture d'un message, et les canaux par lesquels il arrive.

subject-your-message = Votre message
subject-help = Aide

## Un message sans suite.

no-command = Je n'ai trouvé ni coup ni commande dans votre message, et je n'ai donc rien fait. Écrivez votre coup ou votre commande sur une ligne à part. `dire` transmet un mot à votre adversaire, et `aide` donne la liste des commandes.
did-you-mean = Je n'ai rien fait. Vouliez-vous dire `{ $command }` ? Écrivez-le sur une ligne à part.
did-you-mean-usage = Je n'ai rien fait. Vouliez-vous dire `{ $usage }`, comme dans `{ $example }` ?
command-in-prose = Je n'ai rien fait. Si la ligne `{ $line }` m'est destinée, envoyez-la seule.
command-in-other-language = Je n'ai rien fait, car je lis vos commandes dans une autre langue. Envoyez d'abord `langue français`.
argument-wrong = Je n'ai rien fait. La commande s'écrit `{ $usage }`, comme dans `{ $example }`.
move-in-sentence = Je ne joue jamais un coup cité dans une phrase : rien n'a donc été joué. Si `{ $move }` est votre coup, envoyez-le seul.
move-unreadable = Je ne reconnais pas de coup dans `{ $line }`. Rien n'a été joué. Un coup s'écrit comme { $examples }.
move-partly-read = Je n'arrive pas à lire `{ $line }` en entier : rien n'a donc été joué. Écrivez tout le coup sur une ligne à part, et ce qui s'adresse à votre adversaire sur une autre, après `dire`.
several-moves = J'ai trouvé plusieurs coups, { $moves } : rien n'a donc été joué. Merci de n'envoyer que le coup voulu.
try-beside-move = Rien n'a été joué : envoyez `essayer` ou un coup, mais pas les deux à la fois.
line-doubtful = `{ $line }` fait peut-être partie d'une phrase ou d'une signature : je n'ai donc rien fait. Si c'est bien ce que vous voulez, envoyez cette ligne seule.
line-passed-over = Je n'ai pas tenu compte de la ligne `{ $line }`. Si elle m'est destinée, envoyez-la seule.
send-by-itself = Je n'ai rien fait : merci d'envoyer `{ $command }` sans rien d'autre.
remark-beside-challenge = Je n'ai rien fait : je ne sais pas à qui s'adresse votre `dire`. Envoyez le défi seul, puis votre mot en réponse à un diagramme de cette partie.
message-about-several-games = Je n'ai rien fait : je ne sais pas à quelle partie va chaque ligne. Commencez chacune par son numéro, comme `partie 12`.
message-too-long = Je n'ai rien fait : je lis au plus { NUMBER($letters, useGrouping: 1) } caractères sur { $lines } lignes.
command-too-long = Je n'ai rien fait : une commande peut compter { $letters } caractères au plus.
too-many-commands = Je n'ai rien fait : un message peut contenir { $most } commandes au plus.
none-carried-out =
    { $number ->
        [0] Aucune des commandes qui l'accompagnaient n'a été exécutée.
       *[other] Aucune de vos commandes pour la partie { $number } n'a été exécutée.
    }
own-fault = Une erreur s'est produite de mon côté, et rien n'a été fait. Toutes mes excuses.
only-arbiter = Seul un arbitre peut utiliser `{ $command }`.
only-organiser = Seul l'organisateur du club peut faire cela.

## De quelle partie il s'agit.

no-such-match = Il n'y a pas de partie { $number } que vous puissiez voir. `parties` donne la liste des vôtres.
not-your-match = Vous ne jouez pas dans la partie { $number }.
match-state =
    { $state ->
        [offered] La partie { $number } n'a pas commencé : le défi attend une réponse, `accepter` ou `refuser`.
        [running] La partie { $number } est en cours.
        [finished] La partie { $number } est terminée.
       *[void] La partie { $number } a été annulée.
    }{ $open ->
        [0] { "" }
       *[other] { " " }Le défi de la partie { $open } tient toujours : `{ $command } { $open }`.
    }
name-the-match = Précisez la partie, comme dans `{ $example }`.
no-match-for = Vous n'avez aucune partie où utiliser `{ $command }`. `parties` donne la liste des vôtres, et `défier chebache ordinateur` en commence une.
which-match =
    De quelle partie s'agit-il ? Commencez par son numéro, comme dans `partie { $number } { $command }`.
    { $matches }

## Vérification de l'expéditeur.

subject-confirm = Merci de confirmer
confirm-asked = Vous avez demandé { $commands }.
confirm-asked-in = Vous avez demandé { $commands } ({ $game }).
confirm-how = Répondez `oui` pour confirmer. Si cette demande ne vient pas de vous, ne faites rien : elle restera sans suite.
button-yes = Oui
yes-expired = Plus rien n'attend ce `oui`. La demande est déjà exécutée, ou elle a expiré.
yes-unasked = Je n'ai rien fait. Un `oui` doit répondre au message qui le demande.
yes-not-alone = Je n'ai rien fait : merci d'envoyer `oui` sans rien d'autre.
token-of-another = Vous répondez à un e-mail envoyé à une autre adresse : je n'ai donc rien fait. Répondez depuis l'adresse qui l'a reçu, ou écrivez un nouvel e-mail.
subject-other-address = Une réponse venue d'une autre adresse
token-used-elsewhere = Une réponse à un e-mail qui vous était destiné est venue d'une adresse qui n'est pas la vôtre : je n'ai donc rien fait. Si c'était vous, répondez depuis cette adresse-ci. Transférer un diagramme ne permet à personne de jouer à votre place.

## Limites des réponses.

silence-begins = Vos { $most } derniers messages n'ont rien changé. Au cas où ils viendraient d'un programme, je ne répondrai plus aux messages de ce genre pendant au moins { $time }. Un coup régulier envoyé en réponse à votre diagramme est toujours joué, et reçoit toujours une réponse.
stranger-last-answer = C'est ma dernière réponse aujourd'hui, sauf si vous répondez à l'un de mes e-mails : je saurai ainsi qu'ils arrivent à la bonne personne.

## E-mail.

mail-footer = Répondez « aide » pour voir les commandes, ou « stop » pour ne plus recevoir d'e-mails.
mail-board-alt = Le diagramme. Envoyez « diagrammes texte » pour l'avoir en lettres.
mail-too-complex =
    { $limit ->
        [size] Votre e-mail dépasse { $most } Mo ou { NUMBER($lines, useGrouping: 1) } lignes : je ne l'ai donc pas lu.
        [headers] Votre e-mail a plus de { $most } ko d'en-têtes : je ne l'ai donc pas lu.
        [tags] Votre e-mail a plus de { NUMBER($most, useGrouping: 1) } balises HTML : je ne l'ai donc pas lu.
        [depth] Votre e-mail contient du HTML imbriqué sur plus de { $most } niveaux : je ne l'ai donc pas lu.
       *[parts] Votre e-mail se compose de plus de { $most } éléments : je ne l'ai donc pas lu.
    } Merci de n'envoyer que le coup.
mail-encrypted = Votre e-mail est chiffré, et je ne peux pas le lire. Merci de l'envoyer sans chiffrement.
mail-smime-damaged = Je n'arrive pas à ouvrir l'enveloppe S/MIME de votre e-mail. Merci de l'envoyer sans signature électronique.
mail-unreadable = Je n'arrive pas à lire l'encodage de votre e-mail : je n'ai donc rien fait. Essayez en texte brut.

## Discord.

discord-silenced = Je n'ai rien fait. Attendez une minute ou, si vous avez envoyé `stop`, utilisez `/profil réactiver`.
discord-other-server = Je n'arbitre que sur les serveurs de mon club.
discord-edited = Je ne tiens pas compte d'un message modifié. Merci de le renvoyer.
discord-reply-hidden = Discord me cache les réponses qui ne me mentionnent pas : je n'ai donc rien fait. Utilisez `/jouer`.
discord-dms-closed = Cette réponse est privée, et vos messages privés sont fermés. Utilisez la commande slash.
discord-which-game = Je n'ai rien fait : `{ $text }` n'est pas un numéro de partie.
menu-choose = Choisir

subject-several =
    { $waiting ->
        [0] Vos parties
       *[other] Vos parties : à vous de jouer dans { $waiting }
    }
several-how = Une seule réponse suffit pour tout. Donnez à chaque partie une ligne qui commence par son numéro, comme `partie 12 32-28`.
button-write-moves = Écrire mes coups
line-unread = Je ne reconnais ni coup ni commande dans `{ $line }`, et n'ai donc rien fait dans cette partie.

welcome = Bonjour ! Je suis l'arbitre de { $club }, pour des parties de Chebache et de dames par e-mail ou messagerie. `apprendre chebache` enseigne un jeu en cinq minutes, `défier chebache ordinateur facile` lance une partie, et `aide` donne le reste.
button-learn = Apprendre le jeu
button-help = Aide
answer-doubtful = Je ne sais pas si c'est un oui ou un non, et n'ai donc rien fait. La question reste ouverte.
request-dropped = Entendu : je n'ai rien fait.
move-below-sign-off = `{ $move }` figure sous votre signature, où je ne prends jamais de coup : il n'a pas été joué. Si c'est votre coup, placez-le en tête.
chat-not-passed-on = { $player } n'a pas vu ceci : « { $text } » Pour le transmettre, appuyez ci-dessous ou faites-le précéder de `dire`. Après `tchat oui`, je transmets toujours ces mots.
chat-passed-on = Ceci est transmis à { $player } : « { $text } »
chat-for-nobody = Ceci précédait la première partie, et personne ne l'a donc vu : « { $text } »
button-pass-on = Transmettre
