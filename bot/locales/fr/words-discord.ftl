command-take-on = relever-le-défi
command-live = en-direct
command-channel = salon
command-speak = parler
word-only-here = seulement ici
word-everywhere = partout
word-this-server = ce serveur | ici
word-share = partager
