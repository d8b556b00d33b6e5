"""Stacks seen from the side, so that their order shows. A King is as tall as the two it weighs."""

from functools import cache

from PIL.Image import Image

from bot.views.boards.marks import CROWNS, crown
from bot.views.boards.palette import CHARCOAL, GOLD, GREY, INK, PAPER, SILVER, Colour
from bot.views.boards.sprites import Pen, Point, Sprite, lettering
from engine import Side

RADII = 35 + 13j
_LINE = 3 + 3j
THICKNESS = {"M": 16, "K": 32}
# By side: the colour of a piece's wall, of its top, and of the seam between two pieces.
_COLOURS = ((SILVER, PAPER, INK), (CHARCOAL, GREY, SILVER))


def add_stack(page: Image, at: Point, side: Side, pieces: str) -> None:
    _stack(side, pieces).stamp(page, at)


def add_pile(page: Image, at: Point, side: Side, pieces: str, ground: Colour) -> None:
    """Start and Finish hold any number in no order, so each kind is shown once, with a count."""
    kinds = [kind for kind in "MK" if kind in pieces]
    for column, kind in enumerate(kinds):
        centre = at + 76 * (column - (len(kinds) - 1) / 2)
        _stack(side, kind).stamp(page, centre + (22 - depth(kind)) * 1j)
        lettering(f"×{pieces.count(kind)}", 25, INK, ground).stamp(page, centre + 35j)


def depth(pieces: str) -> float:
    """From the middle of a stack to the front of its foot."""
    return sum(THICKNESS[piece] for piece in pieces) / 2 + RADII.imag


@cache
def _stack(side: Side, pieces: str) -> Sprite:
    foot = (depth(pieces) - RADII.imag) * 1j
    pen = Pen([-foot, foot], margin=38)
    wall, lid, seam = _COLOURS[side]
    for level, piece in enumerate(pieces):
        top = foot - THICKNESS[piece] * 1j
        _drum(pen, foot, top, RADII, INK)
        if level:
            pen.oval(foot + 1j, RADII - _LINE.real, seam)
        _drum(pen, foot, top, RADII - _LINE, GOLD if (piece, side) == ("K", Side.WHITE) else wall)
        pen.oval(top, RADII - _LINE, lid)
        if piece == "K":
            crown(pen, foot - 4j, 14, CROWNS[side])
        foot = top
    return pen.sprite()


def _drum(pen: Pen, foot: Point, top: Point, radii: Point, colour: Colour) -> None:
    pen.oval(foot, radii, colour)
    pen.oval(top, radii, colour)
    pen.box((foot + top) / 2, radii.real + (foot - top) / 2, 0, colour)
