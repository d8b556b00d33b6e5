"""The packed generator's moves as `Move` objects, for positions and notation."""

import threading
from typing import Final, final

from mypy_extensions import i64

from engine.draughts.rules.move import Move
from engine.draughts.rules.movement import Movement
from engine.draughts.rules.packed_generator import PackedGenerator

_SLOTS: Final = (
    5_647  # the smallest number by which every step on either board has its own remainder
)


@final
class Generator:
    """After a move, `own`, `other` and `kings` are `own ^ start ^ end`, `other ^ taken` and
    `move.kings_after(kings)`. Any thread may use it.
    """

    def __init__(self, movement: Movement) -> None:
        self._movement: Final = movement
        self._per_thread: Final = threading.local()
        # Each step is made when it is first met: those of men, and then those of kings.
        self._steps: list[Move | None] = []

    def packed(self) -> PackedGenerator:
        """This thread's."""
        found: PackedGenerator | None = getattr(self._per_thread, "generator", None)
        if found is None:
            found = self._per_thread.generator = PackedGenerator(self._movement)
            self._steps = self._steps or [None] * (2 * _SLOTS)
        return found

    def moves(self, own: i64, other: i64, kings: i64, side: i64, barred: i64 = 0) -> list[Move]:
        """Every legal move, the draw rules aside. A `barred` king may only capture."""
        packed = self.packed()
        if packed.capturers(own, other, kings, side):
            captures = packed.routes(own, other, kings, side)[0]
            if captures:
                return captures
        found = []
        for index in range(packed.steps(0, own, other, kings, side, barred)):
            step = packed.moves[index]
            start = step & own
            slot = (step + 2 * start) % _SLOTS + (_SLOTS if start & kings else 0)
            move = self._steps[slot]
            if move is None:
                crown = packed.kings_after(step, own, other, kings, side) & step
                move = self._steps[slot] = Move(start, step ^ start, 0, crown, ())
            found.append(move)
        return found

    def routes(self, own: i64, other: i64, kings: i64, side: i64) -> list[Move]:
        """Every way to capture until no more can be taken, those that are outranked too."""
        packed = self.packed()
        if not packed.capturers(own, other, kings, side):
            return []
        return packed.routes(own, other, kings, side)[1]
