help-open = Organisator: open een rondtoernooi, groepen, Zwitsers, knock-out, ladder of teamwedstrijd.
help-tournament = Bekijk de stand en de partijen van een toernooi of, zonder nummer, de lijst van toernooien.
help-climb = Begin op een ladder een partij tegen iemand boven je.
example-climb = klim 3 Bob
help-rename = Organisator: geef een toernooi een andere naam.
example-rename = hernoem 3 Zomerbeker
help-cancel = Organisator: gelast een toernooi definitief af of sluit een ladder. Lopende partijen eindigen.
example-cancel = afgelasten 3
help-enter = Organisator: schrijf leden in voor een toernooi.
example-enter = opstellen 3 Ann, Bob
help-remove = Organisator: haal een speler uit een toernooi. Diens lopende partijen daarin eindigen.
example-remove = verwijder 3 Bob
help-substitute = Organisator: geef iemands plaats en punten aan een ander. Lopende partijen beginnen opnieuw.
example-substitute = vervang 3 Bob door Ann
help-bye = Organisator: laat een speler de volgende Zwitserse ronde overslaan, voor de punten van een remise.
example-bye = vrijloten 3 Bob
help-results = Ontvang de hele kruistabel en de uitslagen van een toernooi als bestand.
example-results = uitslagen 3 csv
help-sheets = Ontvang alle notatiebiljetten van een toernooi in één pdf.
example-sheets = biljetten 3
help-rating-list = Ontvang de hele ratinglijst als bestand.
example-rating-list = ratingoverzicht dammen csv
help-graph = Bekijk het verloop van iemands rating als grafiek.
example-graph = grafiek dammen Bob
argument-round = ronde
argument-team = team
argument-substitute = vervanger
about-details = De naam, een komma en dan voorwaarden zoals: zwitsers, 5 ronden, 3 dagen, 40 spelers
about-round = Alleen deze ronde
about-team = Bij een teamwedstrijd: de naam van het team
about-defender = Je tegenstander; anders de eerste boven je die vrij is
about-entrants = Namen of mailadressen, met komma's ertussen
about-substitute = De naam of het mailadres van de invaller
about-tournament-name = De nieuwe naam
about-table-form = Voor een spreadsheet (csv), een website (html) of de printer (pdf)

tournament-description =
    { $tournament } { tournament-stage }: { $format } ({ $terms }) met { $seats ->
        [0]
            { $players ->
                [one] { $players } speler
               *[other] { $players } spelers
            }
       *[other] { $players } van de { $seats } spelers
    }.
tournament-format =
    { $format ->
        [swiss]
            { $rounds ->
                [0] een Zwitsers toernooi
                [one] een Zwitsers toernooi van { $rounds } ronde
               *[other] een Zwitsers toernooi van { $rounds } ronden
            }
        [knock-out] een knock-outtoernooi
        [ladder] een ladder
        [groups]
            { $cycles ->
                [1] groepen met een finale
               *[other] dubbelrondige groepen met een finale
            }
        [teams]
            { $cycles ->
                [1] een teamwedstrijd tussen { $home } en { $away }
               *[other] een dubbelrondige teamwedstrijd tussen { $home } en { $away }
            }
       *[round-robin]
            { $cycles ->
                [1] een rondtoernooi
               *[other] een dubbel rondtoernooi
            }
    }
tournament-state = { $tournament } { tournament-stage }.
tournament-stage =
    { $state ->
        [offered] staat open voor inschrijving
        [running] is bezig
        [void] is afgelast
       *[finished] is afgelopen
    }
tournament-starts = Het begint op { $moment }.
tournament-members-only = Het is alleen voor leden.
tournament-ratings =
    { $limits ->
        [lowest] Het is voor ratings van { $lowest } of hoger.
        [highest] Het is voor ratings van { $highest } of lager.
       *[both] Het is voor ratings van { $lowest } tot en met { $highest }.
    }
tournament-one-by-one = Elke ronde wacht op de vorige.
tournament-rules =
    { $format ->
        [swiss] Bij een gelijke stand beslissen weerstandspunten (WP), dan Sonneborn-Berger (SB), dan het aantal overwinningen.
        [knock-out] Een match telt twee partijen. Bij een gelijke stand volgen er nog twee, en is het dan nog gelijk, dan gaat de hoogst geplaatste door.
        [ladder] Met `klim { $number }` begin je een partij tegen iemand die hoogstens { $reach } treden boven je staat, als geen van beiden een ladderpartij speelt en jullie elkaar in { $days } dagen niet hebben getroffen. Win je, dan neem je die trede over.
        [groups] De besten van elke groep spelen de finale, en beginnen die op nul. Bij een gelijke stand beslist Sonneborn-Berger (SB), dan het onderlinge resultaat, dan het aantal overwinningen.
        [teams] Bij een gelijke stand wint het team met de laagste som van de nummers van zijn gewonnen borden (BS).
       *[round-robin] Bij een gelijke stand beslist Sonneborn-Berger (SB), dan het onderlinge resultaat, dan het aantal overwinningen.
    }
tournament-how-teams = Je schrijft je in met `meedoen { $number } { $home }` of `meedoen { $number } { $away }`. De organisator kan de wedstrijd starten met `begin { $number }`.
button-join-team = Meedoen met { $team }

tournament-term-unknown = Er is geen toernooi geopend: de voorwaarde `{ $term }` ken ik niet. De naam eindigt bij de eerste komma. Daarna kan een systeem volgen: `zwitsers`, `knock-out`, `groepen`, `ladder` of `teams Utrecht tegen Lyon`. Andere voorwaarden zijn `8 spelers`, `3 dagen`, `30+1`, `dubbel`, `5 ronden`, `4 groepen`, `2 gaan door`, `6 borden`, `ronde voor ronde`, `op rating`, `loting`, `rating 1400-1800`, `onder 1600`, `begint 1 maart`, `alleen leden` en `omroepen`.
tournament-term-misplaced = Er is geen toernooi geopend: `{ $term }` past niet bij het systeem `{ $format }`.
tournament-terms-clash = Er is geen toernooi geopend: `{ $one }` en `{ $other }` gaan niet samen.
tournament-term-range = Er is geen toernooi geopend: bij deze voorwaarden kan het getal in `{ $term }` lopen van { $least } tot en met { $most }.
tournament-limits = Een toernooi heeft een naam van hoogstens { $letters } tekens nodig, en telt bij deze voorwaarden { $least } tot en met { $most } spelers.
tournament-round-robin-too-large = Een rondtoernooi telt hoogstens { $most } spelers, want iedereen speelt tegen iedereen. Open voor meer spelers een toernooi met `groepen` of `zwitsers` na de naam en een komma.
tournament-format-in-name = `{ $term }` lees ik als deel van de naam, en daarmee is dit een rondtoernooi. Het systeem komt na de naam en een komma.
tournament-team-names = De teams hebben twee verschillende namen van hoogstens { $letters } tekens nodig.
tournament-date-unreadable = Er is geen toernooi geopend: de datum `{ $text }` kan ik niet lezen. Schrijf hem als `1 maart` of `2030-03-01`, met een komma vóór de volgende voorwaarde.
tournament-date-past = Er is geen toernooi geopend: { $moment } is al voorbij.
tournament-name-too-long = De naam van een toernooi mag hoogstens { $letters } tekens lang zijn.
tournament-twin = Toernooi { $number } heeft dezelfde naam, en { tournament-stage }.
tournament-announced = De mededeling is onderweg. Lezers: { $count }.
tournament-too-few =
    { $format ->
        [teams] Elk team heeft minstens één speler nodig.
        [groups] Voor deze groepen zijn minstens { $least } spelers nodig.
       *[other] Voor een toernooi zijn minstens twee spelers nodig.
    }
tournament-start-missed = { $tournament } kon niet op de startdatum beginnen, want er zijn te weinig inschrijvingen. Het blijft open, en de organisator kan het starten met `begin { $number }`.

entry-refused =
    { $reason ->
        [banned] { $player } is verbannen en kan niet meedoen aan { $tournament }.
        [members] { $tournament } is alleen voor leden, en { $player } staat niet op de ledenlijst.
        [server] { $tournament } hoort bij een Discord-server, en { $player } kan zich alleen daar inschrijven.
        [rating] De rating van { $player }, { $rating }, valt buiten de grenzen van { $tournament }.
        [unreachable] Ik kan { $player } niet inschrijven voor { $tournament }: die heeft me nog niet geantwoord, of krijgt nu geen berichten van me.
        [left] { $player } heeft { $tournament } verlaten.
        [entered] { $player } doet al mee aan { $tournament }.
       *[full] In { $tournament } is geen plaats meer voor { $player }.
    }
entry-missing = { $player } doet niet mee aan { $tournament }.
entry-which-team = Ik heb niets gedaan. Noem ook het team: { $teams }.
entry-no-teams = Ik heb niets gedaan: { $tournament } heeft geen teams, dus ik weet niet wat `{ $text }` betekent.
entry-made-for-you = Een organisator heeft je ingeschreven. Wil je niet meedoen, stuur dan `terugtrekken { $number }`.
tournament-no-byes = { $tournament } is geen Zwitsers toernooi, dus niemand kan een ronde overslaan.
ladder-begun = { $tournament } is begonnen.
ladder-joined = Je doet mee aan { $tournament }.
ladder-none = { $tournament } is geen ladder.
ladder-nobody = Er is nu niemand tegen wie je kunt spelen. { $rules }
ladder-out-of-reach = Je kunt nu alleen spelen tegen { $players }.

act-opened = { $title } is geopend.
act-begun = { $title } is gestart.
act-renamed = { $title } heet nu { $new }.
act-cancelled = { $title } is afgelast.
act-entered = Ingeschreven voor { $title }: { $players }.
act-removed = { $player } is verwijderd uit { $title }.
act-substituted = { $new } neemt de plaats van { $old } in bij { $title }.
act-bye = { $player } slaat ronde { $round } van { $title } over, en krijgt de punten van een remise.

tournament-next-round = Ronde { $round } van { $tournament } is ingedeeld. De borden volgen.
tournament-play-off = Je match in ronde { $round } van { $tournament } staat gelijk, dus er volgen nog twee partijen. Is het daarna nog gelijk, dan gaat de hoogst geplaatste door.
tournament-bye = Je bent vrij in ronde { $round } van { $tournament }. Dat telt als winst.
tournament-no-show =
    { $early ->
        [yes] { $player } heeft niet gespeeld en is verwijderd. Geen van de partijen van deze speler telt mee.
       *[no] { $player } heeft niet gespeeld en is verwijderd. Een gemiste partij levert de tegenstander de punten van een remise op.
    }
tournament-cut-short = Het eindigt na ronde { $round }, want er is geen ronde meer in te delen zonder dat twee spelers elkaar opnieuw treffen.
tournament-pairings-stand = { $tournament } is sinds deze partij verdergegaan, en wie door was, blijft door.
tournament-game-goes-on = { $tournament } is afgelast. Deze partij telt voor de rating en er is al gegooid, dus ze gaat verder als gewone partij. Sturen beide spelers `annuleren`, dan eindigt ze zonder uitslag.

tournament-running = Lopende partijen:
tournament-game =
    Partij { $number }, ronde { $round }: { $white } – { $black }. { $clock ->
        [runs] { $mover } moet zetten vóór { $deadline }.
        [waits] { $mover } is aan zet, en de klok wacht tot het bord is bezorgd.
       *[none] { $mover } is aan zet.
    }
tournament-more-games = Niet elke partij staat hier. `toernooi { $number } ronde 1` toont één ronde, en `uitslagen { $number }` alles.
tournament-no-round = { $tournament } heeft geen ronde { $round }.
table-cut = Stuur voor de hele tabel: uitslagen { $number }
table-name = Naam
table-game = Partij
table-round = Rd
table-board = Bd
table-group = Groep { $number }
table-final = Finale
table-results = Uitslagen
table-buchholz = WP
table-board-count = BS
table-rounds-won = Ronden door
table-provisional = Voorlopig
table-bye = vrij
table-void = ongeldig
table-unplayed = { $score } niet gespeeld
table-met =
    { $side ->
        [white] { $place }w
       *[black] { $place }z
    }

results-attached = Het bestand zit in de bijlage.
results-limit = Ik maak per dag hoogstens { $most } bestanden met uitslagen voor je.
sheets-none = Zo'n partij is er nog niet, en dus ook geen notatiebiljet.
sheets-too-many = Dat zijn { $count } notatiebiljetten, en ik kan er { $most } tegelijk sturen. Vraag één ronde, zoals met `biljetten { $number } ronde 1`.
rating-list-title = Ratings van { $club }
subject-graph = De rating van { $player }
graph-none = { $player } heeft nog niet zo'n partij uitgespeeld die voor de rating telt.
