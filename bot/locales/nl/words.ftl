### Wat spelers typen. De bot toont de eerste schrijfwijze en begrijpt ze allemaal.

word-this-language = nederlands

## Opdrachten. Niet "daag" (ook een groet), "zoek" of "speel" (daar beginnen gewone zinnen mee) en
## niet "les" (een Frans lidwoord).

command-challenge = uitdagen | daag uit
command-accept = accepteren | accepteer | ik accepteer | aannemen | neem aan
command-decline = weigeren | weiger | ik weiger | afwijzen
command-rematch = revanche
command-seek = oproep | zoek partij | zoek tegenstander
command-move = zet
command-resign = opgeven | ik geef op | geef op | ik geef het op
command-draw = remise | remise aanbieden | bied remise aan | ik bied remise aan | remise aannemen | remise accepteren | accepteer remise | ik accepteer remise | ik neem remise aan
command-takeback = terugnemen | neem terug | zet terugnemen
command-abort = annuleren | annuleer
command-say = zeg | zeg:
command-claim = claimen | claim | ik claim | winst claimen
command-give = geef | geven
command-if = als
command-board = bord | toon bord | diagram
command-moves = zetten | mogelijke zetten
command-transcript = notatie | partijnotatie
command-games = partijen | mijn partijen
command-try = probeer | probeer: | proberen
command-learn = cursus | leer | leren
command-answer = antwoord
command-help = help | hulp
command-rules = regels | spelregels
command-hint = hint | tip
command-review = analyse | analyseer | analyseren
command-history = historie
command-openings = openingen
command-standings = ranglijst | ratinglijst | klassement
command-block = blokkeer | blokkeren
command-unblock = deblokkeer | deblokkeren
command-open = open
command-begin = begin | beginnen
command-join = meedoen | doe mee | inschrijven
command-withdraw = terugtrekken | trek terug
command-tournament = toernooi | toernooien
command-yes = ja | ja graag | ja, graag
command-name = naam
command-language = taal
command-timezone = tijdzone
command-forced = gedwongen
command-leave = verlof
command-link = koppel | koppelen
command-notices = meldingen
command-stop = stop | afmelden
command-start = start
command-data = gegevens | mijn gegevens
command-forget = vergeet
command-adjudicate = beslis | beslissen
command-extend = verleng | verlengen
command-rewind = terugdraaien | draai terug

## De spellen.

word-chebache = chebache
word-chebache-basic = chebache-basis | chebache basisspel | chebache (basisspel)
word-draughts = dammen | internationaal dammen
word-english = engels dammen | engels
word-russian = russisch dammen | russisch
word-brazilian = braziliaans dammen | braziliaans
word-czech = tsjechisch dammen | tsjechisch
word-frisian = fries dammen | fries | oer alles
word-frysk = frysk | frysk!
word-antidraughts = weggeefdammen | antidammen
word-breakthrough = doorbraakdammen | doorbraak
word-italian = italiaans dammen | italiaans
word-spanish = spaans dammen | spaans | portugees dammen | portugees
word-pool = pool | pool checkers

## Een partij noemen: partij 12.

word-game = partij | spel

## Een uitdaging: uitdagen bob voor dammen met wit, 3 dagen per zet, openbaar, vanaf STAND.

word-to = voor | tot | voor een partij | voor een potje
word-against = tegen | met
word-please = alsjeblieft | alstublieft | graag | aub | a.u.b. | svp
word-as-white = met wit | als wit
word-as-black = met zwart | als zwart
word-public = openbaar
word-no-clock = zonder klok | geen klok
word-days = dagen | dag | d
word-hours = uur | uren | u
word-a-move = per zet | per beurt
# Niet "van", want dat komt in namen voor.
word-from = vanaf | vanuit
word-record = notatie | partijnotatie
word-computer = computer | de computer
word-at-level = op | op niveau | niveau
word-easy = makkelijk | gemakkelijk | makkelijke | de makkelijke
word-normal = normaal | normale | de normale
word-hard = moeilijk | moeilijke | de moeilijke

## Een toernooi: open dammen Winterbeker, dubbel, 8 spelers.

word-double = dubbel | dubbelrondig | dubbele
word-round-robin = rondtoernooi | enkel | enkelrondig
word-players = spelers | deelnemers

## Woorden binnen andere opdrachten.

word-then = dan
word-and = en
word-none = geen | wissen
word-at = na | na zet | bij | bij zet
word-back-to = naar | naar zet | tot | tot zet
word-from-line = na | vanaf
word-me = mij | me | mezelf | mijzelf
word-on = aan
word-off = uit
word-mail = mail | e-mail
word-discord = discord
word-pdf = pdf
word-gif = gif
word-white = wit
word-black = zwart
word-draw = remise
word-void = ongeldig
word-show = oplossing | toon
word-skip = overslaan | sla over
word-stop = stoppen | stop
word-try = probeer
word-answer = antwoord
word-basics = basis
word-playing = spelen
word-study = studie
word-club = club
word-you = instellingen
word-officers = leiding | wedstrijdleiding

## Woorden die de bot herkent maar nooit toont.

# Niet "de" en "van" alleen, want daar beginnen achternamen mee.
word-not-a-name = is | het | een | en | je | jouw | uw | van het | van een | van mijn | van je | van jouw | van deze | van die
word-reserved = tivit | computer | arbiter | scheidsrechter | organisator | wedstrijdleider | oud-speler | wit | zwart
word-wish-challenge = daag | uitdaging | speel | spelen | nieuw | nieuwe
word-wish-games = overzicht | status
word-wish-takeback = terug | ongedaan

## De eerste regel van elke mail. Een oude formulering moet als latere schrijfwijze blijven staan.

word-marker = Tivit: schrijf je antwoord boven deze regel.

command-digest = dagmail | dagoverzicht
command-receipts = bevestigingen
command-chat = chat
command-boards = borden
command-nudge = herinneren | herinner | por
command-note = notitie | notitie:
word-at-time = om
word-text = tekst
word-picture = plaatje | afbeelding
word-pdn = pdn | tekst
word-all = alles | alle

word-weeks = weken | week
word-moves-in = zetten in | zetten per
word-since = van | vanaf
word-until = tot en met | t/m | tot
word-end = einde | stop | uit | annuleren

word-your-move = jouw zet | je zet | uw zet
word-my-move = mijn zet | mijn antwoord | ik speel
word-any = willekeurig | elke zet | iets

word-yes-word = ja | jazeker | jawel | zeker | oké | okee | prima | is goed | akkoord | graag | natuurlijk | tuurlijk | doen we | afgesproken | aangenomen | geaccepteerd | bevestig | bevestigen | geen probleem
word-no-word = nee | neen | liever niet | nu niet | deze keer niet | geen interesse | ik speel door | doorspelen
word-polite = dank je | dank je wel | dankjewel | dank u | dank u wel | bedankt | hoor | alsjeblieft | alstublieft | helaas | succes
word-doubt = maar | niet | misschien | tenzij | later | wacht
word-greeting = hoi | hallo | dag | beste | geachte | goedemorgen | goedemiddag | goedenavond
word-not-a-note = dat
word-yes-to-play = uitdaging aangenomen | kom maar op | ik doe mee | laten we spelen
word-disclaimer = vertrouwelijk | geadresseerde
