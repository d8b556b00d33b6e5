### Tournaments. $tournament is a name, and $title is "Tournament 3: Spring Open".

## Help.

help-open = Organiser: open a round robin, groups, a Swiss, a knock-out, a ladder or a team match.
help-tournament = See a tournament's table and games or, with no number, the list of tournaments.
help-climb = On a ladder, start a game against someone above you.
example-climb = climb 3 Bob
help-rename = Organiser: give a tournament another name.
example-rename = rename 3 Summer Cup
help-cancel = Organiser: call a tournament off for good, or close a ladder. Its open games end.
example-cancel = cancel 3
help-enter = Organiser: enter members in a tournament.
example-enter = enter 3 Ann, Bob
help-remove = Organiser: take a player out of a tournament. Their open games in it end.
example-remove = remove 3 Bob
help-substitute = Organiser: give a player's place and points to another. Their open games begin afresh.
example-substitute = substitute 3 Bob with Ann
help-bye = Organiser: let a player sit out the next round of a Swiss, for a draw's points.
example-bye = bye 3 Bob
help-results = Get a tournament's whole cross table and its results as a file.
example-results = results 3 csv
help-sheets = Get all the score sheets of a tournament in one PDF.
example-sheets = sheets 3
help-rating-list = Get the whole rating list as a file.
example-rating-list = rating-list draughts csv
help-graph = See a player's rating over time, as a picture.
example-graph = graph draughts Bob
argument-round = round
argument-team = team
argument-substitute = substitute
about-details = Its name, a comma, then terms such as: swiss, 5 rounds, 3 days, 40 players
about-round = Only this round
about-team = In a team match, the team's name
about-defender = Whom to play; by default, the nearest who is free
about-entrants = Names or mail addresses, with commas between them
about-substitute = The name or mail address of the player who comes in
about-tournament-name = The new name
about-table-form = For a spreadsheet (csv), a web site (html) or printing (pdf)

## What a tournament is.

# $format is tournament-format, and $terms the game and its clock.
tournament-description =
    { $tournament } is { tournament-stage }: { $format } of { $terms }, with { $seats ->
        [0]
            { $players ->
                [one] { $players } player
               *[other] { $players } players
            }
       *[other] { $players } of { $seats } players
    }.
tournament-format =
    { $format ->
        [swiss]
            { $rounds ->
                [0] a Swiss
               *[other] a { $rounds }-round Swiss
            }
        [knock-out] a knock-out
        [ladder] a ladder
        [groups]
            { $cycles ->
                [1] groups and a final
               *[other] double-round groups and a final
            }
        [teams]
            { $cycles ->
                [1] a team match ({ $home } v { $away })
               *[other] a double-round team match ({ $home } v { $away })
            }
       *[round-robin]
            { $cycles ->
                [1] a round robin
               *[other] a double round robin
            }
    }
tournament-state = { $tournament } is { tournament-stage }.
tournament-stage =
    { $state ->
        [offered] open
        [running] under way
        [void] called off
       *[finished] over
    }
tournament-starts = It starts on { $moment }.
tournament-members-only = It is for members only.
tournament-ratings =
    { $limits ->
        [lowest] It is for ratings of { $lowest } or more.
        [highest] It is for ratings of { $highest } or less.
       *[both] It is for ratings from { $lowest } to { $highest }.
    }
tournament-one-by-one = Each round waits for the one before.
tournament-rules =
    { $format ->
        [swiss] Ties go by Buchholz (Bh), then Sonneborn-Berger (SB), then wins.
        [knock-out] A match has two games. If it is level, two more are played, and if it is still level, the higher seed goes through.
        [ladder] `climb { $number }` starts a game against someone up to { $reach } rungs above you, if neither has a ladder game running and you have not met in { $days } days. Win it, and you take their rung.
        [groups] The best of each group play the final, and start it level. Ties go by Sonneborn-Berger (SB), then the games between the players, then wins.
        [teams] A level match goes to the team whose won boards have the lower sum of numbers (BC).
       *[round-robin] Ties go by Sonneborn-Berger (SB), then the games between the players, then wins.
    }
tournament-how-teams = Players enter with `join { $number } { $home }` or `join { $number } { $away }`. The organiser can start it with `begin { $number }`.
button-join-team = Join { $team }

## Opening one.

tournament-term-unknown = No tournament was opened: I do not know the term `{ $term }`. The name ends at the first comma. After it can come a format: `swiss`, `knock-out`, `groups`, `ladder` or `teams Utrecht v Lyon`. Other terms are `8 players`, `3 days`, `30+1`, `double`, `5 rounds`, `4 groups`, `2 qualify`, `6 boards`, `round by round`, `seeded`, `by lot`, `rating 1400-1800`, `under 1600`, `starts 1 March`, `members-only` and `announce`.
tournament-term-misplaced = No tournament was opened: `{ $term }` does not go with the format `{ $format }`.
tournament-terms-clash = No tournament was opened: `{ $one }` and `{ $other }` do not go together.
tournament-term-range = No tournament was opened: with these terms, the number in `{ $term }` must be from { $least } to { $most }.
tournament-limits = A tournament needs a name of up to { $letters } letters, and with these terms it takes { $least } to { $most } players.
tournament-round-robin-too-large = A round robin takes up to { $most } players, since everyone plays everyone. For more, open a tournament with `groups` or `swiss` after its name and a comma.
tournament-format-in-name = `{ $term }` is read as part of the name, which makes this a round robin. A format comes after the name and a comma.
tournament-team-names = The teams need two different names of up to { $letters } letters.
tournament-date-unreadable = No tournament was opened: I cannot read the date `{ $text }`. Write it like `1 March` or `2030-03-01`, with a comma before the next term.
tournament-date-past = No tournament was opened: { $moment } has passed.
tournament-name-too-long = A tournament's name can have up to { $letters } letters.
tournament-twin = Tournament { $number } has the same name, and is { tournament-stage }.
tournament-announced = The announcement is on its way. Readers: { $count }.
tournament-too-few =
    { $format ->
        [teams] Each team needs at least one player.
        [groups] These groups need at least { $least } players.
       *[other] A tournament needs at least two players.
    }
tournament-start-missed = { $tournament } could not start on its date, as too few have entered. It stays open, and the organiser can start it with `begin { $number }`.

## Entries.

entry-refused =
    { $reason ->
        [banned] { $player } is banned, and cannot enter { $tournament }.
        [members] { $tournament } is for members only, and { $player } is not on the club's list.
        [server] { $tournament } belongs to a Discord server, and { $player } can only enter from that server.
        [rating] The rating of { $player }, { $rating }, is outside the limits of { $tournament }.
        [unreachable] { $player } cannot be entered in { $tournament }: they have not answered me yet, or get no messages from me now.
        [left] { $player } has left { $tournament }.
        [entered] { $player } is already in { $tournament }.
       *[full] { $tournament } has no place left for { $player }.
    }
entry-missing = { $player } is not playing in { $tournament }.
entry-which-team = Nothing was done. Name the team as well: { $teams }.
entry-no-teams = Nothing was done: { $tournament } has no teams, so I do not know what `{ $text }` means.
entry-made-for-you = An organiser has entered you. If you do not want to play, send `withdraw { $number }`.
tournament-no-byes = { $tournament } is not a Swiss, so nobody can sit out a round.
ladder-begun = { $tournament } has begun.
ladder-joined = You are in { $tournament }.
ladder-none = { $tournament } is not a ladder.
ladder-nobody = There is nobody whom you can play just now. { $rules }
ladder-out-of-reach = Just now you can only play { $players }.

## An organiser's acts, for the log and for those concerned.

act-opened = { $title } is opened.
act-begun = { $title } is started.
act-renamed = { $title } is now called { $new }.
act-cancelled = { $title } is called off.
act-entered = Entered in { $title }: { $players }.
act-removed = { $player } is removed from { $title }.
act-substituted = { $new } takes the place of { $old } in { $title }.
act-bye = { $player } sits out round { $round } of { $title }, for a draw's points.

## Its course.

tournament-next-round = Round { $round } of { $tournament } is paired. The boards follow.
tournament-play-off = Your match in round { $round } of { $tournament } is level, so two more games follow. If it is still level then, the higher seed goes through.
tournament-bye = You have a bye in round { $round } of { $tournament }. It counts as a win.
tournament-no-show =
    { $early ->
        [yes] { $player } did not play and is removed. None of their games count.
       *[no] { $player } did not play and is removed. A game that they missed gives the opponent a draw's points.
    }
tournament-cut-short = It ends after round { $round }, as no further round can be paired without two players meeting again.
tournament-pairings-stand = { $tournament } has moved on since this game, and those who went through stay through.
tournament-game-goes-on = { $tournament } is called off. This game is rated and its dice have been rolled, so it goes on as an ordinary game. If both players send `abort`, it ends with no result.

## Its table and games.

tournament-running = Games in play:
tournament-game =
    Game { $number }, round { $round }: { $white } – { $black }. { $clock ->
        [runs] { $mover } is to move by { $deadline }.
        [waits] { $mover } is to move, and the clock waits for the board to be delivered.
       *[none] { $mover } is to move.
    }
tournament-more-games = Not every game is listed. `tournament { $number } round 1` shows one round, and `results { $number }` all.
tournament-no-round = { $tournament } has no round { $round }.
table-cut = For the whole table, send: results { $number }
table-name = Name
table-game = Game
table-round = Rd
table-board = Bd
table-group = Group { $number }
table-final = Final
table-results = Results
table-buchholz = Bh
table-board-count = BC
table-rounds-won = Rounds won
table-provisional = Provisional
table-bye = bye
table-void = void
table-unplayed = { $score } not played
# The opponent's place, and a letter for the player's own colour.
table-met =
    { $side ->
        [white] { $place }w
       *[black] { $place }b
    }

## Files.

results-attached = The file is attached.
results-limit = I make { $most } files of results a day for you.
sheets-none = There is no such game yet, and so no score sheet.
sheets-too-many = Those are { $count } score sheets, and I can send { $most } at a time. Ask for one round, as in `sheets { $number } round 1`.
rating-list-title = Ratings of { $club }
subject-graph = The rating of { $player }
graph-none = { $player } has finished no such rated game yet.
