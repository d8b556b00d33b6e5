"""A draughts board as a picture. A piece wears the name of its square."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import cast

from PIL.Image import Image

from bot.views.boards.draughts.layout import cells
from bot.views.boards.marks import CROWNS, FACES, add_arrow, cross, crown, heading
from bot.views.boards.palette import AMBER, GOLD, INK, PAPER, ROSE, WOOD, Colour, fill
from bot.views.boards.players import BAR, MARGIN, WIDTH, blank_page
from bot.views.boards.scene import Scene
from bot.views.boards.sprites import Pen, Sprite, lettering
from engine import Side
from engine.draughts import DraughtsPosition, Ruleset


class _Board:
    """The measures of one game's board from one side, and that board with nothing on it."""

    def __init__(self, game: Ruleset, viewer: Side) -> None:
        self.square = (WIDTH - 2 * MARGIN) // game.size
        self.print_size = self.square * 36 // 100
        width = self.square * game.size
        left = (WIDTH - width) // 2
        first = complex(left, BAR) + self.square * (0.5 + 0.5j)
        self.centres = {
            name: first + complex(*cell) * self.square for name, cell in cells(game, viewer).items()
        }
        self._names = {centre: name for name, centre in self.centres.items()}
        self.empty = blank_page(width)
        for name in game.squares:
            self.fill(self.empty, name, WOOD)
            lettering(name, self.print_size, PAPER, WOOD).stamp(self.empty, self.centres[name])

    def fill(self, page: Image, name: str, colour: Colour) -> None:
        fill(page, self.centres[name], self.square * (1 + 1j), colour)

    def add_move(self, page: Image, path: Sequence[str], victims: Sequence[str]) -> None:
        grounds = {name: WOOD for leg in pairwise(path) for name in self._between(*leg)}
        grounds |= dict.fromkeys(path, AMBER) | dict.fromkeys(victims, ROSE)
        for name, colour in grounds.items():
            self.fill(page, name, colour)
        *points, end = (self.centres[name] for name in path)
        tip = end - heading(points[-1], end) * self.square * 0.48
        add_arrow(page, [*points, tip])
        for name in victims:
            cross(self.square * 35 // 100).stamp(page, self.centres[name])
        for name, colour in grounds.items():
            ink = PAPER if colour == WOOD else INK
            lettering(name, self.print_size, ink, colour, halo=4).stamp(page, self.centres[name])

    def _between(self, first: str, last: str) -> list[str]:
        start, end = self.centres[first], self.centres[last]
        line = end - start
        steps = round(max(abs(line.real), abs(line.imag)) / self.square)
        passed = (start + line / steps * step for step in range(1, steps))
        # Along a row or a column, every other square is a light one.
        return [self._names[centre] for centre in passed if centre in self._names]

    def add_piece(self, page: Image, name: str, side: Side, king: bool) -> None:
        centre = self.centres[name]
        _piece(side, king, self.square).stamp(page, centre)
        number = lettering(name, self.print_size - 3 * king, (INK, PAPER)[side], FACES[side])
        number.stamp(page, centre + self.square * 0.14j * king)  # a king's lies under its crown


_board = lru_cache(maxsize=4)(_Board)  # 750 kB each


def paint(scene: Scene) -> Image:
    position = cast(DraughtsPosition, scene.position)
    board = _board(position.game, scene.viewer)
    page = board.empty.copy()
    if scene.last:
        before, move = cast(DraughtsPosition, scene.last[0]), scene.last[1]
        board.add_move(page, before.path(move), before.victims(move))
    for name, (side, king) in position.pieces().items():
        board.add_piece(page, name, side, king)
    return page


@cache
def _piece(side: Side, king: bool, square: int) -> Sprite:
    radius = square * (0.47 if king else 0.43)
    pen = Pen([0], margin=square // 2)
    pen.disc(0, radius, INK)
    pen.disc(0, radius - 2, GOLD if king else FACES[side])
    pen.disc(0, radius - 6, FACES[side])
    if king:
        crown(pen, square * -0.16j, square * 0.19, CROWNS[side])
    return pen.sprite(WOOD)
