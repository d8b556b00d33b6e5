"""Reading files for an import. This process splits them into games, and others replay those."""

import gc
import marshal
import multiprocessing
import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import batched, islice
from pathlib import Path

from bot.archive import importer
from bot.archive.importer import Prepared
from bot.cli.record_files import read_file_with
from bot.computer import worker
from engine.records import RecordError
from engine.records.raw_record import RawRecord
from engine.records.reader import read_scanned, scan_records

BATCHES_ALONE = 5  # a small import is done before another process would have started
PROCESSES = min(4, os.process_cpu_count() or 1)  # more would only wait for the one that writes

_OBJECTS_BETWEEN_COLLECTIONS = 200_000  # a batch makes many, and none in a cycle

# A file's name, a game without its turns, and those turns; or else what is wrong.
type Scanned = tuple[str, RawRecord, bytes] | str


def prepared_games(
    files: Iterable[Path], game: str | None, encoding: str, advance: Callable[[int], None]
) -> Iterator[Prepared | str]:
    """Each game, or what is wrong with it or with its file, in their order."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    scanned = (
        _for_sending(path, found)
        for path in files
        for found in read_file_with(scan_records, path, encoding, advance)
    )
    batches, prepare = batched(scanned, importer.BATCH, strict=False), partial(_prepare, game)
    for batch in islice(batches, BATCHES_ALONE):
        yield from prepare(batch)
    with ProcessPoolExecutor(PROCESSES, multiprocessing.get_context("spawn"), _begin) as pool:
        for done in pool.map(prepare, batches, buffersize=2 * PROCESSES):
            yield from done


def _begin() -> None:
    worker.begin()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def _for_sending(path: Path, found: RawRecord | RecordError | str) -> Scanned:
    """`marshal` packs the turns several times as fast as the pool's `pickle` would."""
    if not isinstance(found, RawRecord):
        return found if isinstance(found, str) else f"{path}: {found}"
    entries, found.entries = marshal.dumps(found.entries, 2), []
    return str(path), found, entries


def _prepare(game: str | None, batch: Iterable[Scanned]) -> list[Prepared | str]:
    return [each if isinstance(each, str) else _prepare_one(game, *each) for each in batch]


def _prepare_one(game: str | None, file: str, raw: RawRecord, entries: bytes) -> Prepared | str:
    raw.entries = marshal.loads(entries)
    found = read_scanned(raw, game)
    return f"{file}: {found}" if isinstance(found, RecordError) else importer.prepare(*found)
