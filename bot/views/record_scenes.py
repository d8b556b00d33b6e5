"""The positions of a record, as scenes to draw."""

from collections.abc import Iterator

from bot.locales import ENGLISH
from bot.notice import Result
from bot.views.boards import Scene
from engine import Side
from engine.records import Record


def record_scenes(
    record: Record, viewer: Side = Side.WHITE, language: str = ENGLISH
) -> Iterator[Scene]:
    """The start, and the board after each turn. The last one shows the result."""
    names = record.tags.get("White", ""), record.tags.get("Black", "")
    scene = Scene(record.start, viewer, names=names, language=language)
    for before, turn in record.replay():
        yield scene
        scene = scene._replace(position=before.play(turn), last=(before, turn))
    yield scene._replace(result=Result(record.winner) if record.is_decided else None)
