"""Queries on tournaments and their entries."""

from bot.store.rows import Entry, Tournament
from bot.store.table import Table


class Tournaments(Table[Tournament]):
    def latest(self, most: int) -> list[Tournament]:
        return self.where("1 order by id desc limit ?", most)

    def organised_by(self, person: int) -> list[Tournament]:
        return self.where("organiser = ?", person)


class Entries(Table[Entry]):
    def of(self, person: int) -> list[Entry]:
        return self.where("person = ?", person)

    def in_tournament(self, tournament: int) -> list[Entry]:
        return self.where("tournament = ? order by id", tournament)

    def find(self, tournament: int, person: int) -> Entry | None:
        return self.first("tournament = ? and person = ?", tournament, person)
