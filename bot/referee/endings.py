"""The end of a match, and all that follows from it."""

from bot.referee import clocks, crosstable, ratings, trails
from bot.referee.sitting import RefusalError, Sitting
from bot.store.rows import Match, State
from engine import Side


def finish(sitting: Sitting, match: Match, winner: Side | None, reason: str) -> None:
    match.winner = winner
    _close(sitting, match, State.FINISHED, reason)
    trails.lay(sitting.store, match)


def forfeit(sitting: Sitting, match: Match, loser: Side, deed: str) -> None:
    """End with a loss for what one side did off the board: "resigned"."""
    finish(sitting, match, loser.other, f"{loser.colour} {deed}")


def annul(sitting: Sitting, match: Match, reason: str) -> None:
    """End with no result."""
    match.winner = None
    _close(sitting, match, State.VOID, reason)


def require_both_present(sitting: Sitting, match: Match) -> None:
    """A game cannot go on with a player who has left the club or the game's tournament."""
    withdrawn = "tournament = ? and person in (?, ?) and withdrawn"
    if any(person.is_forgotten for person in sitting.players(match)) or sitting.store.entries.first(
        withdrawn, match.tournament, *match.players
    ):
        raise RefusalError(
            "One of its players has left, so this game cannot go on. You can `adjudicate` it."
        )


def reopen(sitting: Sitting, match: Match) -> None:
    """Take back a result, and what followed from it."""
    match.state, match.winner, match.ended, match.reason = State.RUNNING, None, None, ""
    ratings.rate(sitting, match)
    crosstable.review(sitting, match.tournament)


def _close(sitting: Sitting, match: Match, state: State, reason: str) -> None:
    clocks.stop(sitting, match, sitting.at)
    match.state, match.reason, match.ended, match.wake = state, reason, sitting.now, None
    match.offer, match.offered_by, match.plans = "", None, ([], [])
    sitting.report(match, *ratings.rate(sitting, match))
    crosstable.review(sitting, match.tournament)
