"""What never changes on a Chebache board: the squares, the two paths, Start and Finish."""

from functools import cache

from PIL.Image import Image

from bot.views.boards.chebache.layout import ENDS, SPACES, SQUARE, middle, spot
from bot.views.boards.chebache.race import RACE_HEIGHT
from bot.views.boards.marks import heading
from bot.views.boards.palette import BLUE, DARK, INK, LIGHT, SKY, WOOD, Colour, fill
from bot.views.boards.players import blank_page
from bot.views.boards.scene import label
from bot.views.boards.sprites import Pen, Sprite, lettering
from engine import Side
from engine.chebache import FINISH, START, TIVITS

GROUNDS = (LIGHT, DARK)  # by side: the colour of its squares
KEY_HEIGHT = 40 + RACE_HEIGHT  # of the two lines under the board

_TRAY = 84 + 62j  # from its middle to a corner
_ARROWHEAD = (16, -12 + 14j, -5, -12 - 14j)


@cache
def empty_board(viewer: Side, language: str) -> Image:
    page = blank_page(4 * SQUARE, KEY_HEIGHT)
    for side in Side:
        own = side is viewer
        for space in SPACES[::2]:
            fill(page, middle(own, space), SQUARE * (1 + 1j), GROUNDS[side])
        for space in TIVITS:
            fill(page, middle(own, space), SQUARE - 12 + 2j, WOOD)
    for own in (False, True):
        for space in SPACES[:-1]:
            _leg(own, space).stamp(page)
        ground = tray_colour(viewer, own)
        for space, key in ENDS.items():
            word = label(language, key)
            _tray(ground).stamp(page, spot(own, space))
            lettering(word, 27, BLUE if own else INK, ground).stamp(page, spot(own, space) - 44j)
    return page


def tray_colour(viewer: Side, own: bool) -> Colour:
    return SKY if own else GROUNDS[viewer]


def _leg(own: bool, space: int) -> Sprite:
    """A path from one space to the next. Only the reader's is bold, and shows its direction."""
    start, end = spot(own, space), spot(own, space + 1)
    pen = Pen([start, end], margin=16)
    pen.line([start, end], 6 if own else 3, BLUE if own else WOOD)
    if own:
        share = {START: 0.68, FINISH - 1: 0.34}.get(space, 0.5)  # the trays hide the rest
        centre = start + (end - start) * share
        pen.polygon([centre + heading(start, end) * corner for corner in _ARROWHEAD], BLUE)
    return pen.sprite()


def _tray(colour: Colour) -> Sprite:
    pen = Pen([-_TRAY, _TRAY], margin=1)
    pen.box(0, _TRAY, 14, colour)
    return pen.sprite()
