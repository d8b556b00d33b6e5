"""The alpha-beta search below the root. It makes no objects, and is kept from move to move.

A node is given as the generator takes it, with its `ply`, the number of turns from the root, and
the `top` of the generator's moves. What else the rules must remember stands in arrays, by ply.
"""

from time import perf_counter
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from engine.draughts.computer.evaluation import LOGIT, Evaluation
from engine.draughts.computer.move_ordering import MoveOrdering, slot_of
from engine.draughts.computer.transposition_table import (
    AT_LEAST,
    AT_MOST,
    TranspositionTable,
    depth_in,
    key_of,
    slot_in,
    worth_in,
)
from engine.draughts.computer.weights import Weights
from engine.draughts.endgames.tables import DRAWN, EndgameTables, is_covered
from engine.draughts.position import DraughtsPosition
from engine.draughts.rules.bits import count
from engine.draughts.rules.king_steps import barred, streak_after
from engine.draughts.rules.movement import Goal
from engine.draughts.rules.packed_generator import PackedGenerator, own_after
from engine.draughts.rules.ruleset import Ruleset

WIN: Final = 30_000  # less one for each turn that it takes
DECIDED: Final = WIN - 1_000

_LONGEST: Final = 120  # plies
_PAST: Final = 100  # the most turns before the root among which a repetition is looked for


@final
class AlphaBeta:
    def __init__(
        self, game: Ruleset, weights: Weights, tables: EndgameTables | None, table_bits: int
    ) -> None:
        self._generator: Final = PackedGenerator(game.movement, 16_384)
        self._ordering: Final = MoveOrdering(self._generator.moves)
        self._table: Final = TranspositionTable(table_bits)
        self._evaluation: Final = Evaluation(game.movement, weights.packed, weights.scales)
        self._tables: Final = tables
        self._draws: Final = game.draws
        self._longest_run: Final[i64] = 2 * game.draws.king_moves
        self._king_steps: Final[i64] = game.king_steps
        self._no_move_wins: Final = game.goal is Goal.NO_MOVE
        self._first_king_wins: Final = game.goal is Goal.FIRST_KING
        self._short: Final[i64] = game.size // 2
        self._everywhere: Final[i64] = game.board.everywhere

        self._keys: Final = vec[i64]([0] * (_PAST + _LONGEST + 1))  # from _PAST on, by ply
        self._runs: Final = vec[i64]([0] * (_LONGEST + 1))  # turns by kings alone
        self._streaks: Final = vec[i64]([0] * (_LONGEST + 2))
        self._last_moves: Final = vec[i64]([0] * (_LONGEST + 1))
        self._past: i64 = 0
        self._drawn_at: i64 = 0  # the ply at which the root's ending is drawn
        self._counted_pieces: i64 = 0  # how many that ending has; 0 if none holds

        self.nodes: i64 = 0
        self.deadline = 0.0
        self._next_look: i64 = 0
        self.k: Final = vec[i64]([50, 25, 1, 1, 1, 0, 3, 0, 0, 0])

    def set_root(self, root: DraughtsPosition) -> None:
        self.nodes = self._next_look = 0
        self._runs[0] = len(root.run)
        self._streaks[0], self._streaks[1] = root.streaks or (0, 0)
        self._drawn_at = self._draws.turns_left(root.ages)
        self._counted_pieces = count(root.own | root.other) if root.ages else 0
        self._past = min(len(root.run), _PAST)
        own: i64 = root.own
        other: i64 = root.other
        kings: i64 = root.kings
        self._keys[_PAST] = key_of(own, other, kings, root.side)
        for back in range(1, self._past + 1):
            step: i64 = root.run[-back].start | root.run[-back].end
            own, other, kings = other ^ step, own, kings ^ step
            self._keys[_PAST - back] = key_of(own, other, kings, root.side ^ back & 1)

    def value(self, root: DraughtsPosition, move: i64, depth: i64, alpha: i64, beta: i64) -> i64:
        """The worth of a packed move at the root. Raises `TimeoutError` past the deadline."""
        self._last_moves[1] = slot_of(move, root.own)
        return self._play(
            move, root.own, root.other, root.kings, root.side, 0, 0, depth, alpha, beta
        )

    def _play(
        self, move: i64, own: i64, other: i64, kings: i64, side: i64,
        ply: i64, top: i64, depth: i64, alpha: i64, beta: i64,
    ) -> i64:  # fmt: skip
        """The worth of a move to the side that makes it, searched to one less than `depth`."""
        if move & own & kings and not move & other:
            self._runs[ply + 1] = self._runs[ply] + 1
        else:
            self._runs[ply + 1] = 0
        if self._king_steps:
            self._streaks[ply + 2] = streak_after(self._streaks[ply], move, own, other, kings)
        kings = self._generator.kings_after(move, own, other, kings, side)
        own, other = other & ~move, own_after(move, own, other)
        side, ply, depth = 1 - side, ply + 1, depth - 1
        self.nodes += 1

        if kings:
            if self._first_king_wins:
                return WIN - ply
            if self._is_drawn(own, other, kings, side, ply):
                if self._generator.legal(top, own, other, kings, side, 0) == top:
                    return -self._with_no_move(ply)
                return 0
        if self._tables is not None and is_covered(own | other):
            return -self._from_tables(self._tables, own, other, kings, side, ply)
        if ply >= _LONGEST:
            return -self._static_worth(own, other, kings, side, ply)
        if depth <= 0:
            return -self._quiescence(own, other, kings, side, ply, top, depth, -beta, -alpha)
        return -self._search(own, other, kings, side, ply, top, depth, -beta, -alpha)

    def _search(
        self, own: i64, other: i64, kings: i64, side: i64,
        ply: i64, top: i64, depth: i64, alpha: i64, beta: i64,
    ) -> i64:  # fmt: skip
        """The worth of a position to the side to move."""
        if self.nodes >= self._next_look:
            self._next_look = self.nodes + 128
            if perf_counter() > self.deadline:
                raise TimeoutError
        generator = self._generator
        end = generator.captures(top, own, other, kings, side)
        if end == top + 1:  # a forced move costs no depth
            move = generator.moves[top]
            self._last_moves[ply + 1] = slot_of(move, own)
            return self._play(move, own, other, kings, side, ply, top, depth + 1, alpha, beta)

        # How long an ending may still last is part of the position.
        key = key_of(own, other, kings, side + self._counted_pieces * (self._drawn_at - ply << 1))
        entry = self._table.find(key)
        narrow = beta - alpha == 1
        if depth_in(entry) >= depth:
            worth = _shift_win_distance(worth_in(entry), -ply)
            if entry & AT_LEAST and worth >= beta:
                return worth
            if entry & AT_MOST and worth <= alpha:
                return worth

        if narrow and -DECIDED < beta < DECIDED:
            if (
                end == top
                and depth <= self.k[6]
                and not generator.jumpers(other, own, kings, 1 - side)
            ):
                worth = self._static_worth(own, other, kings, side, ply) - self.k[0] * depth
                if worth >= beta and generator.can_step(own, other, kings, side, 0):
                    return worth
            if depth >= 3:  # a clear lead in a shallow search is believed
                margin = self.k[1] * depth
                bar = beta + margin
                worth = self._search(
                    own, other, kings, side, ply, end, depth * 2 // 5, bar - 1, bar
                )
                if worth >= bar:
                    return worth if worth > DECIDED else worth - margin
                entry = self._table.find(key)

        if end == top:
            end = generator.steps(top, own, other, kings, side, self._barred(own, kings, ply))
            if end == top:
                return self._with_no_move(ply)

        hint = slot_in(entry)
        self._ordering.rank(top, end, own, hint, self._last_moves[ply])
        most: i64 = -WIN
        best: i64 = -1
        for index in range(top, end):
            self._last_moves[ply + 1] = slot = self._ordering.bring_forward(index, end)
            move = generator.moves[index]
            # A later move is searched in full only if a cheaper search fails to refute it.
            less = self._reduction(move & other != 0, depth, index - top, narrow)
            worth = WIN
            if less or (index > top and not narrow):
                worth = self._play(
                    move, own, other, kings, side, ply, end, depth - less, alpha, alpha + 1
                )
            if worth > alpha:
                worth = self._play(move, own, other, kings, side, ply, end, depth, alpha, beta)
            most = max(most, worth)
            if worth > alpha:
                best, hint, alpha = index, slot, worth
                if worth >= beta:
                    break
        if best >= 0:
            self._ordering.reward(top, best, self._last_moves[ply])
        bound = AT_LEAST * i64(best >= 0) | AT_MOST * i64(most < beta)
        self._table.keep(key, hint, bound, depth, _shift_win_distance(most, ply))
        return most

    def _reduction(self, captures: bool, depth: i64, nth: i64, narrow: bool) -> i64:
        """By how many turns the first search of a step falls short, the later that it is tried."""
        if captures or depth < 2 or nth == 0 or (nth < 3 and not narrow):
            return 0
        if self.k[5] > 0 and narrow and depth >= self.k[5] and nth >= 3:
            return 2 + i64(nth >= 5)
        return 1 + i64(narrow and nth >= 4)

    def _quiescence(
        self, own: i64, other: i64, kings: i64, side: i64,
        ply: i64, top: i64, depth: i64, alpha: i64, beta: i64,
    ) -> i64:  # fmt: skip
        """Follow captures to their end. At depth 0, answer a threat or else try the sacrifices."""
        generator = self._generator
        most: i64 = -WIN
        end = generator.captures(top, own, other, kings, side)
        if end == top + 1:
            depth += self.k[4]
        elif end == top:
            stopped = self._barred(own, kings, ply)
            if not generator.can_step(own, other, kings, side, stopped):
                return self._with_no_move(ply)
            if depth == 0 and self.k[3] > 0 and generator.jumpers(other, own, kings, 1 - side):
                end = generator.steps(top, own, other, kings, side, stopped)
                depth += self.k[7]
            else:
                most = self._static_worth(own, other, kings, side, ply)
                if depth < -self.k[8] or most >= beta or self.k[2] == 0:
                    return most
                end = self._sacrifices(top, own, other, kings, side)
        for index in range(top, end):
            move = generator.moves[index]
            worth = self._play(
                move, own, other, kings, side, ply, end, depth, max(alpha, most), beta
            )
            most = max(most, worth)
            if most >= beta:
                break
        return most

    def _sacrifices(self, top: i64, own: i64, other: i64, kings: i64, side: i64) -> i64:
        """Push the men's steps up to an enemy that has to take, and can then be taken in turn."""
        empty, men = self._everywhere ^ own ^ other, own & ~kings
        for shift in range(self._short, self._short + 2):
            if side:
                upper = men & own << shift & empty >> shift & other >> 2 * shift
            else:
                upper = empty & other << shift & men >> shift & own >> 2 * shift
            if self.k[2] == 2:
                upper = (
                    men & empty >> shift & other >> 2 * shift
                    if side
                    else empty & other << shift & men >> shift
                )
            top = self._generator.push_steps(top, upper, shift)
        return top

    def _barred(self, own: i64, kings: i64, ply: i64) -> i64:
        return barred(self._streaks[ply], self._king_steps, own, kings)

    def _with_no_move(self, ply: i64) -> i64:
        return WIN - ply if self._no_move_wins else ply - WIN

    def _static_worth(self, own: i64, other: i64, kings: i64, side: i64, ply: i64) -> i64:
        """The evaluation, scaled down as kings near a draw, so that the leader makes progress."""
        worth = self._evaluation.worth(own, other, kings, side)
        run = self._runs[ply]
        return worth - worth * run // self._longest_run if run else worth

    def _from_tables(
        self, tables: EndgameTables, own: i64, other: i64, kings: i64, side: i64, ply: i64
    ) -> i64:
        """A win that would come after the ending is drawn counts for little."""
        distance = tables.distance(own, other, kings, side)
        if distance == DRAWN:
            return 0
        if count(own | other) == self._counted_pieces:
            left = self._drawn_at - ply
        else:
            left = self._draws.turns_left(self._draws.next_ages((), own, other, kings, False))
        worth = WIN - ply - distance if distance <= left else max(1, LOGIT - distance)
        return worth if distance & 1 else -worth

    def _is_drawn(self, own: i64, other: i64, kings: i64, side: i64, ply: i64) -> bool:
        """A side that can bring a position back once, within the search, can do so again."""
        run = self._runs[ply]
        if run >= self._longest_run:
            return True
        if ply >= self._drawn_at and count(own | other) == self._counted_pieces:
            return True
        self._keys[_PAST + ply] = key = key_of(own, other, kings, side)
        seen = False
        for back in range(4, min(run, ply + self._past) + 1, 2):
            if self._keys[_PAST + ply - back] == key:
                if seen or back <= ply:
                    return True
                seen = True
        return False


def _shift_win_distance(worth: i64, turns: i64) -> i64:
    """The table counts the turns to a win from its own position, and the search from the root."""
    if worth > DECIDED:
        return worth + turns
    return worth - turns if worth < -DECIDED else worth
