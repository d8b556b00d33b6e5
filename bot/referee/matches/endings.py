"""The end of a match, and all that follows from it."""

from bot.referee.context import Context, RefusalError
from bot.referee.matches import clocks, position_index
from bot.referee.people import ratings
from bot.referee.tournaments import cross_table
from bot.store.rows import Match, State
from engine import Side


def finish(context: Context, match: Match, winner: Side | None, reason: str) -> None:
    match.winner = winner
    _close(context, match, State.FINISHED, reason)
    position_index.save(context.store, match)


def forfeit(context: Context, match: Match, loser: Side, deed: str) -> None:
    """End with a loss for what one side did off the board: "resigned"."""
    finish(context, match, loser.other, f"{loser.colour} {deed}")


def annul(context: Context, match: Match, reason: str) -> None:
    """End with no result."""
    match.winner = None
    _close(context, match, State.VOID, reason)


def require_both_present(context: Context, match: Match) -> None:
    """A game cannot go on with a player who has left the club or the game's tournament."""
    withdrawn = "tournament = ? and person in (?, ?) and withdrawn"
    if any(person.is_forgotten for person in context.players(match)) or context.store.entries.first(
        withdrawn, match.tournament, *match.players
    ):
        raise RefusalError(
            "One of its players has left, so this game cannot go on. You can `adjudicate` it."
        )


def reopen(context: Context, match: Match) -> None:
    """Take back a result, and what followed from it."""
    match.state, match.winner, match.ended, match.reason = State.RUNNING, None, None, ""
    ratings.rate(context, match)
    cross_table.review(context, match.tournament)


def _close(context: Context, match: Match, state: State, reason: str) -> None:
    clocks.stop(context, match, context.at)
    match.state, match.reason, match.ended, match.next_check = state, reason, context.now, None
    match.offer, match.offered_by, match.conditional_moves = "", None, ([], [])
    context.report(match, *ratings.rate(context, match))
    cross_table.review(context, match.tournament)
