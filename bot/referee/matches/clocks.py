"""The players' clocks.

One starts when its owner's board has been delivered. It stands still while a channel of theirs is
not read, and while their board or an answer to them is waiting to be sent.
"""

from bot.clock import DAY
from bot.facts import duration
from bot.referee.context import Context, RefusalError
from bot.referee.people import members
from bot.store import keys
from bot.store.rows import Match, OutboxItem, Person, Priority, State, TimeControl, Timer
from engine.sentence import Sentence

DEFAULT_TIME_CONTROL = TimeControl(7 * DAY)
REMINDER_AT = 0.8
ABANDONED_AFTER = 90 * DAY


def describe(control: TimeControl | None) -> Sentence:
    if not control:
        return Sentence("clock-none")
    if control.moves:
        return Sentence("clock-periods", moves=control.moves, time=duration(control.bank))
    if control.bank:
        return Sentence("clock-bank", bank=duration(control.bank), time=duration(control.per_move))
    return Sentence("clock-per-move", time=duration(control.per_move))


def fresh_timer(time_control: TimeControl | None) -> Timer:
    first = (time_control.bank or time_control.per_move) if time_control else 0
    return Timer(left=[first, first], used=[0, 0])


def deadline(context: Context, match: Match) -> float | None:
    _credit_outages(context, match)
    if match.terms.time_control and match.timer.since is not None and match.state == State.RUNNING:
        return match.timer.since + match.timer.left[match.position.side]
    return None


def stated_deadline(context: Context, match: Match) -> float:
    """The deadline if the board arrives now. A late delivery only ever makes it later."""
    start = max(context.now, context.mover(match).away_until)
    return deadline(context, match) or start + match.timer.left[match.position.side]


def start(context: Context, match: Match) -> None:
    if match.state == State.RUNNING and match.timer.since is None:
        match.timer.since = max(context.now, context.mover(match).away_until)
        schedule(context, match)


def stop(context: Context, match: Match, at: float) -> None:
    """Charge the mover for the time up to `at`."""
    _credit_outages(context, match)
    _charge(context, match, at)


def _credit_outages(context: Context, match: Match) -> None:
    """Done whenever a clock is read, so that coming back from an outage need visit no game."""
    if match.timer.since is None:
        return
    mover = match.players[match.position.side]
    for outage in context.store.outages.affecting(mover, match.timer.since):
        resumes = max(outage.until, match.timer.since)
        _charge(context, match, outage.since)
        match.timer.since = resumes


def _charge(context: Context, match: Match, at: float) -> None:
    timer, side = match.timer, match.position.side
    if timer.since is not None:
        spent = max(0, min(at, _waiting_since(context, match)) - timer.since)
        timer.left[side] -= spent
        timer.used[side] += spent
        timer.since = None


def press(context: Context, match: Match, at: float) -> None:
    """The mover has moved, and gets the time for the next move."""
    stop(context, match, at)
    side, left = match.position.side, match.timer.left
    if time_control := match.terms.time_control:
        left[side] = time_control.per_move + (max(0, left[side]) if time_control.bank else 0)
    if time_control and time_control.moves:
        made = (match.number - len(match.terms.turns) + 1) // 2
        if made // time_control.moves > match.timer.periods[side]:  # once, even after a takeback
            match.timer.periods[side] += 1
            left[side] += time_control.bank


def refill(match: Match) -> None:
    """A turn that is played again gets its whole time again. A bank stays as it is."""
    if (time_control := match.terms.time_control) and not time_control.bank:
        match.timer.left = [max(left, time_control.per_move) for left in match.timer.left]


def begin_turn(context: Context, match: Match) -> None:
    timer, side = match.timer, match.position.side
    if match.terms.time_control and timer.left[side] <= 0:  # put back to a turn after running out
        timer.left[side] = match.terms.time_control.per_move or DAY
    timer.since, timer.allowed, timer.warnings, timer.nudged = None, timer.left[side], 0, False
    schedule(context, match)


def hold(context: Context, match: Match, since: float, until: float | None) -> None:
    """Leave a span out of the mover's time. With no end, until their board is next delivered."""
    _credit_outages(context, match)
    resumes = match.timer.since
    if resumes is not None:
        _charge(context, match, since)
        match.timer.since = until and max(until, resumes)
        if match.timer.left[match.position.side] > 0:  # a late bounce can undo a time-out
            match.timer.warnings = min(match.timer.warnings, 1)
        schedule(context, match)


def credit_wait(context: Context, item: OutboxItem) -> None:
    """Before an item stops waiting, leave its wait out of the clocks that it held."""
    store = context.store
    matches = [match] if (match := store.matches.get(item.match)) else []
    if item.priority == Priority.ANSWER and (account := store.accounts.get(item.recipient)):
        matches = context.matches_of(store.people[account.person], State.RUNNING)
    for match in matches:
        if match.state == State.RUNNING and _waiting_since(context, match) < context.now:
            hold(context, match, context.now, context.now)


def _waiting_since(context: Context, match: Match) -> float:
    """The time from which the mover has been waiting for their board or an answer; else now."""
    accounts = {account.id for account in members.accounts(context, context.mover(match))}
    waiting = context.store.outbox.awaited_by(context.mover(match).id, match.id)
    needed = (
        item.at
        for item in waiting
        if item.channel in context.config.channels and accounts.intersection(item.readers)
        if item.priority == Priority.ANSWER or shows_present_board(item, match)
    )
    return min([context.now, *needed])


def shows_present_board(item: OutboxItem, match: Match) -> bool:
    return bool(item.notice.board) and item.notice.regarding.is_same_board(match.regarding)


def settle(context: Context, person: Person) -> None:
    """Credit past outages to someone's clocks, before their accounts change."""
    for match in context.matches_of(person, State.RUNNING):
        if context.mover(match) is person:
            hold(context, match, context.now, context.now)


def add(context: Context, match: Match, person: Person, seconds: float) -> None:
    """Give more time. For someone who has run out, it counts from now."""
    if not match.terms.time_control:
        raise RefusalError("game-has-no-clock")
    side, timer = match.side_of(person), match.timer
    if side == match.position.side:
        hold(context, match, context.now, max(context.now, person.away_until))
    timer.left[side] = max(0, timer.left[side]) + seconds
    if side == match.position.side:
        timer.allowed, timer.warnings = timer.left[side], 0
    schedule(context, match)


def heard_until(context: Context, person: Person) -> float:
    """The time up to which every message that this person can have sent has been read."""
    channels = {account.channel for account in members.accounts(context, person)}
    channels &= set(context.config.channels)
    times = [context.store.setting(keys.heard(name)) or 0 for name in channels]
    return float(min([context.now, *times]))


def known_until(context: Context, match: Match) -> float:
    """The time up to which the mover had all that they need, and all that they sent is read."""
    return min(heard_until(context, context.mover(match)), _waiting_since(context, match))


def is_overdue(context: Context, match: Match) -> bool:
    due = deadline(context, match)
    return due is not None and due < known_until(context, match)


def abandoned_at(context: Context, match: Match) -> float:
    return max(match.changed, deadline(context, match) or 0) + ABANDONED_AFTER


def schedule(context: Context, match: Match) -> None:
    """Save the match, with the next time at which its clock needs attention."""
    due, timer = deadline(context, match), match.timer
    if due is None or timer.warnings > 1:
        match.next_check = abandoned_at(context, match)
    else:
        match.next_check = due if timer.warnings else due - (1 - REMINDER_AT) * timer.allowed
    context.store.matches.save(match)
