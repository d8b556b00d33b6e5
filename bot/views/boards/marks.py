"""Marks that mean the same on every board."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise

from PIL.Image import Image

from bot.views.boards.palette import CHARCOAL, CRIMSON, DARK, GOLD, INK, ORANGE, PAPER, Colour
from bot.views.boards.sprites import Pen, Point, Sprite

# By side: the colour of a piece, and of a King's crown.
FACES = (PAPER, CHARCOAL)
CROWNS = (INK, GOLD)

CROWN = (-0.8 + 0.6j, -1 - 0.5j, -0.45 + 0j, -0.75j, 0.45 + 0j, 1 - 0.5j, 0.8 + 0.6j)
_HEAD = 22


def heading(start: Point, end: Point) -> Point:
    return (end - start) / abs(end - start)


def crown(pen: Pen, centre: Point, size: float, colour: Colour) -> None:
    pen.polygon([centre + point * size for point in CROWN], colour)


def add_arrow(page: Image, points: Sequence[Point], dotted: bool = False) -> None:
    """The way that a piece went. Arrows of one shape share a sprite, wherever they lie."""
    offsets = (point - points[0] for point in points)
    shape = tuple(complex(round(offset.real, 1), round(offset.imag, 1)) for offset in offsets)
    arrow(shape, dotted).stamp(page, points[0])


@lru_cache(maxsize=256)
def arrow(points: tuple[Point, ...], dotted: bool = False) -> Sprite:
    """Its tip is on the last point."""
    *shaft, tip = points
    while len(shaft) > 1 and abs(tip - shaft[-1]) < _HEAD:
        shaft.pop()
    ahead = heading(shaft[-1], tip)
    neck = tip - ahead * _HEAD
    head = [tip, neck + ahead * 11j, neck - ahead * 11j, tip]
    pen = Pen(points, margin=16, scale=2)
    for colour, rim in ((INK, 4), (ORANGE, 0)):
        if dotted:
            for dot in spaced([neck, *reversed(shaft)], 17):
                pen.disc(dot, 5 + rim / 2, colour)
        else:
            pen.line([*shaft, neck], 7 + rim, colour)
        pen.line(head, 2 + rim, colour)
        pen.polygon(head, colour)
    return pen.sprite(DARK)


def spaced(points: Sequence[Point], gap: float) -> list[Point]:
    """Evenly spaced points along a line."""
    found = []
    along = 0.0
    for start, end in pairwise(points):
        while along < abs(end - start):
            found.append(start + heading(start, end) * along)
            along += gap
        along -= abs(end - start)
    return found


@cache
def cross(reach: int) -> Sprite:
    """Where pieces were taken."""
    pen = Pen([0], margin=reach + 8)
    for colour, width in ((PAPER, 12), (CRIMSON, 7)):
        for arm in (reach * (1 + 1j), reach * (1 - 1j)):
            pen.line([-arm, arm], width, colour)
    return pen.sprite()
