"""A Chebache board for a page. The reader's spaces go by their names in the notation."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any, cast

from bot import locales
from bot.views.boards import vector
from bot.views.boards.chebache.last_turn import LastTurn
from bot.views.boards.chebache.layout import ENDS, SPACES, SQUARE, beside, middle, spot
from bot.views.boards.chebache.stacks import RADII, THICKNESS, depth
from bot.views.boards.marks import heading
from bot.views.boards.players import BAR, MARGIN
from bot.views.boards.scene import Scene, label
from bot.views.boards.sprites import Point
from bot.views.boards.vector import Drawing, Place, Step
from engine import Position, Roll, Side
from engine.chebache import CONTROLS, FINISH, START, TIVITS, ChebachePosition
from engine.chebache.facts import seen_by_opponent
from engine.chebache.rules.path import CROSSINGS, NAMES
from engine.game import Draft
from engine.sentence import Sentence, joined

_TRAY = 168 + 124j
_TO_TAP = SQUARE * (0.5 + 0.5j)


def drawing(scene: Scene) -> Drawing:
    position, viewer = cast(ChebachePosition, scene.position), scene.viewer
    stacks = {
        (side is viewer, space): pieces
        for side in Side
        for space in SPACES
        if (pieces := position.stack(side, space))
    }
    shapes = [_empty_board(viewer, scene.language), *_chebaches(position, viewer)]
    for (own, space), pieces in stacks.items():
        side, at = viewer if own else viewer.other, spot(own, space)
        if (not own, CROSSINGS.get(space)) in stacks:  # attackers wait beside the defenders
            at += -33 if own else 33
        parts = _pile(at + 12j, pieces) if space in ENDS else _stack(at, pieces)
        shapes.append(vector.piece(NAMES[space] if own else "", side.key, parts))
    if scene.last:
        last = LastTurn(viewer, *scene.last, set(stacks))
        shapes += [vector.arrow(points, dotted) for points, dotted in last.arcs]
        shapes += [vector.cross(at, 11) for at in last.crosses()]
    places = []
    for own, space in [(own, it) for own in (True, False) for it in SPACES]:
        if not own and space in CROSSINGS:
            continue
        side = viewer if own else viewer.other
        held = {side: stacks.get((own, space), "")}
        held[side.other] = stacks.get((not own, CROSSINGS.get(space, -1)), "")
        name = _name(scene.language, side, own, space)
        if space not in ENDS:
            shapes += _number(own, space, name, max(held.values(), key=len))
        if own or held[side]:
            size = _TRAY if space in ENDS else _TO_TAP
            corner = spot(own, space) - size / 2
            places.append(Place(NAMES[space] if own else "", corner, size, _told(name, held)))
    return Drawing(complex(MARGIN, BAR), 4 * SQUARE, "".join(shapes), places)


def steps(start: Position[Any], draft: Draft, dice: Roll) -> list[Step]:
    found = []
    for choice in draft.choices:
        facts = cast(dict[str, int], choice.label.facts)
        if "target" in facts:
            found.append(Step(NAMES[facts["origin"]], NAMES[facts["target"]], *choice))
        else:  # a long menu has the piece chosen first
            found += steps(start, start.draft(choice.text, dice), dice)
    return found


@cache
def _empty_board(viewer: Side, language: str) -> str:
    shapes = []
    for own in (True, False):
        ground = ("light", "dark")[viewer if own else viewer.other]
        shapes += [vector.box(ground, middle(own, it), SQUARE * (1 + 1j)) for it in SPACES[::2]]
    for own in (False, True):
        shapes += [vector.box("wood", middle(own, it), SQUARE - 12 + 2j) for it in TIVITS]
        points = [spot(own, space) for space in SPACES]
        shapes.append(vector.line("path own" if own else "path", points))
        for space, (start, end) in enumerate(pairwise(points) if own else ()):
            at = start + (end - start) * {START: 0.68, FINISH - 1: 0.34}.get(space, 0.5)
            head = (at + heading(start, end) * it for it in (16, -12 + 14j, -5, -12 - 14j))
            shapes.append(vector.polygon("own", head))
        for space, key in ENDS.items():
            ground = "tray" if own else ("light", "dark")[viewer]
            shapes.append(vector.box(ground, spot(own, space), _TRAY, 14))
            shapes.append(vector.text("plain", spot(own, space) - 44j, label(language, key)))
    return "".join(shapes)


def _chebaches(position: ChebachePosition, viewer: Side) -> Iterator[str]:
    for side in Side:
        own = side is viewer
        for centre in position.chebaches(side):
            row = [spot(own, space) for space in (centre - 1, centre, centre + 1)]
            target = spot(not own, CONTROLS[centre])
            yield vector.line("band", row) + vector.line("reach", [row[1], target])
            yield vector.disc("controlled", target, 45)
            yield vector.line("taken", [target - 30 - 30j, target + 30 + 30j])


def _stack(at: Point, pieces: str) -> Iterator[str]:
    foot, (across, down) = at + (depth(pieces) - RADII.imag) * 1j, (RADII.real, RADII.imag)
    for piece in pieces:
        height = THICKNESS[piece]
        top = foot - height * 1j
        yield (
            f'<path class="wall{" king" * (piece == "K")}" d="M{top.real - across:g} {top.imag:g}'
            f'v{height}a{across:g} {down:g} 0 0 0 {2 * across:g} 0v-{height}z"/>'
            f'<ellipse class="lid" cx="{top.real:g}" cy="{top.imag:g}" '
            f'rx="{across:g}" ry="{down:g}"/>'
        )
        if piece == "K":
            yield vector.crown(foot - 3j, 14)
        foot = top


def _pile(at: Point, pieces: str) -> Iterator[str]:
    """Start and Finish show each kind once, with a count."""
    kinds = [kind for kind in "MK" if kind in pieces]
    for column, kind in enumerate(kinds):
        centre = at + 76 * (column - (len(kinds) - 1) / 2)
        yield from _stack(centre + (22 - depth(kind)) * 1j, kind)
        yield vector.text("plain", centre + 36j, f"×{pieces.count(kind)}")


def _name(language: str, side: Side, own: bool, space: int) -> str:
    if space in ENDS:
        return label(language, ENDS[space])
    return str(space) if own else locales.language(language).write(seen_by_opponent(side, space))


def _number(own: bool, space: int, name: str, pieces: str) -> list[str]:
    """A number marks an empty space, and steps aside for a stack."""
    at, radius = spot(own, space), 20 if pieces else 26
    if pieces:
        at = beside(own, space) if space in TIVITS else at + (depth(pieces) + 15) * 1j
    size = 2 * radius * (1 + 1j) if own else 58 + 32j
    ground = vector.box("own" if own else "tag", at, size, 0 if space in TIVITS else radius)
    return [ground, vector.text("number" if own else "plain small", at, name)]


def _told(name: str, held: dict[Side, str]) -> Sentence:
    told = [
        Sentence(
            "web-place-stack", place=name, side=side.key, men=it.count("M"), kings=it.count("K")
        )
        for side, it in held.items()
        if it
    ]
    return joined(told) if told else Sentence("web-place-empty", place=name)
