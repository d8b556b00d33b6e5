"""A record as the archive keeps it, and an archived game by its number."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from bot.store import Store
from bot.store.queries.archive import GameText
from engine import find_game
from engine.records import Record, Variation
from engine.records.record import Remark
from engine.records.tags import stated_rules


def record(store: Store, number: int) -> Record | None:
    """For a negative number."""
    found = store.archive.text(-number)
    return as_record(*found) if found else None


def all_records(store: Store, game: str | None) -> Iterator[Record]:
    return (as_record(name, text) for name, text in store.archive.texts(game))


def as_text(record: Record) -> GameText:
    tags = {**record.tags, "Rules": record.start.game.rules}
    notes = _worded(record.remarks), record.strengths, _as_texts(record.variations)
    return GameText(str(record.start), record.turns, tags, *notes)


def as_record(game: str, text: GameText) -> Record:
    start, turns, tags, *notes = text
    # A row that states no edition was imported while there was only the first.
    rules = stated_rules(tags) or find_game(game).editions()[-1].rules
    return Record(find_game(game, rules).position(start), tuple(turns), tags, *_notes(*notes))


def _worded(remarks: Iterable[Remark]) -> tuple[tuple[int, str], ...]:
    return tuple((after, str(remark)) for after, remark in remarks)


def _as_texts(variations: Iterable[Variation]) -> tuple[Variation, ...]:
    return tuple(
        it._replace(remarks=_worded(it.remarks), variations=_as_texts(it.variations))
        for it in variations
    )


def _notes(*stored: Sequence[Any]) -> tuple[Any, Any, tuple[Variation, ...]]:
    """Remarks, strengths and variations, from the lists that they were stored as."""
    remarks, strengths, variations = stored
    lines = (Variation(at, tuple(turns), *_notes(*notes)) for at, turns, *notes in variations)
    return tuple(map(tuple, remarks)), tuple(map(tuple, strengths)), tuple(lines)
