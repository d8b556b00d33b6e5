### Een partij, van de uitdaging tot de uitslag. Van namen is het geslacht onbekend.

subject-game = Partij { $number }: { $title }, { $players }

## Voorwaarden.

clock-none = zonder klok
clock-per-move = { $time } per zet
clock-bank = { $bank } per speler, plus { $time } per zet
terms-set-up = vanaf een opgezette stand
terms-public = openbaar
terms-carried-on =
    { $turns ->
        [one] voortgezet na { $turns } beurt
       *[other] voortgezet na { $turns } beurten
    }

## Uitdagingen.

invitation =
    { $side ->
        [none] { $challenger } daagt { $player } uit: { $terms }. Om de kleur wordt geloot.
       *[other] { $challenger } daagt { $player } uit: { $terms }. { $player } speelt met { colour }.
    }
invitation-audience = De partij is te volgen op een Discord-server, net als wat je er met `zeg` bij schrijft.
invitation-how = Antwoord met `accepteren` of `weigeren`. Daarna speel je door elk bord met je zet te beantwoorden. Met `cursus { $course }` leer je het spel in vijf minuten, en `regels { $game }` geeft het op één pagina.
invitation-how-variant = Antwoord met `accepteren` of `weigeren`. Daarna speel je door elk bord met je zet te beantwoorden. `regels { $game }` geeft de regels van dit spel op één pagina.
challenge-sent =
    { $fate ->
        [behind-another] Je uitdaging gaat naar { $player } zodra die een eerdere uitdaging beantwoordt of mij schrijft: { $terms }.
        [held] Je uitdaging gaat naar { $player } zodra de club weer mail aan nieuwkomers mag sturen: { $terms }.
       *[sent] Je uitdaging is naar { $player } gestuurd: { $terms }.
    } Je krijgt het bord zodra de uitdaging is aangenomen. Met `annuleren` trek je de uitdaging in.
challenge-yourself = Je kunt niet tegen jezelf spelen, maar je kunt wel `computer` uitdagen.
challenge-unwelcome = { $player } neemt geen uitdagingen van je aan.
challenge-unreachable = Ik kan { $player } niet bereiken. Vraag of die mij `start` stuurt.
challenge-limit = Er zijn vandaag te veel uitnodigingen verstuurd. Probeer het morgen opnieuw.
challenge-declined = { $player } heeft de uitdaging geweigerd.
challenge-called-off = { $player } heeft de partij geannuleerd.
challenge-expired = Op de uitdaging is binnen { $time } geen antwoord gekomen.
challenge-player-left = De andere speler heeft de club verlaten.
challenge-paused =
    { $pause ->
        [stopped] { $player } heeft alle berichten stopgezet, dus de uitdaging vervalt.
       *[bounced] { $player } is niet bereikbaar, dus de uitdaging vervalt.
    }
challenge-restored = Deze uitdaging is hersteld uit een back-up van { $backup } en staat weer open, met nieuwe worpen. Controlecode van de worpen: `{ $hash }`
accept-own = Dat is je eigen uitdaging. Je tegenstander moet die accepteren.
games-limit = Je hebt { $most } partijen en uitdagingen, en dat is het maximum bij deze club.
game-misspelt = Er is geen spel dat `{ $name }` heet. Bedoel je `{ $game }`?
game-not-offered = Er is geen spel dat `{ $name }` heet. Je kunt kiezen uit: { $games }.
term-unknown = Ik heb niets gedaan: de voorwaarde `{ $term }` ken ik niet.
time-zero = `{ $time }` is helemaal geen tijd.
clock-too-long = De bedenktijd is hoogstens een jaar. Wil je meer, kies dan `zonder klok`.
record-needs-side = Wil je een partij voortzetten, zeg dan welke kleur je had: `met wit` of `met zwart`.
record-already-over = Die partij is al afgelopen: { outcome-reason }.
record-missing = Zet de notatie van één partij onder `vanaf notatie`, of stuur het bestand mee als bijlage.
record-other-game = Dat is een notatie van { $found }, niet van { $wanted }.

subject-seek = Tegenstander gezocht
seek-posted = { $player } zoekt een tegenstander: { $terms }. De partij begint zodra iemand anders `oproep { $arguments }` stuurt.
seek-other = { $player } zoekt een tegenstander voor { $terms }.
seek-ended = Je zoekt geen tegenstander meer.
seek-terms = Bij een oproep kun je alleen een speeltempo en `openbaar` opgeven: `oproep dammen 3 dagen`.

## Beurten.

game-begun = De partij is begonnen: { $terms }. { $white } speelt met wit en { $black } met zwart.
round-begun = Ronde { $round } van { $tournament } is begonnen: { $terms }. { $white } speelt met wit en { $black } met zwart.
dice-hash = Controlecode van de worpen: `{ $hash }`
turn-played =
    { $cause ->
        [no-move] { $player } kon niet zetten, dus de beurt is `{ $move }`
        [prepared] { $player } had dit antwoord klaargezet: `{ $move }`
        [forced] { $player } had maar één zet: `{ $move }`
       *[chosen] { $player } speelde `{ $move }`
    }
turn-yours = Jij bent aan zet, met { colour }.
turn-theirs = { $player } ({ colour }) is aan zet.
roll-yours = Je hebt { $first } en { $second } gegooid.
roll-theirs = De worp is { $first } en { $second }.
turn-how = Antwoord met je zet, bijvoorbeeld `{ $move }`. Met `zetten` zie je wat je kunt doen, en met `cursus { $game }` leer je het spel in vijf minuten.
turn-how-variant = Antwoord met je zet, bijvoorbeeld `{ $move }`. Met `zetten` zie je wat je kunt doen, en `regels { $game }` geeft de regels van dit spel op één pagina.
game-waiting = Deze partij wacht op jou.

move-refused =
    { $reason }
    Er is niets gespeeld.
move-out-of-turn = { $player } is aan zet, dus er is niets gespeeld.
move-also-mentioned = In je bericht staat ook `{ $move }`, en die zet kan ook, dus er is niets gespeeld. Stuur alleen de zet die je bedoelt.
move-already-played = Die zet is al gespeeld en telt maar één keer.
board-out-of-date = Je antwoordt op een verouderd bord, dus ik heb niets gedaan. Dit is de huidige stand.
board-after =
    { $turns ->
        [0] De beginstand.
       *[other] De stand na `{ $move }`
    }

try-choose = Kies je zet. Die wordt pas gespeeld als je bevestigt.
try-preview = Nog niet gespeeld: zo zou het bord eruitzien na `{ $move }`.
try-confirm = Wil je dit spelen, tik dan op Bevestigen of stuur `{ $move }`.

## Voorwaardelijke zetten.

if-list = Je tegenstander kan je antwoorden niet zien:
if-none = Je hebt geen antwoorden klaargezet.
if-form = Schrijf een variant zo: `als 19-23 dan 28x19, als 14x23 dan 37-32`.
if-with-dice = In een spel met dobbelstenen kun je geen antwoorden klaarzetten.
if-on-own-turn = Jij bent aan zet. Doe eerst je zet; de regel met `als` mag daaronder staan.
if-game-over = De partij zou al vóór `{ $move }` afgelopen zijn.
if-illegal =
    { $turns ->
        [0] `{ $move }` kan niet. { $reason }
       *[other] `{ $move }` kan niet na `{ $line }`. { $reason }
    }
if-conflict = Op `{ $line }` antwoord je al met `{ $answer }`. Met `als geen` wis je je varianten.
if-limit = Per partij kun je hoogstens { $most } varianten klaarzetten. Met `als geen` wis je ze.

## Voorstellen en berichtjes.

offer-draw = { $player } biedt remise aan.
offer-takeback = { $player } vraagt om { $turns } terug te nemen.
offer-abort = { $player } vraagt om de partij te annuleren. Na de eerste worp moeten beide spelers dat willen.
offer-stands =
    { $offer ->
        [takeback] { $player } kan dat toestaan door met `terugnemen` te antwoorden.
        [abort] { $player } kan daarmee instemmen door met `annuleren` te antwoorden.
       *[draw] { $player } kan het aanbod aannemen door met `remise` te antwoorden.
    } Anders gaat de partij door.
offer-repeated = Je voorstel (`{ $command }`) staat al open en wacht op je tegenstander.
offer-limit = Per partij geef ik hoogstens { $most } keer per dag een voorstel of extra tijd door.
draw-with-computer = De computer speelt elke partij uit, maar je kunt wel `opgeven`.
takeback-in-tournament = In een toernooi kan alleen een arbiter een partij terugdraaien.
takeback-no-turn = Je hebt geen zet om terug te nemen.
abort-in-tournament = Een toernooipartij kun je niet annuleren. Je kunt wel `opgeven` of je `terugtrekken`.
abort-too-late = Beide spelers hebben gezet, dus je kunt alleen nog `opgeven` of `remise` aanbieden.
say-heading = { $player } zegt:
say-passed-on = Dat is doorgegeven aan { $player }. Er is geen zet gespeeld.
say-unreachable = Ik kan { $player } niet bereiken, dus je berichtje is niet doorgegeven.
say-limit = Per partij geef ik hoogstens { $most } berichtjes per dag door.

## De klok.

time-reminder = Ter herinnering: je hebt nog { $time }.
time-up-theirs = De tijd van { $player } is om. Je kunt de winst `claimen`, extra tijd geven met `geef 3 dagen` of gewoon wachten: zolang je niet claimt, kan je tegenstander nog zetten.
time-up-yours = Je tijd is om, en { $opponent } kan nu de winst claimen. Tot dat gebeurt, kun je nog zetten.
time-given = { $player } geeft { $opponent } { $time } extra.
give-in-tournament = In een toernooi kan alleen een arbiter extra tijd geven.
game-has-no-clock = Deze partij wordt zonder klok gespeeld.
claim-too-early = De tijd van je tegenstander is nog niet om, dus er valt niets te claimen.
opponent-paused =
    { $pause ->
        [stopped] { $player } heeft alle berichten stopgezet. De klok loopt door.
       *[bounced] { $player } is niet bereikbaar. De klok staat stil tot je tegenstander mij weer schrijft.
    }

## Het einde.

ending =
    { $ending ->
        [resigned] { colour-capital } heeft opgegeven.
        [out-of-time] { colour-capital } heeft de bedenktijd overschreden.
        [left-club] { colour-capital } heeft de club verlaten.
        [withdrew] { colour-capital } heeft zich uit het toernooi teruggetrokken.
        [aborted] { colour-capital } heeft de partij geannuleerd.
        [aborted-by-both] De spelers hebben de partij geannuleerd.
        [agreed-draw] De spelers zijn remise overeengekomen.
        [abandoned] Er is 90 dagen niet gezet.
        [cancelled] Het toernooi is afgelast.
       *[arbiter] Een arbiter heeft de partij beslist.
    }
ending-tag =
    { $ending ->
        [resigned] { colour } heeft opgegeven
        [out-of-time] { colour } heeft de bedenktijd overschreden
        [left-club] { colour } heeft de club verlaten
        [withdrew] { colour } heeft zich uit het toernooi teruggetrokken
        [aborted] { colour } heeft de partij geannuleerd
        [aborted-by-both] de spelers hebben de partij geannuleerd
        [agreed-draw] de spelers zijn remise overeengekomen
        [abandoned] er is 90 dagen niet gezet
        [cancelled] het toernooi is afgelast
       *[arbiter] een arbiter heeft de partij beslist
    }
verdict-won = { $player } ({ colour }) wint.
verdict-drawn = De partij is remise.
verdict-void = De partij heeft geen uitslag.
ratings-changed = Nieuwe ratings: { $ratings }.

## Opmerkingen in de notatie.

remark-takeback = In overleg teruggenomen: { $turns }. De partij telt niet voor de rating.
remark-new-dice = De worpen hierna komen uit een nieuwe geheime code. Controlecode van de worpen: `{ $hash }`
remark-put-back = De partij is hersteld uit een back-up van { $backup }. Eventuele latere zetten zijn vervallen.
remark-restored = De partij is hersteld uit een back-up van { $backup }. Eventuele latere zetten en een eventuele uitslag zijn vervallen.
remark-restored-and-replayed = De partij is hersteld uit een back-up van { $backup }. De zetten die daarna zijn gemaild, zijn opnieuw gespeeld. Was de partij afgelopen, dan is die uitslag vervallen.
remark-time-out-undone = Het bord voor { colour } kwam onbestelbaar terug, dus het verlies op tijd is vervallen.
remark-adjudicated =
    { $verdict ->
        [white] Arbiter { $arbiter } heeft de partij gewonnen verklaard voor wit{ remark-reason }
        [black] Arbiter { $arbiter } heeft de partij gewonnen verklaard voor zwart{ remark-reason }
        [draw] Arbiter { $arbiter } heeft de partij remise verklaard{ remark-reason }
       *[void] Arbiter { $arbiter } heeft de partij ongeldig verklaard{ remark-reason }
    }
remark-extended = Arbiter { $arbiter } heeft { colour } { $time } extra gegeven{ remark-reason }
remark-rewound = Arbiter { $arbiter } heeft { $turns } teruggenomen{ remark-reason }
remark-reopened = Arbiter { $arbiter } heeft de partij laten hervatten{ remark-reason }
remark-reason =
    { $explained ->
        [yes] : { $reason }.
       *[no] { "." }
    }

arbiter-both-told = Beide spelers krijgen bericht.
arbiter-own-game = Een arbiter kan niet over een eigen partij beslissen.
rewind-secret-shown = De geheime code van de worpen is al bekendgemaakt, dus deze partij kan niet verder. Je kunt de partij wel `beslissen`.
rewind-player-left = Een van de spelers is vertrokken, dus deze partij kan niet verder. Je kunt de partij wel `beslissen`.
rewind-already-there = De partij staat al bij die zet.

## De computer.

hint =
    Ik zou `{ $move }` spelen.
    Er wordt pas iets gespeeld als je een zet stuurt.
hint-only-computer = Hints zijn er alleen in partijen tegen de computer.
computer-stays-out = Je hebt die stand in een partij tegen een mens, dus de computer houdt zich erbuiten.
computer-waits = Je bent in deze stand aan zet in een partij tegen een mens, dus de computer antwoordt pas als je daar hebt gezet.
review-heading = De zetten die { $player } ({ colour }) het meest kostten:
review-faultless = Bij { $player } ({ colour }) heb ik geen fouten gevonden.
review-mistake =
    { $unit ->
        [men] `{ $move }` kostte { NUMBER($cost, minimumFractionDigits: 1) } schijf. Beter: `{ $better }`
       *[points] `{ $move }` kostte { NUMBER($cost, minimumFractionDigits: 1) } procentpunt winstkans. Beter: `{ $better }`
    }
review-luck = Geluk met de dobbelstenen, in totaal: { $luck } procentpunt winstkans.
review-how = Met `bord { $number } na zet 5` zie je de stand na de vijfde zet, en met `analyse { $number } pdn` krijg je de notatie met commentaar.
review-no-turns = Die partij heeft geen zetten om te analyseren.
analysis-for-members = Beantwoord deze mail met `{ $command } { $number }`, zodat ik weet dat jij het bent.
analysis-under-way = Daar denk ik nog over na.
analysis-limit =
    { $kind ->
        [hint] Ik geef elke speler hoogstens { $most } hints per dag.
       *[review] Ik maak voor elke speler hoogstens { $most } analyses per dag.
    }

## Overzichten en notaties.

subject-games = Je partijen
games-none = Je hebt nog geen partijen. Met `uitdagen chebache computer makkelijk` begin je er een.
games-line =
    Partij { $number }, { $title } tegen { $opponent }: { $status ->
        [sent] je wacht op antwoord
        [received] je bent uitgedaagd: `accepteren { $number }`
        [drawn] remise
        [won] gewonnen
        [lost] verloren
        [yours] jij bent aan zet
       *[theirs] je tegenstander is aan zet
    }
transcript = Hier is de notatie van partij { $number }.
transcript-limit = Ik maak per dag hoogstens { $most } notatiebiljetten en animaties voor je.
record-event = Correspondentiepartij
subject-rules = Spelregels: { $title }

## Labels onder een bord, en knoppen.

label-deadline = Zetten vóór
label-dice-hash = Controlecode van de worpen
label-dice-secret = Geheime code van de worpen
button-accept = Accepteren
button-decline = Weigeren
button-play = Spelen
button-make-move = Een zet doen
button-moves = Mogelijke zetten
button-board = Bord tonen
button-confirm = Bevestigen
button-undo = Stap terug
button-agree =
    { $offer ->
        [takeback] Terugnemen toestaan
        [abort] Instemmen met annuleren
       *[draw] Remise aannemen
    }
button-claim = Winst claimen
button-give = 3 dagen geven
button-transcript = Notatie
button-rematch = Revanche

invitation-note = { $player } schrijft: “{ $note }”
invitation-about-chebache = Chebache is een race met dobbelstenen, zoals backgammon, over twee routes die elkaar kruisen. Je wint door al je stukken thuis te brengen, en onderweg kun je die van je tegenstander terugsturen of insluiten.
invitation-about-draughts = Bij dammen gaan je schijven schuin vooruit, en slaan ze door te springen. Je wint als je tegenstander geen zet meer heeft.
invitation-note-refused = Er is niets verstuurd: een bericht aan een mailadres mag { $letters } tekens hebben, zonder link of adres erin.
clock-periods =
    { $moves ->
        [one] { $moves } zet in { $time }
       *[other] { $moves } zetten in { $time }
    }

repeat-differs = Je schreef `{ $move }`, maar in de notatie staat daar `{ $recorded }`, dus er is niets gespeeld. Vergelijk je bord met dit bord.
repeat-unplayed = Ik zie meer dan één zet, en `{ $move }` staat nog niet in de notatie, dus er is niets gespeeld. Stuur alleen je eigen zet.
repeat-only = `{ $move }` is aangeduid als zet van je tegenstander, en er volgt geen zet van jou, dus er is niets gespeeld.

offer-declined =
    { $offer ->
        [takeback] { $player } wil de zet niet laten terugnemen.
        [abort] { $player } wil de partij niet annuleren.
       *[draw] { $player } slaat de remise af.
    }
offer-none = Er staat geen aanbod van je tegenstander open, dus ik heb niets gedaan.
nudge = { $player } kijkt uit naar je zet.
nudge-sent = Ik heb { $player } een herinnering gestuurd.
nudge-own-turn = Er valt nu niemand te herinneren.
nudge-repeated = Je hebt in deze beurt al een herinnering gestuurd.
note-shown = Je notitie: { $note }
note-kept = Alleen jij ziet deze notitie, die bij je borden staat: { $note }
note-none = Je hebt geen notitie in deze partij.

games-last-move = laatste zet `{ $move }`
games-roll = worp { $first } en { $second }
games-deadline = tot { $deadline }
transcript-all = Hier is de notatie van al je partijen.
