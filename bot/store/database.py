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
from bot.store.queries import (
    archive,
    matches,
    officer_log,
    outbox,
    oversight,
    people,
    posts,
    puzzles,
    site,
    tournaments,
)
from bot.store.queries.web import SignInLinks, WebSessions
from bot.store.rows.posts import Post
from bot.store.table import SqlTable


class StoreError(Exception):
    """The file cannot serve as the database."""


def is_temporary(error: Exception) -> bool:
    """Whether the error is a lock or a full disk, so that the same work can succeed later."""
    troubles = ("BUSY", "LOCKED", "FULL", "IOERR", "CANTOPEN", "READONLY")
    return getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").startswith(troubles)


class Store:
    def __init__(self, path: Path, timeout: float = 30) -> None:
        """Open or create the file. `timeout` is how long to wait for another writer's lock."""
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
        self.people = people.People(db, "people", rows.Person)
        self.accounts = people.Accounts(db, "accounts", rows.Account)
        self.ratings = people.Ratings(db, "ratings", rows.Rating)
        self.officer_log = officer_log.OfficerLog(db, "officer_log", rows.LoggedAct)
        self.matches = matches.Matches(db, "matches", rows.Match)
        self.turns = matches.Turns(db, "turns", rows.PlayedTurn)
        self.remarks = matches.Remarks(db, "remarks", rows.Remark)
        self.statements = oversight.Statements(db, "statements", rows.Statement)
        self.oversight = oversight.Oversight(self.matches)
        self.threads = matches.Threads(db, "threads", rows.Thread)
        self.jobs = matches.Jobs(db, "jobs", rows.Job)
        self.seeks = matches.Seeks(db, "seeks", rows.Seek)
        self.posts = posts.Posts(db, "posts", Post)
        self.outages = matches.Outages(db, "outages", rows.Outage)
        self.outbox = outbox.Outbox(db, "outbox", rows.OutboxItem)
        self.sent = outbox.Sent(db, "sent", rows.OutboxItem)
        self.pending = outbox.PendingRequests(db, "pending", rows.Pending)
        self.overviews = outbox.Overviews(db, "overviews", rows.Overview)
        self.limit_uses = outbox.LimitUses(db, "limit_uses", rows.LimitUse)
        self.tournaments = tournaments.Tournaments(db, "tournaments", rows.Tournament)
        self.entries = tournaments.Entries(db, "entries", rows.Entry)
        self.pairings = tournaments.Pairings(db, "pairings", rows.Pairing)
        self.bulletins = tournaments.Bulletins(db, "bulletins", rows.Bulletin)
        self.daily_puzzles = puzzles.DailyPuzzles(db, "daily_puzzles", rows.DailyPuzzle)
        self.sign_in_links = SignInLinks(db, "sign_in_links", rows.SignInLink)
        self.web_sessions = WebSessions(db, "web_sessions", rows.WebSession)
        self.archive = archive.Archive(db)
        self.site = site.Site(db)
        self._log_holds_erased = True  # as it may after a crash, or a migration
        self._tables = [table for table in vars(self).values() if isinstance(table, SqlTable)]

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
            self._clear_caches()
        if self._log_holds_erased:  # a reader can keep it from being emptied, until the next time
            with suppress(sqlite3.OperationalError):
                busy, *_ = self.db.execute("pragma wal_checkpoint(truncate)").fetchone()
                self._log_holds_erased = bool(busy)

    def use_large_cache(self) -> None:
        """32 MB, since each transaction of an import changes more than the usual 2 MB."""
        self.db.execute("pragma cache_size = -32000")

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
            self._clear_caches()
            raise

    def _clear_caches(self) -> None:
        for table in self._tables:
            table.clear_cache()

    def hand_over(self, old: int, new: int) -> None:
        """Make one person's rows another's. Ratings are left, as they follow from the games."""
        for table, *fields in (
            (self.accounts, "person", "former_owner"),
            (self.people, "merged_into"),
            (self.matches, "white", "black", "challenger"),
            (self.statements, "person"),
            (self.seeks, "person"),
            (self.tournaments, "organiser"),
            (self.entries, "person"),
            (self.daily_puzzles, "person"),
        ):
            for field in fields:
                table.replace_id(field, old, new)

    def skip_ids(self, table: str, gap: int) -> None:
        """Leave so many ids of a table unused."""
        query = "delete from sqlite_sequence where name = ? returning seq"
        last = max([0, *(row[0] for row in self.db.execute(query, [table]).fetchall())])
        self.db.execute("insert into sqlite_sequence values (?, ?)", [table, last + gap])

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
