"""Lists of archived games that meet some conditions, the latest first."""

import json
from collections.abc import Iterable, Sequence
from heapq import nlargest
from typing import Any, NamedTuple

from sqlite_utils import Database

# Up to this many games are sorted by date. Of more, some are soon met by reading in order of date.
FEW = 3000
# Up to this many games with a position are noted first, so that no other game's row is read.
MANY = 20_000
COLUMNS = "date, id, game, white, black, event, decided, winner, private"


class Listed(NamedTuple):
    """A game or a player is a positive id in the club, and a negative one in the archive."""

    date: str
    id: int
    game: str
    white: int | None
    black: int | None
    event: int | None
    decided: bool
    winner: int | None
    private: bool


class Conditions(NamedTuple):
    game: str = ""
    events: Sequence[int] | None = None
    years: tuple[int, int] | None = None
    winners: Sequence[int | None] = ()  # None for a draw
    side: int | None = None  # this and the next are only for one player's games
    has_won: bool | None = None
    position: bytes = b""
    numbers: Sequence[int] | None = None  # outside which no game has the position

    def clause(self) -> tuple[str, dict[str, Any]]:
        """With its parameters."""
        first, last = self.years or (0, 0)
        winners = " or ".join(f"winner is {json.dumps(it)}" for it in self.winners)
        parts = {
            "game = :game": self.game,
            "+event in (select value from json_each(:events))": self.events is not None,
            "date >= :since and date < :until": self.years,
            f"decided and ({winners})": self.winners,
            "side = :side": self.side is not None,
            "winner is side": self.has_won,
            "winner is 1 - side": self.has_won is False,
            "+id in (select value from json_each(:among))": self.numbers is not None,
            "instr(trail, :position)": self.position,
        }
        values: dict[str, Any] = {"game": self.game, "events": json.dumps(self.events)}
        values |= {"position": self.position}
        values |= {"since": f"{first:04}", "until": f"{last:04}~"}
        values |= {"side": self.side, "among": json.dumps(self.numbers)}
        return " and ".join(["true", *(part for part in parts if parts[part])]), values


class Search:
    _SELECT = "select date, -id, game, -white, -black, event, decided, winner, false from archive"

    def __init__(self, db: Database) -> None:
        self._db = db

    def numbered(self, numbers: Iterable[int]) -> list[Listed]:
        return self.among(list(numbers), Conditions(), -1)

    def among(self, numbers: Sequence[int], conditions: Conditions, most: int) -> list[Listed]:
        clause, values = conditions.clause()
        rows = self._db.execute(
            f"{self._SELECT} not indexed where id in (select value from json_each(:numbers)) "
            f"and {clause} order by date desc, id desc limit {most:d}",
            values | {"numbers": json.dumps(numbers)},
        )
        return list(map(Listed._make, rows))

    def of_few_events(self, events: Sequence[int]) -> list[int] | None:
        """The numbers of their games, unless those are more than `FEW`."""
        query = "select id from archive where event in (select value from json_each(?)) limit ?"
        numbers = [id for (id,) in self._db.execute(query, [json.dumps(events), FEW + 1])]
        return None if numbers[FEW:] else numbers

    def by_date(self, games: Iterable[str], conditions: Conditions, most: int) -> list[Listed]:
        found: list[Listed] = []
        for game in games:
            clause, values = conditions._replace(game=game).clause()
            query = (
                f"{self._SELECT} indexed by archive_by_date where {clause} "
                f"order by date desc, id desc limit {most:d}"
            )
            found += map(Listed._make, self._db.execute(query, values))
        return latest(found, most)


def latest(games: Iterable[Listed], most: int) -> list[Listed]:
    return nlargest(most, games, key=lambda it: (it.date, abs(it.id)))
