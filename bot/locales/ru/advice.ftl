turn-two-numberings = В записи хода поля нумеруются по пути { colour-genitive }, а в этом описании — как на картинке.
