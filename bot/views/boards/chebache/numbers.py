"""The spaces' numbers: bold for the reader's path, and plain for the opponent's own spaces."""

from functools import cache

from PIL.Image import Image

from bot.views.boards.chebache.board import GROUNDS
from bot.views.boards.chebache.layout import half, middle, spot
from bot.views.boards.chebache.stacks import depth
from bot.views.boards.palette import BLUE, INK, PAPER, Colour
from bot.views.boards.sprites import Pen, Sprite, lettering
from engine import Side
from engine.chebache import TIVITS

_ALONE = 26  # the radius of the reader's number on an empty space
_SMALL = 20  # that of any other


def add_number(page: Image, viewer: Side, side: Side, space: int, pieces: str) -> None:
    """A number marks an empty space, and steps aside for a stack."""
    own = side is viewer
    at = spot(own, space)
    if pieces and space in TIVITS:
        at = middle(own, space) - 55 + half(own, space) * 21j
    elif pieces:
        at += (depth(pieces) + 15) * 1j
    radius = _ALONE if own and not pieces else _SMALL
    ground, ink = (BLUE, PAPER) if own else (GROUNDS[viewer], INK)
    badge(ground, space in TIVITS, radius).stamp(page, at)
    lettering(str(space), radius + 4, ink, ground).stamp(page, at)


@cache
def badge(colour: Colour, tivit: bool, radius: int) -> Sprite:
    """The ground of a number: square for a Tivit, and round for any other space."""
    pen = Pen([0], margin=radius + 1)
    if tivit:
        pen.box(0, (radius - 2) * (1 + 1j), 0, colour)
    else:
        pen.disc(0, radius, colour)
    return pen.sprite()
