### What is typed about tournaments. See words.ftl.

command-climb = climb
command-rename = rename | rename tournament
command-cancel = cancel | cancel tournament
command-enter = enter
command-remove = remove
command-substitute = substitute | replace
command-bye = bye
command-results = results
command-sheets = sheets | score sheets
command-rating-list = rating-list
command-graph = graph

## Terms: open draughts Spring Open, swiss, 3 rounds, 8 players.

word-swiss = swiss | swiss system
word-knock-out = knock-out | knockout
word-ladder = ladder
word-groups = groups | groups with a final
# teams Utrecht v Lyon.
word-teams = teams | team match
# Every form that can follow a number.
word-rounds = rounds | round
word-team-boards = boards | board
word-qualify = qualify | qualifies | qualifiers | qualifier
word-seeded = seeded | seeded by rating | by rating
word-by-lot = by lot | unseeded
word-as-entered = as entered
word-together = together | rounds together | all at once
word-one-by-one = round by round | one after another | rounds one after another
word-members-only = members-only | for members only
word-announce = announce
word-starts = starts | starts on | start | starting | starting on
word-rating = rating | ratings | rated
word-rating-under = under | below
word-rating-over = over | above

## Within commands.

# tournament 3 round 2.
word-round = round
# enter 3 Ann for Utrecht.
word-for-team = for
# substitute 3 Ann with Bob.
word-substitute-with = with | by
# rename 3 to Summer Cup.
word-renamed-to = to
word-csv = csv
word-html = html
