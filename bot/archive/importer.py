"""Putting records into the archive, and taking an import out again."""

import re
import time
from collections.abc import Callable, Iterable
from hashlib import blake2b
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from bot.archive import names, stored
from bot.referee.matches import position_index, records
from bot.store import Store
from bot.store.queries.archive import GameSummary
from engine import Position
from engine.records import Record

BATCH = 200  # games to a transaction. They are read outside it, which gives the bot its turn.
PAUSE = 0.03  # seconds between two transactions that have no work between them: a writer's retry
_NAMES_AT_ONCE = 2000
_TELLING_TAGS = ("White", "Black", "Event", "Round", "GameId")


class Prepared(NamedTuple):
    """All the work on a game that needs no database, so that another process can do it."""

    summary: GameSummary
    names: tuple[names.Spelling | None, ...]  # White's, Black's and the event's
    packed: bytes
    club_game: tuple[int, str] | None  # the number and the code, if some club's bot wrote it


def prepare(record: Record, positions: Iterable[Position[Any]]) -> Prepared:
    game, tags, text = record.start.game, record.tags, stored.as_text(record)
    date, winner, number = certain_date(record), record.winner, tags.get("GameId", "")
    # The digest is the same for two copies, whatever their comments, layout or order of names.
    telling = [names.words(tags.get(name, "")) for name in _TELLING_TAGS]
    whole = [game.name, text.start, record.turns, tags["Result"], date, telling]
    summary = GameSummary(
        blake2b(msgspec.json.encode(whole), digest_size=16).digest(),
        *(
            game.name,
            date or _year(tags.get("Event", "")),
            record.is_decided,
            None if winner is None else int(winner),
        ),
        position_index.index_of(game, positions),
    )
    is_numbered = "GameCode" in tags and re.fullmatch("[0-9]{1,9}", number)
    return Prepared(
        summary,
        tuple(names.spelling(tags.get(tag, "")) for tag in ("White", "Black", "Event")),
        text.packed(),
        (int(number), tags["GameCode"]) if is_numbered else None,
    )


def certain_date(record: Record) -> str:
    """As much of the date as is certain, year first."""
    text = record.tags.get("Date", "")
    if whole := re.match(r"(\d{4})[./-](\d\d?)[./-](\d\d?)\b", text):
        return "{}.{:0>2}.{:0>2}".format(*whole.groups())
    year = re.search(r"\b\d{4}\b", text)
    return year[0] if year else ""


def _year(event: str) -> str:
    """A game with no date is found by the year in its event's name."""
    year = re.search(r"\b(?:1[89]|20)\d\d\b", event)
    return year[0] if year else ""


def import_games(
    store: Store, games: Iterable[Prepared], source: str, now: float
) -> tuple[int, int]:
    """Add the games that are new, as one import. Returns how many were, and how many were not."""
    added = seen = origin = 0
    games = iter(games)
    store.use_large_cache()
    while batch := list(islice(games, BATCH)):
        with store.transaction(durable=False):
            for game in batch:
                if not _is_known(store, game):
                    origin = origin or store.archive.begin_import(now, source)
                    add(store, None, origin, game)
                    added += 1
        seen += len(batch)
        index_blocks(store, spare_last=True)
    index_blocks(store)
    return added, seen - added


def _is_known(store: Store, game: Prepared) -> bool:
    """Whether it is archived already, or is the club's own, of which a copy would be public."""
    if game.club_game:
        number, code = game.club_game
        if (match := store.matches.get(number)) and records.code(match) == code:
            return True
    return store.archive.has(game.summary.digest)


def add(store: Store, number: int | None, origin: int, game: Prepared) -> None:
    archive = store.archive
    tables = zip((archive.players, archive.players, archive.events), game.names, strict=True)
    ids = [table.enter(*name) if name else None for table, name in tables]
    archive.add(number, origin, ids, game.summary, game.packed)


def index_blocks(store: Store, spare_last: bool = False) -> None:
    """Bring the index of positions up to date; if asked, not for the block that is being filled."""
    positions = store.archive.positions
    for block, changes in list(positions.changed_blocks().items())[: -1 if spare_last else None]:
        index = positions.build(block)
        with store.transaction(durable=False):
            positions.save(block, changes, index)


def undo(store: Store, origin: int, advance: Callable[[int], None]) -> None:
    """Remove an import's games, a few at a time. Their numbers are never given again."""
    archive = store.archive
    while True:
        with store.transaction(durable=False):
            count = archive.remove_from(origin, BATCH)
        if not count:
            break
        advance(count)
        index_blocks(store, spare_last=True)
        time.sleep(PAUSE)
    index_blocks(store)
    for table in (archive.players, archive.events):
        last = -1
        while last:
            with store.transaction(durable=False):
                last = table.remove_unused(last, _NAMES_AT_ONCE)
            time.sleep(PAUSE)
