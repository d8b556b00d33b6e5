### Wat spelers typen om in het archief te zoeken. Zie words.ftl.

command-find = opzoeken | zoek op
command-prepare = voorbereiden | bereid voor | voorbereiding

word-for-opponent = op | voor
word-in-year = in | uit
word-since-year = sinds
word-event = toernooi | evenement
word-page = pagina
word-white-won = wit wint | wit won
word-black-won = zwart wint | zwart won
word-drawn = remise | remises
word-won = gewonnen | winst
word-lost = verloren | verlies
