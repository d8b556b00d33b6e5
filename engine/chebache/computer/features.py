"""The network's inputs, computed from boards.

Boards come by the hundred, so they lie along the last axis, where NumPy is quickest.
"""

from collections.abc import Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from engine.chebache.rules.board import THEIRS, Board
from engine.chebache.rules.path import CONTROLS, CROSSINGS, FINISH, START, TIVITS
from engine.chebache.rules.stacks import HEAVIEST, KING, KINGS, MEN

Floats = NDArray[np.float32]
Cells = NDArray[np.uint8]  # stacks, by side, space and board; the mover's side comes first

_TO_GO: Final = np.arange(FINISH, START - 1, -1, dtype=np.float32)
_CONTROLLED: Final = np.array(list(CONTROLS.values()))

# For each intersection of one side, the other side's spaces from which one die takes a man there.
_IN_RANGE: Final = np.array(
    [
        [
            0 < target - origin <= 6 or (0 < origin - target <= 6 and origin in TIVITS)
            for origin in range(THEIRS)
        ]
        for target in CROSSINGS.values()
    ],
    np.float32,
)


def cells_of(boards: Sequence[Board]) -> Cells:
    packed = b"".join([board.to_bytes(2 * THEIRS, "little") for board in boards])
    return np.frombuffer(packed, np.uint8).reshape(-1, 2, THEIRS).transpose(1, 2, 0).copy()


def distances(cells: Cells) -> Floats:
    """How many spaces all the pieces of each side have still to go."""
    found: Floats = _TO_GO @ ((cells & MEN) + (cells & KINGS) // KING).astype(np.float32)
    return found


def features(cells: Cells) -> Floats:
    """One row of inputs for each board, all of them near the range 0 to 1."""
    men, kings = cells & MEN, (cells & KINGS) // KING
    weights = men + 2 * kings
    held, crowned = weights > 0, kings > 0

    # For each chebache: how many of its three spaces are held, and what stands where it would trap.
    count = held.view(np.uint8)
    row = count[:, 1:-3:2] + count[:, 2:-2:2] + count[:, 3:-1:2]
    whole, nearly = row == 3, row == 2
    prey, royal_prey = held[::-1, _CONTROLLED], crowned[::-1, _CONTROLLED]

    attackers = _IN_RANGE @ held[::-1].astype(np.float32) / 4
    defenders = weights[:, 1:FINISH:2]

    planes = (
        *(weights > least for least in range(HEAVIEST)),
        kings,
        crowned & (cells <= MEN | KINGS),  # no man is on top of the King
        whole,
        whole & prey,
        whole & royal_prey,
        nearly & prey,
        nearly & royal_prey,
        attackers * (defenders == 1),
        attackers * (defenders == 2),
        men[:, (START, FINISH)] / np.float32(4),
        distances(cells)[:, np.newaxis] / 50,
    )
    return np.concatenate(planes, axis=1, dtype=np.float32).reshape(-1, cells.shape[-1]).T
