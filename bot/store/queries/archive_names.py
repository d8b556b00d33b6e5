"""The names of the archive's players and events. `words` is a name's key, between spaces."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from sqlite_utils import Database

from bot.store.table import marks

_HAS_GAMES = """(exists (select 1 from archive where white = player.id)
    or exists (select 1 from archive where black = player.id))"""


class Name(NamedTuple):
    id: int
    text: str


class Names:
    _ID = "id"

    def __init__(self, db: Database, table: str) -> None:
        self._db = db
        self._table = table

    def __getitem__(self, id: int) -> str:
        query = f"select name from {self._table} where id = ?"
        return str(self._db.execute(query, [id]).fetchone()[0])

    def enter(self, text: str, words: str) -> int | None:
        """The id that games have for this name, which keeps its first spelling."""
        query = f"select {self._ID} from {self._table} where words = ?"
        if known := self._db.execute(query, [words]).fetchone():
            return int(known[0])
        query = f"insert into {self._table} (name, words) values (?, ?)"
        return self._db.execute(query, [text, words]).lastrowid


class Events(Names):
    def containing(self, parts: Sequence[str]) -> list[int]:
        """Those whose `words` hold all of the parts."""
        query = "select id from archive_events where " + " and ".join(
            ["instr(words, ?)"] * len(parts)
        )
        return [id for (id,) in self._db.execute(query, parts)] if parts else []

    def remove_unused(self, after: int, most: int) -> int:
        """Look at so many past an id. Returns the last one, or 0 at the end."""
        last = _last_of(self._db, self._table, after, most)
        self._db.execute(
            "delete from archive_events as it where id > ? and id <= ? "
            "and not exists (select 1 from archive where event = it.id)",
            [after, last],
        )
        return last


class Players(Names):
    """A spelling that has been merged is `same_as` another, and its games have that one's id."""

    _ID = "ifnull(same_as, id)"

    def made_of(self, *words: str) -> list[Name]:
        """The players with games whom any of these keys stand for."""
        rows = self._db.execute(
            f"select id, name from archive_names as player where id in (select {self._ID} "
            f"from archive_names where words in ({marks(words)})) and {_HAS_GAMES} order by words",
            words,
        )
        return list(map(Name._make, rows))

    def with_id(self, id: int) -> Name | None:
        query = f"select id, name from archive_names as player where id = ? and {_HAS_GAMES}"
        return next(map(Name._make, self._db.execute(query, [id])), None)

    def words_containing(self, parts: Sequence[str], most: int) -> list[str]:
        """The names' `words` that hold any of the parts, those that hold the most first."""
        shared = " + ".join(["(instr(words, ?) > 0)"] * len(parts))
        rows = self._db.execute(
            f"select words, {shared} as shared from archive_names where shared "
            "order by shared desc, length(words) limit ?",
            [*parts, most],
        )
        return [words for words, _ in rows]

    def spellings(self, player: int) -> dict[str, str]:
        """By their `words`, the player's own first."""
        query = "select words, name from archive_names where ? in (id, same_as) order by same_as"
        return dict(self._db.execute(query, [player]))

    def games_of(self, player: int) -> list[int]:
        query = """select json_group_array(id) from (select id from archive where white = ?1
            union all select id from archive where black = ?1 and white is not ?1)"""
        return list(json.loads(self._db.execute(query, [player]).fetchone()[0]))

    def set_same(self, words: str, player: int | None) -> None:
        """Say whom a spelling stands for; with None, for a player of its own."""
        self._db.execute("update archive_names set same_as = ? where words = ?", [player, words])

    def set_players(self, game: int, white: int | None, black: int | None) -> None:
        query = "update archive set white = ?, black = ? where id = ?"
        self._db.execute(query, [white, black, game])

    def remove_unused(self, after: int, most: int) -> int:
        """Look at so many past an id. Returns the last one, or 0 at the end. Merges are kept."""
        last = _last_of(self._db, self._table, after, most)
        self._db.execute(
            "delete from archive_names as player where id > ? and id <= ? and same_as is null "
            f"and not {_HAS_GAMES} "
            "and id not in (select same_as from archive_names where same_as is not null)",
            [after, last],
        )
        return last


def _last_of(db: Database, table: str, after: int, most: int) -> int:
    query = f"select ifnull(max(id), 0) from (select id from {table} where id > ? limit ?)"
    return int(db.execute(query, [after, most]).fetchone()[0])
