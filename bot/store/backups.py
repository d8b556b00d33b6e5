"""Copies of the database, out and back in."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from bot.store.database import StoreError
from bot.store.keys import BACKED_UP

PRIVATE = 0o600


def files_of(database: Path) -> list[Path]:
    """Beside its main file SQLite keeps the latest changes, and an index to them."""
    return [Path(f"{database.resolve()}{ending}") for ending in ("", "-wal", "-shm")]


def keep_private(database: Path) -> None:
    """The database holds the dice secrets. A copy made by hand may have lost its permissions."""
    for file in files_of(database):
        if file.exists() and file.stat().st_mode & 0o077:
            try:
                file.chmod(PRIVATE)
            except OSError as error:
                raise StoreError(f"{file} cannot be made private: {error.strerror}.") from None


def back_up(database: Path, target: Path, now: float, overwrite: bool) -> None:
    _require_apart(database, target)
    if target.exists() and not overwrite:
        raise StoreError(f"{target} exists already. Choose another name, or add --force.")
    with _checked_copy(database, target, now) as copy:
        copy.replace(target)


def restore(backup: Path, database: Path, now: float) -> Path | None:
    """Put a backup in the database's place. Returns where the database that was there is kept."""
    _require_apart(database, backup)
    database = database.resolve()
    kept = Path(f"{database}.replaced-{datetime.fromtimestamp(now, UTC):%Y%m%d-%H%M%S}")
    if kept.exists():
        raise StoreError(f"{kept} exists already. Try again.")
    with _checked_copy(backup, database, backup.stat().st_mtime) as copy:
        # A -wal file left in place would be applied to the backup, and ruin it.
        for file, aside in zip(files_of(database), files_of(kept), strict=True):
            if file.exists():
                file.rename(aside)
        copy.replace(database)
    return kept if kept.exists() else None


def _require_apart(database: Path, other: Path) -> None:
    live = [*files_of(database), Path(f"{database.resolve()}.lock")]
    linked = other.exists() and database.exists() and other.samefile(database)
    if linked or other.resolve() in live:
        raise StoreError(f"{other} is the live database, or a part of it. Name another file.")


@contextmanager
def _checked_copy(source: Path, beside: Path, taken: float) -> Iterator[Path]:
    """One moment of the database in one private file. It holds up no writer."""
    try:
        with tempfile.TemporaryDirectory(dir=beside.parent, prefix=".tivit-") as folder:
            copy = Path(folder, "copy")
            copy.touch(PRIVATE)
            with (
                closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=rw", uri=True)) as old,
                closing(sqlite3.connect(copy, isolation_level=None)) as new,
            ):
                old.backup(new)
                new.execute("pragma journal_mode = delete")
                if new.execute("pragma quick_check").fetchone() != ("ok",):
                    raise StoreError(f"{source} is damaged, so nothing was changed.")
                new.execute("insert or ignore into settings values (?, ?)", [BACKED_UP, str(taken)])
            yield copy
    except (OSError, sqlite3.Error) as error:
        why = error.strerror if isinstance(error, OSError) else error
        raise StoreError(f"{source} cannot be copied to {beside}: {why}.") from None
