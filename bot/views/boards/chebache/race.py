"""The race: how many spaces each side still has to go, and who leads."""

from functools import cache
from typing import cast

from PIL.Image import Image

from bot import locales
from bot.views.boards.marks import FACES
from bot.views.boards.palette import BLUE, INK, PAPER, Colour
from bot.views.boards.players import BAR, MARGIN, WIDTH
from bot.views.boards.scene import Scene, label
from bot.views.boards.sprites import Pen, Point, Sprite, font, lettering
from engine import Side
from engine.chebache import ChebachePosition
from engine.sentence import Sentence

RACE_HEIGHT = 30

_SIZE = 24


def standing(scene: Scene) -> str:
    """Who leads, and by how much. Nobody does once the game is over."""
    position = cast(ChebachePosition, scene.position)
    if scene.trying is None and (scene.result or position.outcome()):
        return ""
    lead = position.distance(Side.BLACK) - position.distance(Side.WHITE)
    return _standing(scene.language, lead)


def add_race(page: Image, scene: Scene) -> None:
    position = cast(ChebachePosition, scene.position)
    start = complex(MARGIN, page.height - BAR - 14)
    at = _write(page, start, label(scene.language, "board-race-left"), INK)
    for side in (scene.viewer, scene.viewer.other):
        _counter(side).stamp(page, at + 24)
        at = _write(page, at + 41, str(position.distance(side)), INK)
    lead = standing(scene)
    left = WIDTH - MARGIN - sum(map(_width, _parts(lead)))
    _write(page, complex(left, start.imag), lead, BLUE)


@cache
def _standing(language: str, lead: int) -> str:
    """`lead` is White's."""
    leader = Side.WHITE if lead > 0 else Side.BLACK
    told = Sentence("board-race-lead", side=leader.key, lead=abs(lead))
    return locales.language(language).write(told if lead else Sentence("board-race-level"))


def _write(page: Image, at: Point, text: str, colour: Colour) -> Point:
    """Returns where the text ends."""
    for part in _parts(text):
        lettering(part, _SIZE, colour, anchor="lm").stamp(page, at)
        at += _width(part)
    return at


def _parts(text: str) -> list[str]:
    """The words together, and the last number digit by digit, so that few sprites are needed."""
    words = text.rstrip("0123456789")
    return [*filter(None, [words]), *text[len(words) :]]


@cache
def _width(part: str) -> float:
    return font(_SIZE).getlength(part)


@cache
def _counter(side: Side) -> Sprite:
    pen = Pen([0], margin=13)
    pen.disc(0, 12, INK)
    pen.disc(0, 10, FACES[side])
    return pen.sprite(PAPER)
