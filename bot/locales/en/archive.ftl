### The archive. $number is a game's, such as A12. $player is a name, and $title that of a game.

help-find = List games by player, event, year, result or position.
example-find = find Sijbrands against Wiersma 1972
help-prepare = Get one page on an opponent: their openings, their weak lines, and your games against them.
example-prepare = prepare Ton Sijbrands
argument-query = query
about-query = Such as: Sijbrands against Wiersma, event NK, 1972, 2-0, from 32-28

archive-upgrading = The archive is being upgraded, so some games are missing for now. Games to go: { $count }.
archived-unknown = The archive has no game { $number }. `find` lists games with their numbers.
archived-only-to-see = Game { $number } is in the archive, so it works only with `board`, `transcript` and `review`.
archived-how = `board { $number } at 5` shows the position after move 5.

## The whole archive's openings.

subject-explorer = Openings in the archive
explorer-found =
    { $where ->
        [line] { $title }: the position after `{ $line }` is in { explorer-count }.
       *[start] { $title }: the starting position is in { explorer-count }.
    }
explorer-none =
    { $where ->
        [line] { $title }: no game in the archive has the position after `{ $line }`.
       *[start] { $title }: no game in the archive has the starting position.
    }
explorer-count =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
explorer-games = This position is in { explorer-count }.
explorer-to-move = Moves and scores for { colour }
explorer-all-games = All games with this position

## find. $query is what was asked for.

subject-find = Games found
find-found = The games for `{ $query }`, the latest first.
find-none = I have no game for `{ $query }`.
find-how = `board { $number }` opens a game.
find-more = `find { $query } page { $page }` gives older ones.
find-no-event = No event in the archive has `{ $name }` in its name.
find-too-far = A list goes no further than { $most } games. Add a year to see older ones.

## prepare. $score and $share are percentages.

subject-prepare = Preparing for { $player }
prepare-no-games = I have no game of { $title } by { $player } that you can see.
prepare-openings = These are their openings in { $title }. Every score is theirs.
prepare-set-up-only = Their games of { $title } all begin from a set-up position, so there are no openings to show.
prepare-main = As { colour }: { explorer-count }, { $score }
prepare-worst = Worst lines as { colour }
prepare-departures = Unusual moves as { colour }
prepare-usual = others play { $move } ({ $share })
prepare-meetings = Your games against them

## The pages.

site-search = Search
site-search-hint = Player, event, year or result
site-search-examples = Such as `Sijbrands against Wiersma`, `event NK 1972`, `Wiersma lost as black` or `from 32-28 18-23`.
site-none-found = No game fits.
site-explore = Explore this position
site-archived-how = Send `review { $number }` for the computer's opinion, or `transcript { $number }` for the file.
site-whole-record = The whole record, with its notes
