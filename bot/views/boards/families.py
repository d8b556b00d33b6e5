"""A scene, drawn by the package that bears the name of its game's family."""

from importlib import import_module
from io import BytesIO
from typing import Any, Protocol
from zlib import Z_DEFAULT_STRATEGY, Z_RLE

from PIL.Image import Image

from bot.views.boards.players import add_players
from bot.views.boards.scene import Scene
from bot.views.boards.vector import Drawing, Step
from engine import Position, Roll
from engine.game import Draft

LARGEST = 40_000  # bytes
# Each is slower and tighter than the one before, and only a crowded board needs a later one.
COMPRESSIONS = ((1, Z_RLE), (5, Z_DEFAULT_STRATEGY), (9, Z_DEFAULT_STRATEGY))


class _Drawings(Protocol):
    def paint(self, scene: Scene) -> Image: ...

    def diagram(self, scene: Scene) -> str: ...

    def drawing(self, scene: Scene) -> Drawing: ...

    def standing(self, scene: Scene) -> str: ...

    def steps(self, start: Position[Any], draft: Draft, dice: Roll) -> list[Step]: ...


def _drawings(position: Position[Any]) -> _Drawings:
    package: Any = import_module(f"{__package__}.{position.game.family}")
    found: _Drawings = package
    return found


def draw(scene: Scene) -> Image:
    """The board and its players, in the one palette that all pictures share."""
    page = _drawings(scene.position).paint(scene)
    add_players(page, scene)
    return page


def picture(scene: Scene) -> bytes:
    """The drawing as a PNG file."""
    page = draw(scene)
    for level, strategy in COMPRESSIONS:
        file = BytesIO()
        page.save(file, "PNG", compress_level=level, compress_type=strategy)
        if file.tell() < LARGEST:
            break
    return file.getvalue()


def diagram(scene: Scene) -> str:
    """The board as monospaced text that fits a phone, with its key."""
    return _drawings(scene.position).diagram(scene)


def drawing(scene: Scene) -> Drawing:
    """The board alone, for a page."""
    return _drawings(scene.position).drawing(scene)


def standing(scene: Scene) -> str:
    """Who leads, where the family has a measure for that."""
    return _drawings(scene.position).standing(scene)


def steps(start: Position[Any], draft: Draft, dice: Roll) -> list[Step]:
    """The engine's choices for a draft from `start`, each between two places of the `drawing`."""
    return _drawings(start).steps(start, draft, dice)
