"""The end of a match, and all that follows from it."""

from bot.referee.context import Context
from bot.referee.matches import clocks, position_index
from bot.referee.people import ratings
from bot.referee.tournaments import results
from bot.store.rows import Ending, Match, Offer, State
from engine import Side


def finish(context: Context, match: Match, winner: Side | None, ending: Ending) -> None:
    _close(context, match, State.FINISHED, winner, ending, None)


def forfeit(context: Context, match: Match, loser: Side, ending: Ending) -> None:
    """End with a loss for what one side did off the board, such as resigning."""
    _close(context, match, State.FINISHED, loser.other, ending, loser)


def annul(context: Context, match: Match, ending: Ending, by: Side | None = None) -> None:
    """End with no result."""
    _close(context, match, State.VOID, None, ending, by)


def are_both_present(context: Context, match: Match) -> bool:
    """A game cannot go on with a player who has left the club or the game's tournament."""
    forgotten = any(person.is_forgotten for person in context.players(match))
    return not forgotten and results.can_be_reopened(context, match)


def reopen(context: Context, match: Match) -> None:
    """Take back a result, and what followed from it."""
    match.state, match.winner, match.ended = State.RUNNING, None, None
    match.ending, match.ended_by = Ending.NONE, None
    ratings.rate(context, match)
    results.changed(context, match)


def _close(
    context: Context,
    match: Match,
    state: State,
    winner: Side | None,
    ending: Ending,
    by: Side | None,
) -> None:
    clocks.stop(context, match, context.at)
    match.state, match.winner, match.ending, match.ended_by = state, winner, ending, by
    match.ended, match.next_check = context.now, None
    match.offer, match.offered_by, match.conditional_moves = Offer.NONE, None, ([], [])
    context.report(match, *ratings.rate(context, match))
    results.changed(context, match)
    if state == State.FINISHED:
        position_index.save(context.store, match)
