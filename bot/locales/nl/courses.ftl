### De cursussen. De standen staan in bot/courses.

lesson-chebache-path-title = Je route
lesson-chebache-path-teaching = Chebache is een race: jij hebt wit, en je stukken volgen de blauwe route van Start (`S`) over 1 tot en met 17 naar de Finish (`F`). Met elke dobbelsteen zet je één stuk zoveel velden als je ogen gooit. Een stap typ je als beginveld en eindveld, dus een beurt ziet eruit als `S-3 8-12`, of in woorden `Start naar 3 en 8 naar 12`.
lesson-chebache-path-task = Speel de 5 met de schijf op 4, en haal met de 2 een nieuwe schijf van Start.
lesson-chebache-path-hint = De schijf op 4 gaat vijf velden verder, naar 9. De andere stap doe je met een schijf van `S` naar 2.
lesson-chebache-path-moral = Je mag ook beide dobbelstenen voor één stuk gebruiken, en een dubbel geeft vier stappen.

lesson-chebache-tivits-title = Tivits
lesson-chebache-tivits-teaching = De vier blauwe vierkanten, 2, 8, 10 en 16, zijn jouw Tivits. Een schijf gaat alleen vooruit, maar vanaf een Tivit mag hij ook achteruit.
lesson-chebache-tivits-task = Breng de schijven op 4 en 10 samen op 6.
lesson-chebache-tivits-hint = Veld 10 is een Tivit, dus met de 4 kan die schijf terug naar 6. Dan blijft de 2 over voor de schijf op 4.
lesson-chebache-tivits-moral = De koning, het stuk met de kroon, mag vanaf elk veld achteruit.

lesson-chebache-stacks-title = Stapels
lesson-chebache-stacks-teaching = Stukken op hetzelfde veld vormen een stapel, die hoogstens 4 mag wegen: een schijf weegt 1 en een koning 2. Alleen het bovenste stuk mag een stap doen, en een stap van de koning typ je met een `K`, zoals `K3-5`.
lesson-chebache-stacks-task = Op 12 staat één schijf. Maak daar een stapel van die 4 weegt.
lesson-chebache-stacks-hint = Op 12 moet er nog 3 bij: je koning, die bovenop ligt op 6, en de schijf van 8.
lesson-chebache-stacks-moral = Op een volle stapel kan niets landen, maar elk stuk mag er wel overheen.

lesson-chebache-attacks-title = Aanvallen
lesson-chebache-attacks-teaching = De oneven velden zijn kruispunten, waar ook de route van zwart overheen loopt. Land je op zwarte schijven met minstens evenveel gewicht, dan gaan ze terug naar hun Start. Dat gewicht mag je in één beurt overal vandaan halen.
lesson-chebache-attacks-task = Stuur de twee zwarte schijven op 9 terug naar Start.
lesson-chebache-attacks-hint = Twee schijven wegen 2, dus er moeten er twee van jou op 9 landen. Welke staan er 5 en 3 velden vandaan?
lesson-chebache-attacks-moral = De even velden zijn alleen van jou, dus daar kan niemand je aanvallen. Zwart telt vanaf de andere Start, dus jouw 1, 3 en 5 zijn 13, 15 en 17 voor zwart. In de notatie van zwarts beurten staan de nummers van zwart, maar mijn zinnen en afbeeldingen gebruiken de jouwe, en noemen de even velden van zwart Z2, Z4 enzovoort.

lesson-chebache-capture-title = Een koning veroveren
lesson-chebache-capture-teaching = Een koning die een aanval verliest, gaat niet terug naar Start. Hij wordt veroverd: hij blijft staan, wisselt van kleur en is van jou.
lesson-chebache-capture-task = Verover de zwarte koning op 11.
lesson-chebache-capture-hint = Een koning weegt 2, dus er moeten twee schijven op 11 landen. Denk eraan dat 16 een Tivit is.
lesson-chebache-capture-moral = Ook je nieuwe koning moet naar de Finish. Wordt een stapel zwaarder dan 4, dan gaan de schijven die te veel zijn terug naar Start.

lesson-chebache-jump-title = De sprong
lesson-chebache-jump-teaching = Na je stappen mag je één keer gratis springen: van een even veld naar het volgende, over een kruispunt dat je zelf bezet, en zo verder over meer kruispunten. Typ na de stappen het eerste en het laatste veld met `^` ertussen, zoals `10^14`.
lesson-chebache-jump-task = Stap naar 5 en 7, en spring dan met de schijf op 4 over allebei heen.
lesson-chebache-jump-hint = Stap eerst van 3 naar 5 en van 6 naar 7. Schrijf daarachter de sprong, die op 4 begint en op 8 eindigt.
lesson-chebache-jump-moral = De bovenste stukken van een stapel kunnen ook samen springen: `2(4^8)`.

lesson-chebache-chebache-title = Chebache
lesson-chebache-chebache-teaching = Drie velden op rij (oneven, even, oneven) vormen een chebache, die één veld van zwart beheerst. Zwart mag daar niet landen, en heeft één beurt om er weg te gaan of de chebache met een aanval te breken. Schijven die blijven staan, zijn ingesloten en gaan terug naar Start; met een ingesloten koning is de partij verloren.
lesson-chebache-chebache-task = De zwarte koning staat tussen 7 en 9. Bedreig hem met een chebache op jouw velden 7, 8 en 9.
lesson-chebache-chebache-hint = Laat de schijf op 7 staan, stap met de andere twee naar 8 en 9, en spring niet.
lesson-chebache-chebache-moral = Zwart kan hetzelfde bij jou doen: op de afbeelding heeft een beheerst veld een rode ring.

lesson-chebache-finish-title = De Finish
lesson-chebache-finish-teaching = Je wint door al je stukken naar de Finish (`F`) te brengen, die direct na 17 ligt. Je moet er precies op uitkomen; alleen je achterste stuk mag een hogere worp gebruiken.
lesson-chebache-finish-task = Win de partij in deze beurt.
lesson-chebache-finish-hint = Met de 2 komt de schijf op 16 precies uit. De schijf op 14 is je achterste, dus die mag de 6 gebruiken.
lesson-chebache-finish-moral = De partij is meteen afgelopen, en wat er van de worp over is, wordt niet gespeeld.

lesson-draughts-numbers-title = De veldnummers
lesson-draughts-numbers-teaching = De donkere velden zijn vanaf de kant van zwart genummerd van 1 tot en met 50, en jij hebt wit. Een schijf gaat één veld schuin vooruit. Je typt het beginveld en het eindveld, zoals `35-30`.
lesson-draughts-numbers-task = Speel de schijf op 32 schuin naar rechts vooruit.
lesson-draughts-numbers-hint = Zoek 32 in je voorste rij, en lees het nummer van het lege veld rechts erboven.
lesson-draughts-numbers-moral = De nummers staan op elke afbeelding, dus je hoeft ze niet uit je hoofd te leren.

lesson-draughts-capture-title = Slaan is verplicht
lesson-draughts-capture-teaching = Een schijf slaat door over een aangrenzend stuk van de tegenstander naar het lege veld erachter te springen, vooruit of achteruit. Dat typ je als `28x17`. Als je kunt slaan, moet je slaan.
lesson-draughts-capture-task = Vind de enige zet die je mag spelen.
lesson-draughts-capture-moral = Omdat je tegenstander ook moet slaan, kun je een schijf offeren om een val te zetten.

lesson-draughts-most-title = Meerslag gaat voor
lesson-draughts-most-teaching = Kan een schijf na het slaan nog een keer slaan, dan gaat hij in dezelfde zet verder. Je typt alleen het eerste en het laatste veld. Kun je op meer manieren slaan, dan moet je zoveel mogelijk stukken slaan.
lesson-draughts-most-task = Twee van je schijven kunnen slaan. Kies de juiste slag.
lesson-draughts-most-moral = Alleen het aantal telt: een dam is één stuk, net als een schijf.

lesson-draughts-crowning-title = Dam halen
lesson-draughts-crowning-teaching = Een schijf die zijn zet eindigt op de damlijn, de velden 1 tot en met 5, wordt een dam. Een dam gaat over een schuine lijn zo ver als je wilt, vooruit of achteruit.
lesson-draughts-crowning-task = Haal een dam.
lesson-draughts-crowning-hint = Je schijf op 7 staat één stap van de damlijn, en een van de velden ervoor is leeg.
lesson-draughts-crowning-moral = Een schijf die tijdens een slag de damlijn alleen passeert, blijft een schijf.

lesson-draughts-king-title = De dam
lesson-draughts-king-teaching = Een dam slaat op afstand: hij gaat langs een schuine lijn over één stuk heen, komt neer op een vrij veld erachter en mag daar van richting veranderen om verder te slaan. Je wint als je tegenstander niet meer kan zetten.
lesson-draughts-king-task = Win de partij in één zet.
lesson-draughts-king-moral = Wie vaststaat, verliest ook, zelfs met nog stukken op het bord.

## Een cursus volgen.

subject-course = Cursus { $title }
course-heading = Les { $number } van { $last }: { $title }
course-answer = Antwoord met je zet.
course-answer-in-server = Kies hieronder, of gebruik `/antwoord`: een zet die je in de thread van een partij typt, wordt in die partij gespeeld.
course-commands = Met `cursus oplossing` zie je het antwoord, met `cursus overslaan` ga je verder en met `cursus stoppen` stop je.
course-draft = Tot nu toe: `{ $move }`. Kies het vervolg.
course-draft-whole = Tot nu toe: `{ $move }`. Bevestig als dat je antwoord is.
course-solution = De oplossing is `{ $move }`.
course-practise = Stuur die zelf om te oefenen, of ga verder met `cursus overslaan`.
course-ended = Dit is het einde van de cursus.
course-first-game = Met `uitdagen { $game } computer makkelijk` begin je een partij die je kunt winnen. In een partij zie je met `probeer` wat een zet doet voordat je die speelt, en met `regels { $game }` krijg je de regels op één pagina.
course-closed = De cursus is gestopt. Met `cursus { $game } { $number }` ga je weer verder.
course-resumed = Hier was je gebleven. Met `cursus { $game } 1` begin je opnieuw.
course-of-family = Deze cursus gaat over { $title }. Met `regels { $game }` zie je wat er anders is.
course-no-such-lesson = Die cursus heeft de lessen 1 tot en met { $last }.
course-not-open = Je bent niet met een cursus bezig. Met `cursus chebache` of `cursus dammen` begin je er een.
course-how = Met `cursus` begin je een cursus.
course-real-game = Wil je in een echte partij zetten, antwoord dan op het bord of noem de partij: `partij { $number } { $move }`.
answer-right = Goed!
answer-wrong = Die zet mag, maar is niet wat er gevraagd wordt.
answer-no-course = Ik las dat als antwoord op een les, maar je bent niet met een cursus bezig, dus er is niets gespeeld.

button-show-answer = Oplossing tonen
button-skip = Overslaan
button-stop = Stoppen
button-go-on = Verder
button-do-it-myself = Zelf doen
button-play-computer = Tegen de computer
