"""The alpha-beta search below the root. It makes no objects, and is kept from move to move.

A node is given as the generator takes it, with its `ply` and the `top` of the generator's moves.
"""

from time import perf_counter
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from engine.draughts.computer.evaluation import LOGIT, Evaluation
from engine.draughts.computer.line import LONGEST, Line
from engine.draughts.computer.move_ordering import MoveOrdering, slot_of
from engine.draughts.computer.transposition_table import (
    AT_LEAST,
    AT_MOST,
    TranspositionTable,
    depth_in,
    slot_in,
    worth_in,
)
from engine.draughts.computer.weights import Weights
from engine.draughts.endgames.tables import DRAWN, EndgameTables, is_covered
from engine.draughts.position import DraughtsPosition
from engine.draughts.rules.movement import Goal
from engine.draughts.rules.packed_generator import PackedGenerator, own_after
from engine.draughts.rules.ruleset import Ruleset

WIN: Final = 30_000  # less one for each turn that it takes
DECIDED: Final = WIN - 1_000

# For each turn of depth: the lead over beta that prunes a node, statically or after a probe.
_STATIC_MARGIN: Final = 32
_PROBE_MARGIN: Final = 16
_NODES_A_LOOK: Final = 128  # at the clock


@final
class AlphaBeta:
    def __init__(
        self, game: Ruleset, weights: Weights, tables: EndgameTables | None, table_bits: int
    ) -> None:
        self._generator: Final = PackedGenerator(game.movement, 16_384)
        self._evaluation: Final = Evaluation(game.movement, weights.packed, weights.scales)
        self._ordering: Final = MoveOrdering(self._generator.moves)
        self._table: Final = TranspositionTable(table_bits)
        self._tables: Final = tables
        self._line: Final = Line(game)
        self._last_moves: Final = vec[i64]([0] * (LONGEST + 1))  # their slots, by ply
        self._no_move_wins: Final = game.goal is Goal.NO_MOVE
        self._first_king_wins: Final = game.goal is Goal.FIRST_KING
        self.nodes: i64 = 0
        self.deadline = 0.0
        self._next_look: i64 = 0

    def set_root(self, root: DraughtsPosition) -> None:
        self.nodes = self._next_look = 0
        self._line.begin(root)

    def value(self, root: DraughtsPosition, move: i64, depth: i64, alpha: i64, beta: i64) -> i64:
        """The worth of a packed move at the root. Raises `TimeoutError` past the deadline."""
        own, other = root.own, root.other
        self._last_moves[1] = slot_of(move, own)
        return self._play(move, own, other, root.kings, root.side, 0, 0, depth, alpha, beta)

    def _play(
        self, move: i64, own: i64, other: i64, kings: i64, side: i64,
        ply: i64, top: i64, depth: i64, alpha: i64, beta: i64,
    ) -> i64:  # fmt: skip
        """The worth of a move to the side that makes it. The move itself takes a turn of depth."""
        self._line.play(move, own, other, kings, ply)
        kings = self._generator.kings_after(move, own, other, kings, side)
        own, other = other & ~move, own_after(move, own, other)
        side, ply, depth = 1 - side, ply + 1, depth - 1
        self.nodes += 1

        if kings and self._first_king_wins:
            return WIN - ply
        may_be_drawn = kings != 0 or ply >= self._line.drawn_at
        if may_be_drawn and self._line.is_drawn(own, other, kings, side, ply):
            if self._generator.legal(top, own, other, kings, side, 0) == top:
                return -self._with_no_move(ply)
            return 0
        if is_covered(own | other) and self._tables is not None:
            return -self._from_tables(self._tables, own, other, kings, side, ply)
        if ply >= LONGEST:
            return -self._static_worth(own, other, kings, side, ply)
        if depth <= 0:
            return -self._quiescence(own, other, kings, side, ply, top, depth, -beta, -alpha)
        return -self._search(own, other, kings, side, ply, top, depth, -beta, -alpha)

    def _search(
        self, own: i64, other: i64, kings: i64, side: i64,
        ply: i64, top: i64, depth: i64, alpha: i64, beta: i64,
    ) -> i64:  # fmt: skip
        """The worth of a position to the side to move."""
        self._check_time()
        end = self._generator.captures(top, own, other, kings, side)
        if end == top + 1:  # a forced move costs no depth
            move = self._generator.moves[top]
            self._last_moves[ply + 1] = slot_of(move, own)
            return self._play(move, own, other, kings, side, ply, top, depth + 1, alpha, beta)

        may_prune = beta - alpha == 1 and -DECIDED < beta < DECIDED
        if may_prune and end == top and depth <= 3 and self._is_calm(own, other, kings, side):
            worth = self._static_worth(own, other, kings, side, ply) - _STATIC_MARGIN * depth
            if worth >= beta:
                return worth

        key = self._line.key(own, other, kings, side, ply)
        entry = self._table.find(key)
        if depth_in(entry) >= depth:
            worth = _shift_win_distance(worth_in(entry), -ply)
            if entry & AT_LEAST and worth >= beta:
                return worth
            if entry & AT_MOST and worth <= alpha:
                return worth

        if may_prune and depth >= 3:  # a clear lead in a shallow search is believed
            bar = beta + _PROBE_MARGIN * depth
            worth = self._search(own, other, kings, side, ply, end, depth * 2 // 5, bar - 1, bar)
            if worth >= bar:
                return worth if worth > DECIDED else worth - (bar - beta)
            entry = self._table.find(key)

        if end == top:
            barred = self._line.barred_king(own, kings, ply)
            end = self._generator.steps(top, own, other, kings, side, barred)
            if end == top:
                return self._with_no_move(ply)
        self._ordering.rank(top, end, own, slot_in(entry), self._last_moves[ply])
        return self._try(key, end, own, other, kings, side, ply, top, depth, alpha, beta)

    def _try(
        self, key: i64, end: i64, own: i64, other: i64, kings: i64, side: i64,
        ply: i64, top: i64, depth: i64, alpha: i64, beta: i64,
    ) -> i64:  # fmt: skip
        """Search the moves up to `end` until one is good enough, and remember what came of it."""
        narrow = beta - alpha == 1
        most: i64 = -WIN
        best, bound = top, i64(0)
        for index in range(top, end):
            self._last_moves[ply + 1] = self._ordering.bring_forward(index, end)
            move = self._generator.moves[index]
            # A later move is searched in full only if a cheaper search fails to refute it.
            less = depth if move & other else depth - _reduction(depth, index - top, narrow)
            worth: i64 = WIN
            if less < depth or (index > top and not narrow):
                worth = self._play(move, own, other, kings, side, ply, end, less, alpha, alpha + 1)
            if worth > alpha:
                worth = self._play(move, own, other, kings, side, ply, end, depth, alpha, beta)
            most = max(most, worth)
            if worth > alpha:
                best, bound, alpha = index, AT_LEAST, worth
                if worth >= beta:
                    break
        if bound:
            self._ordering.reward(top, best, self._last_moves[ply])
        if most < beta:
            bound |= AT_MOST
        slot = slot_of(self._generator.moves[best], own)
        self._table.keep(key, slot, bound, depth, _shift_win_distance(most, ply))
        return most

    def _quiescence(
        self, own: i64, other: i64, kings: i64, side: i64,
        ply: i64, top: i64, depth: i64, alpha: i64, beta: i64,
    ) -> i64:  # fmt: skip
        """Follow captures to their end. At depth 0, answer a threat or else try the sacrifices."""
        most: i64 = -WIN
        end = self._generator.captures(top, own, other, kings, side)
        if end == top:
            barred = self._line.barred_king(own, kings, ply)
            if not self._generator.can_step(own, other, kings, side, barred):
                return self._with_no_move(ply)
            if depth == 0 and self._generator.jumpers(other, own, kings, 1 - side):
                end = self._generator.steps(top, own, other, kings, side, barred)
            else:
                most = self._static_worth(own, other, kings, side, ply)
                if depth < 0 or most >= beta:
                    return most
                end = self._generator.sacrifices(top, own, other, kings, side)
        for index in range(top, end):
            move, least = self._generator.moves[index], max(alpha, most)
            worth = self._play(move, own, other, kings, side, ply, end, depth, least, beta)
            most = max(most, worth)
            if most >= beta:
                break
        return most

    def _check_time(self) -> None:
        if self.nodes >= self._next_look:
            self._next_look = self.nodes + _NODES_A_LOOK
            if perf_counter() > self.deadline:
                raise TimeoutError

    def _is_calm(self, own: i64, other: i64, kings: i64, side: i64) -> bool:
        """Whether the side to move has a step, and is not under attack."""
        attacked = self._generator.jumpers(other, own, kings, 1 - side)
        return not attacked and self._generator.can_step(own, other, kings, side, 0)

    def _with_no_move(self, ply: i64) -> i64:
        return WIN - ply if self._no_move_wins else ply - WIN

    def _static_worth(self, own: i64, other: i64, kings: i64, side: i64, ply: i64) -> i64:
        return self._line.discounted(self._evaluation.worth(own, other, kings, side), ply)

    def _from_tables(
        self, tables: EndgameTables, own: i64, other: i64, kings: i64, side: i64, ply: i64
    ) -> i64:
        """A win that would come after the ending is drawn counts for little."""
        distance = tables.distance(own, other, kings, side)
        if distance == DRAWN:
            return 0
        in_time = distance <= self._line.turns_left(own, other, kings, ply)
        worth = WIN - ply - distance if in_time else LOGIT - distance // 2
        return worth if distance & 1 else -worth


def _reduction(depth: i64, nth: i64, narrow: bool) -> i64:
    """By how many turns the first search of a step falls short, the later that it is tried."""
    if depth < 2 or nth == 0 or (nth < 3 and not narrow):
        return 0
    if narrow and depth >= 6:
        return 1 + i64(nth >= 3) + i64(nth >= 6)
    return 1 + i64(narrow and nth >= 4)


def _shift_win_distance(worth: i64, turns: i64) -> i64:
    """The table counts the turns to a win from its own position, and the search from the root."""
    if worth > DECIDED:
        return worth + turns
    return worth - turns if worth < -DECIDED else worth
