"""Putting records into the archive, and taking them out again."""

import re
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from itertools import islice

import msgspec

from bot.archive import names
from bot.referee.matches import position_index, records
from bot.store import Store
from bot.store.queries.archive import GameSummary, GameText
from engine import find_game
from engine.records import Record
from engine.records.tags import stated_rules

BATCH = 100  # games to a transaction. They are read outside it, which gives the bot its turn.
_TELLING_TAGS = ("White", "Black", "Event", "Round", "GameId")


def import_records(store: Store, games: Iterable[Record]) -> tuple[int, int]:
    """Add the games that are new. Returns how many were, and how many were not."""
    added = seen = 0
    games = iter(games)
    while batch := list(islice(games, BATCH)):
        new = {
            digest: (record, position_index.index_of(record.positions()))
            for record in batch
            if not _is_known(store, record, digest := _digest(record))
        }
        with store.transaction(durable=False):
            added += sum(_add(store, digest, *game) for digest, game in new.items())
        seen += len(batch)
    return added, seen - added


def imported(store: Store, game: str | None) -> Iterator[Record]:
    return (as_record(name, text) for name, text in store.archive.texts(game))


def as_record(game: str, stored: GameText) -> Record:
    start, turns, tags, remarks = stored
    # A row that states no edition was imported while there was only the first.
    rules = stated_rules(tags) or find_game(game).editions()[-1].rules
    first = find_game(game, rules).position(start)
    return Record(first, tuple(turns), tags, tuple((after, text) for after, text in remarks))


def _digest(record: Record) -> bytes:
    """The same for two copies of a game, whatever their comments, layout or order of names."""
    tags, start = record.tags, record.start
    telling = [names.words(tags.get(name, "")) for name in _TELLING_TAGS]
    whole = [
        start.game.name,
        str(start),
        record.turns,
        tags["Result"],
        certain_date(record),
        telling,
    ]
    return blake2b(msgspec.json.encode(whole), digest_size=16).digest()


def certain_date(record: Record) -> str:
    """As much of the date as is certain, year first."""
    text = record.tags.get("Date", "")
    if whole := re.match(r"(\d{4})[./-](\d\d?)[./-](\d\d?)\b", text):
        return "{}.{:0>2}.{:0>2}".format(*whole.groups())
    year = re.search(r"\b\d{4}\b", text)
    return year[0] if year else ""


def _is_known(store: Store, record: Record, digest: bytes) -> bool:
    """Whether it is archived already, or is the club's own, of which a copy would be public."""
    number = record.tags.get("GameId", "")
    match = store.matches.get(int(number)) if re.fullmatch("[0-9]{1,9}", number) else None
    if match and records.code(match) == record.tags.get("GameCode"):
        return True
    return store.archive.has(digest)


def _add(store: Store, digest: bytes, record: Record, index: bytes) -> bool:
    white, black = (names.enter(store, record.tags.get(side, "")) for side in ("White", "Black"))
    game, result = record.start.game, (record.is_decided, record.winner)
    summary = GameSummary(digest, game.name, white, black, certain_date(record), *result, index)
    remarks = [(after, str(remark)) for after, remark in record.remarks]
    tags = {**record.tags, "Rules": game.rules}
    return store.archive.add(summary, GameText(str(record.start), record.turns, tags, remarks))
