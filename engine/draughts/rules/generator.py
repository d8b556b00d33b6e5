"""The packed generator's moves as `Move` objects, for positions and notation."""

import threading
from typing import Final, final

from engine.draughts.rules.move import Move
from engine.draughts.rules.movement import Movement
from engine.draughts.rules.packed_generator import PackedGenerator


@final
class Generator:
    """Any thread may use it.

    After a move, the position's integers are `own ^ start ^ end`, `other ^ taken` and
    `move.kings_after(kings)`.
    """

    def __init__(self, movement: Movement) -> None:
        self._movement: Final = movement
        self._per_thread: Final = threading.local()
        self._shared: PackedGenerator | None = None  # for all but captures, which it would keep
        # Each step is made once, and is then looked up by its squares' bit lengths.
        self._men_steps: list[list[Move]] = []  # by side and diagonal, and by the upper square
        self._king_steps: list[list[Move]] = []  # by start and end

    def packed(self) -> PackedGenerator:
        """This thread's."""
        try:
            found: PackedGenerator = self._per_thread.generator
        except AttributeError:
            self._make_steps()
            found = self._shared = self._per_thread.generator = PackedGenerator(self._movement)
        return found

    def _make_steps(self) -> None:
        board = self._movement.board
        squares = [1 << length >> 1 for length in range(board.width + 1)]
        (top_row, bottom_row), shifts = board.far_rows, (board.size // 2, board.size // 2 + 1)
        self._men_steps = [
            *([Move(at << by, at, 0, at & top_row, ()) for at in squares] for by in shifts),
            *(
                [Move(at, at << by, 0, at << by & bottom_row, ()) for at in squares]
                for by in shifts
            ),
        ]
        self._king_steps = [[Move(at, to, 0, to, ()) for to in squares] for at in squares]

    def moves(self, own: int, other: int, kings: int, side: int, barred: int = 0) -> list[Move]:
        """Every legal move, the draw rules aside. A `barred` king may only capture."""
        packed = self._shared or self.packed()
        own_kings = own & kings
        if own_kings or packed.jumpers(own, other, kings, side):
            captures = self.packed().routes(own, other, kings, side)[0]
            if captures:
                return captures
        found: list[Move] = []
        short, long = packed.men_steps(own, other, kings, side)
        _look_up(found, short, self._men_steps[2 * side])
        _look_up(found, long, self._men_steps[2 * side + 1])
        own_kings &= ~barred
        while own_kings:
            king = own_kings & -own_kings
            own_kings ^= king
            reach = packed.king_reach(king, packed.everywhere ^ own ^ other)
            _look_up(found, reach, self._king_steps[king.bit_length()])
        return found

    def routes(self, own: int, other: int, kings: int, side: int) -> list[Move]:
        """Every way to capture until no more can be taken, those that are outranked too."""
        packed = self._shared or self.packed()
        if own & kings or packed.jumpers(own, other, kings, side):
            return self.packed().routes(own, other, kings, side)[1]
        return []


def _look_up(found: list[Move], squares: int, steps: list[Move]) -> None:
    while squares:
        square = squares & -squares
        squares ^= square
        found.append(steps[square.bit_length()])
