"""The players' clocks.

One starts when its owner's board has been delivered. It stands still while a channel of theirs is
not read, and while their board or an answer to them is waiting to be sent.
"""

from bot.clock import DAY
from bot.referee import people
from bot.referee.sitting import RefusalError, Sitting
from bot.store import keys
from bot.store.rows import Match, Pace, Parcel, Person, Priority, State, Timer
from bot.views.words import duration

DEFAULT_PACE = Pace(7 * DAY)
REMINDER_AT = 0.8
ABANDONED_AFTER = 90 * DAY


def describe(pace: Pace | None) -> str:
    if not pace:
        return "no clock"
    if pace.bank:
        return f"{duration(pace.bank)} each, plus {duration(pace.per_move)} a move"
    return f"{duration(pace.per_move)} a move"


def fresh_timer(pace: Pace | None) -> Timer:
    first = (pace.bank or pace.per_move) if pace else 0
    return Timer(left=[first, first], used=[0, 0])


def deadline(sitting: Sitting, match: Match) -> float | None:
    _credit_outages(sitting, match)
    if match.terms.pace and match.timer.since is not None and match.state == State.RUNNING:
        return match.timer.since + match.timer.left[match.position.side]
    return None


def stated_deadline(sitting: Sitting, match: Match) -> float:
    """The deadline if the board arrives now. A late delivery only ever makes it later."""
    start = max(sitting.now, sitting.mover(match).away_until)
    return deadline(sitting, match) or start + match.timer.left[match.position.side]


def start(sitting: Sitting, match: Match) -> None:
    if match.state == State.RUNNING and match.timer.since is None:
        match.timer.since = max(sitting.now, sitting.mover(match).away_until)
        schedule(sitting, match)


def stop(sitting: Sitting, match: Match, at: float) -> None:
    """Charge the mover for the time up to `at`."""
    _credit_outages(sitting, match)
    _charge(sitting, match, at)


def _credit_outages(sitting: Sitting, match: Match) -> None:
    """Done whenever a clock is read, so that coming back from an outage need visit no game."""
    if match.timer.since is None:
        return
    movers = "channel in (select channel from accounts where person = ?)"
    for outage in sitting.store.outages.where(
        f"until > ? and {movers} order by since, until",
        *(match.timer.since, match.players[match.position.side]),
    ):
        resumes = max(outage.until, match.timer.since)
        _charge(sitting, match, outage.since)
        match.timer.since = resumes


def _charge(sitting: Sitting, match: Match, at: float) -> None:
    timer, side = match.timer, match.position.side
    if timer.since is not None:
        spent = max(0, min(at, _served_until(sitting, match)) - timer.since)
        timer.left[side] -= spent
        timer.used[side] += spent
        timer.since = None


def press(sitting: Sitting, match: Match, at: float) -> None:
    """The mover has moved, and gets the time for the next move."""
    stop(sitting, match, at)
    side, left = match.position.side, match.timer.left
    if pace := match.terms.pace:
        left[side] = pace.per_move + (max(0, left[side]) if pace.bank else 0)


def refill(match: Match) -> None:
    """A turn that is played again gets its whole time again. A bank stays as it is."""
    if (pace := match.terms.pace) and not pace.bank:
        match.timer.left = [max(left, pace.per_move) for left in match.timer.left]


def begin_turn(sitting: Sitting, match: Match) -> None:
    timer, side = match.timer, match.position.side
    if match.terms.pace and timer.left[side] <= 0:  # put back to a turn after running out
        timer.left[side] = match.terms.pace.per_move or DAY
    timer.since, timer.allowed, timer.warnings = None, timer.left[side], 0
    schedule(sitting, match)


def hold(sitting: Sitting, match: Match, since: float, until: float | None) -> None:
    """Leave a span out of the mover's time. With no end, until their board is next delivered."""
    _credit_outages(sitting, match)
    resumes = match.timer.since
    if resumes is not None:
        _charge(sitting, match, since)
        match.timer.since = until and max(until, resumes)
        if match.timer.left[match.position.side] > 0:  # a late bounce can undo a time-out
            match.timer.warnings = min(match.timer.warnings, 1)
        schedule(sitting, match)


def credit_wait(sitting: Sitting, parcel: Parcel) -> None:
    """Before a parcel stops waiting, leave its wait out of the clocks that it held."""
    store = sitting.store
    matches = [match] if (match := store.matches.get(parcel.match)) else []
    if parcel.priority == Priority.ANSWER and (account := store.accounts.get(parcel.recipient)):
        matches = sitting.matches_of(store.people[account.person], State.RUNNING)
    for match in matches:
        if match.state == State.RUNNING and _served_until(sitting, match) < sitting.now:
            hold(sitting, match, sitting.now, sitting.now)


def _served_until(sitting: Sitting, match: Match) -> float:
    """The time from which the mover has been waiting for their board or an answer; else now."""
    accounts = {account.id for account in people.accounts(sitting, sitting.mover(match))}
    waiting = sitting.store.outbox.where(
        "+due is not null and (recipient = 0 and match = ?1 or (match = ?1 or priority = ?2) "
        "and recipient in (select id from accounts where person = ?3))",
        *(match.id, Priority.ANSWER, sitting.mover(match).id),
    )
    needed = (
        parcel.at
        for parcel in waiting
        if parcel.channel in sitting.config.channels and accounts.intersection(parcel.readers)
        if parcel.priority == Priority.ANSWER or shows_present_board(parcel, match)
    )
    return min([sitting.now, *needed])


def shows_present_board(parcel: Parcel, match: Match) -> bool:
    return bool(parcel.notice.board) and parcel.notice.regarding == match.regarding


def settle(sitting: Sitting, person: Person) -> None:
    """Before someone's accounts change, since those say which outages they are owed."""
    for match in sitting.matches_of(person, State.RUNNING):
        if sitting.mover(match) is person:
            hold(sitting, match, sitting.now, sitting.now)


def add(sitting: Sitting, match: Match, person: Person, seconds: float) -> None:
    """Give more time. For someone who has run out, it counts from now."""
    if not match.terms.pace:
        raise RefusalError("This game has no clock.")
    side, timer = match.side_of(person), match.timer
    if side == match.position.side:
        hold(sitting, match, sitting.now, max(sitting.now, person.away_until))
    timer.left[side] = max(0, timer.left[side]) + seconds
    if side == match.position.side:
        timer.allowed, timer.warnings = timer.left[side], 0
    schedule(sitting, match)


def heard_until(sitting: Sitting, person: Person) -> float:
    """The time up to which every message that this person can have sent has been read."""
    channels = {account.channel for account in people.accounts(sitting, person)}
    channels &= set(sitting.config.channels)
    times = [sitting.store.setting(keys.heard(name)) or 0 for name in channels]
    return float(min([sitting.now, *times]))


def known_until(sitting: Sitting, match: Match) -> float:
    """The time up to which the mover had all that they need, and all that they sent is read."""
    return min(heard_until(sitting, sitting.mover(match)), _served_until(sitting, match))


def is_overdue(sitting: Sitting, match: Match) -> bool:
    due = deadline(sitting, match)
    return due is not None and due < known_until(sitting, match)


def abandoned_at(sitting: Sitting, match: Match) -> float:
    return max(match.changed, deadline(sitting, match) or 0) + ABANDONED_AFTER


def schedule(sitting: Sitting, match: Match) -> None:
    """Save the match, with the next time at which its clock needs attention."""
    due, timer = deadline(sitting, match), match.timer
    if due is None or timer.warnings > 1:
        match.wake = abandoned_at(sitting, match)
    else:
        match.wake = due if timer.warnings else due - (1 - REMINDER_AT) * timer.allowed
    sitting.store.matches.save(match)
