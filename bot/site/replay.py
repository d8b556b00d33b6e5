"""Every position of a game, small enough for one page: what two of them share is sent once."""

import asyncio
import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from bot.views.boards import drawing
from bot.views.boards.vector import Drawing
from bot.views.reader import Reader
from bot.views.record_scenes import record_scenes
from engine.records import Record

KEPT = 32  # replays, since those who follow a game all ask for the same one

_TAG = re.compile(r"<(/?)[^>]*?(/?)>")


class Frame(NamedTuple):
    label: str
    turn: str
    shapes: str  # runs of indexes, such as `0-41 57`
    places: str


class Replay(NamedTuple):
    shapes: list[str]
    places: list[str]  # what stands where, for someone who cannot see the board
    frames: list[Frame]  # the start, and one for each turn
    last: Drawing
    last_places: list[str]


class _Pool[Part]:
    def __init__(self) -> None:
        self.indexes: dict[Part, int] = {}

    def add(self, parts: Iterable[Part]) -> str:
        indexes = (self.indexes.setdefault(part, len(self.indexes)) for part in parts)
        groups = groupby(enumerate(indexes), lambda pair: pair[1] - pair[0])
        runs = ([index for _, index in group] for _, group in groups)
        return " ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)


_kept: dict[tuple[object, ...], Replay] = {}


async def of(record: Record, reader: Reader) -> Replay:
    game = record.start.game
    key = game.name, game.rules, str(record.start), record.turns, reader.language
    _kept[key] = replay = _kept.pop(key, None) or await _make(record, reader)
    if len(_kept) > KEPT:
        del _kept[next(iter(_kept))]
    return replay


async def _make(record: Record, reader: Reader) -> Replay:
    shapes, places, frames, written = _Pool[str](), _Pool[str](), [], dict[str, str]()
    for number, scene in enumerate(record_scenes(record, language=reader.language)):
        drawn, described = drawing(scene), []
        for place in drawn.places:
            if place.label.key != "web-place-empty":
                if (key := repr(place.label)) not in written:
                    written[key] = reader.write(place.label)
                described.append(written[key])
        label = scene.last[0].label(number) if scene.last else ""
        turn = record.turns[number - 1] if number else reader.sentence("web-first")
        frames.append(Frame(label, turn, shapes.add(_split(drawn.shapes)), places.add(described)))
        await asyncio.sleep(0)
    return Replay(list(shapes.indexes), list(places.indexes), frames, drawn, described)


def _split(shapes: str) -> Iterable[str]:
    """The outermost elements of a drawing."""
    depth = start = 0
    for tag in _TAG.finditer(shapes):
        depth += -1 if tag[1] else 0 if tag[2] else 1
        if not depth:
            yield shapes[start : tag.end()]
            start = tag.end()
