"""A board for a page: SVG shapes, which a style sheet colours, and the places to tap."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from bot.views.boards.marks import CROWN, heading
from bot.views.boards.sprites import Point
from engine.sentence import Item, Sentence


class Place(NamedTuple):
    """A square or a space."""

    name: str
    corner: Point
    size: Point
    label: Sentence  # for someone who cannot see it


class Drawing(NamedTuple):
    corner: Point
    size: int
    shapes: str  # SVG. A piece has the name of its place in `data-piece`.
    places: list[Place]


class Step(NamedTuple):
    """One way to go on with a draft, by taking something from one place to another."""

    origin: str
    target: str
    label: Item
    text: str  # the draft with this chosen


def box(style: str, centre: Point, size: Point, rounding: int = 0) -> str:
    corner = centre - size / 2
    return (
        f'<rect class="{style}" x="{corner.real:g}" y="{corner.imag:g}" '
        f'width="{size.real:g}" height="{size.imag:g}" rx="{rounding}"/>'
    )


def disc(style: str, centre: Point, radius: float) -> str:
    return f'<circle class="{style}" cx="{centre.real:g}" cy="{centre.imag:g}" r="{radius:g}"/>'


def line(style: str, points: Iterable[Point]) -> str:
    return f'<polyline class="{style}" points="{_points(points)}"/>'


def polygon(style: str, points: Iterable[Point]) -> str:
    return f'<polygon class="{style}" points="{_points(points)}"/>'


def text(style: str, centre: Point, words: str) -> str:
    return f'<text class="{style}" x="{centre.real:g}" y="{centre.imag:g}">{escape(words)}</text>'


def crown(centre: Point, size: float) -> str:
    return polygon("crown", (centre + point * size for point in CROWN))


def cross(centre: Point, reach: float) -> str:
    arms = (reach * (1 + 1j), reach * (1 - 1j))
    return "".join(line("taken", [centre - arm, centre + arm]) for arm in arms)


def arrow(points: Sequence[Point], dotted: bool = False) -> str:
    """Its tip is on the last point."""
    *shaft, tip = points
    while len(shaft) > 1 and abs(tip - shaft[-1]) < 24:
        shaft.pop()
    ahead = heading(shaft[-1], tip)
    neck = tip - ahead * 22
    head = polygon("arrowhead", [tip, neck + ahead * 12j, neck - ahead * 12j])
    return line("arrow dotted" if dotted else "arrow", [*shaft, neck]) + head


def piece(place: str, side: str, shapes: Iterable[str]) -> str:
    return f'<g class="piece {side}" data-piece="{place}">{"".join(shapes)}</g>'


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{point.real:.0f},{point.imag:.0f}" for point in points)
