site-sections = De pagina's van de club
site-languages = Taal
site-games = Partijen
site-ratings = Ratings
site-archive = Archief
site-more = Meer
site-welcome = Wil je meespelen? Stuur `help` naar { $address }.
site-games-in =
    { $state ->
        [running] Lopende partijen
       *[finished] Afgelopen partijen
    }
site-tournaments-in =
    { $state ->
        [running] Lopende toernooien
        [offered] Open voor inschrijving
       *[finished] Afgelopen toernooien
    }
site-no-games = Er zijn geen openbare partijen te zien.
site-no-tournaments = Er zijn geen toernooien te zien.
site-no-archive = Er zijn geen geïmporteerde partijen te zien.
site-turns =
    { $count ->
        [one] { $count } zet
       *[other] { $count } zetten
    }
site-to-move = { $player } is aan zet.
site-play = De partij afspelen
site-position = De stand
site-games-of = Alle partijen van { $player }
site-standings = Stand
site-entrants = Deelnemers
site-round = Ronde { $number }
site-board = Bord { $number }
site-graph = Partijen voor de rating: { $games }. Van { $first } naar { $last }; de laagste was { $lowest } en de hoogste { $highest }.
