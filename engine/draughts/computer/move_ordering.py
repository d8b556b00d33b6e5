"""Move ordering by the history heuristic: what was best elsewhere is searched first."""

from typing import Final, final

from engine.draughts.rules.move import Move

_SLOTS: Final = 4_093  # a prime, so that every square counts in choosing a slot
_HIGHEST: Final = 4_096


@final
class MoveOrdering:
    def __init__(self) -> None:
        self._scores = [_HIGHEST // 2] * _SLOTS

    def bring_forward(self, moves: list[Move], index: int, hint: Move | None) -> Move:
        """Swap the hint, or else the most promising of the moves from `index` on, to there."""
        chosen, most = index, -1
        for later in range(index, len(moves)):
            move = moves[later]
            if hint is not None and move.is_same(hint):
                chosen = later
                break
            score = self._scores[_slot(move)]
            if score > most:
                chosen, most = later, score
        moves[index], moves[chosen] = moves[chosen], moves[index]
        return moves[index]

    def reward(self, moves: list[Move], best: Move) -> None:
        """The best move gains, and those that were tried before it lose."""
        scores = self._scores
        for move in moves:
            slot = _slot(move)
            if move is best:
                scores[slot] += (_HIGHEST - scores[slot]) // 32
                break
            scores[slot] -= scores[slot] // 32


def _slot(move: Move) -> int:
    return (move.start + (move.end << 5) - move.end) % _SLOTS
