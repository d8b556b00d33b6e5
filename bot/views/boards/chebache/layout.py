"""Where each space lies on the page.

Black's path is the mirror of White's, so the board is turned over for Black. Either reader then
runs the same way, from the bottom left to the top right.
"""

from functools import cache

from bot.views.boards.players import BAR, MARGIN
from bot.views.boards.sprites import Point
from engine import Side
from engine.chebache import FINISH, START, TIVITS, point

SPACES = range(START, FINISH + 1)
ENDS = {START: "board-start", FINISH: "board-finish"}  # each with the key of its label
SQUARE = 188


@cache
def cell(own: bool, space: int) -> tuple[int, int]:
    """Half squares across and down to a space of the reader's own, or of the opponent's."""
    x, y = point(Side.WHITE if own else Side.BLACK, space)
    return x, 8 - y


def half(own: bool, space: int) -> int:
    """-1 for the upper half of a square, 1 for the lower, and 0 for a space that is no Tivit."""
    # A Tivit has the half that lies between the intersections before and after it.
    return cell(own, space - 1)[1] - cell(own, space)[1] if space in TIVITS else 0


def middle(own: bool, space: int) -> Point:
    """The middle of the square or intersection that a space is on."""
    across, down = cell(own, space)
    return complex(MARGIN, BAR) + complex(across, down) * SQUARE / 2


def beside(own: bool, space: int) -> Point:
    """Where a Tivit's number goes when pieces stand on it."""
    return middle(own, space) - (55 if own else 63) + half(own, space) * 21j


@cache
def spot(own: bool, space: int) -> Point:
    """Where a space's pieces stand."""
    if space in ENDS:  # nearer the edge, clear of the stack on the next intersection
        return middle(own, space) + (22j if cell(own, space)[1] > 4 else -22j)
    return middle(own, space) + half(own, space) * SQUARE * 0.25j
