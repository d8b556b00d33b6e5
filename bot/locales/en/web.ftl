### The board in a browser, and signing in to it.

## Commands.

help-signin = Get a link that signs a browser in, so that you can play on the board there.
help-sessions = List the browsers in which you are signed in.
help-signout = Sign out of all your browsers, or of one by its number.
about-session = The browser's number in your list.
subject-sign-in = Your link to sign in
subject-sessions = Your browsers
sign-in-how = Open this link in the browser that you want to play in. It works once, and lasts { $time }. Do not pass it on: whoever uses it can play as you. If you did not ask for it, do nothing.
sign-in-no-web = This club has no board in the browser.
sign-in-limit = You have had today's { $most } links. Ask again tomorrow.
sessions-none = You are signed in to no browser.
sessions-how = `signout` ends them all. Add a number to end one.
session-line = { $number }. { $browser }, last used { $time }
session-ended = Browser { $number } is signed out.
session-unknown = You have no browser with the number { $number }. `sessions` lists them.

## Signing in.

web-open-board = Open the board
web-sign-in = Sign in
web-sign-in-as = Sign in as { $player }?
web-sign-in-warning = This browser can then play your games, until you sign out.
web-sign-in-expired = This link has been used, or is too old. Ask for a new one.
web-welcome = There is no password. Send `signin` to the referee, and you get a link that signs this browser in.
web-newcomer = New here? Mail `signin` to { $address }.
web-address = Your mail address, if you play here already
web-ask-link = Send me a link to sign in
web-link-sent = If I may write to you, a link is on its way. This page sends at most { $most } a day; `signin` gets you more.
web-sign-out = Sign out
web-this-browser = this one
web-account = Browsers and language

## The page of a link.

web-send = Send
web-send-how = Send writes the mail. Your turn counts once you have sent that, from the address that got this board.
web-send-yourself = To play this, reply to the board with `{ $move }`.
web-link-only = This is the board as it was sent. To see later moves and play here directly, sign in: `signin`.
web-link-unknown = This link shows no board. Was it copied whole?
web-link-taken-back = This board is no longer part of the game. Open your newest one.

## The board. The first three are read out by a screen reader.

web-place-empty = { $place }: empty
web-place-piece =
    { $place }: { colour }, { $piece ->
        [king] king
       *[man] man
    }
web-place-stack = { $place }: { colour }, men: { $men }, Kings: { $kings }.
web-how-to-move = Tap a piece and then where it goes, or drag it.
web-which = Which move?
web-all-moves = Possible moves
web-record = The record
web-first = The start
web-earlier = One turn back
web-later = One turn on
web-last = The last turn
web-next-game = Next game
web-hint = Hint
web-offers = Draw, takeback, resigning
web-offer-stands =
    { $offer ->
        [takeback] Your opponent asks for a takeback.
        [abort] Your opponent asks to call the game off.
       *[draw] Your opponent offers a draw.
    } You can agree, or play on.
web-offer-draw = Offer a draw
web-take-back = Take back
web-resign = Resign
web-plan = Prepare an answer
web-plan-how = Make your opponent's move, and then your answer. You can go on for more moves.
web-keep-line = Keep this answer
web-clear-lines = Clear them
web-chat = Chat

## The other pages.

web-your-games = Your games
web-your-turn = Your turn
web-their-turn = Your opponent's turn
web-finished = Finished
web-game = Game
web-opponent = Opponent
web-challenge = Challenge someone
web-name-or-address = Name or mail address
web-cancel = Cancel
web-close = Close
web-sent = I have sent it to you.
web-sent-limit = This page sends you at most { $most } files a day.
web-failed = That did not get through. Try again in a moment; nothing is played twice.
web-no-page = There is no such page for you.
web-needs-script = Tapping the board and signing in need JavaScript.
web-trial-players = The trial's players
web-trial-mail = Mail
web-trial-no-mail = No mail yet. Challenge another player, and look again.
