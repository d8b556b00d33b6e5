turn-two-numberings = La notation compte les cases du parcours des { colour } ; ces phrases reprennent les numéros de l'image, où { chebache-private-space } est leur case { $space }.
review-better = Vue du côté des { colour }, l'image montre `{ $label } { $better }` au lieu de `{ $played }`.
button-play-hint = Jouer ce coup
