"""A Chebache position as a picture."""

from typing import cast

from PIL.Image import Image

from bot.views.boards.chebache.board import empty_board, tray_colour
from bot.views.boards.chebache.chebaches import add_chebaches
from bot.views.boards.chebache.key import add_key
from bot.views.boards.chebache.last_turn import LastTurn
from bot.views.boards.chebache.layout import ENDS, SPACES, spot
from bot.views.boards.chebache.numbers import add_number
from bot.views.boards.chebache.race import add_race
from bot.views.boards.chebache.stacks import add_pile, add_stack
from bot.views.boards.scene import Scene
from engine import Side
from engine.chebache import ChebachePosition
from engine.chebache.rules.path import CROSSINGS

_Stacks = dict[tuple[Side, int], str]  # by side and space, where there are pieces


def paint(scene: Scene) -> Image:
    position, viewer = cast(ChebachePosition, scene.position), scene.viewer
    page = empty_board(viewer, scene.language).copy()
    chebaches = [(side is viewer, centre) for side in Side for centre in position.chebaches(side)]
    add_chebaches(page, chebaches)
    stacks = {
        (side, space): pieces
        for side in Side
        for space in SPACES
        if (pieces := position.stack(side, space))
    }
    _add_pieces(page, stacks, viewer)
    occupied = {(side is viewer, space) for side, space in stacks}
    last = LastTurn(viewer, *scene.last, occupied) if scene.last else None
    if last:
        last.add_arrows(page)
        last.add_crosses(page)
    _add_numbers(page, stacks, scene)
    add_race(page, scene)
    marks = (last.marks if last else []) + ["board-key-chebache", "board-key-controlled"] * bool(
        chebaches
    )
    add_key(page, ["board-key-tivit", *marks], scene.language)
    return page


def _add_pieces(page: Image, stacks: _Stacks, viewer: Side) -> None:
    for (side, space), pieces in stacks.items():
        own = side is viewer
        at = spot(own, space)
        if space in ENDS:
            add_pile(page, at + 12j, side, pieces, tray_colour(viewer, own))
        elif _facing(stacks, side.other, space):  # in mid-turn, attackers wait beside the defenders
            add_stack(page, at + (-33 if own else 33), side, pieces)
        else:
            add_stack(page, at, side, pieces)


def _add_numbers(page: Image, stacks: _Stacks, scene: Scene) -> None:
    viewer, opponent = scene.viewer, scene.viewer.other
    for space in SPACES[1:-1]:
        pieces = max(stacks.get((viewer, space), ""), _facing(stacks, opponent, space), key=len)
        add_number(page, scene, viewer, space, pieces)
        if space not in CROSSINGS:
            add_number(page, scene, opponent, space, stacks.get((opponent, space), ""))


def _facing(stacks: _Stacks, opponent: Side, space: int) -> str:
    """The opponent's pieces on one of a side's spaces."""
    return stacks.get((opponent, CROSSINGS[space]), "") if space in CROSSINGS else ""
