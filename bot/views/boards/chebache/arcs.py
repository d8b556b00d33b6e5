"""The curves that a turn's arrows follow. Each bows to where it crosses least."""

from functools import cache
from itertools import dropwhile, takewhile
from typing import NamedTuple

from bot.views.boards.chebache.layout import ENDS, SPACES, SQUARE, beside, spot
from bot.views.boards.marks import heading
from bot.views.boards.players import BAR, MARGIN
from bot.views.boards.sprites import Point
from engine.chebache import TIVITS

Place = tuple[bool, int]  # whether a space is the reader's, and its number

_CURVE = 20  # straight pieces to a curve
_BOWS = {False: (44, -44, 110, -110), True: (96, -96, 160, -160)}  # of steps and jumps, leftward
_STACK_COST = 4  # against 1 for a space that is empty
_PLACES = [(own, space) for own in (True, False) for space in SPACES]
_EDGE = 10


class Arc(NamedTuple):
    points: tuple[Point, ...]
    bend: Point  # the same for the way there and the way back, if they would lie on each other
    crossed: frozenset[Place]
    covered_by: frozenset[Place]  # the Tivits whose number, beside a stack, would lie on its head


def clearest(
    own: bool, origin: int, target: int, jump: bool, occupied: set[Place], drawn: list[Arc]
) -> Arc:
    """The arc whose head shows, and that keeps off those drawn, then stacks, then numbers."""

    def cost(arc: Arc) -> tuple[bool, bool, int]:
        doubled = any(abs(arc.bend - other.bend) < 30 for other in drawn)
        covered = bool(arc.covered_by & occupied)
        return covered, doubled, len(arc.crossed) + _STACK_COST * len(arc.crossed & occupied)

    return min(_arcs(own, origin, target, jump), key=cost)


@cache
def _arcs(own: bool, origin: int, target: int, jump: bool) -> list[Arc]:
    first, *others = (_arc(own, origin, target, bow) for bow in _BOWS[jump])
    return [first, *(arc for arc in others if all(map(_is_on_board, arc.points)))]


def _arc(own: bool, origin: int, target: int, bow: int) -> Arc:
    start, end = spot(own, origin), spot(own, target)
    bend = (start + end) / 2 - heading(start, end) * bow * 1j
    shares = (step / _CURVE for step in range(_CURVE + 1))
    curve = ((1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t**2 * end for t in shares)
    clear = dropwhile(lambda at: _covers(at - start, origin), curve)
    points = tuple(takewhile(lambda at: not _covers(at - end, target), clear))
    crossed = (
        place
        for place in _PLACES
        if (at := spot(*place)) not in (start, end)
        and any(abs(point - at - 8j) < 46 for point in points[::2])
    )
    head = points[-1] - heading(points[-2], points[-1]) * 12
    covering = (
        place for place in _PLACES if place[1] in TIVITS and abs(beside(*place) - head) < 32
    )
    return Arc(points, bend, frozenset(crossed), frozenset(covering))


def _is_on_board(point: Point) -> bool:
    inside = point - complex(MARGIN, BAR)
    return all(_EDGE < along < 4 * SQUARE - _EDGE for along in (inside.real, inside.imag))


def _covers(offset: Point, space: int) -> bool:
    """Whether a point, measured from the middle of a space, lies on its pieces or its number."""
    if space in ENDS:
        return abs(offset) < 64
    return abs(offset) < 32 or (space not in TIVITS and abs(offset - 40j) < 24)
