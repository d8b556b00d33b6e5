"""Keeping the computer out of games between people."""

from bot.referee.context import Context, RefusalError
from bot.store.rows import Match, Person, State


def positions_in_play(context: Context, person: Person) -> dict[str, Match]:
    """The person's games against people, by where they stand, once they have left the outset."""
    return {
        str(match.position): match
        for match in context.matches_of(person, State.RUNNING)
        if not context.opponent(match, person).level
        and str(match.position) != str(match.game.position())
    }


def require_not_in_play(context: Context, person: Person, position: str) -> None:
    if position in positions_in_play(context, person):
        raise RefusalError("computer-stays-out")
