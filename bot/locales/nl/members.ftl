help-members = Leiding: bekijk de leden, en krijg ze als spreadsheet.
help-enrol = Leiding: maak iemand lid van de club. Het nieuwe lid krijgt een welkomstbericht.
example-enrol = lid-maken ada@example.org als Ada Lovelace
help-unenrol = Leiding: haal iemand van de ledenlijst. Lopende partijen gaan door.
example-unenrol = lid-schrappen Bob
help-rename-member = Leiding: wijzig de naam waaronder een lid speelt.
example-rename-member = hernoem-lid Bob naar Robert Smit
help-readdress = Leiding: geef een lid dat niet meer bij de oude mailbox kan een nieuw adres.
example-readdress = verhuis Bob naar bob@example.net
help-ban = Leiding: sluit iemand uit. Lopende partijen en deelname aan toernooien eindigen voorgoed.
example-ban = verban Bob wegens beledigingen
help-unban = Leiding: hef een verbanning op.
example-unban = ontban Bob
help-announce = Leiding: schrijf aan de hele club, of aan de spelers van één toernooi.
example-announce = omroepen aan toernooi 3 De tweede ronde begint maandag.
help-announcements = Zet de mededelingen van de club uit, of weer aan.
example-announcements = mededelingen uit
help-log = Leiding: lees wat organisatoren en arbiters hebben gedaan, het nieuwste eerst.
example-log = logboek 2
help-stalled = Leiding: bekijk de partijen met een klacht, in tijdnood of die stilliggen.
help-report = Roep een arbiter. Die krijgt je tekst, de partij en wat jullie daarin hebben gezegd.
example-report = partij 12 klacht Mijn tegenstander beledigt me.
help-tell-players = Arbiter: schrijf aan beide spelers van een partij.
example-tell-players = partij 12 schrijf-spelers Houd het alsjeblieft vriendelijk.
help-address = Voeg een mailadres toe, wijzig of verwijder het. Je houdt je partijen, naam en rating.
example-address = adres toevoegen ada@example.net
help-addresses = Bekijk je mailadressen.
help-unlink = Maak je mail en Discord los van elkaar. Het account waarvan je dit stuurt, houdt alle partijen.
argument-address = adres
argument-page = pagina
about-member-name = De naam waaronder het lid speelt
about-new-address = Het nieuwe mailadres
about-ban-reason = Waarom; de speler hoort het, en het komt in het logboek
about-announced-event = Het nummer van een toernooi; anders de hele club
about-announcement = Wat je wilt meedelen
about-log-page = 2 of hoger voor oudere handelingen
about-report = Wat er mis is
about-arbiter-words = Wat je beide spelers wilt zeggen
about-address-step = Toevoegen, erin wijzigen of verwijderen
about-address = Een mailadres

only-officer = Alleen een arbiter of organisator kan `{ $command }` gebruiken.
club-members-only = Ik heb niets gedaan: { $club } is alleen voor leden. Vraag de secretaris om je lid te maken. Ben je al lid met een ander account, verbind ze dan met `koppel`, of met `adres toevoegen` vanaf dat account.
challenge-not-member = { $player } is geen lid, en deze club is alleen voor leden.
text-too-long = Ik heb niets verstuurd: de tekst mag 1 tot { $letters } tekens lang zijn.
subject-members = Leden
subject-membership = Je lidmaatschap
subject-enrolled = Welkom bij { $club }
roll-welcome = Je bent lid van { $club }, onder de naam { $player }. Ik leid er de partijen: ik stuur je een bord, en jij antwoordt met je zet. Met `toernooi` zie je waaraan je kunt meedoen, en met `help` wat er verder kan.
button-tournaments = Toernooien
button-commands = Help
members-count =
    { $count ->
        [one] De club heeft { $count } lid.
       *[other] De club heeft { $count } leden.
    }
members-no-roll = Er is nog niemand lid gemaakt, dus dit is iedereen die mij ooit antwoordde: { $count }.
members-status =
    { $status ->
        [banned] verbannen
        [stopped] wil geen mail
       *[bounced] onbereikbaar
    }
roll-already-on = { $player } is al lid.
roll-not-on = { $player } staat niet op de ledenlijst.
roll-banned = { $player } is verbannen. Met `ontban` hef je dat op.
roll-taken-off = { $officer } heeft je van de ledenlijst van de club gehaald. Je partijen gaan door.
member-is-officer = { $player } is organisator of arbiter. Eerst moet de configuratie van de club worden aangepast.
member-renamed = { $officer } heeft je naam gewijzigd. Je speelt nu als { $name }.
readdress-no-address = { $player } heeft hier geen mailadres.
readdress-in-use = Ik heb niets gedaan: { $address } is bij een speler in gebruik.
readdressed-here = { $officer } heeft de partijen van { $player } naar dit adres verhuisd. Ben jij dat niet, laat het de club dan weten.
readdressed-away = { $officer } heeft de partijen van { $player } naar een ander adres verhuisd. Vanaf dit adres kan niet meer worden gespeeld. Heb je daar niet om gevraagd, laat het de club dan meteen weten.
ban-told = { $officer } heeft je uit de club verbannen, en je lopende partijen eindigen.{ ban-reason }
ban-reason =
    { $explained ->
        [yes] { " " }Reden: { $reason }
       *[no] { "" }
    }
ban-lifted = { $officer } heeft je verbanning opgeheven. Je kunt weer spelen.
ban-none = { $player } is niet verbannen.
ban-refusal = Ik heb niets gedaan: je bent uit deze club verbannen. Je kunt nog wel `gegevens`, `stop` en `vergeet mij` gebruiken.
ban-outlives-forgetting = Ik bewaar alleen een vingerafdruk van je adres, zodat de verbanning blijft gelden.
link-banned = Een van die accounts is verbannen.

subject-announcement = { $audience }: mededeling
subject-announcements = Mededelingen
announcement-heading =
    { $officer } schrijft:
    { $text }
announcement-opt-out = Met `mededelingen uit` krijg je zulke berichten niet meer.
announcement-audience =
    { $scope ->
        [tournament] Dit gaat naar de spelers van dat toernooi. Lezers: { $count }.
       *[club] Dit gaat naar de hele club. Lezers: { $count }. Voor één toernooi stuur je `omroepen aan toernooi 3 TEKST`.
    }
announcement-sent =
    { $count ->
        [one] Je mededeling gaat naar { $count } lezer.
       *[other] Je mededeling gaat naar { $count } lezers.
    }
announcements-on = Je krijgt de mededelingen van de club.
announcements-off = Je krijgt geen mededelingen meer. Je borden komen zoals altijd.

oversight-running = Andere lopende partijen in de club: { $count }. Met `vastgelopen` zie je welke aandacht vragen.
oversight-game =
    Partij { $number }, { $title }, { $white } – { $black }: { $status ->
        [until] zet { $turn }, { $player } is aan zet tot { $deadline }
        [running] zet { $turn }, { $player } is aan zet
       *[none] loopt niet
    }
subject-stalled = Partijen die aandacht vragen
stalled-none = Geen enkele partij vraagt aandacht.
stalled-unreachable = { $player } krijgt geen berichten van mij.
stalled-undelivered = Het bord is niet bezorgd, dus de klok loopt nog niet.
stalled-overdue = De tijd is om, en de winst is niet geclaimd.
stalled-short-of-time = De tijd is bijna om, en er is een herinnering verstuurd.
stalled-idle = Er is al { $time } niet gezet.
report-heading = Klacht van { $player }: { $text }
report-remarks = De berichtjes en aantekeningen in deze partij:
report-remark = { $at }: { $remark }
report-said = { $player } zei: { $text }
report-silent = Er zijn geen berichtjes of aantekeningen in deze partij.
report-how = Een arbiter antwoordt beide spelers met `partij { $number } schrijf-spelers` en een tekst. In `help leiding` staan de beslissingen.
report-sent = Je klacht is doorgegeven, met de partij en de berichtjes. Je tegenstander weet er niet van. Er is geen zet gespeeld, en de klok loopt door.
report-nobody = Ik kan geen arbiter of organisator bereiken die niet zelf in deze partij speelt, dus je klacht wacht op de lijst van de leiding. Er is geen zet gespeeld, en de klok loopt door.
report-waiting = Er is een klacht over partij { $number }. Stuur `vastgelopen` in de server waar je arbiter bent om die te lezen.
report-limit = Per speler geef ik hoogstens { $most } klachten per dag door.
arbiter-writes = De arbiter, { $arbiter }, schrijft aan beide spelers:

subject-log = Het logboek van de leiding
log-line =
    { $at }, { $officer }:
    { $act }
log-shell = via de shell
log-empty = Daar staat niets in het logboek.
log-older = Met `logboek { $page }` zie je oudere handelingen.
log-enrolled = { $player } is lid gemaakt.
log-unenrolled = { $player } is van de ledenlijst gehaald.
log-renamed = { $player } is hernoemd, van { $old } naar { $new }.
log-readdressed = { $player } is verhuisd van { $old } naar { $new }.
log-banned = { $player } is verbannen.{ ban-reason }
log-unbanned = De verbanning van { $player } is opgeheven.
log-announced = Mededeling aan { $audience } (lezers: { $count }): { $text }
log-reported = Er is een klacht over partij { $number }.
log-in-game = Partij { $number }, { $white } – { $black }. { $act }
log-told-players = Aan beide spelers geschreven: { $text }

addresses-listed = Je mailadressen:
addresses-how = Borden per mail gaan naar het eerste; stuur `meldingen mail` vanaf een ander adres om dat te veranderen. Na `adres toevoegen`, `adres wijzigen` en `adres verwijderen` komt een adres.
address-question =
    { $step ->
        [add] { $player } wil { $address } als eigen adres toevoegen. Bevestig alleen als jij dat bent: alle partijen van dit adres gaan naar die speler.
        [change] { $player } wil naar { $address } verhuizen. Bevestig alleen als jij dat bent: alle partijen van dit adres gaan naar die speler.
       *[remove] { $player } wil { $address } verwijderen. Daarna kan vanaf dat adres niet meer worden gespeeld.
    }
address-asked = Ik heb het andere account een bericht gestuurd. Bevestig het daar om het af te ronden. Kun je daar niet meer bij, vraag het dan aan de leiding.
address-done =
    { $step ->
        [add] { $player } kan nu ook vanaf { $address } spelen. Stuur vanaf dat adres `meldingen mail` om de borden daar te krijgen.
        [change] { $player } speelt nu vanaf { $address }, met dezelfde partijen en rating. Het oude adres werkt niet meer.
       *[remove] { $address } is geen adres van { $player } meer.
    }
address-unreadable = Ik heb niets gedaan: `{ $text }` is geen mailadres.
address-not-yours = { $address } is geen adres van jou. Met `adressen` zie je welke je hebt.
address-already-yours = { $address } is al je adres.
address-last = Alleen daar kan ik je bereiken. Met `adres wijzigen` vervang je het, en met `vergeet mij` wis je het.
address-limit = Je kunt { $most } adressen hebben. Verwijder er eerst een.
address-unreachable = Ik kan het andere account nu geen bericht sturen. Probeer het morgen, of vraag het aan de leiding.
address-holds-office = { $address } staat als organisator of arbiter in de configuratie van de club. Die moet eerst worden aangepast.
address-claimed = { $player } vraagt dit adres over te nemen, met alles wat ermee gespeeld wordt. Ben jij dat, stuur dan vanaf hier `adres toevoegen`, gevolgd door je andere adres. Zo niet, doe dan niets: er gebeurt dan ook niets.
link-claimed = { $player } vraagt aan jou gekoppeld te worden, en zou dan bij de leiding van de club horen. Ben jij dat, stuur dan `koppel { $player }`. Zo niet, doe dan niets: er gebeurt dan ook niets.
address-former = Dat is een vroeger adres van { $player }. Geef de naam.
address-taken-off = Ik heb niets gedaan, en er is geen zet gespeeld: de partijen van dit account zijn naar een ander account verhuisd. Stuur het vanaf daar opnieuw. Wil je hier als nieuwe speler beginnen, stuur dan `start`.
unlink-none = Je hebt geen gekoppeld account.
unlinked = Je accounts zijn ontkoppeld. Je partijen, naam en rating blijven bij dit account.
unlinked-away = Dit account is ontkoppeld. Je partijen, naam en rating blijven bij het andere. Met `koppel` verbind je ze weer, en met `start` begin je hier als nieuwe speler.
