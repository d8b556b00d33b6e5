"""A draughts board in letters. Every square carries its name, so that nobody has to count."""

from typing import cast

from bot.views.boards.draughts.layout import cells
from bot.views.boards.scene import Scene, label
from engine.draughts import DraughtsPosition


def diagram(scene: Scene) -> str:
    position = cast(DraughtsPosition, scene.position)
    size = position.game.size
    letters = {name: ("wb", "WB")[king][side] for name, (side, king) in position.pieces().items()}
    rows = [["   "] * size for _ in range(size)]
    for name, (column, row) in cells(position.game, scene.viewer).items():
        rows[row][column] = f"{name:>2}{letters.get(name, '.')}"
    return "\n".join(
        [*("".join(row).rstrip() for row in rows), "", label(scene.language, "diagram-draughts")]
    )
