### Reading a message, and the channels that it comes by. $line is what the sender typed.

subject-your-message = Your message
subject-help = Help

## A message that cannot be acted on.

no-command = I found no move or command in your message, so nothing was done. Put it on a line by itself. `say` passes words to your opponent, and `help` lists the commands.
did-you-mean = Nothing was done. Did you mean `{ $command }`? Put it on a line by itself.
did-you-mean-usage = Nothing was done. Did you mean `{ $usage }`, as in `{ $example }`?
command-in-prose = Nothing was done. If `{ $line }` is meant for me, send it by itself.
# Written in the language of the command, to someone who reads another. It names this language.
command-in-other-language = Nothing was done, as your commands are read in another language. Send `language english` first.
argument-wrong = Nothing was done. It goes `{ $usage }`, as in `{ $example }`.
move-in-sentence = I never take a move out of a sentence, so nothing was played. If `{ $move }` is your move, send it by itself.
move-unreadable = I cannot read `{ $line }` as a move. Nothing was played. Moves look like { $examples }.
move-partly-read = I cannot read all of `{ $line }`, so nothing was played. Put the whole move on a line by itself, and anything for your opponent on another, after `say`.
several-moves = I found more than one move, { $moves }, so nothing was played. Please send just the one that you mean.
try-beside-move = Nothing was played: send `try` or a move, but not both at once.
line-doubtful = `{ $line }` may be part of a sentence or a signature, so nothing was done. If you mean it, send it by itself.
line-passed-over = I passed over `{ $line }`. If it is meant for me, send it by itself.
send-by-itself = Nothing was done: please send `{ $command }` by itself.
remark-beside-challenge = Nothing was done: I cannot tell whom your `say` is for. Send the challenge by itself, and the remark in reply to a board of that game.
message-about-several-games = Nothing was done: I cannot tell which game each line is for. Begin each with its number, as in `game 12`.
message-too-long = Nothing was done: I read up to { NUMBER($letters, useGrouping: 1) } letters in { $lines } lines.
command-too-long = Nothing was done: a command can be { $letters } letters.
too-many-commands = Nothing was done: a message can hold { $most } commands.
none-carried-out =
    { $number ->
        [0] None of the commands that came with it was carried out.
       *[other] None of your commands for game { $number } was carried out.
    }
own-fault = Something went wrong on my side, and nothing was done. Sorry.
only-arbiter = Only an arbiter can use `{ $command }`.
only-organiser = Only the club's organiser can do that.

## Which game is meant.

no-such-match = There is no game { $number } that you can see. `games` lists yours.
not-your-match = You are not playing in game { $number }.
# $open is the number of another challenge, or 0.
match-state =
    { $state ->
        [offered] Game { $number } has not begun: the challenge is waiting for `accept` or `decline`.
        [running] Game { $number } is under way.
        [finished] Game { $number } is over.
       *[void] Game { $number } was called off.
    }{ $open ->
        [0] { "" }
       *[other] { " " }Game { $open } is still open: `{ $command } { $open }`.
    }
name-the-match = Name the game, as in `{ $example }`.
no-match-for = You have no game in which to use `{ $command }`. `games` lists yours, and `challenge chebache computer` starts one.
which-match =
    Which game? Put its number first, as in `game { $number } { $command }`.
    { $matches }

## Proof of the sender.

subject-confirm = Please confirm
confirm-asked = You asked for { $commands }.
# $game is the subject of that game's mails.
confirm-asked-in = You asked for { $commands } ({ $game }).
confirm-how = Reply `yes` to confirm. If this was not you, do nothing, and nothing happens.
button-yes = Yes
yes-expired = Nothing is waiting for that `yes`. It is done already, or has expired.
yes-unasked = Nothing was done. A `yes` has to reply to the message that asks for one.
yes-not-alone = Nothing was done: please send `yes` by itself.
token-of-another = That answers a mail that was sent to another address, so nothing was done. Reply from the address that the mail went to, or write a fresh mail.
subject-other-address = An answer from another address
token-used-elsewhere = An answer to one of your mails came from an address that is not yours, so nothing was done. If it was you, reply from this address. A board that you forward lets nobody else move.

## Limits on answers.

silence-begins = Your last { $most } messages changed nothing, so in case a program is writing, I will not answer more of their kind for at least { $time }. A legal move in reply to your board is always played and answered.
stranger-last-answer = This is my last answer today, unless you reply to one of my mails, so that I know that they reach the right person.

## Mail.

mail-footer = Reply "help" for the commands, or "stop" for no more mail.
mail-board-alt = The board. Send "boards text" to have it in letters.
mail-too-complex =
    { $limit ->
        [size] Your mail has more than { $most } MB or { NUMBER($lines, useGrouping: 1) } lines, so I did not read it.
        [headers] Your mail has more than { $most } kB of headers, so I did not read it.
        [tags] Your mail has more than { NUMBER($most, useGrouping: 1) } HTML tags, so I did not read it.
        [depth] Your mail has HTML nested more than { $most } deep, so I did not read it.
       *[parts] Your mail has more than { $most } parts, so I did not read it.
    } Please send just the move.
mail-encrypted = Your mail is encrypted, so I cannot read it. Please send it unencrypted.
mail-smime-damaged = I cannot open your mail's S/MIME wrapping. Please send it unsigned.
mail-unreadable = I cannot read your mail's encoding, so nothing was done. Try plain text.

## Discord.

discord-silenced = Nothing was done. Wait a minute or, if you sent `stop`, use `/settings start`.
discord-other-server = This referee serves only its own club's servers.
discord-edited = I do not act on a message that was edited. Please send it again.
discord-reply-hidden = Discord hides a reply from me unless it pings me, so nothing was done. Use `/move`.
discord-dms-closed = That answer is private, and your DMs are closed. Use the slash command.
discord-which-game = Nothing was done: `{ $text }` is not the number of a game.
menu-choose = Choose

## Several games in one mail. The subject must not have a number straight after the word for a game.

subject-several =
    { $waiting ->
        [0] Your games
       *[other] Your games: your turn in { $waiting }
    }
several-how = One reply can answer all of these. Give each game a line that begins with its number, like `game 12 32-28`.
button-write-moves = Write my moves
line-unread = I cannot read `{ $line }` as a move or a command, so nothing was done in that game.

## What people write beside their commands. $text is their own words.

# $club is the club's name.
welcome = Hello! I am the referee of { $club }, and I run games of Chebache and draughts by mail and chat. `learn chebache` teaches a game in five minutes, `challenge chebache computer easy` starts one, and `help` lists the rest.
button-learn = Learn the game
button-help = Help
answer-doubtful = I cannot tell whether that is a yes or a no, so nothing was done. The question is still open.
request-dropped = Very well: nothing was done.
move-below-sign-off = `{ $move }` stands below your sign-off, where I never take a move, so it was not played. If you mean it, put it at the top.
chat-not-passed-on = { $player } has not seen this: “{ $text }” To pass it on, tap below or put `say` before it. After `chat on` I always pass such words on.
chat-passed-on = This has gone to { $player }: “{ $text }”
chat-for-nobody = This stood above the first game, so nobody has seen it: “{ $text }”
button-pass-on = Pass it on
