"""How a match comes about: offered, then accepted, declined or left to expire."""

import re
from typing import Any
from unicodedata import normalize

from msgspec.structs import replace

from bot.clock import DAY
from bot.facts import name, name_in, other_languages, typed, word
from bot.message import Venue
from bot.notice import Board, Notice, button
from bot.referee.context import Context, RefusalError
from bot.referee.daily_limits import within_daily_limit
from bot.referee.matches import clocks, dice, fair_play
from bot.referee.notices import match_notices, outbox, stranger_allowance
from bot.referee.people import members, roll
from bot.store.rows import Account, Match, Pause, Person, PlayedTurn, State, StrangerMail, Terms
from engine import Position, Side, find_game
from engine.records import Record
from engine.sentence import Sentence, joined

LIFE = 14 * DAY
INVITATIONS_TO_ONE = 50  # a day, from one challenger to someone who is no stranger
INVITATIONS_TO_A_STRANGER = 3  # a day, from everyone; one at a time is open
LONGEST_NOTE = 200  # to someone who may not know the sender, so that it is of no use for spam

_LINK = re.compile(r"://|@\w|\w[.。][^\W\d]{2}|\d\.\d+\.\d")


def offer(
    context: Context, terms: Terms, challenger: Person, invited: Person, venue: Venue | None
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
        secret=dice.new_secret(context),
        rolled_from=len(terms.turns) + 1,
        timer=clocks.fresh_timer(terms.time_control),
        next_check=context.now + LIFE,
        venue=venue,
        rated=not (terms.start or terms.turns or invited.level),
        changed=context.now,
    )
    return context.store.matches.save(match)


def invite(
    context: Context,
    terms: Terms,
    challenger: Person,
    invited: Person,
    alias: str = "",
    note: str = "",
) -> None:
    """`alias` is what to call someone whom the challenger knows only by their address."""
    venue, shown = context.venue, typed(alias) if alias else name(invited.id)
    if invited.id == challenger.id:
        raise RefusalError("challenge-yourself")
    roll.require_opponents(context, challenger, invited, alias)
    require_room(context, challenger)
    if invited.level:
        match = offer(context, terms, challenger, invited, venue)
        fair_play.require_not_in_play(context, challenger, str(_first_position(match)))
        begin(context, match)
        return
    account = context.store.accounts.get(invited.main_account)
    if not account or account.paused == Pause.STOPPED or is_blocked(challenger, invited):
        raise RefusalError("challenge-unwelcome", player=shown)
    present = not alias and outbox.is_at(context, invited, venue)
    if account.paused and not present:
        raise RefusalError("challenge-unreachable", player=shown)
    _require_within_limit(context, challenger, account, known=account.member or present)
    # An address may be a member's, and a refusal must not tell whether it is.
    if (alias or not account.member) and (
        len(note) > LONGEST_NOTE or _LINK.search(normalize("NFKC", note))
    ):
        raise RefusalError("invitation-note-refused", letters=LONGEST_NOTE)

    match = offer(context, terms, challenger, invited, venue)
    match.alias, match.greeting = alias, note
    notice, fate = invitation(context, context.store.matches.save(match)), "sent"
    if venue and present:
        outbox.post_at_venue(context, venue, notice, [invited], [invited])
    elif account.member:
        outbox.send(context, account, notice)
    elif _has_open_invitation(context, account):
        fate = "behind-another"
    elif not _may_invite_stranger(context, account):
        raise RefusalError("challenge-limit")
    elif not _invite_stranger(context, account, match):
        fate = "held"
    if not (present and outbox.is_at(context, challenger, venue)):
        player = name_in(match.id, invited.id)
        sent = Sentence("challenge-sent", fate=fate, player=player, terms=describe(terms))
        receipt = replace(match_notices.note(match, sent), facts=notice.facts)
        outbox.tell(context, challenger, receipt)


def _has_open_invitation(context: Context, stranger: Account) -> bool:
    last = context.store.matches.get(stranger.invited_to)
    return bool(last and last.state == State.OFFERED)


def _may_invite_stranger(context: Context, stranger: Account) -> bool:
    invitations = stranger_allowance.mails_today(context, stranger).count(StrangerMail.INVITATION)
    return (
        invitations < INVITATIONS_TO_A_STRANGER
        and stranger_allowance.mails_left(context, stranger) > 0
    )


def _invite_stranger(context: Context, stranger: Account, match: Match) -> bool:
    """False if the invitation has to wait for room in the allowance."""
    stranger.invited_to = match.id
    item = outbox.send(context, context.store.accounts.save(stranger), invitation(context, match))
    return stranger_allowance.send_or_hold(context, item, StrangerMail.INVITATION)


def _unsent(context: Context, stranger: Account) -> list[Match]:
    """The challenges that wait behind a stranger's one open invitation, the oldest first."""
    person = context.store.people[stranger.person]
    return [
        match
        for match in reversed(context.matches_of(person, State.OFFERED))
        if match.id != stranger.invited_to and not _is_public(context, match, person)
    ]


def _is_public(context: Context, match: Match, player: Person) -> bool:
    """Whether the player hears of a challenge where it was made, in front of others."""
    return not match.alias and outbox.is_at(context, player, match.venue)


def recognise(context: Context, account: Account, signed_as: str = "") -> None:
    """An account has shown that it wants to hear from us, which matters if it is a stranger's."""
    if not account.member:
        members.welcome(context, account, signed_as)
        send_held(context, account)


def send_held(context: Context, account: Account) -> None:
    """Send a new member the invitations that had to wait while they were a stranger."""
    for match in _unsent(context, account):
        outbox.send(context, account, invitation(context, match))


def describe(terms: Terms) -> Sentence:
    parts = [find_game(terms.game).title_sentence, clocks.describe(terms.time_control)]
    if terms.start:
        parts.append(Sentence("terms-set-up"))
    if terms.public:
        parts.append(Sentence("terms-public"))
    if terms.turns:
        parts.append(Sentence("terms-carried-on", turns=len(terms.turns)))
    return joined(parts, ", ")


def invitation(context: Context, match: Match) -> Notice:
    invited, terms = context.opponent(match, context.store.people[match.challenger]), match.terms
    side = match.side_of(invited)
    paragraphs = [
        Sentence(
            "invitation",
            challenger=name(match.challenger),
            player=name(invited.id),
            terms=describe(terms),
            side="none" if terms.side is None else side.key,
        )
    ]
    if match.greeting:
        note = typed(match.greeting, len(match.greeting))
        paragraphs.append(Sentence("invitation-note", player=name(match.challenger), note=note))
    game = match.game
    paragraphs.append(game.aim or Sentence(f"invitation-about-{game.family}"))
    if match.venue and not _is_public(context, match, invited):
        paragraphs.append(Sentence("invitation-audience"))
    how = "invitation-how" if game.name == game.family else "invitation-how-variant"
    paragraphs.append(Sentence(how, game=word(game.name), course=word(game.family)))
    if invited.language is None:
        paragraphs.append(other_languages())
    answers = button("button-accept", "accept"), button("button-decline", "decline")
    learn = replace(button("button-learn", "learn", game=game.name), routine=True)
    return Notice(
        match_notices.subject(match, real_names=True),
        tuple(paragraphs),
        board=Board(terms.game, str(_first_position(match)), side, rules=match.rules),
        facts=((Sentence("label-dice-hash"), match.dice.commitment),) if game.dice else (),
        actions=(*answers, learn),
        regarding=match.regarding,
    )


def _first_position(match: Match) -> Position[Any]:
    return Record(match.start, match.terms.turns, {}).final()


def rematch(context: Context, match: Match, person: Person, opponent: Person) -> None:
    """Challenge on the same terms with colours changed, or accept if they have done just that."""
    terms = replace(match.terms, side=match.side_of(person).other, turns=())
    their_terms = replace(terms, side=match.side_of(person))
    for offered in context.matches_of(person, State.OFFERED):
        if offered.challenger == opponent.id and offered.terms == their_terms:
            accept(context, offered)
            return
    invite(context, terms, person, opponent)


def accept(context: Context, match: Match) -> None:
    dice.add_salt(context, match, from_turn=1)
    begin(context, match)


def begin(context: Context, match: Match) -> None:
    if match.terms.side is None and context.random.getrandbits(1):
        match.white, match.black = match.black, match.white
    for text in match.terms.turns:
        position = match.position
        turn = position.read(text)
        context.store.turns.save(
            PlayedTurn(
                match=match.id,
                number=match.number,
                revision=0,
                side=position.side,
                before=match.current,
                text=text,
                at=context.now,
            )
        )
        match.current, match.number = position.play(turn).snapshot(), match.number + 1
    match.state, match.started, match.changed = State.RUNNING, context.now, context.now
    match.revision, match.alias, match.greeting = match.revision + 1, "", ""
    clocks.begin_turn(context, match)
    tournament = context.store.tournaments.get(match.tournament)
    context.report(
        match,
        Sentence(
            "round-begun" if tournament else "game-begun",
            round=match.round,
            tournament=tournament.name if tournament else "",
            terms=describe(match.terms),
            white=name(match.white),
            black=name(match.black),
        ),
    )
    if match.game.dice and not match.salt:  # no challenge has published it
        context.report(match, Sentence("dice-hash", hash=match.dice.commitment))


def drop(context: Context, match: Match, news: Sentence) -> None:
    """End a challenge that never became a game."""
    match.state, match.ended, match.next_check = State.VOID, context.now, None
    match.greeting = ""
    context.store.matches.save(match)
    context.store.outbox.delete_held_about(match.id)
    notice = match_notices.note(match, news)
    if match.alias:
        for player in context.players(match):
            outbox.tell(context, player, notice)
    else:
        outbox.tell_players(context, match, notice, *context.players(match))
    _invite_to_next(context, context.opponent(match, context.store.people[match.challenger]))


def _invite_to_next(context: Context, invited: Person) -> None:
    """A stranger's open invitation has ended unanswered, so one that waited can take its place."""
    account = context.store.accounts.get(invited.main_account)
    if not account or account.member or account.paused or _has_open_invitation(context, account):
        return
    lasting = [
        each for each in _unsent(context, account) if (each.next_check or 0) > context.now + DAY
    ]
    if lasting and _may_invite_stranger(context, account):
        _invite_stranger(context, account, lasting[0])


def is_blocked(one: Person, other: Person) -> bool:
    return one.id in other.blocked or other.id in one.blocked


def require_room(context: Context, person: Person) -> None:
    most = context.config.limits.games_per_player
    if len(context.matches_of(person, State.OFFERED, State.RUNNING)) >= most:
        raise RefusalError("games-limit", most=most)


def _require_within_limit(
    context: Context, challenger: Person, account: Account, known: bool
) -> None:
    kind, cap = "invitation", context.config.limits.invitations_per_sender
    if known:
        kind, cap = f"invitation to {account.id}", INVITATIONS_TO_ONE
    if not within_daily_limit(context, kind, challenger.id, cap, account.id):
        raise RefusalError("challenge-limit")
