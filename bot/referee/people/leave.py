"""Leave: days on which all of a player's clocks stand still, out of a yearly allowance."""

from datetime import UTC, datetime

from bot.clock import DAY
from bot.facts import moment, name
from bot.referee.context import Context, RefusalError
from bot.referee.matches import clocks
from bot.referee.notices import match_notices, outbox
from bot.store.rows import Person, State
from engine.sentence import Sentence


def take_leave(context: Context, person: Person, days: int) -> int:
    """Returns how many days are left this year."""
    year = str(datetime.fromtimestamp(context.now, UTC).year)
    left = context.config.limits.leave_days - person.leave_taken.get(year, 0)
    if not 0 < days <= left:
        raise RefusalError("leave-refused", days=max(left, 0))
    person.leave_taken[year] = person.leave_taken.get(year, 0) + days
    person.away_until = max(person.away_until, context.at) + days * DAY
    context.store.people.save(person)
    news = Sentence("leave-of-opponent", player=name(person.id), until=moment(person.away_until))
    for match in context.matches_of(person, State.RUNNING):
        if context.mover(match) is person and not clocks.is_overdue(context, match):
            clocks.hold(context, match, context.at, person.away_until)
        opponent = context.opponent(match, person)
        outbox.tell_players(context, match, match_notices.note(match, news), opponent)
    return left - days
