### Het lezen van een bericht, en de kanalen waarlangs het binnenkomt.

subject-your-message = Je bericht
subject-help = Hulp

## Een bericht waar de bot niets mee kan.

no-command = Ik heb in je bericht geen zet of opdracht gevonden, dus ik heb niets gedaan. Schrijf die op een aparte regel. Met `zeg` geef je iets door aan je tegenstander, en met `help` zie je de opdrachten.
did-you-mean = Ik heb niets gedaan. Bedoel je `{ $command }`? Schrijf dat op een aparte regel.
did-you-mean-usage = Ik heb niets gedaan. Bedoel je `{ $usage }`, zoals in `{ $example }`?
command-in-prose = Ik heb niets gedaan. Is `{ $line }` voor mij bedoeld, stuur het dan apart.
command-in-other-language = Ik heb niets gedaan, want ik lees je opdrachten in een andere taal. Stuur eerst `taal nederlands`.
argument-wrong = Ik heb niets gedaan. Schrijf `{ $usage }`, zoals in `{ $example }`.
move-in-sentence = Ik haal nooit een zet uit een zin, dus er is niets gespeeld. Is `{ $move }` je zet, stuur die dan apart.
move-unreadable = Ik kan `{ $line }` niet als zet lezen. Er is niets gespeeld. Een zet ziet eruit als { $examples }.
move-partly-read = Ik kan `{ $line }` niet helemaal lezen, dus er is niets gespeeld. Schrijf de hele zet op een aparte regel, en wat voor je tegenstander is op een andere regel, na `zeg`.
several-moves = Ik heb meer dan één zet gevonden, { $moves }, dus er is niets gespeeld. Stuur alleen de zet die je bedoelt.
try-beside-move = Er is niets gespeeld: stuur `probeer` of een zet, maar niet allebei tegelijk.
line-doubtful = `{ $line }` hoort misschien bij een zin of een ondertekening, dus ik heb niets gedaan. Bedoel je het echt, stuur het dan apart.
line-passed-over = Ik heb `{ $line }` overgeslagen. Is het voor mij bedoeld, stuur het dan apart.
send-by-itself = Ik heb niets gedaan: stuur `{ $command }` in een apart bericht.
remark-beside-challenge = Ik heb niets gedaan: ik weet niet voor wie je `zeg` bedoeld is. Stuur de uitdaging apart, en je berichtje als antwoord op een bord van die partij.
message-about-several-games = Ik heb niets gedaan: ik weet niet bij welke partij elke regel hoort. Begin elke regel met het nummer, zoals `partij 12`.
message-too-long = Ik heb niets gedaan: ik lees hoogstens { NUMBER($letters, useGrouping: 1) } tekens en { $lines } regels.
command-too-long = Ik heb niets gedaan: een opdracht mag hoogstens { $letters } tekens lang zijn.
too-many-commands = Ik heb niets gedaan: in een bericht mogen hoogstens { $most } opdrachten staan.
none-carried-out =
    { $number ->
        [0] Geen van de opdrachten die erbij stonden is uitgevoerd.
       *[other] Geen van je opdrachten voor partij { $number } is uitgevoerd.
    }
own-fault = Er ging bij mij iets mis, en ik heb niets gedaan. Sorry.
only-arbiter = Alleen een arbiter kan `{ $command }` gebruiken.
only-organiser = Alleen de organisator van de club kan dat doen.

## Welke partij bedoeld is.

no-such-match = Er is geen partij { $number } die jij kunt zien. Met `partijen` zie je die van jou.
not-your-match = Je speelt niet in partij { $number }.
match-state =
    { $state ->
        [offered] Partij { $number } is nog niet begonnen: de uitdaging wacht op `accepteren` of `weigeren`.
        [running] Partij { $number } is bezig.
        [finished] Partij { $number } is afgelopen.
       *[void] Partij { $number } is geannuleerd.
    }{ $open ->
        [0] { "" }
       *[other] { " " }Partij { $open } staat nog open: `{ $command } { $open }`.
    }
name-the-match = Noem de partij, zoals in `{ $example }`.
no-match-for = Je hebt geen partij waarin je `{ $command }` kunt gebruiken. Met `partijen` zie je je partijen, en met `uitdagen chebache computer` begin je er een.
which-match =
    Welke partij bedoel je? Begin met het nummer, zoals in `partij { $number } { $command }`.
    { $matches }

## Bevestiging door de afzender.

subject-confirm = Graag bevestigen
confirm-asked = Je hebt dit gevraagd: { $commands }.
confirm-asked-in = Je hebt dit gevraagd: { $commands } ({ $game }).
confirm-how = Antwoord met `ja` om te bevestigen. Was jij dit niet, doe dan niets; er gebeurt dan ook niets.
button-yes = Ja
yes-expired = Er wacht niets meer op dat `ja`. Het verzoek is al uitgevoerd, of het is verlopen.
yes-unasked = Ik heb niets gedaan. Stuur `ja` als antwoord op het bericht dat erom vraagt.
yes-not-alone = Ik heb niets gedaan: stuur alleen `ja`, zonder iets erbij.
token-of-another = Je antwoordt op een mail die naar een ander adres is gestuurd, dus ik heb niets gedaan. Antwoord vanaf het adres waar die mail naartoe ging, of schrijf een nieuwe mail.
subject-other-address = Een antwoord vanaf een ander adres
token-used-elsewhere = Op een mail aan jou kwam antwoord vanaf een adres dat niet van jou is, dus ik heb niets gedaan. Was jij het, antwoord dan vanaf dit adres. Met een bord dat je doorstuurt, kan niemand anders zetten.

## Grenzen aan antwoorden.

silence-begins = Je laatste { $most } berichten hebben niets veranderd. Omdat ze van een programma kunnen komen, beantwoord ik zulke berichten minstens { $time } niet meer. Een geldige zet als antwoord op je bord wordt altijd gespeeld en beantwoord.
stranger-last-answer = Dit is mijn laatste antwoord van vandaag, tenzij je een van mijn mails beantwoordt. Dan weet ik dat ze bij de juiste persoon aankomen.

## Mail.

mail-footer = Antwoord met "help" voor de opdrachten, of met "stop" als je geen mail meer wilt.
mail-board-alt = Het bord. Stuur "borden tekst" om het in letters te krijgen.
mail-too-complex =
    { $limit ->
        [size] Je mail is groter dan { $most } MB of langer dan { NUMBER($lines, useGrouping: 1) } regels, dus ik heb hem niet gelezen.
        [headers] Je mail heeft meer dan { $most } kB aan headers, dus ik heb hem niet gelezen.
        [tags] Je mail heeft meer dan { NUMBER($most, useGrouping: 1) } HTML-tags, dus ik heb hem niet gelezen.
        [depth] De HTML in je mail is meer dan { $most } niveaus diep, dus ik heb de mail niet gelezen.
       *[parts] Je mail heeft meer dan { $most } onderdelen, dus ik heb hem niet gelezen.
    } Stuur alleen de zet.
mail-encrypted = Je mail is versleuteld, dus ik kan hem niet lezen. Stuur hem zonder versleuteling.
mail-smime-damaged = Ik kan de S/MIME-verpakking van je mail niet openen. Stuur de mail zonder digitale handtekening.
mail-unreadable = Ik kan de codering van je mail niet lezen, dus ik heb niets gedaan. Probeer het met platte tekst.

## Discord.

discord-silenced = Ik heb niets gedaan. Wacht een minuut, of gebruik `/instellingen start` als je `stop` hebt gestuurd.
discord-other-server = Ik werk alleen op de servers van mijn eigen club.
discord-edited = Met een bewerkt bericht doe ik niets. Stuur het opnieuw.
discord-reply-hidden = Discord laat mij een antwoord alleen zien als het mij pingt, dus ik heb niets gedaan. Gebruik `/zet`.
discord-dms-closed = Dat antwoord is privé, en je privéberichten staan uit. Gebruik de slash-opdracht.
discord-which-game = Ik heb niets gedaan: `{ $text }` is geen nummer van een partij.
menu-choose = Kies

subject-several =
    { $waiting ->
        [0] Je partijen
       *[other] Je partijen: in { $waiting } ben je aan zet
    }
several-how = Met één antwoord kun je op alles reageren. Geef elke partij een regel die met het nummer begint, zoals `partij 12 32-28`.
button-write-moves = Mijn zetten invullen
line-unread = Ik kan `{ $line }` niet lezen als zet of opdracht, dus in die partij heb ik niets gedaan.

welcome = Hallo! Ik ben de scheidsrechter van { $club } en leid partijen Chebache en dammen per mail en chat. Met `cursus chebache` leer je een spel in vijf minuten, `uitdagen chebache computer makkelijk` begint een partij, en `help` toont de rest.
button-learn = Het spel leren
button-help = Help
answer-doubtful = Ik weet niet of dat een ja of een nee is, dus ik heb niets gedaan. De vraag staat nog open.
request-dropped = Goed, ik heb niets gedaan.
move-below-sign-off = `{ $move }` staat onder je ondertekening, waar ik nooit een zet uit haal, en is dus niet gespeeld. Bedoel je die zet, schrijf hem dan bovenaan.
chat-not-passed-on = { $player } heeft dit niet gezien: “{ $text }” Tik hieronder om het door te geven, of schrijf er `zeg` voor. Na `chat aan` geef ik zulke woorden altijd door.
chat-passed-on = Dit is doorgegeven aan { $player }: “{ $text }”
chat-for-nobody = Dit stond boven de eerste partij, dus niemand heeft het gezien: “{ $text }”
button-pass-on = Doorgeven
