"""How the rules end a game."""

from enum import StrEnum
from typing import NamedTuple

from engine.side import Side
lazy from engine.sentence import Fact, Sentence


class Termination(StrEnum):
    """Programs store these values, and catalogues select on them, so they never change."""

    ALL_IN_FINISH = "all-in-finish"
    KING_TRAPPED = "king-trapped"
    NO_PIECES = "no-pieces"
    NO_MOVE = "no-move"
    WON_WITH_NO_PIECES = "won-with-no-pieces"
    WON_WITH_NO_MOVE = "won-with-no-move"
    FIRST_KING = "first-king"
    REPETITION = "repetition"
    KING_MOVES = "king-moves"
    # Endings of draughts that were not won within their count of moves.
    LONE_KING_AGAINST_FEW = "lone-king-against-few"  # one or two pieces
    LONE_KING_AGAINST_THREE = "lone-king-against-three"
    LONE_KING_AGAINST_KINGS = "lone-king-against-kings"  # three or more
    LONG_DIAGONAL = "long-diagonal"
    UNCHANGED_FOUR_OR_FIVE = "unchanged-four-or-five"  # no capture or crowning among so many pieces
    UNCHANGED_SIX_OR_SEVEN = "unchanged-six-or-seven"
    UNCHANGED = "unchanged"  # no capture or crowning, among any number of pieces
    KING_AGAINST_KING = "king-against-king"
    TWO_KINGS_AGAINST_ONE = "two-kings-against-one"
    THREE_KINGS_AGAINST_ONE = "three-kings-against-one"
    THREE_KINGS_ON_LONG_DIAGONAL = "three-kings-on-long-diagonal"
    # The counts of `draughts/2`, which go on when the ending that began them has changed.
    SINCE_THREE_PIECES = "since-three-pieces"
    SINCE_LONG_DIAGONAL = "since-long-diagonal"


class Solution(StrEnum):
    """How a position ends for the side to move, with best play."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


class Outcome(NamedTuple):
    """How a game ended."""

    winner: Side | None  # None in a draw
    termination: Termination
    moves: int = 0  # by each player, where a draw rule counts them

    @property
    def facts(self) -> dict[str, Fact]:
        """For a sentence whose message refers to `outcome-reason`."""
        winner = "none" if self.winner is None else self.winner.key
        return {"termination": self.termination.value, "side": winner, "moves": self.moves}

    @property
    def sentence(self) -> Sentence:
        """A whole sentence: "Black has no move left."."""
        return self._as("outcome-sentence")

    @property
    def game_over(self) -> Sentence:
        """The answer to someone who wants to play on."""
        return self._as("game-over")

    @property
    def reason(self) -> str:
        """An English clause with no full stop: "Black has no move left"."""
        return str(self._as("outcome-reason"))

    def _as(self, key: str) -> Sentence:
        return Sentence(key, **self.facts)
