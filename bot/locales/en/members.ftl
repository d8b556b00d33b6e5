### The roll, announcements, oversight and addresses. $player, $officer and $arbiter are names, of
### unknown gender. $text and $reason are what someone typed. $explained is yes if there is a reason.

## Help.

help-members = Officer: list the members, and get them as a spreadsheet.
help-enrol = Officer: make someone a member of the club. They get a welcome.
example-enrol = enrol ada@example.org as Ada Lovelace
help-unenrol = Officer: take someone off the list of members. Their games go on.
example-unenrol = unenrol Bob
help-rename-member = Officer: change the name that a member plays under.
example-rename-member = rename-member Bob to Robert Smith
help-readdress = Officer: move a member who has lost their mailbox to a new address.
example-readdress = readdress Bob to bob@example.net
help-ban = Officer: shut someone out. Their open games and tournaments end, and stay ended.
example-ban = ban Bob for insults
help-unban = Officer: lift a ban.
example-unban = unban Bob
help-announce = Officer: write to the whole club, or to the players of one tournament.
example-announce = announce to tournament 3 The second round starts on Monday.
help-announcements = Turn the club's announcements off, or on again.
example-announcements = announcements off
help-log = Officer: read what the officers have done, the latest first.
example-log = log 2
help-stalled = Officer: list the games that are reported, late or stuck.
help-report = Call an arbiter. They get your words, the game, and what you both have said in it.
example-report = game 12 report My opponent is insulting me.
help-tell-players = Arbiter: write to both players of a game.
example-tell-players = game 12 tell-players Please keep it friendly.
help-address = Add, change or remove a mail address. Your games, name and rating stay yours.
example-address = address add ada@example.net
help-addresses = List your mail addresses.
help-unlink = Part your mail from your Discord account. The one that you send it from keeps all games.
argument-address = address
argument-page = page
about-member-name = The name to play under
about-new-address = Their new mail address
about-ban-reason = Why; they are told, and it is logged
about-announced-event = A tournament's number; the whole club unless given
about-announcement = What to tell them
about-log-page = 2 or more for older acts
about-report = What is wrong
about-arbiter-words = What to tell both players
about-address-step = Add it, change to it, or remove it
about-address = A mail address

## Members.

only-officer = Only an arbiter or an organiser can use `{ $command }`.
club-members-only = Nothing was done: { $club } is for members only. Ask its secretary to enrol you. If you are a member under another account, join the two with `link`, or with `address add` from there.
challenge-not-member = { $player } is not a member, and this club is for members only.
text-too-long = Nothing was sent: the text can have 1 to { $letters } letters.
subject-members = Members
subject-membership = Your membership
subject-enrolled = Welcome to { $club }
roll-welcome = You are a member of { $club }, as { $player }. I referee its games: I send you a board, and you reply with your move. `tournament` shows what you can enter, and `help` what else you can do.
button-tournaments = Tournaments
button-commands = Help
members-count =
    { $count ->
        [one] The club has { $count } member.
       *[other] The club has { $count } members.
    }
members-no-roll = Nobody has been enrolled yet, so these are all who have answered me: { $count }.
members-status =
    { $status ->
        [banned] banned
        [stopped] wants no mail
       *[bounced] cannot be reached
    }
roll-already-on = { $player } is a member already.
roll-not-on = { $player } is not on the list of members.
roll-banned = { $player } is banned. `unban` lifts that.
roll-taken-off = { $officer } has taken you off the club's list of members. Your games go on.
member-is-officer = { $player } is an officer. The club's config has to be changed first.
member-renamed = { $officer } has changed your name. You now play as { $name }.
readdress-no-address = { $player } has no mail address here.
readdress-in-use = Nothing was done: { $address } is in use by a player.
readdressed-here = { $officer } has moved the games of { $player } to this address. If that is not you, please tell the club.
readdressed-away = { $officer } has moved the games of { $player } to another address. Nothing can be played from this one any more. If you did not ask for that, tell the club at once.
ban-told = { $officer } has banned you from the club, and your open games end.{ ban-reason }
ban-reason =
    { $explained ->
        [yes] { " " }Reason: { $reason }
       *[no] { "" }
    }
ban-lifted = { $officer } has lifted your ban. You can play again.
ban-none = { $player } is not banned.
ban-refusal = Nothing was done: you are banned from this club. You can still use `data`, `stop` and `forget me`.
ban-outlives-forgetting = I keep only a fingerprint of your address, so that the ban holds.
link-banned = One of those accounts is banned.

## Announcements. $audience is the name of the club or of a tournament.

subject-announcement = { $audience }: announcement
subject-announcements = Announcements
announcement-heading =
    { $officer } writes:
    { $text }
announcement-opt-out = `announcements off` stops messages like this one.
announcement-audience =
    { $scope ->
        [tournament] It would go to that tournament's players. Readers: { $count }.
       *[club] It would go to the whole club. Readers: { $count }. For one tournament, send `announce to tournament 3 TEXT`.
    }
announcement-sent =
    { $count ->
        [one] Your announcement goes to { $count } reader.
       *[other] Your announcement goes to { $count } readers.
    }
announcements-on = You will get the club's announcements.
announcements-off = You will get no more announcements. Your boards come as before.

## Oversight. $turn is a move's number, as the record writes it.

oversight-running = Other games running in the club: { $count }. `stalled` lists those that need a look.
oversight-game =
    Game { $number }, { $title }, { $white } – { $black }: { $status ->
        [until] move { $turn }, { $player } to play until { $deadline }
        [running] move { $turn }, { $player } to play
       *[none] not in play
    }
subject-stalled = Games that need a look
stalled-none = No game needs a look.
stalled-unreachable = { $player } gets no messages from me.
stalled-undelivered = The board has not been delivered, so the clock has not started.
stalled-overdue = Time is up, and the win has not been claimed.
stalled-short-of-time = Time is nearly up, and a reminder has gone out.
stalled-idle = Nobody has moved for { $time }.
report-heading = { $player } reports: { $text }
report-remarks = The remarks in this game:
report-remark = { $at }: { $remark }
report-said = { $player } said: { $text }
report-silent = There are no remarks in this game.
report-how = An arbiter answers both players with `game { $number } tell-players` and a text. `help officers` lists the rulings.
report-sent = Your report has been passed on, with the game and its remarks. Your opponent has not been told. No move was played, and the clock runs on.
report-nobody = I cannot write to an arbiter or organiser who is not playing in this game, so your report waits on the officers' list. No move was played, and the clock runs on.
report-waiting = Game { $number } has been reported. Send `stalled` in the server where you are an arbiter to read why.
report-limit = I pass on { $most } reports a day from one player.
arbiter-writes = The arbiter, { $arbiter }, writes to both players:

## The officers' log. Each act is also the answer to the officer.

subject-log = The officers' log
log-line =
    { $at }, { $officer }:
    { $act }
log-shell = from the shell
log-empty = The log has nothing there.
log-older = `log { $page }` shows older acts.
log-enrolled = { $player } is enrolled.
log-unenrolled = { $player } is taken off the list of members.
log-renamed = { $player } is renamed, from { $old } to { $new }.
log-readdressed = { $player } is moved from { $old } to { $new }.
log-banned = { $player } is banned.{ ban-reason }
log-unbanned = The ban on { $player } is lifted.
log-announced = Announcement to { $audience } (readers: { $count }): { $text }
log-reported = Game { $number } is reported.
log-in-game = Game { $number }, { $white } – { $black }. { $act }
log-told-players = Written to both players: { $text }

## Addresses. $step is add, change or remove.

addresses-listed = Your mail addresses:
addresses-how = Boards by mail go to the first; `notices mail`, sent from another, changes that. `address add`, `address change` and `address remove` each take an address.
address-question =
    { $step ->
        [add] { $player } asks to add { $address } as an address of theirs. Confirm only if that is you: all games of this address become theirs.
        [change] { $player } asks to move to { $address }. Confirm only if that is you: all games of this address become theirs.
       *[remove] { $player } asks to remove { $address }. Nothing can be played from there afterwards.
    }
address-asked = I have written to the other account. Confirm there to finish. If you can no longer read it, ask an officer of the club.
address-done =
    { $step ->
        [add] { $player } can now play from { $address } too. Send `notices mail` from there to have the boards go there.
        [change] { $player } now plays from { $address }, with the same games and rating. The old address no longer works.
       *[remove] { $address } is no longer an address of { $player }.
    }
address-unreadable = Nothing was done: `{ $text }` is not a mail address.
address-not-yours = { $address } is not one of your addresses. `addresses` lists them.
address-already-yours = { $address } is your address already.
address-last = That is the only way to reach you. `address change` replaces it, and `forget me` erases it.
address-limit = You can have { $most } addresses. Remove one first.
address-unreachable = I cannot write to the other account just now. Try tomorrow, or ask an officer of the club.
address-holds-office = { $address } is named as an officer in the club's config, which has to be changed first.
address-claimed = { $player } asks to take over this address, with all that is played from it. If that is you, send `address add` from here, followed by your other address. If not, do nothing, and nothing happens.
link-claimed = { $player } asks to be linked to you, and would then be an officer of the club. If that is you, send `link { $player }`. If not, do nothing, and nothing happens.
address-former = That is a former address of { $player }. Give their name.
address-taken-off = Nothing was done, and no move was played: the games of this account have moved to another. Send it again from there. To begin here as a new player, send `start`.
unlink-none = You have no linked account.
unlinked = Your accounts are no longer linked. Your games, name and rating stay with this one.
unlinked-away = This account is no longer linked. Your games, name and rating stay with the other one. `link` joins them again, and `start` begins here as a new player.
