"""The spaces' numbers: bold for the reader's path, and plain for the opponent's own spaces."""

from functools import cache

from PIL.Image import Image

from bot import locales
from bot.views.boards.chebache.board import GROUNDS
from bot.views.boards.chebache.layout import beside, spot
from bot.views.boards.chebache.stacks import depth
from bot.views.boards.palette import BLUE, INK, PAPER, Colour
from bot.views.boards.scene import Scene
from bot.views.boards.sprites import Pen, Sprite, lettering
from engine import Side
from engine.chebache import TIVITS
from engine.chebache.facts import seen_by_opponent

_ALONE = 26  # the radius of the reader's number on an empty space
_SMALL = 20  # that beside a stack
_NAME = 28 + 16j  # from the middle to a corner of the opponent's


def add_number(page: Image, scene: Scene, side: Side, space: int, pieces: str) -> None:
    """A number marks an empty space, and steps aside for a stack."""
    own = side is scene.viewer
    at = spot(own, space)
    if pieces and space in TIVITS:
        at = beside(own, space)
    elif pieces:
        at += (depth(pieces) + 15) * 1j
    if own:
        _own_number(space, _SMALL if pieces else _ALONE).stamp(page, at)
    else:
        _opponents_name(scene.language, side, space).stamp(page, at)


@cache
def _own_number(space: int, radius: int) -> Sprite:
    return _lettered(
        badge(BLUE, space in TIVITS, radius), lettering(str(space), radius + 4, PAPER, BLUE)
    )


@cache
def _opponents_name(language: str, side: Side, space: int) -> Sprite:
    """Such as B4: with the colour's initial, so that no two spaces have one name."""
    ground = GROUNDS[side.other]
    pen = Pen([-_NAME, _NAME], margin=1)
    pen.box(0, _NAME, 0 if space in TIVITS else _NAME.imag, ground)
    name = locales.language(language).write(seen_by_opponent(side, space))
    return _lettered(pen.sprite(), lettering(name, 22, INK, ground))


def _lettered(ground: Sprite, text: Sprite) -> Sprite:
    """The two as one sprite, which takes half the time to stamp."""
    image = ground.image.copy()
    text.stamp(image, -ground.corner)
    return ground._replace(image=image)


@cache
def badge(colour: Colour, tivit: bool, radius: int) -> Sprite:
    """The ground of a number: square for a Tivit, and round for any other space."""
    pen = Pen([0], margin=radius + 1)
    if tivit:
        pen.box(0, (radius - 2) * (1 + 1j), 0, colour)
    else:
        pen.disc(0, radius, colour)
    return pen.sprite()
