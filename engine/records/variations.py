"""Checks the variations of a record. One that cannot be played is kept as a comment."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from engine.game import Position
from engine.records.lettered_squares import numbered_like
from engine.records.raw_record import RawRecord
from engine.records.record import RecordError, Remark, Variation, in_order
from engine.records.replay import Replay
from engine.records.scanner import scan_variation


def read_variations(
    raw: RawRecord, positions: Sequence[Position[Any]]
) -> tuple[tuple[Variation, ...], list[Remark]]:
    """The variations that can be played from these positions of `raw`, and the others' text."""
    variations: list[Variation] = []
    remarks: list[Remark] = []
    for after, text in raw.variations:
        if variation := _read(raw, positions, after, text):
            variations.append(variation)
        else:
            remarks.append((after, f"({' '.join(text.split())})"))
    return in_order(variations), remarks


def _read(
    parent: RawRecord, positions: Sequence[Position[Any]], after: int, text: str
) -> Variation | None:
    """A variation replaces the turn that it follows, but some authors put it before that turn."""
    raw = scan_variation(text, parent)
    if not raw:
        return None
    raw = numbered_like(raw, parent)
    for number in range(max(after, 1), after + 2):
        with suppress(RecordError):
            reading = Replay(raw, positions[number - 1], None).only_reading()
            variations, unplayed = read_variations(raw, reading.positions)
            remarks = in_order([*raw.remarks, *unplayed])
            return Variation(
                number, tuple(reading.turns), remarks, tuple(raw.strengths), variations
            )
    return None
