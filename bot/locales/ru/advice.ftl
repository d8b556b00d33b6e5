turn-two-numberings = В записи хода поля нумеруются по пути { colour-genitive }, а в этом описании — как на картинке, где { chebache-private-space } — поле { $space } { colour-genitive }.
review-better = На картинке, со стороны { colour-genitive }, — `{ $label } { $better }` вместо `{ $played }`.
button-play-hint = Сделать этот ход
