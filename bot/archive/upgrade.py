"""Bringing over the games that an earlier release archived or indexed, a few at a time.

Every step is whole, so it can be stopped at any time, and two processes can share the work.
"""

import asyncio
import logging
import multiprocessing
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from bot.archive import importer, stored
from bot.clock import MINUTE, Clock
from bot.referee.matches import position_index
from bot.store import Store
from engine import EngineError, Position
from engine.records import Record

log = logging.getLogger(__name__)

_FORMER_IMPORT = 1  # the migration makes it
_opened = cache(Store)  # in the process that does the work


def remaining(store: Store) -> int:
    return store.archive.count_former() + store.archive.count_unindexed_matches()


def step(store: Store) -> int:
    """Returns how many games remain. The club's own come first."""
    if numbers := store.archive.unindexed_matches(importer.BATCH):
        _index_matches(store, numbers)
    else:
        _move_archived(store)
    return remaining(store)


async def run(database: Path, total: int, clock: Clock, begin: Callable[[], None]) -> None:
    """Take every step in another process, which first calls `begin`, and log each per cent."""
    loop, left, logged = asyncio.get_running_loop(), total, -1
    while left:
        pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), begin)
        try:
            while left:
                if (part := 100 * (total - left) // total) > logged:
                    log.info("Upgrading the archive: %d%% of %d games", logged := part, total)
                left = await loop.run_in_executor(pool, _step_in, database)
            log.info("The archive is upgraded")
        except Exception:
            log.exception("The archive's upgrade failed, and will be tried again")
            await clock.sleep(MINUTE)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)


def _step_in(database: Path) -> int:
    return step(_opened(database))


def _index_matches(store: Store, numbers: list[int]) -> None:
    indexes = {it: position_index.of_match(store, store.matches[it]) for it in numbers}
    with store.transaction(durable=False):
        for number, index in indexes.items():
            if store.archive.is_unindexed(number):  # or it has been rewound, and has ended again
                store.matches.save_position_index(number, index)


def _move_archived(store: Store) -> None:
    archive, batch = store.archive, {}
    for former in archive.former(importer.BATCH):
        record = stored.as_record(former.game, former.text)
        game = importer.prepare(record, _positions(record))
        batch[former.id] = game._replace(summary=game.summary._replace(digest=former.digest))
    with store.transaction(durable=False):
        for number, game in batch.items():
            if archive.remove_former(number):
                importer.add(store, number, _FORMER_IMPORT, game)
    importer.index_blocks(store, spare_last=bool(archive.count_former()))


def _positions(record: Record) -> Iterator[Position[Any]]:
    """A game that no longer replays is kept all the same, and must not stop the others."""
    with suppress(EngineError):
        yield from record.positions()
