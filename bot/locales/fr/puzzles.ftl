subject-puzzle = Problème { $number } : { $title }
puzzle-side = Vous avez les { colour }.
puzzle-so-far = Coups déjà joués : `{ $line }`
puzzle-task-line = Trouvez le premier coup d'une variante qui vous donne un net avantage.
puzzle-task-next = Trouvez votre coup suivant.
puzzle-task-turn = Trouvez le coup qui est nettement le meilleur.
puzzle-commands = `problème solution` donne la réponse, `problème passer` en propose un autre, et `problème stop` arrête.
puzzle-wrong = Ce coup est permis, mais il y a bien mieux.
puzzle-solved = Résolu !
puzzle-line = La variante complète est `{ $line }`.
puzzle-more = `problème { $game }` en donne un autre, et `problème-du-jour { $game }` un par jour.
puzzle-closed = Le problème est fermé.
puzzle-not-open = Aucun problème n'est en cours. `problème` vous en donne un.
puzzle-unknown = Le problème { $number } n'existe pas. `problème` vous en donne un.
puzzle-none = Je n'ai pas de problèmes pour ce jeu : { $title }.

subject-daily-puzzle = Un problème par jour
daily-puzzle-on = Vous recevrez désormais un problème chaque jour vers cette heure-ci, ou à l'heure de votre résumé. Voici le premier.
daily-puzzle-off = Il n'y aura plus de problème du jour.
daily-puzzle-how = `problème solution` donne la réponse, et `problème-du-jour non` arrête les problèmes du jour.
daily-puzzle-in-channel = Voici le problème du jour. Choisissez ci-dessous : personne d'autre ne verra votre réponse.
channel-puzzle-on = Je publierai ici un problème chaque jour vers cette heure-ci. `problème-du-salon non` y met fin.

help-puzzle = Résoudre une position tirée des parties de l'ordinateur.
example-puzzle = problème dames
help-daily-puzzle = Recevoir un problème chaque jour, ou y mettre fin avec `non`.
example-daily-puzzle = problème-du-jour dames
help-channel-puzzle = Admin du serveur : publier un problème par jour dans ce salon, ou y mettre fin avec `non`.
example-channel-puzzle = problème-du-salon dames
argument-puzzle = numéro
about-puzzle = Le numéro d'un problème, pour voir celui-là
about-daily-puzzle = Quel jeu, ou non pour arrêter

button-puzzles = Problèmes
button-puzzle = Résoudre un problème
button-next-puzzle = Problème suivant
button-daily-puzzle = Un par jour
button-daily-puzzle-off = Arrêter les problèmes du jour
