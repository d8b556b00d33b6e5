### Les cours.

lesson-chebache-path-title = Votre parcours
lesson-chebache-path-teaching = Le Chebache est une course : vous avez les Blancs, et vos pièces suivent le parcours bleu, du Départ (`S`) à l'Arrivée (`F`), par les cases 1 à 17. Chaque dé déplace une pièce d'autant de cases qu'il indique. Un déplacement se note par ses deux cases, et un tour s'écrit donc comme `S-3 8-12`, ou en mots `du Départ à 3 et de 8 à 12`.
lesson-chebache-path-task = Avancez le pion de la case 4 avec le 5, et sortez un nouveau pion du Départ avec le 2.
lesson-chebache-path-hint = Le pion de la case 4 avance de cinq cases, jusqu'en 9. L'autre déplacement est celui d'un pion, de `S` à 2.
lesson-chebache-path-moral = Vous pouvez aussi jouer les deux dés avec la même pièce, et un double donne quatre déplacements.

lesson-chebache-tivits-title = Les Tivits
lesson-chebache-tivits-teaching = Les quatre carrés bleus, 2, 8, 10 et 16, sont vos Tivits. Un pion ne fait qu'avancer, sauf depuis un Tivit, d'où il peut aussi reculer.
lesson-chebache-tivits-task = Réunissez les pions des cases 4 et 10 sur la case 6.
lesson-chebache-tivits-hint = La case 10 est un Tivit : avec le 4, ce pion peut donc reculer en 6. Il reste le 2 pour le pion de la case 4.
lesson-chebache-tivits-moral = Le Roi, qui porte la couronne, peut reculer depuis n'importe quelle case.

lesson-chebache-stacks-title = Les piles
lesson-chebache-stacks-teaching = Les pièces d'une même case forment une pile, qui pèse 4 au plus : un pion pèse 1 et un Roi 2. Seule la pièce du dessus se déplace, et le déplacement d'un Roi se note avec un `K`, comme `K3-5`.
lesson-chebache-stacks-task = Un pion occupe la case 12. Portez le poids de cette pile à 4.
lesson-chebache-stacks-hint = Il manque un poids de 3 en 12 : votre Roi, en haut de la pile en 6, et le pion de la case 8.
lesson-chebache-stacks-moral = Rien ne peut se poser sur une pile pleine, mais toute pièce peut passer par-dessus.

lesson-chebache-attacks-title = Les attaques
lesson-chebache-attacks-teaching = Les cases impaires sont des intersections, par où passe aussi le parcours des Noirs. Amenez sur des pions noirs un poids au moins égal au leur, en un seul tour et depuis les cases de votre choix : ils retournent à leur Départ.
lesson-chebache-attacks-task = Renvoyez au Départ les deux pions noirs de la case 9.
lesson-chebache-attacks-hint = Deux pions pèsent 2 : deux des vôtres doivent donc se poser en 9. Lesquels en sont à 5 et à 3 cases ?
lesson-chebache-attacks-moral = Les cases paires ne sont qu'à vous : personne ne peut vous y attaquer. Les Noirs comptent depuis l'autre Départ : vos cases 1, 3 et 5 sont leurs 13, 15 et 17. La notation de leurs tours suit leurs numéros, mais mes phrases et mes images suivent les vôtres, et appellent leurs cases paires N2, N4, etc.

lesson-chebache-capture-title = Capturer un Roi
lesson-chebache-capture-teaching = Un Roi qui succombe à une attaque ne retourne pas au Départ. Il est capturé : il reste sur place, change de couleur et devient le vôtre.
lesson-chebache-capture-task = Capturez le Roi noir de la case 11.
lesson-chebache-capture-hint = Un Roi pèse 2 : deux pions doivent donc se poser en 11. N'oubliez pas que la case 16 est un Tivit.
lesson-chebache-capture-moral = Votre nouveau Roi doit lui aussi atteindre l'Arrivée. Si une pile dépasse un poids de 4, ses pions en trop retournent au Départ.

lesson-chebache-jump-title = Le saut
lesson-chebache-jump-teaching = Après vos déplacements, vous pouvez faire un saut, sans dé, d'une case paire à la suivante, par-dessus une intersection que vous occupez, et le prolonger par-dessus d'autres. Notez-le après les déplacements, par sa première et sa dernière case séparées par `^`, comme `10^14`.
lesson-chebache-jump-task = Posez un pion en 5 et un autre en 7, puis faites sauter le pion de la case 4 par-dessus les deux.
lesson-chebache-jump-hint = Allez d'abord de 3 à 5 et de 6 à 7. Ajoutez ensuite le saut, qui part de 4 et finit en 8.
lesson-chebache-jump-moral = Plusieurs pièces du dessus d'une pile peuvent sauter ensemble : `2(4^8)`.

lesson-chebache-chebache-title = Le chebache
lesson-chebache-chebache-teaching = Trois cases occupées à la suite (impaire, paire, impaire) forment un chebache, qui contrôle une case des Noirs : ils ne peuvent pas s'y poser, et ont un tour pour la quitter ou briser le chebache par une attaque. Les pions qui y restent sont piégés et retournent au Départ, et un Roi piégé fait perdre la partie.
lesson-chebache-chebache-task = Le Roi noir se trouve entre 7 et 9. Menacez-le par un chebache sur vos cases 7, 8 et 9.
lesson-chebache-chebache-hint = Laissez en place le pion de la case 7, amenez les deux autres en 8 et en 9, et ne faites pas de saut.
lesson-chebache-chebache-moral = Les Noirs peuvent vous rendre la pareille : sur l'image, une case contrôlée est cerclée de rouge.

lesson-chebache-finish-title = L'Arrivée
lesson-chebache-finish-teaching = Vous gagnez en amenant toutes vos pièces à l'Arrivée (`F`), juste après la case 17. Il faut le compte exact, sauf pour votre pièce la plus en arrière, qui peut utiliser un dé plus fort.
lesson-chebache-finish-task = Gagnez la partie en un tour.
lesson-chebache-finish-hint = Le 2 est le compte exact pour le pion de la case 16. Celui de la case 14 est le plus en arrière : il peut donc utiliser le 6.
lesson-chebache-finish-moral = La partie s'arrête aussitôt, et les dés restants ne se jouent pas.

lesson-draughts-numbers-title = Les numéros
lesson-draughts-numbers-teaching = Les cases foncées sont numérotées de 1 à 50 en partant du camp des Noirs, et vous avez les Blancs. Un pion avance d'une case en diagonale. Vous notez sa case de départ et sa case d'arrivée, comme `35-30`.
lesson-draughts-numbers-task = Avancez le pion 32 vers la droite.
lesson-draughts-numbers-hint = Cherchez la case 32 dans votre rangée la plus avancée, et lisez le numéro de la case libre au-dessus, à droite.
lesson-draughts-numbers-moral = Les numéros figurent sur chaque image : inutile de les apprendre par cœur.

lesson-draughts-capture-title = La prise est obligatoire
lesson-draughts-capture-teaching = Un pion prend en sautant par-dessus une pièce adverse voisine pour se poser sur la case libre derrière elle, en arrière comme en avant. Cela se note comme `28x17`. Si vous pouvez prendre, vous devez le faire.
lesson-draughts-capture-task = Trouvez le seul coup permis.
lesson-draughts-capture-moral = Comme votre adversaire doit prendre lui aussi, vous pouvez sacrifier un pion pour lui tendre un piège.

lesson-draughts-most-title = La prise majoritaire
lesson-draughts-most-teaching = Un pion qui peut encore prendre depuis la case où il se pose continue dans le même coup : c'est une rafle, dont vous ne notez que la première et la dernière case. Parmi toutes vos prises, vous devez en choisir une qui enlève le plus de pièces.
lesson-draughts-most-task = Deux de vos pions peuvent prendre. Jouez le bon.
lesson-draughts-most-moral = Seul le nombre compte : une dame vaut une pièce, comme un pion.

lesson-draughts-crowning-title = Aller à dame
lesson-draughts-crowning-teaching = Un pion qui termine son coup sur la dernière rangée, cases 1 à 5, devient dame. Une dame se déplace en diagonale d'autant de cases qu'elle veut, en avant comme en arrière.
lesson-draughts-crowning-task = Faites une dame.
lesson-draughts-crowning-hint = Votre pion 7 est à un pas de la dernière rangée, et l'une des cases devant lui est libre.
lesson-draughts-crowning-moral = Un pion qui ne fait que passer par la dernière rangée au cours d'une rafle reste un pion.

lesson-draughts-king-title = La dame
lesson-draughts-king-teaching = Une dame prend à distance : elle suit une diagonale, saute une pièce, se pose sur n'importe quelle case libre au-delà, et peut y changer de direction pour en prendre une autre. Vous gagnez lorsque votre adversaire ne peut plus jouer.
lesson-draughts-king-task = Gagnez la partie en un coup.
lesson-draughts-king-moral = Un camp bloqué perd aussi, même s'il lui reste des pièces.

## Suivre un cours.

subject-course = Cours de { $title }
course-heading = Leçon { $number } sur { $last } : { $title }
course-answer = Répondez par votre coup.
course-answer-in-server = Choisissez ci-dessous, ou utilisez `/répondre` : un coup tapé dans le fil d'une partie est joué dans cette partie.
course-commands = `apprendre solution` donne la réponse, `apprendre passer` passe à la suite, et `apprendre stop` arrête le cours.
course-draft = Pour l'instant : `{ $move }`. Choisissez la suite.
course-draft-whole = Pour l'instant : `{ $move }`. Confirmez si c'est votre réponse.
course-solution = La solution est `{ $move }`.
course-practise = Envoyez-la vous-même pour vous entraîner, ou continuez avec `apprendre passer`.
course-ended = Le cours est terminé.
course-first-game = `défier { $game } ordinateur facile` commence une partie à votre portée. En cours de partie, `essayer` montre l'effet d'un coup avant que vous le jouiez, et `règles { $game }` résume les règles en une page.
course-closed = Le cours est arrêté. Pour y revenir, envoyez `apprendre { $game } { $number }`.
course-resumed = Vous en étiez ici. Pour repartir du début, envoyez `apprendre { $game } 1`.
course-of-family = Ceci est le cours de { $title }. `règles { $game }` montre ce qui change.
course-no-such-lesson = Les leçons de ce cours vont de 1 à { $last }.
course-not-open = Vous ne suivez aucun cours. Pour en commencer un, envoyez `apprendre chebache` ou `apprendre dames`.
course-how = `apprendre` commence un cours.
course-real-game = Pour jouer dans une vraie partie, répondez à son diagramme ou donnez son numéro : `partie { $number } { $move }`.
answer-right = Exact !
answer-wrong = Ce coup est permis, mais ce n'est pas celui qui est demandé.
answer-no-course = J'ai pris cela pour la réponse à une leçon, mais vous ne suivez aucun cours : rien n'a donc été joué.

button-show-answer = Voir la solution
button-skip = Passer
button-stop = Arrêter
button-go-on = Continuer
button-do-it-myself = Essayer moi-même
button-play-computer = Défier l'ordinateur
