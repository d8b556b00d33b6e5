turn-two-numberings = La notation compte les cases du parcours des { colour } ; ces phrases reprennent les numéros de l'image.
