"""Queries on imported games, and on the imports that brought them."""

from collections.abc import Iterator, Sequence
from compression import zstd
from typing import Any, NamedTuple

import msgspec
from sqlite_utils import Database

from bot.store.queries.archive_names import Events, Players
from bot.store.queries.archive_positions import Positions
from bot.store.queries.archive_search import Search
from bot.store.table import marks

_BATCH = 100


class GameSummary(NamedTuple):
    digest: bytes  # the same for two copies of a game
    game: str
    date: str
    decided: bool
    winner: int | None
    position_index: bytes


class GameText(NamedTuple):
    """A record in plain values."""

    start: str
    turns: Sequence[str]
    tags: dict[str, str]
    remarks: Sequence[tuple[int, str]]
    strengths: Sequence[tuple[int, str]] = ()
    variations: Sequence[Any] = ()

    def packed(self) -> bytes:
        return zstd.compress(msgspec.json.encode(self))

    @classmethod
    def unpacked(cls, packed: bytes) -> GameText:
        return cls(*msgspec.json.decode(zstd.decompress(packed)))


class Import(NamedTuple):
    id: int
    at: float | None  # None for the games from before imports were listed
    source: str
    games: int


class Former(NamedTuple):
    """A game that an earlier release imported."""

    id: int
    digest: bytes
    game: str
    text: GameText


class Archive:
    """Triggers count the games, and mark the blocks of `positions` that have changed."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self.players = Players(db, "archive_names")
        self.events = Events(db, "archive_events")
        self.positions = Positions(db)
        self.search = Search(db)

    def kinds(self) -> dict[str, int]:
        """How many there are of each game, the commonest first."""
        query = "select game, games from archive_counts where games order by games desc"
        return dict(self._db.execute(query))

    def has(self, digest: bytes) -> bool:
        return bool(self._db.execute("select 1 from archive where digest = ?", [digest]).fetchone())

    def add(
        self,
        number: int | None,
        origin: int,
        names: Sequence[int | None],
        summary: GameSummary,
        packed: bytes,
    ) -> None:
        """`origin` is its import, and `names` are White's, Black's and the event's."""
        values = (number, origin, *names, *summary)
        cursor = self._db.execute(
            "insert into archive (id, import, white, black, event, digest, game, date, decided, "
            f"winner, trail) values ({marks(values)})",
            values,
        )
        self._db.execute("insert into archive_records values (?, ?)", [cursor.lastrowid, packed])

    def text(self, number: int) -> tuple[str, GameText] | None:
        """With the name of its kind."""
        query = "select game, packed from archive join archive_records using (id) where id = ?"
        row = self._db.execute(query, [number]).fetchone()
        return (row[0], GameText.unpacked(row[1])) if row else None

    def texts(self, game: str | None) -> Iterator[tuple[str, GameText]]:
        """The games of one kind or of all, each with the name of its kind."""
        last = 0
        while rows := self._db.execute(
            "select id, game, packed from archive not indexed join archive_records "
            "using (id) where id > ? and game = ifnull(?, game) order by id limit ?",
            [last, game, _BATCH],
        ).fetchall():
            yield from ((name, GameText.unpacked(packed)) for _, name, packed in rows)
            last = rows[-1][0]

    def turns_and_index(self, id: int) -> tuple[Sequence[str], bytes]:
        """Of a match or, for a negative id, of an archived game."""
        if id < 0:
            query = "select packed, trail from archive join archive_records using (id) where id = ?"
            packed, index = self._db.execute(query, [-id]).fetchone()
            return GameText.unpacked(packed).turns, index
        turns = self._db.execute("select text from turns where match = ? order by number", [id])
        index = self._db.execute("select trail from position_index where match = ?", [id])
        return [text for (text,) in turns], index.fetchone()[0]

    def begin_import(self, at: float, source: str) -> int:
        query = "insert into archive_imports (at, source) values (?, ?)"
        return self._db.execute(query, [at, source]).lastrowid or 0

    def imports(self) -> list[Import]:
        query = "select id, at, source, games from archive_imports where games order by id"
        return list(map(Import._make, self._db.execute(query)))

    def remove_from(self, origin: int, most: int) -> int:
        """Delete some games of an import. Returns how many."""
        query = "select id from archive where import = ? limit ?"
        ids = self._db.execute(query, [origin, most]).fetchall()
        for table in ("archive", "archive_records"):
            self._db.conn.executemany(f"delete from {table} where id = ?", ids)
        return len(ids)

    def count_former(self) -> int:
        """They were numbered with no gaps, and leave in order."""
        query = """select ifnull((select max(id) from former_archive)
            - (select min(id) from former_archive) + 1, 0)"""
        return int(self._db.execute(query).fetchone()[0])

    def former(self, most: int) -> list[Former]:
        rows = self._db.execute(
            "select id, digest, game, start, turns, tags, remarks from former_archive "
            "join former_archive_records using (id) order by id limit ?",
            [most],
        )
        return [Former(id, digest, game, GameText(*text)) for id, digest, game, *text in rows]

    def remove_former(self, id: int) -> bool:
        """False if another process has been quicker."""
        self._db.execute("delete from former_archive_records where id = ?", [id])
        return bool(self._db.execute("delete from former_archive where id = ?", [id]).rowcount)

    def count_unindexed_matches(self) -> int:
        return int(self._db.execute("select count(*) from unindexed_matches").fetchone()[0])

    def unindexed_matches(self, most: int) -> list[int]:
        """Those whose position index an earlier release made. A trigger takes them off the list."""
        query = "select match from unindexed_matches limit ?"
        return [match for (match,) in self._db.execute(query, [most])]

    def is_unindexed(self, match: int) -> bool:
        query = "select 1 from unindexed_matches where match = ?"
        return bool(self._db.execute(query, [match]).fetchone())
