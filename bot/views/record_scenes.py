"""The moments of a record, as scenes to draw."""

from collections.abc import Iterator

from bot.notice import Outcome
from bot.views.boards import Scene
from engine import Side
from engine.records import Record


def record_scenes(record: Record, viewer: Side = Side.WHITE) -> Iterator[Scene]:
    """The start, and the board after each turn. The last one shows the result."""
    names = record.tags.get("White", ""), record.tags.get("Black", "")
    scene = Scene(record.start, viewer, names=names)
    for before, turn in record.replay():
        yield scene
        scene = scene._replace(position=before.play(turn), last=(before, turn))
    ending = Outcome(record.winner, record.tags.get("Termination", ""))
    yield scene._replace(outcome=ending if record.is_decided else None)
