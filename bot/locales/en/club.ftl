### Members, their settings, tournaments and the archive. $player is a name, of unknown gender.

name-computer =
    Computer ({ $level ->
        [easy] easy
        [normal] normal
        [hard] hard
       *[other] level { $level }
    })
name-forgotten = Former player { $number }

## Durations stand in many sentences, as they are. The format of a moment is Unicode's (UTS 35).

duration-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
duration-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
duration-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
moment-format = EEE d MMM y, HH:mm

## People and their settings.

nobody-called = I know nobody called `{ $name }`. Give their mail address, mention them on Discord, or use the name that they play under.
address-not-allowed = This club cannot send mail to { $address }.
subject-name = Your name
name-changed = You now play as { $name }.
name-taken = `{ $name }` is taken, or too like a name that is. Try another.
subject-language = Your language
# It names this language.
language-changed = I now write to you in English.
# $others is other-languages.
language-which = I write to you in English. { $others }
language-unknown = I do not speak `{ $name }`. { $others }
subject-zone = Your time zone
zone-changed = Your time zone is { $zone }, where it is { $now }.
zone-unknown = I do not know that zone. Name a large city: `timezone { $zone }`.
forced-on = From your next turn on, I will play your only legal move.
forced-off = From your next turn on, I will wait for your only legal move.
subject-leave = Your leave
leave-taken = Your clocks stand still until { $until }. { leave-left }
leave-refused = No leave was taken. { leave-left }
leave-left =
    { $days ->
        [one] You have { $days } day of leave left this year.
       *[other] You have { $days } days of leave left this year.
    }
leave-of-opponent = { $player } is on leave until { $until }.
subject-blocked = Blocked
blocked = `{ $name }` is blocked, and has not been told.
block-yourself = You cannot block yourself.
subject-unblocked = Unblocked
unblocked = `{ $name }` is not blocked.

## Accounts. $channel is mail or discord.

subject-accounts = Your accounts
link-question =
    { $channel ->
        [discord] { $player }, on Discord, says that they are you.
       *[mail] { $player }, by mail, says that they are you.
    } If you confirm, they can see and play all your games.
link-asked = I have written to you there. Answer `yes` to finish.
link-done = Your accounts are linked, as { $player }. `notices mail` or `notices discord` chooses where boards go.
link-same-channel = `link` joins a mail address and a Discord account that are not yet joined.
link-taken = One of those accounts is already linked to another.
link-opponents = Those two have been opponents, so they cannot be one person.
link-unreachable = I cannot write there just now. Try `link` from that side.
subject-notices = Your notices
notices-changed =
    { $channel ->
        [discord] Your boards now go by Discord.
       *[mail] Your boards now go by mail.
    }
notices-not-linked =
    { $channel ->
        [discord] I do not know you on Discord.
       *[mail] I do not know you by mail.
    } Use `link` first.
subject-stopped = Stopped
stopped = I will not write to you again, unless you play again or send `start`.
subject-welcome = Welcome
started = I will write to you here. `help` lists what you can do.
subject-data = Your data
data = This is all that I hold about you.
subject-goodbye = Goodbye
forgotten = You are forgotten. This is my last message to you.

## Ratings.

subject-standings = Standings
standings = The standings.
standings-none = No rated game has been finished yet.
standings-provisional = A rating with `?` is provisional: it rests on few games or few opponents.

## Tournaments. $tournament is a name.

subject-tournament = Tournament { $number }: { $tournament }
subject-tournaments = Tournaments
tournaments-none = There are no tournaments yet.
tournament-how = Players enter with `join { $number }`. The organiser can start it with `begin { $number }`.
button-join = Join
no-such-tournament = There is no tournament { $number }. `tournament` lists them.
tournament-joined = You are in { $tournament }. Your boards come when it begins.
tournament-already-in = You are already in { $tournament }.
tournament-not-in = You are not playing in { $tournament }.
tournament-left = You have left { $tournament }.
tournament-begun = { $tournament } has begun. The boards follow.
tournament-withdrawn = { $player } has withdrawn, and their open games are lost.
tournament-withdrawn-early = { $player } has withdrawn, and none of their games count.
tournament-over =
    { $count ->
        [0] { $tournament } is over. First place: nobody.
       *[other] { $tournament } is over. First place: { $winners }.
    }

## A player's history and openings. $score is history-score or history-no-games.

subject-history = History of { $player }
history-summary =
    { $player } has { $games ->
        [one] { $games } game
       *[other] { $games } games
    }{ $imported ->
        [0] { "" }
       *[other] , { $imported } of them imported
    }: { $score }.
history-score =
    { $unknown ->
        [0] { $won } won, { $drawn } drawn, { $lost } lost
       *[other] { $won } won, { $drawn } drawn, { $lost } lost, { $unknown } with no result
    }
history-no-games = no games
history-against = { $player } against { $rival }: { $score }.
history-against-you = { $player } against you: { $score }.
history-similar-names = Counted apart, the archive also has { $names }.
history-which-player = Which player? The archive has { $names }.
history-none = I have no finished game of `{ $name }` that you can see.
history-none-mentioned = I have no finished game of that player that you can see.
history-none-own = You have not finished a game yet.
history-by-address = Addresses are private here. Give the name that they play under.
subject-openings = Openings of { $player }
openings-found =
    { $where ->
        [line] What { $player } chose from `{ $line }` in { $title }.
       *[start] What { $player } chose at the start in { $title }.
    }
openings-none =
    { $where ->
        [line] I have no game of { $title } in which { $player } chose from `{ $line }`.
       *[start] I have no game of { $title } in which { $player } chose at the start.
    }
openings-bad-line = I cannot follow `{ $move }`. { $reason }

## Tables, which have to fit a phone. The head of a column has 6 letters at most.

table-rating = Rating
table-games = Games
table-won = Won
table-drawn = Drew
table-lost = Lost
table-score = Score
table-points = Pts
table-tie-break = SB
table-withdrew = withdrew
table-as = as { colour }
table-most-met = Most met
table-recent = Recent games
table-result =
    { $result ->
        [won] won
        [drew] drew
        [lost] lost
       *[unknown] ?
    }
table-against = v { $opponent } ({ $notes })
table-openings =
    { $games ->
        [one] As { colour }, { $games } game
       *[other] As { colour }, { $games } games
    }
table-rarer =
    { $count ->
        [one] and { $count } rarer choice
       *[other] and { $count } rarer choices
    }

## Settings for mail, and leave by dates. $time is a time of day.

subject-settings = Your settings
digest-on = Your news now comes in one mail a day, at { $time } ({ $zone }; `timezone` changes that). Your clock runs from your opponent's move, and I write sooner if time gets short. What you send is answered at once.
digest-off = Your news now comes at once.
receipts-on = You now get a board after your own move too.
receipts-off = I no longer answer a move that is played. One that is refused still gets an answer.
chat-on = What you write beside a move, or in reply to a game's mail, now goes to your opponent. Your signature does not, nor does a sentence with a move in it.
chat-off = Your opponent now sees only what follows `say`.
boards-text = Your mails now show the board in letters too.
boards-picture = Your mails now show the board as a picture only.
time-of-day-unknown = `{ $text }` is not a time of day. Write it like `18:00`.
dates-unknown = I cannot read `{ $text }` as days that are still to come. Write them like `leave 3 to 17 March`.
leave-planned = Your clocks will stand still from { $since } until { $until }. { leave-left }
leave-overlaps = No leave was taken, as you have some planned from { $since }. `leave end` drops that.
leave-ended = Your leave is over, and its unused days are yours again. { leave-left }
leave-none = You are not on leave, and have none planned.
leave-over = { $player } is back from leave.
