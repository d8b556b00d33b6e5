"""Passing a player's words to their opponent."""

from bot.facts import name
from bot.referee.context import Context, RefusalError
from bot.referee.daily_limits import within_daily_limit
from bot.referee.matches import challenges, reports
from bot.referee.notices import match_notices, outbox
from bot.store.rows import Match, Person
from engine.sentence import Sentence

REMARKS_A_DAY = 100


def pass_on(context: Context, match: Match, person: Person, text: str) -> bool:
    """False if the opponent cannot be reached. Someone who is blocked is not told so."""
    opponent = context.opponent(match, person)
    if not outbox.can_reach(context, opponent, match.venue) and not opponent.level:
        return False
    if not within_daily_limit(context, f"say in {match.id}", person.id, REMARKS_A_DAY):
        raise RefusalError("say-limit", most=REMARKS_A_DAY)
    if not challenges.is_blocked(person, opponent):
        reports.keep_remark(context, match, person, text)
        heading = Sentence("say-heading", player=name(person.id))
        outbox.tell_players(
            context, match, match_notices.note(match, heading, quote=text), opponent
        )
    return True
