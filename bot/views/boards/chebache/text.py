"""A Chebache board in letters, laid out like the picture."""

from collections import defaultdict
from itertools import pairwise
from typing import cast

from bot.views.boards.chebache.layout import SPACES, cell, half
from bot.views.boards.chebache.race import standing
from bot.views.boards.scene import Scene, label
from engine import Side
from engine.chebache import CONTROLS, FINISH, START, TIVITS, ChebachePosition
from engine.chebache.rules.path import CROSSINGS, NAMES

_PITCH = 5  # letters from a square's middle to an intersection's


def diagram(scene: Scene) -> str:
    position, viewer = cast(ChebachePosition, scene.position), scene.viewer
    controlled = {
        (side.other, CONTROLS[centre]) for side in Side for centre in position.chebaches(side)
    }
    # Lines by their height on the board; in each, texts by the column that they centre on.
    lines: dict[float, dict[float, str]] = defaultdict(dict)
    for side, spaces in ((viewer, SPACES), (viewer.other, SPACES[::2])):
        own = side is viewer
        for space in spaces:
            across, down = cell(own, space)
            text = _label(own, space) + (_contents(position, side, space) or ".")
            text += "!" * ((side, space) in controlled)
            lines[down + half(own, space) / 4][across * _PITCH] = text
    for (x1, y1), (x2, y2) in pairwise(cell(True, space) for space in SPACES):
        lines[(y1 + y2) / 2][(x1 + x2) / 2 * _PITCH] = "/" if (x2 - x1) * (y2 - y1) < 0 else "\\"
    board = [_line(texts) for _, texts in sorted(lines.items())]
    return "\n".join([*board, "", *_key(position, scene, bool(controlled))])


def _label(own: bool, space: int) -> str:
    if not own:
        return f"({NAMES[space]})"
    return NAMES[space] + ("*" if space in TIVITS else ":")


def _contents(position: ChebachePosition, side: Side, space: int) -> str:
    stacks = [_letters(position, side, space)]
    if space in CROSSINGS:
        stacks.append(_letters(position, side.other, CROSSINGS[space]))
    return "+".join(filter(None, stacks))


def _letters(position: ChebachePosition, side: Side, space: int) -> str:
    pieces = position.stack(side, space)
    if space in (START, FINISH) and (men := pieces.count("M")) > 1:
        pieces = f"{men}M" + pieces.replace("M", "")
    king = side.colour[0]
    return pieces.replace("M", king.lower()).replace("K", king)


def _line(texts: dict[float, str]) -> str:
    line = ""
    for column, text in sorted(texts.items()):
        line = f"{line} " if line else ""
        line = line.ljust(int(column - 0.5 - len(text) / 2)) + text
    return line


def _key(position: ChebachePosition, scene: Scene, chebaches: bool) -> list[str]:
    kings = any("K" in position.stack(side, space) for side in Side for space in SPACES)
    keys = ["diagram-paths", "diagram-men-and-kings" if kings else "diagram-men"]
    keys += ["diagram-controlled"] * chebaches
    lines = [label(scene.language, key, scene.viewer) for key in keys]
    return [*lines, *filter(None, [standing(scene)])]
