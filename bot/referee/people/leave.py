"""Leave: days on which all of a player's clocks stand still, out of a yearly allowance."""

from datetime import UTC, datetime

from bot.clock import DAY, HOUR
from bot.facts import moment, name
from bot.referee.context import Context, RefusalError
from bot.referee.matches import clocks
from bot.referee.notices import match_notices, outbox
from bot.store.rows import Person, State
from engine.sentence import Sentence


def days_left(context: Context, person: Person) -> int:
    taken = person.leave_taken.get(_year(context), 0)
    return max(0, context.config.limits.leave_days - taken)


def take(context: Context, person: Person, days: int) -> None:
    """From now, or from the end of the present leave."""
    if person.leave_from and max(person.away_until, context.at) + days * DAY > person.leave_from:
        raise RefusalError("leave-overlaps", since=moment(person.leave_from))
    _charge(context, person, days)
    _begin(context, person, context.at, max(person.away_until, context.at) + days * DAY)


def plan(context: Context, person: Person, since: float, until: float) -> None:
    """Between two times. A part that is past, or is leave already, costs nothing."""
    if person.leave_from:
        raise RefusalError("leave-overlaps", since=moment(person.leave_from))
    begins = max(since, context.at, person.away_until)
    _charge(context, person, -int((begins - until + HOUR) // DAY))  # an hour is summer time's
    if since <= max(context.at, person.away_until):
        _begin(context, person, context.at, until)
    else:
        person.leave_from, person.leave_until = since, until
        context.store.people.save(person)


def begin_planned(context: Context) -> None:
    for person in context.store.people.starting_leave(context.now):
        since, person.leave_from = person.leave_from or context.now, None
        _begin(context, person, since, max(person.away_until, person.leave_until))


def end(context: Context, person: Person) -> None:
    """End the present leave or, with none, drop the planned one. Whole days are given back."""
    if person.away_until > context.now:
        unused, person.away_until = person.away_until - context.now, context.now
        for match in context.matches_of(person, State.RUNNING):
            since = match.timer.since
            if context.mover(match) is person and since and since > context.now:
                match.timer.since = context.now
                clocks.schedule(context, match)
        _tell_opponents(context, person, Sentence("leave-over", player=name(person.id)))
    elif person.leave_from:
        unused, person.leave_from = person.leave_until - person.leave_from + HOUR, None
    else:
        raise RefusalError("leave-none")
    year = _year(context)
    person.leave_taken[year] = max(0, person.leave_taken.get(year, 0) - int(unused // DAY))
    context.store.people.save(person)


def _year(context: Context) -> str:
    """Leave counts against the year in which it is asked for."""
    return str(datetime.fromtimestamp(context.now, UTC).year)


def _charge(context: Context, person: Person, days: int) -> None:
    if not 0 < days <= (left := days_left(context, person)):
        raise RefusalError("leave-refused", days=left)
    person.leave_taken[_year(context)] = person.leave_taken.get(_year(context), 0) + days


def _begin(context: Context, person: Person, since: float, until: float) -> None:
    person.away_until = until
    context.store.people.save(person)
    for match in context.matches_of(person, State.RUNNING):
        due = clocks.deadline(context, match)
        ran_out = due is not None and due < since and clocks.is_overdue(context, match)
        if context.mover(match) is person and not ran_out:
            clocks.hold(context, match, since, until)
    news = Sentence("leave-of-opponent", player=name(person.id), until=moment(until))
    _tell_opponents(context, person, news)


def _tell_opponents(context: Context, person: Person, news: Sentence) -> None:
    for match in context.matches_of(person, State.RUNNING):
        opponent = context.opponent(match, person)
        outbox.tell_players(context, match, match_notices.note(match, news), opponent)
