"""The path that each side runs along, and where it meets the other's."""

from typing import Final

from engine.side import Side

START: Final = 0
FINISH: Final = 18
TIVITS: Final = (2, 8, 10, 16)

# Each intersection, and the opponent's number for it.
CROSSINGS: Final = {1: 13, 3: 15, 5: 17, 7: 7, 9: 9, 11: 11, 13: 1, 15: 3, 17: 5}

# The centre of each chebache, and the space of the opponent's that it controls.
CONTROLS: Final = {2: 14, 4: 16, 6: 12, 8: 8, 10: 10, 12: 6, 14: 2, 16: 4}

# How the notation spells each space, and each side.
NAMES: Final = ("S", *(str(space) for space in range(1, FINISH)), "F")
LETTERS: Final = "WB"

_X: Final = (1, 2, 3, 4, 5, 6, 7, 6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6, 7)
_Y: Final = (1, 2, 3, 2, 1, 2, 3, 4, 5, 4, 3, 4, 5, 6, 7, 6, 5, 6, 7)


def point(side: Side, space: int) -> tuple[int, int]:
    """Where a side's space lies on a board that spans 0 to 8, with x to the right and y up."""
    return _X[space], _Y[space] if side == Side.WHITE else 8 - _Y[space]
