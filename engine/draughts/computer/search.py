"""The search of one position, a turn deeper each time round."""

import math
from time import perf_counter
from typing import Final, final

from engine.draughts.computer.alpha_beta import DECIDED, WIN, AlphaBeta
from engine.draughts.position import DraughtsPosition
from engine.draughts.rules.move import Move
from engine.draughts.rules.packed_generator import pack

DEEPEST: Final = 60
_WINDOW: Final = 24  # how far the worth is expected to move from one depth to the next


@final
class Search:
    """It looks two turns ahead however short the time, and begins no depth past `most_nodes`."""

    def __init__(
        self,
        root: DraughtsPosition,
        tree: AlphaBeta,
        seconds: float,
        deepest: int = DEEPEST,
        most_nodes: int = 1 << 60,
    ) -> None:
        self._deadline = perf_counter() + seconds
        self._deepest = deepest
        self._most_nodes = most_nodes
        self._root = root
        self._tree = tree
        self.depth = 0
        self.worth = 0
        tree.set_root(root)

    def best(self, moves: list[Move]) -> Move:
        """The best of the moves, as far as time allows. Of equals, the first is taken."""
        moves = moves.copy()
        try:
            while self.can_deepen():
                self.deepen(moves)
        except TimeoutError:
            pass
        return moves[0]

    def can_deepen(self) -> bool:
        """A win is searched well past its length, in case pruning has hidden a quicker one."""
        within_limits = self.depth < self._deepest and self._tree.nodes < self._most_nodes
        return within_limits and abs(self.worth) < WIN - self.depth // 2

    def deepen(self, moves: list[Move]) -> None:
        """Look a turn further, bring the best move to the front, and note its worth."""
        depth = self.depth + 1
        self.worth = self._exact_value(moves[0], depth, -WIN)
        for index in range(1, len(moves)):
            move, alpha = moves[index], self.worth
            if self.value(move, depth, alpha, alpha + 1) > alpha:
                worth = self._exact_value(move, depth, alpha)
                if worth > alpha:
                    self.worth = worth
                    moves.insert(0, moves.pop(index))
        self.depth = depth

    def _exact_value(self, move: Move, depth: int, least: int) -> int:
        """Exact if it is above `least`. It is first looked for near the best worth so far."""
        margin = _WINDOW if depth > 4 else 2 * WIN
        around = self.worth
        while True:
            alpha, beta = max(least, around - margin), min(WIN, around + margin)
            worth = self.value(move, depth, alpha, beta)
            if worth <= least or alpha < worth < beta:
                return worth
            around, margin = worth, 3 * margin if abs(worth) < DECIDED else 2 * WIN

    def value(self, move: Move, depth: int, alpha: int = -WIN, beta: int = WIN) -> int:
        """The worth of one move. Raises `TimeoutError` when the time is up."""
        self._tree.deadline = self._deadline if depth > 2 else math.inf
        return self._tree.value(self._root, pack(move, self._root.kings), depth, alpha, beta)
