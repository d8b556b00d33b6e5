### What players type to search the archive. See words.ftl.

command-find = find
command-prepare = prepare

# prepare for Bob.
word-for-opponent = for
# find Bob in 1972, find event Spring Open since 2020, find Bob page 2.
word-in-year = in | of
word-since-year = since
word-event = event | tournament
word-page = page
# Results: of a game, and of the player who is named.
word-white-won = white wins | white won
word-black-won = black wins | black won
word-drawn = drawn | draws | draw | drew
word-won = won | wins
word-lost = lost | losses
