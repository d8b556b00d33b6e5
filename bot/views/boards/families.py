"""Which drawings each family of games has."""

from collections.abc import Callable
from typing import NamedTuple

from PIL.Image import Image

from bot.views.boards import chebache, draughts, png
from bot.views.boards.players import add_players
from bot.views.boards.scene import Scene


class _Drawings(NamedTuple):
    paint: Callable[[Scene], Image]
    diagram: Callable[[Scene], str]


_FAMILIES = {
    "chebache": _Drawings(chebache.paint, chebache.diagram),
    "draughts": _Drawings(draughts.paint, draughts.diagram),
}


def draw(scene: Scene) -> Image:
    """The board and its players, in the one palette that all pictures share."""
    page = _FAMILIES[scene.position.game.family].paint(scene)
    add_players(page, scene)
    return page


def picture(scene: Scene) -> bytes:
    """The drawing as a PNG file."""
    return png.encode(draw(scene))


def diagram(scene: Scene) -> str:
    """The board as monospaced text that fits a phone, with its key."""
    return _FAMILIES[scene.position.game.family].diagram(scene)
