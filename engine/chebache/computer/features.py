"""The networks' inputs, computed from boards.

Boards come by the hundred, so they lie along the last axis, where NumPy is quickest.
"""

from collections.abc import Sequence
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from engine.chebache.computer.rolls import ODDS, ROLLS
from engine.chebache.rules.board import THEIRS, Board
from engine.chebache.rules.path import CONTROLS, CROSSINGS, FINISH, START, TIVITS
from engine.chebache.rules.stacks import HEAVIEST, KING, KINGS, MEN

Floats = NDArray[np.float32]
Cells = NDArray[np.uint8]  # stacks, by side, space and board; the mover's side comes first
Plane = NDArray[Any]  # some inputs, by side, kind and board

_TO_GO: Final = np.arange(FINISH, START - 1, -1, dtype=np.float32)
_CONTROLLED: Final = np.array(list(CONTROLS.values()))
_SHARED: Final = np.array(list(CROSSINGS), np.uint8)[:, np.newaxis]
_IS_TIVIT: Final = np.array([[space in TIVITS] for space in range(THEIRS)])
_HIGH, _LOW = np.array(ROLLS).T - 1
_DOUBLES: Final = (_HIGH == _LOW).nonzero()[0]


def _origins(distances: NDArray[Any]) -> NDArray[np.intp]:
    """For each intersection, the other side's spaces so far before it. Finish stands for none."""
    origins = np.array(list(CROSSINGS.values()))[:, np.newaxis] - distances
    found: NDArray[np.intp] = np.where((origins >= START) & (origins < FINISH), origins, FINISH)
    return found


_BEHIND: Final = _origins(np.arange(1, 7))
_AHEAD: Final = _origins(-np.arange(1, 7))
_BOTH_DICE_BEHIND: Final = _origins(_HIGH + _LOW + 2)


def cells_of(boards: Sequence[Board]) -> Cells:
    rows = np.frombuffer(b"".join(boards), np.uint8).reshape(len(boards), -1)
    return rows.T[: 2 * THEIRS].copy().reshape(2, THEIRS, -1)


def distances(cells: Cells) -> Floats:
    """How many spaces all the pieces of each side have still to go."""
    found: Floats = _TO_GO @ ((cells & MEN) + (cells & KINGS) // KING).astype(np.float32)
    return found


class Features:
    """What can be seen on some boards. Each input is near the range 0 to 1."""

    def __init__(self, cells: Cells) -> None:
        self.cells = cells
        self.men, self.kings = cells & MEN, (cells & KINGS) // KING
        self.weights = self.men + self.kings + self.kings
        self.held, self.crowned = self.weights > 0, self.kings > 0
        self.distances = distances(cells)
        # For each chebache, how many of its three spaces are held.
        count = self.held.view(np.uint8)
        self.row = count[:, 1:-3:2] + count[:, 2:-2:2] + count[:, 3:-1:2]

    def few(self) -> Floats:
        """The inputs that are quick to compute, in one column for each board."""
        return _stacked(self._quick())

    def all(self) -> Floats:
        whole, nearly = self.row == 3, self.row == 2
        prey, royal_prey = self.held[::-1, _CONTROLLED], self.crowned[::-1, _CONTROLLED]
        uncovered = self.crowned & (self.cells <= MEN | KINGS)  # no man is on top of the King
        own, theirs = self.distances
        lead = (theirs - own) / np.sqrt(own + theirs + 1) / 3
        return _stacked(
            [
                *self._quick(),
                self.weights > 3,
                uncovered,
                whole & prey,
                whole & royal_prey,
                nearly & prey,
                nearly & royal_prey,
                np.maximum(np.stack([lead, -lead]), 0)[:, np.newaxis],
                self.kings.sum(axis=1, keepdims=True, dtype=np.uint8) > 1,
                *self._jumps(),
                *self._risks(uncovered),
            ]
        )

    def _quick(self) -> list[Plane]:
        return [
            self.held,
            self.weights > 1,
            self.weights > 2,
            self.crowned,
            self.row == 3,
            self.men[:, ::FINISH] / np.float32(4),
            self.distances[:, np.newaxis] / 100,
        ]

    def _jumps(self) -> list[Plane]:
        """About how far a jump from each even space would carry its pieces, and the best of all."""
        hops = self.held[:, 1:FINISH:2].astype(np.uint8)
        for index in reversed(range(hops.shape[1] - 1)):
            hops[:, index] *= hops[:, index + 1] + 1
        pieces = np.minimum((self.men + self.kings)[:, START:FINISH:2], HEAVIEST)
        gains = hops * pieces / np.float32(6)
        return [gains, gains.max(axis=1, keepdims=True)]

    def _risks(self, uncovered: Plane) -> list[Plane]:
        """The chance that a roll allows an attack on each intersection, and what that would cost.

        It is an estimate: it overlooks what stands in the attackers' way.
        """
        single = self.held.view(np.uint8) + uncovered  # the weight that one step can bring
        single[:, FINISH] = 0
        retreating = single * (uncovered | _IS_TIVIT)
        # The axes are now the defending side, the intersection, the die or roll, and the board.
        by_die = np.maximum(single[::-1, _BEHIND], retreating[::-1, _AHEAD])
        by_roll = by_die[:, :, _HIGH] + by_die[:, :, _LOW]
        stacks = self.weights * (single > 0)
        by_roll[:, :, _DOUBLES] = stacks[::-1, _BEHIND] + (stacks * (retreating > 0))[::-1, _AHEAD]
        by_roll = np.maximum(by_roll, single[::-1, _BOTH_DICE_BEHIND])

        defenders = self.weights[:, 1:FINISH:2, np.newaxis]
        falls = ((by_roll >= defenders) & (defenders > 0)).view(np.uint8)
        setback = (self.men[:, 1:FINISH:2] * _SHARED)[:, :, np.newaxis]
        worst = (falls * setback).max(axis=1)
        king_falls = (falls * self.kings[:, 1:FINISH:2, np.newaxis]).max(axis=1)
        return [
            _expected(falls) * 2,
            _expected(np.stack([worst, worst > 0, king_falls], axis=1))
            * np.array([[0.2], [1], [4]], np.float32),
        ]


def _expected(by_roll: Plane) -> Floats:
    found: Floats = ODDS @ by_roll.astype(np.float32)
    return found


def _stacked(planes: list[Plane]) -> Floats:
    found = np.concatenate(planes, axis=1, dtype=np.float32)
    return found.reshape(-1, found.shape[-1])
