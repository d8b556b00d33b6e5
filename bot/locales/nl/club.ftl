### Leden, hun instellingen, toernooien en het archief.

name-computer =
    Computer ({ $level ->
        [easy] makkelijk
        [normal] normaal
        [hard] moeilijk
       *[other] niveau { $level }
    })
name-forgotten = Oud-speler { $number }

## Tijdsduur en tijdstip.

duration-days =
    { $count ->
        [one] { $count } dag
       *[other] { $count } dagen
    }
duration-hours = { $count } uur
duration-minutes =
    { $count ->
        [one] { $count } minuut
       *[other] { $count } minuten
    }
moment-format = EEE d MMM y, HH:mm

## Spelers en hun instellingen.

nobody-called = Ik ken niemand die `{ $name }` heet. Geef een mailadres, een vermelding op Discord of de naam waaronder diegene speelt.
address-not-allowed = Deze club kan geen mail sturen naar { $address }.
subject-name = Je naam
name-changed = Je speelt nu onder de naam { $name }.
name-taken = De naam `{ $name }` is bezet, of lijkt te veel op een bezette naam. Probeer een andere.
subject-language = Je taal
language-changed = Ik schrijf je voortaan in het Nederlands.
language-which = Ik schrijf je in het Nederlands. { $others }
language-unknown = De taal `{ $name }` spreek ik niet. { $others }
subject-zone = Je tijdzone
zone-changed = Je tijdzone is { $zone }. Daar is het nu { $now }.
zone-unknown = Die tijdzone ken ik niet. Noem een grote stad: `tijdzone { $zone }`.
forced-on = Vanaf je volgende beurt zet ik voor je als je maar één geldige zet hebt.
forced-off = Vanaf je volgende beurt wacht ik op je zet, ook als je er maar één hebt.
subject-leave = Je verlof
leave-taken = Je klokken staan stil tot { $until }. { leave-left }
leave-refused = Er is geen verlof opgenomen. { leave-left }
leave-left =
    { $days ->
        [0] Je hebt dit jaar geen verlof meer over.
        [one] Je hebt dit jaar nog { $days } dag verlof over.
       *[other] Je hebt dit jaar nog { $days } dagen verlof over.
    }
leave-of-opponent = { $player } heeft verlof tot { $until }.
subject-blocked = Geblokkeerd
blocked = `{ $name }` is geblokkeerd en krijgt daar geen bericht van.
block-yourself = Je kunt jezelf niet blokkeren.
subject-unblocked = Gedeblokkeerd
unblocked = `{ $name }` is nu niet geblokkeerd.

## Accounts.

subject-accounts = Je accounts
link-question =
    { $channel ->
        [discord] { $player } zegt op Discord dezelfde persoon te zijn als jij.
       *[mail] { $player } zegt per mail dezelfde persoon te zijn als jij.
    } Als je dat bevestigt, kan diegene al je partijen zien en spelen.
link-asked = Ik heb je daar een bericht gestuurd. Antwoord daarop met `ja` om het af te ronden.
link-done = Je accounts zijn gekoppeld, onder de naam { $player }. Met `meldingen mail` of `meldingen discord` kies je waar je borden naartoe gaan.
link-same-channel = Met `koppel` verbind je een mailadres en een Discord-account die nog niet gekoppeld zijn.
link-taken = Een van die accounts is al aan een ander account gekoppeld.
link-opponents = Die twee hebben tegen elkaar gespeeld, dus ze kunnen niet dezelfde persoon zijn.
link-unreachable = Ik kan daar nu geen bericht naartoe sturen. Probeer `koppel` vanaf dat account.
subject-notices = Je meldingen
notices-changed =
    { $channel ->
        [discord] Je krijgt je borden voortaan via Discord.
       *[mail] Je krijgt je borden voortaan per mail.
    }
notices-not-linked =
    { $channel ->
        [discord] Ik ken je niet op Discord.
       *[mail] Ik ken je mailadres niet.
    } Gebruik eerst `koppel`.
subject-stopped = Gestopt
stopped = Ik schrijf je niet meer, tenzij je weer speelt of `start` stuurt.
subject-welcome = Welkom
started = Ik stuur je hier weer berichten. Met `help` zie je wat je kunt doen.
subject-data = Je gegevens
data = Dit is alles wat ik over je bewaar.
subject-goodbye = Tot ziens
forgotten = Je gegevens zijn gewist. Dit is mijn laatste bericht aan jou.

## Ratings.

subject-standings = Ranglijst
standings = De ranglijst.
standings-none = Er is nog geen partij uitgespeeld die voor de rating telt.
standings-provisional = Een rating met `?` is voorlopig: die berust op weinig partijen of weinig tegenstanders.

## Toernooien.

subject-tournament = Toernooi { $number }: { $tournament }
subject-tournaments = Toernooien
tournaments-none = Er zijn nog geen toernooien.
tournament-how = Je schrijft je in met `meedoen { $number }`. De organisator kan het toernooi starten met `begin { $number }`.
button-join = Meedoen
no-such-tournament = Er is geen toernooi { $number }. Met `toernooi` zie je welke er zijn.
tournament-joined = Je doet mee aan { $tournament }. Je krijgt je borden zodra het toernooi begint.
tournament-already-in = Je doet al mee aan { $tournament }.
tournament-not-in = Je doet niet mee aan { $tournament }.
tournament-left = Je hebt je teruggetrokken uit { $tournament }.
tournament-begun = { $tournament } is begonnen. De borden volgen.
tournament-withdrawn = { $player } heeft zich teruggetrokken en verliest de lopende partijen.
tournament-withdrawn-early = { $player } heeft zich teruggetrokken, en geen van de partijen van deze speler telt mee.
tournament-over =
    { $count ->
        [0] { $tournament } is afgelopen. Er is geen winnaar.
       *[other] { $tournament } is afgelopen. Eerste plaats: { $winners }.
    }

## Historie en openingen van een speler.

subject-history = Historie van { $player }
history-summary =
    { $player } heeft { $games ->
        [one] { $games } partij
       *[other] { $games } partijen
    } gespeeld{ $imported ->
        [0] { "" }
       *[other] , waarvan { $imported } geïmporteerd
    }: { $score }.
history-score =
    { $unknown ->
        [0] { $won } gewonnen, { $drawn } remise, { $lost } verloren
       *[other] { $won } gewonnen, { $drawn } remise, { $lost } verloren, { $unknown } zonder uitslag
    }
history-no-games = geen partijen
history-against = { $player } tegen { $rival }: { $score }.
history-against-you = { $player } tegen jou: { $score }.
history-similar-names = Ook in het archief, maar apart geteld: { $names }.
history-which-player = Welke speler bedoel je? Het archief kent { $names }.
history-none = Ik heb geen uitgespeelde partij van `{ $name }` die jij kunt zien.
history-none-mentioned = Ik heb geen uitgespeelde partij van die speler die jij kunt zien.
history-none-own = Je hebt nog geen partij uitgespeeld.
history-by-address = Adressen zijn hier privé. Geef de naam waaronder diegene speelt.
subject-openings = Openingen van { $player }
openings-found =
    { $where ->
        [line] Wat { $player } koos na `{ $line }` ({ $title }).
       *[start] Wat { $player } koos in de opening ({ $title }).
    }
openings-none =
    { $where ->
        [line] Ik heb geen partij ({ $title }) waarin { $player } een zet deed na `{ $line }`.
       *[start] Ik heb geen partij ({ $title }) waarin { $player } een openingszet deed.
    }
openings-bad-line = Ik kan `{ $move }` niet volgen. { $reason }

## Tabellen, die op een telefoon moeten passen. Een kolomkop heeft hoogstens 6 letters.

table-rating = Rating
table-games = Aantal
table-won = Winst
table-drawn = Rem.
table-lost = Verl.
table-score = Score
table-points = Pnt
table-tie-break = SB
table-withdrew = gestopt
table-as = met { colour }
table-most-met = Vaakst tegen
table-recent = Laatste partijen
table-result =
    { $result ->
        [won] winst
        [drew] remise
        [lost] verlies
       *[unknown] ?
    }
table-against = tegen { $opponent } ({ $notes })
table-openings =
    { $games ->
        [one] Met { colour }, { $games } partij
       *[other] Met { colour }, { $games } partijen
    }
table-rarer =
    { $count ->
        [one] en { $count } zeldzamere keuze
       *[other] en { $count } zeldzamere keuzes
    }

subject-settings = Je instellingen
digest-on = Je nieuws komt nu in één mail per dag, om { $time } ({ $zone }; wijzig dat met `tijdzone`). Je klok loopt vanaf de zet van je tegenstander, en ik schrijf eerder als de tijd dringt. Wat je stuurt, beantwoord ik meteen.
digest-off = Je nieuws komt nu meteen.
receipts-on = Je krijgt nu ook na je eigen zet een bord.
receipts-off = Ik beantwoord een gespeelde zet niet meer. Op een geweigerde zet krijg je wel antwoord.
chat-on = Wat je naast een zet schrijft, of als antwoord op een mail over een partij, gaat nu naar je tegenstander. Je ondertekening niet, en een zin met een zet erin ook niet.
chat-off = Je tegenstander ziet nu alleen wat na `zeg` komt.
boards-text = Je mails tonen het bord nu ook in letters.
boards-picture = Je mails tonen het bord nu alleen als afbeelding.
time-of-day-unknown = `{ $text }` is geen tijdstip. Schrijf het als `18:00`.
dates-unknown = Ik kan `{ $text }` niet lezen als dagen die nog komen. Schrijf bijvoorbeeld `verlof 3 tot en met 17 maart`.
leave-planned = Je klokken staan stil van { $since } tot { $until }. { leave-left }
leave-overlaps = Je hebt geen verlof opgenomen, want er staat al verlof gepland vanaf { $since }. `verlof einde` schrapt dat.
leave-ended = Je verlof is voorbij, en de ongebruikte dagen krijg je terug. { leave-left }
leave-none = Je hebt geen verlof, en er staat ook niets gepland.
leave-over = { $player } is terug van verlof.
