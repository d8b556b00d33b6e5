"""Queries for the club's pages. A list is read a page at a time, the newest first."""

from typing import NamedTuple

from sqlite_utils import Database

from bot.store.queries.visibility import PUBLIC
from bot.store.rows import State


class RatedResult(NamedTuple):
    order: int
    white: int
    black: int
    winner: int | None
    ended: float


class Site:
    def __init__(self, db: Database) -> None:
        self._db = db

    def public_matches(self, state: State, before: int, most: int) -> list[int]:
        return self._ids(
            f"select id from matches indexed by public_matches where {PUBLIC} "
            "and state = ? and id < ? order by id desc limit ?",
            *(state, before, most),
        )

    def is_public(self, match: int) -> bool:
        """A challenge that was never accepted is no game."""
        query = f"select id from matches where id = ? and started is not null and {PUBLIC}"
        return bool(self._ids(query, match))

    def tournaments(self, state: State, before: int, most: int) -> list[int]:
        query = "select id from tournaments where state = ? and id < ? order by id desc limit ?"
        return self._ids(query, state, before, most)

    def ratings(self, game: str, skipped: int, most: int) -> list[int]:
        """The best first."""
        query = "select id from ratings where game = ? order by mean desc, id desc limit ? offset ?"
        return self._ids(query, game, most, skipped)

    def rated_results(self, game: str, after: int, most: int) -> list[RatedResult]:
        """In the order in which they were rated."""
        rows = self._db.execute(
            "select rating_order, white, black, winner, ended from matches where rating_order > ? "
            "and json_extract(terms, '$.game') = ? order by rating_order limit ?",
            [after, game, most],
        )
        return list(map(RatedResult._make, rows))

    def _ids(self, query: str, *values: object) -> list[int]:
        return [id for (id,) in self._db.execute(query, values)]
