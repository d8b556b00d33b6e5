"""How a match comes about: offered, then accepted, declined or left to expire."""

from typing import Any

from msgspec.structs import replace

from bot.clock import DAY
from bot.message import Venue
from bot.notice import Action, Board, Notice
from bot.referee import bulletins, clocks, dice, fairplay, post, strangers
from bot.referee.sitting import RefusalError, Sitting
from bot.store.rows import Account, Approach, Match, Pause, Person, State, Terms, Turn
from engine import Position, Side, find_game
from engine.records import Record
from engine.words import counted, listed

LIFE = 14 * DAY
INVITATIONS_TO_ONE = 50  # a day, from one challenger to someone who is no stranger
INVITATIONS_TO_A_STRANGER = 3  # a day, from everyone; one at a time is open
AUDIENCE = "The game, and what you `say` in it, can be followed on a Discord server."
TOO_MANY = "Too many invitations have gone out today. Please try again tomorrow."


def offer(
    sitting: Sitting, terms: Terms, challenger: Person, invited: Person, venue: Venue | None
) -> Match:
    game = find_game(terms.game)
    white, black = (invited, challenger) if terms.side == Side.BLACK else (challenger, invited)
    match = Match(
        terms=terms,
        rules=game.rules,
        challenger=challenger.id,
        white=white.id,
        black=black.id,
        current=game.position(terms.start or None).snapshot(),
        secret=dice.new_secret(sitting),
        rolled_from=len(terms.turns) + 1,
        timer=clocks.fresh_timer(terms.pace),
        wake=sitting.now + LIFE,
        venue=venue,
        rated=not (terms.start or terms.turns or invited.level),
        changed=sitting.now,
    )
    return sitting.store.matches.save(match)


def invite(
    sitting: Sitting, terms: Terms, challenger: Person, invited: Person, alias: str = ""
) -> None:
    """`alias` is what to call someone whom the challenger knows only by their address."""
    venue, name = sitting.venue, alias or invited.name
    if invited.id == challenger.id:
        raise RefusalError("You cannot play yourself, but you can challenge `computer`.")
    require_room(sitting, challenger)
    if invited.level:
        fairplay.require_not_in_play(sitting, challenger, str(_first_position(terms)))
        begin(sitting, offer(sitting, terms, challenger, invited, venue))
        return
    account = sitting.store.accounts.get(invited.home)
    if not account or account.paused == Pause.STOPPED or keep_apart(challenger, invited):
        raise RefusalError(f"{name} is not taking challenges from you.")
    present = not alias and post.is_at(sitting, invited, venue)
    if account.paused and not present:
        raise RefusalError(f"I cannot reach {name}. Ask them to send me `start`.")
    _require_welcome(sitting, challenger, account, known=account.member or present)

    match = offer(sitting, terms, challenger, invited, venue)
    match.alias = alias
    notice, fate = invitation(sitting, sitting.store.matches.save(match)), f"has gone to {name}"
    if venue and present:
        post.put_up(sitting, venue, notice, [invited], [invited])
    elif account.member:
        post.send(sitting, account, notice)
    elif _has_open_invitation(sitting, account):
        fate = f"will go to {name} once they answer an earlier one, or write to me"
    elif not _may_invite_stranger(sitting, account):
        raise RefusalError(TOO_MANY)
    elif not _invite_stranger(sitting, account, match):
        fate = f"will go to {name} as soon as the club's allowance of mail to newcomers has room"
    if not (present and post.is_at(sitting, challenger, venue)):
        sent = bulletins.note(
            sitting,
            match,
            f"Your challenge {fate}: {describe(terms)}. "
            "You will get the board when they accept. `abort` takes it back.",
        )
        post.tell(sitting, challenger, replace(sent, facts=notice.facts))


def _has_open_invitation(sitting: Sitting, stranger: Account) -> bool:
    last = sitting.store.matches.get(stranger.invited_to)
    return bool(last and last.state == State.OFFERED)


def _may_invite_stranger(sitting: Sitting, stranger: Account) -> bool:
    invitations = strangers.approaches_today(sitting, stranger).count(Approach.INVITATION)
    return invitations < INVITATIONS_TO_A_STRANGER and strangers.mails_left(sitting, stranger) > 0


def _invite_stranger(sitting: Sitting, stranger: Account, match: Match) -> bool:
    """False if the invitation has to wait for room in the allowance."""
    stranger.invited_to = match.id
    parcel = post.send(sitting, sitting.store.accounts.save(stranger), invitation(sitting, match))
    return strangers.send_or_hold(sitting, parcel, Approach.INVITATION)


def _unsent(sitting: Sitting, stranger: Account) -> list[Match]:
    """The challenges that wait behind a stranger's one open invitation, the oldest first."""
    person = sitting.store.people[stranger.person]
    return [
        match
        for match in reversed(sitting.matches_of(person, State.OFFERED))
        if match.id != stranger.invited_to and not _is_public(sitting, match, person)
    ]


def _is_public(sitting: Sitting, match: Match, player: Person) -> bool:
    """Whether the player hears of a challenge where it was made, in front of others."""
    return not match.alias and post.is_at(sitting, player, match.venue)


def send_held(sitting: Sitting, account: Account) -> None:
    """A stranger has answered, and so gets the invitations that were waiting for that."""
    for match in _unsent(sitting, account):
        post.send(sitting, account, invitation(sitting, match))


def describe(terms: Terms) -> str:
    parts = [find_game(terms.game).title, clocks.describe(terms.pace)]
    if terms.start:
        parts.append("from a set-up position")
    if terms.public:
        parts.append("public")
    if terms.turns:
        parts.append(f"carried on after {counted(len(terms.turns), 'turn')}")
    return ", ".join(parts)


def invitation(sitting: Sitting, match: Match) -> Notice:
    challenger = sitting.store.people[match.challenger]
    invited, terms = sitting.opponent(match, challenger), match.terms
    side = match.side_of(invited)
    colours = "Colours are drawn." if terms.side is None else f"{invited.name} has {side.colour}."
    paragraphs = [f"{challenger.name} challenges {invited.name}: {describe(terms)}. {colours}"]
    if match.venue and not _is_public(sitting, match, invited):
        paragraphs.append(AUDIENCE)
    paragraphs.append(
        "Reply `accept` or `decline`. You then play by replying to each board with your "
        f"move. `rules {match.game.name}` explains the game."
    )
    under_way = terms.start or terms.turns
    return Notice(
        bulletins.subject(sitting, match, (challenger.name, invited.name)),
        tuple(paragraphs),
        board=Board(terms.game, str(_first_position(terms)), side) if under_way else None,
        facts=(("Dice hash", match.dice.commitment),) if match.game.dice else (),
        actions=(Action("Accept", "accept"), Action("Decline", "decline")),
        regarding=match.regarding,
    )


def _first_position(terms: Terms) -> Position[Any]:
    return Record(find_game(terms.game).position(terms.start or None), terms.turns, {}).final()


def accept(sitting: Sitting, match: Match) -> None:
    dice.add_salt(sitting, match, from_turn=1)
    begin(sitting, match)


def begin(sitting: Sitting, match: Match, occasion: str = "The game has begun") -> None:
    if match.terms.side is None and sitting.random.getrandbits(1):
        match.white, match.black = match.black, match.white
    for text in match.terms.turns:
        position = match.position
        turn = position.read(text)
        sitting.store.turns.save(
            Turn(
                match=match.id,
                number=match.number,
                edition=0,
                side=position.side,
                before=match.current,
                text=text,
                at=sitting.now,
            )
        )
        match.current, match.number = position.play(turn).snapshot(), match.number + 1
    match.state, match.started, match.changed = State.RUNNING, sitting.now, sitting.now
    match.edition, match.alias = match.edition + 1, ""
    clocks.begin_turn(sitting, match)
    seats = listed(f"{sitting.player(match, side).name} has {side.colour}" for side in Side)
    sitting.report(match, f"{occasion}: {describe(match.terms)}. {seats}.")
    if match.game.dice and not match.salt:  # no challenge has published it
        sitting.report(match, f"Dice hash: `{match.dice.commitment}`")


def drop(sitting: Sitting, match: Match, news: str) -> None:
    """End a challenge that never became a game."""
    match.state, match.ended, match.wake = State.VOID, sitting.now, None
    sitting.store.matches.save(match)
    sitting.store.outbox.delete("held is not null and match = ?", match.id)
    notice = bulletins.note(sitting, match, news)
    if match.alias:
        for player in sitting.players(match):
            post.tell(sitting, player, notice)
    else:
        post.tell_players(sitting, match, notice, *sitting.players(match))
    _invite_to_next(sitting, sitting.opponent(match, sitting.store.people[match.challenger]))


def _invite_to_next(sitting: Sitting, invited: Person) -> None:
    """A stranger's open invitation has ended unanswered, so one that waited can take its place."""
    account = sitting.store.accounts.get(invited.home)
    if not account or account.member or account.paused or _has_open_invitation(sitting, account):
        return
    lasting = [each for each in _unsent(sitting, account) if (each.wake or 0) > sitting.now + DAY]
    if lasting and _may_invite_stranger(sitting, account):
        _invite_stranger(sitting, account, lasting[0])


def keep_apart(one: Person, other: Person) -> bool:
    return one.id in other.blocked or other.id in one.blocked


def require_room(sitting: Sitting, person: Person) -> None:
    most = sitting.config.limits.games_per_player
    if len(sitting.matches_of(person, State.OFFERED, State.RUNNING)) >= most:
        raise RefusalError(f"You have {most} games and challenges, which is this club's limit.")


def _require_welcome(sitting: Sitting, challenger: Person, account: Account, known: bool) -> None:
    kind, cap = "invitation", sitting.config.limits.invitations_per_sender
    if known:
        kind, cap = f"invitation to {account.id}", INVITATIONS_TO_ONE
    if not post.within_cap(sitting, kind, challenger.id, cap, account.id):
        raise RefusalError(TOO_MANY)
