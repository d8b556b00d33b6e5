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
word-frisian = frisian | frisian draughts
word-frysk = frysk | frysk!
word-antidraughts = antidraughts | anti-draughts | losing draughts | giveaway
word-breakthrough = breakthrough | breakthrough draughts
word-italian = italian | italian draughts | dama italiana
word-spanish = spanish | spanish draughts | portuguese draughts
word-pool = pool | pool checkers | american pool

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
word-at-level = at | level | at level
word-easy = easy | the easy
word-normal = normal | the normal
word-hard = hard | the hard

## A tournament: open draughts Winter Cup, double, 8 players.

word-double = double
word-round-robin = round robin | round-robin | single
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

## Many games, few mails: digest 18:00, receipts off, chat on, boards text.

command-digest = digest
command-receipts = receipts
command-chat = chat
command-boards = boards
command-nudge = nudge
command-note = note | note:
word-at-time = at
word-text = text
word-picture = picture | pictures
# transcript pdn, transcript all.
word-pdn = pdn | txt | text
word-all = all

## Times: 2 weeks, 10 moves in 40 days, leave from 3 to 17 March, leave end. Babel knows the months.

word-weeks = weeks | week | w
word-moves-in = moves in | moves per
word-since = from
word-until = to | until | till | through
word-end = end | off | cancel

## Before the opponent's move that is repeated, and before one's own. And: if any then 28x19.

word-your-move = your move | your last move | you played
word-my-move = my move | my reply | i play
word-any = any | any move | anything

## A plain answer to an open question is a line of yes-words or of no-words, with polite ones among them.

word-yes-word = yes | yeah | yep | yup | y | sure | sure thing | ok | okay | alright | all right | of course | certainly | absolutely | gladly | with pleasure | agreed | i agree | accepted | confirm | confirmed | deal | sounds good | go ahead | i'd love to | why not | no problem | 👍 | 👌 | ✅
word-no-word = no | nope | nah | no way | not now | not this time | not today | not interested | rather not | i'd rather not | i decline | declined | let's play on | play on | 👎 | ❌
word-polite = thanks | thank you | many thanks | thanks a lot | thx | please | sorry | cheers | good luck | good game
# One of these, anywhere beside a yes, makes it doubtful.
word-doubt = but | not | don't | maybe | perhaps | unless | later | wait | actually
# With up to two more words, a line that only greets.
word-greeting = hi | hello | hey | dear | good morning | good afternoon | good evening
# After the command note, these begin a sentence and not a note.
word-not-a-note = that | this | also | too | however | well
# A yes to an invitation only.
word-yes-to-play = let's play | let's go | i'm in | challenge accepted | bring it on
# A line with a word that begins so belongs to a signature.
word-disclaimer = confidential | intended recipient | disclaimer | privileged
