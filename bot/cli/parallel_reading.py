"""Reading files for an import. This process splits them into games, and others replay those."""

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

type Scanned = tuple[str, RawRecord | RecordError] | str  # with the file's name, or a fault


def prepared_games(
    files: Iterable[Path], game: str | None, encoding: str, advance: Callable[[int], None]
) -> Iterator[Prepared | str]:
    """Each game, or what is wrong with it or with its file, in their order."""
    scanned = (
        found if isinstance(found, str) else (str(path), found)
        for path in files
        for found in read_file_with(scan_records, path, encoding, advance)
    )
    batches, prepare = batched(scanned, importer.BATCH, strict=False), partial(_prepare, game)
    for batch in islice(batches, BATCHES_ALONE):
        yield from prepare(batch)
    with ProcessPoolExecutor(PROCESSES, multiprocessing.get_context("spawn"), worker.begin) as pool:
        for done in pool.map(prepare, batches, buffersize=2 * PROCESSES):
            yield from done


def _prepare(game: str | None, batch: Iterable[Scanned]) -> list[Prepared | str]:
    return [each if isinstance(each, str) else _prepare_one(game, *each) for each in batch]


def _prepare_one(game: str | None, file: str, raw: RawRecord | RecordError) -> Prepared | str:
    found = read_scanned(raw, game)
    return f"{file}: {found}" if isinstance(found, RecordError) else importer.prepare(*found)
