"""Queries on the officers' log."""

from bot.store.rows import LoggedAct
from bot.store.table import SqlTable


class OfficerLog(SqlTable[LoggedAct]):
    def latest(self, reader: int, most: int, skipped: int = 0) -> list[LoggedAct]:
        """Without the reports that others have made about the reader's own games."""
        return self.where(
            "officer = ?1 or json_extract(sentence, '$.key') != 'log-reported' or not exists ("
            "select 1 from matches where matches.id = json_extract(sentence, '$.facts.number') "
            "and ?1 in (white, black)) order by id desc limit ?2 offset ?3",
            *(reader, most, skipped),
        )

    def naming(self, person: int) -> list[LoggedAct]:
        """What they did, and what holds their name as a fact."""
        return self.where(
            "officer = ?1 or exists (select 1 from json_tree(sentence) "
            "where key = 'person' and atom = ?1) order by id",
            person,
        )
