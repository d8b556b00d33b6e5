"""Opening the database, and its transactions."""

import hashlib
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec
from sqlite_utils import Database

from bot.store import rows
from bot.store.migrations import migrations
from bot.store.table import Table


class StoreError(Exception):
    """The file cannot serve as the database."""


def is_temporary(error: Exception) -> bool:
    """Whether the error is a lock or a full disk, so that the same work can succeed later."""
    troubles = ("BUSY", "LOCKED", "FULL", "IOERR", "CANTOPEN", "READONLY")
    return getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").startswith(troubles)


class Store:
    def __init__(self, path: Path, timeout: float = 30) -> None:
        """Open or create the file. `patience` is how long to wait for another writer's lock."""
        try:
            if not path.exists():
                path.touch(mode=0o600)  # it holds the dice secrets
            connection = sqlite3.connect(path, detect_types=sqlite3.PARSE_DECLTYPES, timeout=30)
            self.db = db = Database(connection, execute_plugins=False)
            db.enable_wal()
            self._migrate(path)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"The database {path} cannot be opened: {error}.") from error
        for setting in ("foreign_keys = on", "secure_delete = on"):
            db.execute(f"pragma {setting}")
        db.execute(f"pragma busy_timeout = {timeout * 1000:.0f}")
        self.people = Table(db, "people", rows.Person)
        self.accounts = Table(db, "accounts", rows.Account)
        self.matches = Table(db, "matches", rows.Match)
        self.turns = Table(db, "turns", rows.PlayedTurn)
        self.remarks = Table(db, "remarks", rows.Remark)
        self.pending = Table(db, "pending", rows.Pending)
        self.outbox = Table(db, "outbox", rows.OutboxItem)
        self.sent = Table(db, "sent", rows.OutboxItem)
        self.threads = Table(db, "threads", rows.Thread)
        self.limit_uses = Table(db, "limit_uses", rows.LimitUse)
        self.outages = Table(db, "outages", rows.Outage)
        self.jobs = Table(db, "jobs", rows.Job)
        self.seeks = Table(db, "seeks", rows.Seek)
        self.ratings = Table(db, "ratings", rows.Rating)
        self.tournaments = Table(db, "tournaments", rows.Tournament)
        self.entries = Table(db, "entries", rows.Entry)
        self._log_holds_erased = True  # as it may after a crash, or a migration
        self._tables = [table for table in vars(self).values() if isinstance(table, Table)]

    def _migrate(self, path: Path) -> None:
        known = len(migrations.pending(Database(memory=True, execute_plugins=False)))
        if len(migrations.applied(self.db)) + len(migrations.pending(self.db)) > known:
            raise StoreError(f"The database {path} was written by a newer Tivit. Upgrade this one.")
        migrations.apply(self.db)

    def close(self) -> None:
        self.db.close()

    @contextmanager
    def transaction(self, durable: bool = True) -> Iterator[None]:
        """All or nothing. Only what is safe to do again after a power cut may be not `durable`."""
        self.db.execute(f"pragma synchronous = {'full' if durable else 'normal'}")
        self.db.execute("begin immediate")
        try:
            yield
            self.db.commit()
        finally:
            self.db.rollback()
            self._forget()
        if self._log_holds_erased:  # a reader can keep it from being emptied, until the next time
            with suppress(sqlite3.OperationalError):
                busy, *_ = self.db.execute("pragma wal_checkpoint(truncate)").fetchone()
                self._log_holds_erased = bool(busy)

    def empty_log_after_commit(self) -> None:
        """SQLite overwrites what is deleted, but its write-ahead log keeps the old pages."""
        self._log_holds_erased = True

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """A part of a transaction that an exception undoes. Rows loaded before it go stale."""
        try:
            with self.db.atomic():
                yield
        except BaseException:
            self._forget()
            raise

    def _forget(self) -> None:
        for table in self._tables:
            table.forget()

    def account_at(self, channel: str, address: str) -> rows.Account | None:
        return self.accounts.first("channel = ? and address = ?", channel, address)

    def thread_of(self, match: int, account: int = 0) -> rows.Thread | None:
        """A reader's own thread about a match or, with no account, the one that all can watch."""
        return self.threads.first("match = ? and account = ?", match, account)

    def mark_seen(self, *identity: str) -> bool:
        """Note a message. False if it has been noted before."""
        digest = hashlib.sha256(msgspec.json.encode(identity)).digest()[:16]
        return self.db.execute("insert or ignore into seen values (?)", [digest]).rowcount == 1

    def setting(self, key: str) -> Any:
        row = self.db.execute("select value from settings where key = ?", [key]).fetchone()
        return row[0] if row else None

    def set(self, key: str, value: object) -> None:
        encoded = msgspec.json.encode(value).decode()
        self.db.execute("insert or replace into settings values (?, ?)", [key, encoded])

    def unset(self, key: str) -> None:
        self.db.execute("delete from settings where key = ?", [key])
