"""Queries on imported games, and on a player's games in the archive and the club together.

The club's games are read where they lie, so names and results are always today's. Where the two
are mixed, a game or an opponent is a positive id in the club and a negative one in the archive.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
from sqlite_utils import Database

from bot.store.queries.visibility import MAY_SEE, OPEN_HERE, Viewer
from bot.store.table import marks
from engine import Side

_BATCH = 100
_CLUB = f"""
    select id, json_extract(terms, '$.game') as game, {{side}} as side,
        {{other}} as opponent, true as decided,
        winner, strftime('%Y.%m.%d', ended, 'unixepoch') as date,
        not {OPEN_HERE} as private,
        iif(:indexed, (select trail from position_index where match = id), null) as trail
    from matches where {{seat}} = :member and state = 'finished' and {MAY_SEE}"""
_ARCHIVE = """
    select -id, game, {side}, -{other}, decided, winner, date, false, iif(:indexed, trail, null)
    from archive where {seat} = :name"""
_GAMES = " union all ".join(
    source.format(side=side.value, seat=side.name, other=side.other.name)
    for source in (_CLUB, _ARCHIVE)
    for side in Side
)
_RESULT = """case when not decided then 'unknown' when winner is null then 'drew'
    when winner = side then 'won' else 'lost' end"""


class Name(NamedTuple):
    id: int
    text: str


class GameSummary(NamedTuple):
    digest: bytes  # the same for two copies of a game
    game: str
    white: int | None
    black: int | None
    date: str
    decided: bool
    winner: Side | None
    position_index: bytes


class GameText(NamedTuple):
    start: str
    turns: Sequence[str]
    tags: dict[str, str]
    remarks: Sequence[tuple[int, str]]


class Played(NamedTuple):
    """A game, from the side of one of its players."""

    date: str
    id: int
    game: str
    side: int
    opponent: int | None
    result: str  # won, drew, lost or unknown
    private: bool


class Archive:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add_name(self, text: str, words: str) -> int | None:
        query = "insert into archive_names (name, words) values (?, ?)"
        return self._db.execute(query, [text, words]).lastrowid

    def name(self, id: int) -> str:
        query = "select name from archive_names where id = ?"
        return str(self._db.execute(query, [id]).fetchone()[0])

    def names_made_of(self, *words: str) -> list[Name]:
        query = f"select id, name from archive_names where words in ({marks(words)})"
        return [Name(*row) for row in self._db.execute(query, words)]

    def words_containing(self, parts: Sequence[str], most: int) -> list[str]:
        """The names' `words` that hold any of the parts, those that hold the most first."""
        shared = " + ".join(["(instr(words, ?) > 0)"] * len(parts))
        rows = self._db.execute(
            f"select words, {shared} as shared from archive_names where shared "
            "order by shared desc, length(words) limit ?",
            [*parts, most],
        )
        return [words for words, _ in rows]

    def has(self, digest: bytes) -> bool:
        return bool(self._db.execute("select 1 from archive where digest = ?", [digest]).fetchone())

    def add(self, summary: GameSummary, text: GameText) -> bool:
        """False if another import has been quicker."""
        query = f"insert or ignore into archive values (null, {marks(summary)})"
        cursor = self._db.execute(query, summary)
        if cursor.rowcount:
            parts = (msgspec.json.encode(part).decode() for part in text[1:])
            query = "insert into archive_records values (?, ?, ?, ?, ?)"
            self._db.execute(query, [cursor.lastrowid, text.start, *parts])
        return bool(cursor.rowcount)

    def texts(self, game: str | None) -> Iterator[tuple[str, GameText]]:
        """The games of one kind or of all, each with the name of its kind."""
        last = 0
        while rows := self._db.execute(
            "select id, game, start, turns, tags, remarks from archive join archive_records "
            "using (id) where id > ? and game = ifnull(?, game) order by id limit ?",
            [last, game, _BATCH],
        ).fetchall():
            yield from ((name, GameText(*text)) for _, name, *text in rows)
            last = rows[-1][0]

    def turn_text(self, game: int, index: int) -> str:
        query = (
            "select text from turns where match = ?1 and number = ?2 + 1"
            if game > 0
            else "select json_extract(turns, '$[' || ?2 || ']') from archive_records where id = -?1"
        )
        return str(self._db.execute(query, (game, index)).fetchone()[0])


class PlayerGames:
    """The games of a member and of a name in the archive, as far as a viewer may see them."""

    def __init__(
        self, archive: Archive, viewer: Viewer, member: int | None, name: int | None
    ) -> None:
        self._db = archive._db
        self._values = viewer._asdict() | {"member": member, "name": name, "indexed": False}

    def __bool__(self) -> bool:
        return bool(list(self._select("select 1 from games limit 1")))

    def all(self) -> list[Played]:
        rows = self._select(f"select date, id, game, side, opponent, {_RESULT}, private from games")
        return list(map(Played._make, rows))

    def kinds(self) -> dict[str, bool]:
        """The most played game first, each with whether any of its matches is private."""
        query = "select game, max(private) from games group by game order by count(*) desc"
        return dict(self._select(query))

    def indexed(self, game: str) -> Iterable[tuple[int, int, str, bytes | None]]:
        """The id, side, result and position index of each. Reading those is most of the work."""
        query = f"select id, side, {_RESULT}, trail from games where game = :game"
        return self._select(query, game=game, indexed=True)

    def _select(self, query: str, **values: object) -> Iterator[Any]:
        whole = f"with games as not materialized ({_GAMES}) {query}"
        return self._db.execute(whole, self._values | values)
