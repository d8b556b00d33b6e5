"""The marks that tell of the last Chebache turn."""

from collections.abc import Iterator
from typing import cast

from PIL.Image import Image

from bot.views.boards.chebache.arcs import Arc, Place, clearest
from bot.views.boards.chebache.layout import spot
from bot.views.boards.marks import add_arrow, cross
from bot.views.boards.sprites import Point
from engine import Position, Side
from engine.chebache import ChebachePosition, Turn
from engine.chebache.rules.turn import attacks, trapped


class LastTurn:
    def __init__(
        self, viewer: Side, before: Position[Turn], turn: Turn, occupied: set[Place]
    ) -> None:
        board = cast(ChebachePosition, before).board
        self._own = own = before.side is viewer
        moves = [(*step, False) for step in dict.fromkeys(turn.steps)]
        if turn.jump:
            moves.append((*turn.jump, True))
        arcs: list[Arc] = []
        for move in moves:
            arcs.append(clearest(own, *move, occupied, arcs))
        self.arcs = [(arc.points, jump) for arc, (*_, jump) in zip(arcs, moves, strict=True)]
        self._losses = [attack.space for attack in attacks(board, turn.path)]
        self._losses += [space for space, _ in trapped(board, turn)]
        used = {
            "board-key-step": turn.steps,
            "board-key-jump": turn.jump,
            "board-key-taken": self._losses,
        }
        self.marks = [word for word in used if used[word]]  # as the key calls them

    def add_arrows(self, page: Image) -> None:
        for arc, jump in self.arcs:
            add_arrow(page, arc, dotted=jump)

    def add_crosses(self, page: Image) -> None:
        for at in self.crosses():
            cross(11).stamp(page, at)

    def crosses(self) -> Iterator[Point]:
        tips = [arc[-1] for arc, _ in self.arcs]
        for space in self._losses:
            at = spot(self._own, space)
            # The cross takes the shoulder that the nearest arrowhead leaves free.
            nearest = min((tip - at for tip in tips), key=abs, default=0j)
            yield at + (-34 if nearest.real > 0 else 34) - 28j
