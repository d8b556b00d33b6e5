"""A draughts board for a page."""

from typing import Any, cast

from bot.views.boards import vector
from bot.views.boards.draughts.layout import cells
from bot.views.boards.marks import heading
from bot.views.boards.scene import Scene
from bot.views.boards.vector import Drawing, Place, Step
from engine import Position, Roll
from engine.draughts import DraughtsPosition
from engine.game import Draft
from engine.sentence import Sentence

_SQUARE = 80
_SIZE = _SQUARE * (1 + 1j)


def drawing(scene: Scene) -> Drawing:
    position = cast(DraughtsPosition, scene.position)
    width, pieces = position.game.size * _SQUARE, position.pieces()
    corners = {
        name: complex(*cell) * _SQUARE for name, cell in cells(position.game, scene.viewer).items()
    }
    centres = {name: corner + _SIZE / 2 for name, corner in corners.items()}
    path, victims = tuple[str, ...](), tuple[str, ...]()
    if scene.last:
        before, move = cast(DraughtsPosition, scene.last[0]), scene.last[1]
        path, victims = before.path(move), before.victims(move)
    shapes = [vector.box("light", width * (0.5 + 0.5j), width * (1 + 1j))]
    for name, centre in centres.items():
        shapes.append(vector.box("visited" if name in path else "wood", centre, _SIZE))
        if name not in pieces and name not in victims:
            shapes.append(vector.text("square-name" + " plain" * (name in path), centre, name))
    if path:
        *points, end = (centres[name] for name in path)
        shapes.append(vector.arrow([*points, end - heading(points[-1], end) * _SQUARE * 0.45]))
    shapes += [vector.cross(centres[name], 20) for name in victims]
    places = []
    for name, corner in corners.items():
        label = Sentence("web-place-empty", place=name)
        if name in pieces:
            (side, king), centre = pieces[name], centres[name]
            kind = "king" if king else "man"
            label = Sentence("web-place-piece", place=name, side=side.key, piece=kind)
            parts = [
                vector.disc("wall", centre + 3j, 33),
                vector.disc("lid", centre - 2j, 33),
                vector.disc("royal" if king else "groove", centre - 2j, 26),
                vector.crown(centre - 2j, 17) if king else vector.text("name", centre - 2j, name),
            ]
            shapes.append(vector.piece(name, side.key, parts))
        places.append(Place(name, corner, _SIZE, label))
    return Drawing(0j, width, "".join(shapes), places)


def standing(scene: Scene) -> str:
    """Draughts has no race: the board says it all."""
    return ""


def steps(start: Position[Any], draft: Draft, dice: Roll) -> list[Step]:
    position, found = cast(DraughtsPosition, start), []
    for move in () if draft.is_whole else position.turns():
        path, written = position.path(move), position.write(move)
        found.append(Step(path[0], path[-1], written, written))
    return sorted(found, key=lambda step: step.text.zfill(5))
