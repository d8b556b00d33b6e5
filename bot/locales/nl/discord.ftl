slash-game = partij
slash-study = studie
slash-club = club
slash-tournament = toernooi
slash-settings = instellingen
slash-organiser = organisator
slash-arbiter = arbiter
slash-server = server
slash-show = bekijken
slash-about-game = Voorstellen, berichten en de notatie van een partij
slash-about-study = Regels, hints, analyses en voorbereiding
slash-about-club = De andere leden
slash-about-tournament = Bekijk een toernooi, doe mee of trek je terug
slash-about-settings = Je naam, taal, accounts en gegevens
slash-about-organiser = Beheer de club en de toernooien
slash-about-arbiter = Beslis over een partij
slash-about-server = Waar de bot op deze server speelt, en in welke taal
option-variant = spel
option-colour = kleur
option-level = niveau
option-clock = tempo
option-public = openbaar
option-position = stand
option-format = systeem
option-rounds = ronden
option-teams = teams
option-starts = begint
option-players = spelers
option-double = dubbel
option-more = meer
about-colour = Je kleur; anders wordt er geloot
about-level = Hoe sterk de computer speelt
about-clock = Bijvoorbeeld: 3 dagen, 30+1, zonder klok
about-public = Of mensen buiten deze server de partij mogen volgen
about-position = Een stand om mee te beginnen
about-event-name = De naam van het toernooi
about-format = Standaard een rondtoernooi
about-rounds = Het aantal ronden bij Zwitsers
about-teams = Voor een teamwedstrijd, bijvoorbeeld: Noord tegen Zuid
about-starts = De dag waarop het begint, bijvoorbeeld: 1 maart
about-seats = Het begint zodra er zoveel meedoen
about-double = Of iedereen twee keer tegen elkaar speelt
about-more-terms = Verdere voorwaarden, met komma's ertussen

discord-help-move = Doe je zet, zoals `32-28` of, in Chebache, `2/7, 8\6`.
discord-help-answer = Beantwoord een les of een puzzel.
discord-help-games = Bekijk je partijen, met links naar hun threads.
discord-help-typed = Typ deze na een vermelding van mij, of in een privébericht. Het zijn ook slash-opdrachten: typ / en de naam.
discord-confirm-how = Tik op Ja om te bevestigen. Anders gebeurt er niets.
discord-tournament-begun = Het toernooi is begonnen.
discord-course-answer = Kies hieronder: een zet die je in de thread van een partij typt, wordt in die partij gespeeld.
discord-seek-posted = { $player } zoekt een tegenstander: { $terms }. De partij begint zodra iemand erop ingaat.

discord-welcome = Hallo! Ik ben jullie scheidsrechter.
discord-card = Speel { $games }, met een zet wanneer het jou uitkomt. Ik controleer elke zet en roep je als je aan de beurt bent.
discord-pick-variant = Welk spel?
discord-pick-level = Hoe sterk mag je tegenstander zijn?
discord-pick-opponent = Wie daag je uit?
discord-form-label = Je zet; die wordt meteen gespeeld
discord-alt-text = Het bord. { board-from-side }.
discord-see-thread = Kijk in { $thread }.
discord-level-for-computer = Ik heb niets gedaan: alleen de computer heeft een niveau. Laat het niveau of de tegenstander weg.
discord-open-challenge-terms = Ik heb niets gedaan: een open uitdaging heeft geen kleur, stand of bericht. Laat die weg, of kies een tegenstander.
discord-colours = { $white } heeft wit en { $black } heeft zwart.
discord-challenge-off = Deze uitdaging gaat niet door.
discord-no-result = geen uitslag
discord-team = { $team }: { $players }
discord-index = De partijen van { $tournament }
discord-index-how = Er wordt gespeeld: je borden staan onder Mijn partijen. Een partij krijgt haar thread bij de eerste zet.
discord-commands-changed = Ik heb niets gedaan: mijn slash-opdrachten zijn veranderd. Start Discord opnieuw en probeer het nog eens.

button-record = Notatie
button-position = Stand
button-as-text = Tekst
button-flip = Draai
button-more = Meer
button-type-move = Een zet typen
button-draw = Remise aanbieden
button-takeback = Terugnemen
button-resign = Opgeven
button-hint = Hint
button-courses = Leren
button-challenge = Uitdagen
button-anyone = Wie maar wil
button-my-games = Mijn partijen
button-all-commands = Alle opdrachten
button-share = Delen in het kanaal
button-stop-seeking = Intrekken

help-take-on = Ga in op een oproep, net als met de knop Spelen.
example-take-on = ingaan-op 3
argument-offer = oproep
about-open-challenge = Het nummer van de oproep
seek-gone = Deze oproep staat niet meer open.
help-live = Bekijk welke partijen je nu kunt volgen.
subject-live = Partijen om te volgen
live-line = Partij { $number }, { $title }: { $white } – { $black }, beurt { $turn }
live-none = Er is nu geen partij om te volgen.
argument-where = waar
argument-share = delen
about-standings-where = Alleen de spelers van deze server
about-share = Laat het aan iedereen in het kanaal zien
standings-of-server = Alleen de spelers van deze server tellen mee.
standings-no-server = Vraag de ratings van een server op die server op.

subject-server = Deze server
only-admin = Dat kan alleen een beheerder van een Discord-server, op die server.
help-channel = Serverbeheerder: bepaal of ik in dit kanaal speel.
example-channel = kanaal alleen hier
about-channel-setting = aan, uit, alleen hier of overal
channel-on = Ik speel in dit kanaal.
channel-closed = Ik speel niet in dit kanaal: dat heeft de serverbeheerder bepaald.
channels-all-but =
    { $count ->
        [0] Ik speel in alle andere kanalen.
       *[other] Ik speel in alle andere kanalen, op { $count } na.
    }
channels-only =
    { $count ->
        [0] Ik speel in geen enkel ander kanaal.
       *[other] Ik speel in { $count } van de andere kanalen.
    }
help-speak = Serverbeheerder: kies de taal van mijn berichten op deze server, of in één kanaal.
example-speak = servertaal nederlands
about-speak-where = Alleen in dit kanaal, of op de hele server
speak-here = Voortaan schrijf ik in dit kanaal in het Nederlands.
speak-everywhere = Voortaan schrijf ik op deze server in het Nederlands.
