"""The marks that tell of the last Chebache turn."""

from itertools import dropwhile, takewhile
from typing import cast

from PIL.Image import Image

from bot.views.boards.chebache.layout import ENDS, spot
from bot.views.boards.marks import add_arrow, cross, heading
from bot.views.boards.sprites import Point
from engine import Position, Side
from engine.chebache import TIVITS, ChebachePosition, Turn
from engine.chebache.rules.turn import attacks, trapped

_CURVE = 20  # straight pieces to a curve


class LastTurn:
    def __init__(self, viewer: Side, before: Position[Turn], turn: Turn) -> None:
        board = cast(ChebachePosition, before).board
        self._own = own = before.side is viewer
        moves = [(*step, False) for step in dict.fromkeys(turn.steps)]
        if turn.jump:
            moves.append((*turn.jump, True))
        self._arcs = [(_arc(own, origin, target, jump), jump) for origin, target, jump in moves]
        self._losses = [attack.space for attack in attacks(board, turn.path)]
        self._losses += [space for space, _ in trapped(board, turn)]
        self.targets = {(before.side, target) for _, target, _ in moves}
        used = {
            "board-key-step": turn.steps,
            "board-key-jump": turn.jump,
            "board-key-taken": self._losses,
        }
        self.marks = [word for word in used if used[word]]  # as the key calls them

    def add_arrows(self, page: Image) -> None:
        for arc, jump in self._arcs:
            add_arrow(page, arc, dotted=jump)

    def add_crosses(self, page: Image) -> None:
        tips = [arc[-1] for arc, _ in self._arcs]
        for space in self._losses:
            at = spot(self._own, space)
            # The cross takes the shoulder that the nearest arrowhead leaves free.
            nearest = min((tip - at for tip in tips), key=abs, default=0j)
            cross(11).stamp(page, at + (-34 if nearest.real > 0 else 34) - 28j)


def _arc(own: bool, origin: int, target: int, jump: bool) -> tuple[Point, ...]:
    """A curve between two spaces. It bows to its left, so a way there and a way back both show."""
    start, end = spot(own, origin), spot(own, target)
    bend = (start + end) / 2 - heading(start, end) * (96j if jump else 44j)
    shares = (step / _CURVE for step in range(_CURVE + 1))
    curve = ((1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t**2 * end for t in shares)
    clear = dropwhile(lambda at: _covers(at - start, origin), curve)
    return tuple(takewhile(lambda at: not _covers(at - end, target), clear))


def _covers(offset: Point, space: int) -> bool:
    """Whether a point, measured from the middle of a space, lies on its pieces or its number."""
    if space in ENDS:
        return abs(offset) < 64
    return abs(offset) < 32 or (space not in TIVITS and abs(offset - 40j) < 24)
