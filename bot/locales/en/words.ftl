### What players type. Each message lists the spellings of one word, with | between them, in lower
### case. The first is the one that the bot shows, and every one is understood. English is understood
### in every language, so a translation need not repeat it. Accents may be left out when typing.

# The name of this language, for the command `language`.
word-this-language = english

## Commands. The first spelling is also the name of a slash command: one word, or words with hyphens.
## A spelling counts on a line by itself, so none may be something that people write without meaning it.

command-challenge = challenge
command-accept = accept | i accept
command-decline = decline
command-rematch = rematch
command-seek = seek
command-move = move
command-resign = resign | i resign
command-draw = draw | offer draw | accept draw
command-takeback = takeback
command-abort = abort
command-say = say | say:
command-claim = claim
command-give = give
command-if = if
command-board = board
command-moves = moves
command-transcript = transcript
command-games = games
command-try = try | try:
command-learn = learn
command-answer = answer
command-help = help
command-rules = rules
command-hint = hint
command-review = review
command-history = history
command-openings = openings
command-standings = standings | ratings
command-block = block
command-unblock = unblock
command-open = open
command-begin = begin
command-join = join
command-withdraw = withdraw
command-tournament = tournament | tournaments
command-yes = yes | yes please | yes, please
command-name = name
command-language = language
command-timezone = timezone | time zone
command-forced = forced
command-leave = leave
command-link = link
command-notices = notices
command-stop = stop | unsubscribe
command-start = start
command-data = data | my data
command-forget = forget
command-adjudicate = adjudicate
command-extend = extend
command-rewind = rewind

## The games.

word-chebache = chebache
word-chebache-basic = chebache-basic | basic chebache
word-draughts = draughts | international draughts
word-english = english | english draughts
word-russian = russian | russian draughts
word-brazilian = brazilian | brazilian draughts
word-czech = czech | czech draughts

## Naming a game in play: game 12. A mail's subject must use one of these too.

word-game = game

## A challenge: challenge bob to chebache as white, 3 days a move, public, from POSITION, please.

word-to = to | at
word-against = against | with | vs. | vs | v. | v
word-please = please
word-as-white = as white
word-as-black = as black
word-public = public
word-no-clock = no clock
# Every form that can follow a number.
word-days = days | day | d
word-hours = hours | hour | h
word-a-move = a move | per move
# It must not be a word that occurs in names.
word-from = from
# In: from record.
word-record = record
# In: the easy computer, computer at hard.
word-computer = computer | the computer
word-at-level = at
word-easy = easy | the easy
word-normal = normal | the normal
word-hard = hard | the hard

## A tournament: open draughts Winter Cup, double, 8 players.

word-double = double
word-round-robin = round robin | single
word-players = players

## Words within other commands.

# if 19-23 then 28x19; and: 32-28 and draw.
word-then = then
word-and = and
# if none, seek none.
word-none = none
# board at 23.
word-at = at
# rewind to 23.
word-back-to = to
# openings Bob from 32-28.
word-from-line = from | after
# forget me, history me.
word-me = me | myself
word-on = on
word-off = off
word-mail = mail | email
word-discord = discord
word-pdf = pdf
word-gif = gif
# An arbiter's verdicts, and sides.
word-white = white
word-black = black
word-draw = draw
word-void = void
# After learn.
word-show = show
word-skip = skip
word-stop = stop
word-try = try
word-answer = answer
# After help. None may be the same as a command.
word-basics = basics
word-playing = playing
word-study = study
word-club = club
word-you = you
word-officers = officers

## Words that are looked for, and never shown.

# After the command name, these begin a sentence and not a name.
word-not-a-name = the | a | of | is | it | your
# Names that no player may take.
word-reserved = tivit | computer | arbiter | organiser | former player | white | black
# Single words that people try when they mean challenge, games and takeback.
word-wish-challenge = play | new
word-wish-games = status
word-wish-takeback = take | undo

## The first line of every mail, at which a reply is cut. It begins with "Tivit:" and has some seven
## words. Mails that were sent hold it, so a wording that is replaced must stay as a later spelling.

word-marker = Tivit: write your reply above this line.
