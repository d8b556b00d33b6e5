## The club's pages. $player is a name. In site-graph, all but $games are ratings.

site-sections = The club's pages
site-languages = Language
site-games = Games
site-ratings = Ratings
site-archive = Archive
site-more = More
site-welcome = To play here, send `help` to { $address }.
site-games-in =
    { $state ->
        [running] Games in play
       *[finished] Finished games
    }
site-tournaments-in =
    { $state ->
        [running] Tournaments under way
        [offered] Open for entries
       *[finished] Finished tournaments
    }
site-no-games = There are no public games to show.
site-no-tournaments = There are no tournaments to show.
site-no-archive = There are no imported games to show.
site-turns =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
site-to-move = { $player } is to move.
site-play = Play through the game
site-position = The position
site-games-of = All games of { $player }
site-standings = Standings
site-entrants = Entrants
site-round = Round { $number }
site-board = Board { $number }
site-graph = Rated games: { $games }. From { $first } to { $last }; the lowest was { $lowest } and the highest { $highest }.
