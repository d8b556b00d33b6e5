### Discord: its slash commands, cards and buttons, and what belongs to a server.

## Slash commands: the names of groups and options are one word in lower case.

slash-game = game
slash-study = study
slash-club = club
slash-tournament = tournament
slash-settings = settings
slash-organiser = organiser
slash-arbiter = arbiter
slash-server = server
slash-show = show
slash-about-game = Offers, remarks and the record of a game
slash-about-study = Rules, hints, reviews and preparation
slash-about-club = The other members
slash-about-tournament = See, join or leave a tournament
slash-about-settings = Your name, language, accounts and data
slash-about-organiser = Run the club and its tournaments
slash-about-arbiter = Rule on a game
slash-about-server = Where the bot plays in this server, and its language
option-variant = variant
option-colour = colour
option-level = level
option-clock = clock
option-public = public
option-position = position
option-format = format
option-rounds = rounds
option-teams = teams
option-starts = starts
option-players = players
option-double = double
option-more = more
about-colour = Your colour; drawn by lot unless given
about-level = How well the computer plays
about-clock = Such as: 3 days, 30+1, no clock
about-public = Whether people outside this server may follow it
about-position = A position to start from
about-event-name = The tournament's name
about-format = A round robin unless given
about-rounds = How many rounds a Swiss has
about-teams = For a team match, such as: North v South
about-starts = The day on which it begins, such as: 1 March
about-seats = It begins when so many have joined
about-double = Whether each pair plays twice
about-more-terms = Further terms, with commas between

## Sentences that take the place of those for mail.

discord-help-move = Play your turn, such as `32-28` or, in Chebache, `2/7, 8\6`.
discord-help-answer = Answer a lesson or a puzzle.
discord-help-games = List your games, with links to their threads.
discord-help-typed = Type these after a mention of me, or in a DM. Each is also a slash command: type / and its name.
discord-confirm-how = Tap Yes to confirm. If you do not, nothing happens.
discord-tournament-begun = The tournament has begun.
discord-course-answer = Choose below: a move typed in a game's thread is played in that game.
discord-seek-posted = { $player } is looking for a game: { $terms }. It starts as soon as someone takes it on.

## Cards, boards and threads. $thread is a link.

discord-welcome = Hello! I am your referee.
discord-card = Play { $games }, a move whenever it suits you. I check each move, and call you when it is your turn.
discord-pick-variant = Which variant?
discord-pick-level = How strong an opponent?
discord-pick-opponent = Whom do you challenge?
discord-form-label = Your move; it is played at once
discord-alt-text = The board. { board-from-side }.
discord-see-thread = See { $thread }.
discord-level-for-computer = Nothing was done: only the computer has a level. Leave out the level or the opponent.
discord-open-challenge-terms = Nothing was done: an open challenge has no colour, position or note. Leave those out, or choose an opponent.
discord-colours = { $white } has White and { $black } has Black.
discord-challenge-off = This challenge is off.
discord-no-result = no result
discord-team = { $team }: { $players }
discord-index = The games of { $tournament }
discord-index-how = Play has begun, and your boards are under My games. A game gets its thread with its first move.
discord-commands-changed = Nothing was done: my slash commands have changed. Restart Discord, and try again.

## Buttons. The first four stand in one row of a phone.

button-record = Record
button-position = Position
button-as-text = Text
button-flip = Flip
button-more = More
button-type-move = Type a move
button-draw = Offer a draw
button-takeback = Take back
button-resign = Resign
button-hint = Hint
button-courses = Learn
button-challenge = Challenge
button-anyone = Anyone
button-my-games = My games
button-all-commands = All commands
button-share = Share in the channel
button-stop-seeking = Withdraw it

## Open challenges, live games and standings. $turn counts the turns of both sides.

help-take-on = Take on an open challenge, as its Play button does.
example-take-on = take-on 3
argument-offer = offer
about-open-challenge = The number of the open challenge
seek-gone = This challenge is no longer open.
help-live = List the games that you can watch now.
subject-live = Games to watch
live-line = Game { $number }, { $title }: { $white } – { $black }, turn { $turn }
live-none = There is no game to watch just now.
argument-where = where
argument-share = share
about-standings-where = Only the players of this server
about-share = Show it to everyone in the channel
standings-of-server = Only the players of this server are counted.
standings-no-server = Ask for a server's ratings in that server.

## What a server's admin decides. $count is a number of other channels.

subject-server = This server
only-admin = Only someone who manages a Discord server can do that, in that server.
help-channel = Server admin: say whether I play in this channel.
example-channel = channel only here
about-channel-setting = on, off, only here, or everywhere
channel-on = I play in this channel.
channel-closed = I do not play in this channel, as the server's admin has decided.
channels-all-but =
    { $count ->
        [0] I play in all other channels.
       *[other] I play in all other channels but { $count }.
    }
channels-only =
    { $count ->
        [0] I play in no other channel.
       *[other] I play in { $count } of the other channels.
    }
help-speak = Server admin: choose the language of what I post in this server, or in one channel.
example-speak = speak nederlands
about-speak-where = In this channel alone, or in the whole server
speak-here = From now on I post in English in this channel.
speak-everywhere = From now on I post in English in this server.
