"""Move ordering by the history heuristic: what was best elsewhere is searched first.

A move is known by its slot, a hash of twelve bits. Two moves that share one only disturb the order.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

_SLOTS: Final = 4_096
_HIGHEST: Final = 4_096  # of a move's rate of success
_ANSWER: Final = 600  # added to it for the move that last refuted the move before


def slot_of(move: i64, own: i64) -> i64:
    return (move + 2 * (move & own)) * 0x1E37_79B9_7F4A_7C15 >> 51 & _SLOTS - 1


@final
class MoveOrdering:
    """It rearranges the generator's `moves`, and keeps each one's score and slot beside it."""

    def __init__(self, moves: vec[i64]) -> None:
        self._moves: Final = moves
        self._ranks: Final = vec[i64]([0] * len(moves))
        self._successes: Final = vec[i64]([_HIGHEST // 2] * _SLOTS)
        self._answers: Final = vec[i64]([0] * _SLOTS)  # what last refuted each move

    def rank(self, first: i64, end: i64, own: i64, hint: i64, last_move: i64) -> None:
        answer = self._answers[last_move]
        for index in range(first, end):
            slot = slot_of(self._moves[index], own)
            score = self._successes[slot]
            if slot == hint:
                score = 4 * _HIGHEST
            elif slot == answer:
                score += _ANSWER
            self._ranks[index] = score << 12 | slot

    def bring_forward(self, index: i64, end: i64) -> i64:
        """Swap the most promising of the moves from `index` on to there, and give its slot."""
        moves, ranks = self._moves, self._ranks
        chosen, most = index, ranks[index]
        for later in range(index + 1, end):
            if ranks[later] > most:
                chosen, most = later, ranks[later]
        if chosen != index:
            moves[chosen], moves[index] = moves[index], moves[chosen]
            ranks[chosen], ranks[index] = ranks[index], most
        return most & _SLOTS - 1

    def reward(self, first: i64, best: i64, last_move: i64) -> None:
        """The move at `best` gains, and those that were tried before it lose."""
        for index in range(first, best):
            slot = self._ranks[index] & _SLOTS - 1
            self._successes[slot] -= self._successes[slot] >> 5
        slot = self._ranks[best] & _SLOTS - 1
        self._successes[slot] += _HIGHEST - self._successes[slot] >> 5
        self._answers[last_move] = slot
