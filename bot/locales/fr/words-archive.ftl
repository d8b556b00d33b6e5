### Ce que les joueurs tapent pour chercher dans les archives. Voir words.ftl.

command-find = trouver | rechercher
command-prepare = préparer | préparation

word-for-opponent = pour
word-in-year = en
word-since-year = depuis
word-event = tournoi | épreuve
word-page = page
word-white-won = les blancs gagnent | gain des blancs
word-black-won = les noirs gagnent | gain des noirs
word-drawn = nulles | nulle
word-won = gagnées | victoires
word-lost = perdues | défaites
