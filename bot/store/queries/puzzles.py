"""Queries on who gets a puzzle a day."""

from bot.message import Venue
from bot.store.rows import DailyPuzzle
from bot.store.table import SqlTable


class DailyPuzzles(SqlTable[DailyPuzzle]):
    def of(self, person: int) -> list[DailyPuzzle]:
        return self.where("person = ?", person)

    def at(self, venue: Venue) -> list[DailyPuzzle]:
        return [each for each in self.where("person is null") if each.venue == venue]

    def due(self, now: float, most: int) -> list[DailyPuzzle]:
        return self.where("due <= ? order by due limit ?", now, most)
