"""Queries on the officers' log."""

from bot.store.rows import LoggedAct
from bot.store.table import Table


class OfficerLog(Table[LoggedAct]):
    def latest(self, most: int, skipped: int = 0) -> list[LoggedAct]:
        return self.where("1 order by id desc limit ? offset ?", most, skipped)

    def naming(self, person: int) -> list[LoggedAct]:
        """What they did, and what holds their name as a fact."""
        return self.where(
            "officer = ?1 or exists (select 1 from json_tree(sentence) "
            "where key = 'person' and atom = ?1) order by id",
            person,
        )
