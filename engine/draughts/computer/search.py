"""Alpha-beta search with iterative deepening, in which captures are followed to the end."""

from contextlib import suppress
from time import perf_counter
from typing import Final, final

from engine.draughts.computer.evaluation import Evaluation
from engine.draughts.computer.move_ordering import MoveOrdering
from engine.draughts.computer.transposition_table import SearchResult, TranspositionTable
from engine.draughts.position import DraughtsPosition
from engine.draughts.rules.draws import times_before
from engine.draughts.rules.move import Move

WIN: Final = 30_000  # less one for each turn that it takes
DECIDED: Final = WIN - 1_000
DEEPEST: Final = 60

# For each turn of depth: the lead over beta that prunes a node, statically or after a probe.
_STATIC_MARGIN: Final = 20
_PROBE_MARGIN: Final = 10


@final
class Search:
    """One search of one position. It looks two turns ahead however little time it has."""

    def __init__(
        self, root: DraughtsPosition, evaluation: Evaluation, seconds: float, deepest: int
    ) -> None:
        self._deadline = perf_counter() + seconds
        self._deepest = deepest
        self._root = root
        self._generator = root.game.generator
        self._draws = root.game.draws
        self._evaluation = evaluation
        self._table = TranspositionTable(deepest)
        self._ordering = MoveOrdering()
        self._nodes = 0
        self.depth = 0
        self.worth = 0

    def best(self, moves: list[Move]) -> Move:
        """The best of the moves, as far as time allows. Of equals, the first is taken."""
        moves = moves.copy()
        with suppress(TimeoutError):
            while self.can_deepen():
                self.deepen(moves)
        return moves[0]

    def can_deepen(self) -> bool:
        """A win is searched well past its length, in case pruning has hidden a quicker one."""
        return self.depth < self._deepest and abs(self.worth) < WIN - self.depth // 2

    def deepen(self, moves: list[Move]) -> None:
        """Look a turn further, bring the best move to the front, and note its worth."""
        depth, alpha = self.depth + 1, -WIN
        for index, move in enumerate(moves.copy()):
            if index and self.value(move, depth, alpha, alpha + 1) <= alpha:
                continue
            worth = self.value(move, depth, alpha, WIN)
            if worth > alpha:
                alpha = self.worth = worth
                moves.insert(0, moves.pop(index))
        self.depth = depth

    def value(self, move: Move, depth: int, alpha: int = -WIN, beta: int = WIN) -> int:
        """The worth of one move. Raises `TimeoutError` when the time is up."""
        return -self._search(self._root.play(move), 1, depth - 1, -beta, -alpha)

    def _search(self, here: DraughtsPosition, ply: int, depth: int, alpha: int, beta: int) -> int:
        """The worth of a position, `ply` turns from the root, to the side to move."""
        self._nodes += 1
        if not self._nodes & 63 and self.depth > 1 and perf_counter() > self._deadline:
            raise TimeoutError
        if not here.own:
            return ply - WIN
        if here.kings and self._is_drawn(here, ply):
            return 0 if here.moves() else ply - WIN

        moves = self._generator.choose(here.routes(), here.kings)
        if len(moves) == 1:
            return -self._search(here.play(moves[0]), ply + 1, depth, -beta, -alpha)
        narrow = beta - alpha == 1
        # A side that is under attack gets one more turn, to show whether it can escape.
        if not moves and (depth < 0 or (depth <= 3 and not here.is_attacked())):
            if depth <= 0:
                return self._static_worth(here)
            if (
                narrow
                and (worth := self._static_worth(here)) - _STATIC_MARGIN * depth >= beta > -DECIDED
            ):
                return worth

        known = self._table.find(here) if depth > 0 else None
        if known is not None and known.depth >= depth:
            if (worth := _shift_win_distance(known.least, -ply)) >= beta:
                return worth
            if (worth := _shift_win_distance(known.most, -ply)) <= alpha:
                return worth

        if narrow and depth >= 3 and -DECIDED < beta < DECIDED:
            bar = beta + _PROBE_MARGIN * depth
            if (worth := self._search(here, ply, depth * 2 // 5, bar - 1, bar)) >= bar:
                return worth if worth > DECIDED else worth - _PROBE_MARGIN * depth
            known = known or self._table.find(here)

        moves = moves or self._generator.steps(here.own, here.other, here.kings, here.side)
        if not moves:
            return ply - WIN
        return self._try(here, moves, known.best if known else None, ply, depth, alpha, beta)

    def _try(
        self,
        here: DraughtsPosition,
        moves: list[Move],
        hint: Move | None,
        ply: int,
        depth: int,
        alpha: int,
        beta: int,
    ) -> int:
        """Search the moves until one is good enough, and remember what came of it."""
        best, most, floor = hint or moves[0], -WIN, alpha
        narrow = beta - alpha == 1
        for index in range(len(moves)):
            move = self._ordering.bring_forward(moves, index, None if index else hint)
            after = here.play(move)
            # A later move is searched in full only if a cheaper search fails to refute it.
            less = 0 if move.taken else _reduction(depth, index, narrow)
            worth = WIN
            if less or (index and not narrow):
                worth = -self._search(after, ply + 1, depth - 1 - less, -alpha - 1, -alpha)
            if worth > alpha:
                worth = -self._search(after, ply + 1, depth - 1, -beta, -alpha)
            most = max(most, worth)
            if worth > alpha:
                best, alpha = move, worth
                if worth >= beta:
                    break
        if depth > 0:
            if most > floor:
                self._ordering.reward(moves, best)
            kept = _shift_win_distance(most, ply)
            least, most_kept = kept if most > floor else -WIN, kept if most < beta else WIN
            self._table.keep(SearchResult(here, depth, best, least, most_kept))
        return most

    def _static_worth(self, here: DraughtsPosition) -> int:
        """The evaluation, scaled down as kings near a draw, so that the leader makes progress."""
        worth = self._evaluation.worth(here.own, here.other, here.kings, here.side)
        return worth - worth * len(here.run) // (2 * self._draws.king_moves)

    def _is_drawn(self, here: DraughtsPosition, ply: int) -> bool:
        """A side that can bring a position back once, within the search, can do so again."""
        run = here.run
        repeats = times_before(run, min(len(run), ply)) > 0
        return repeats or self._draws.outcome(run, here.ages) is not None


def _reduction(depth: int, index: int, narrow: bool) -> int:
    """By how many turns the first search of a step falls short, the later that it is tried."""
    if depth < 2 or index < (1 if narrow else 3):
        return 0
    return 2 if narrow and index >= 4 and depth >= 3 else 1


def _shift_win_distance(worth: int, turns: int) -> int:
    """The table counts the turns to a win from its own position, and the search from the root."""
    if worth > DECIDED:
        return worth + turns
    return worth - turns if worth < -DECIDED else worth
