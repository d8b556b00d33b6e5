"""Queries for the officers: what players said, and the games in play."""

from bot.store.rows import Match, Statement
from bot.store.table import SqlTable

_REPORTED = "id in (select match from statements where is_open)"
_BETWEEN_PEOPLE = (
    "not exists (select 1 from people where people.id in (white, black) and level != '')"
)
_RUNNING = f"state = 'running' and {_BETWEEN_PEOPLE}"


class Statements(SqlTable[Statement]):
    def to_opponent(self, match: int, most: int) -> list[Statement]:
        """The latest, the oldest of them first."""
        return self.where("match = ? and not is_report order by id desc limit ?", match, most)[::-1]

    def open_reports(self, match: int) -> list[Statement]:
        return self.where("match = ? and is_open order by id", match)

    def close_reports(self, match: int) -> None:
        self.update("is_open = 0", "match = ? and is_open", match)

    def by(self, person: int) -> list[Statement]:
        return self.where("person = ? order by id", person)

    def delete_before(self, at: float) -> None:
        self.delete("at < ? and not is_open", at)


class Oversight:
    """Games against the computer are left out, unless they are reported."""

    def __init__(self, matches: SqlTable[Match]) -> None:
        self._matches = matches

    def running(self, without: int, most: int) -> list[Match]:
        """Those in which that person does not play, the longest without a move first."""
        clause = f"{_RUNNING} and ? not in (white, black) order by changed, id limit ?"
        return self._matches.where(clause, without, most)

    def count_running(self, without: int) -> int:
        return self._matches.count(f"{_RUNNING} and ? not in (white, black)", without)

    def search(self, number: str, name_key: str, most: int) -> list[Match]:
        """Running or reported, by the start of its number or a part of a player's name."""
        return self._matches.where(
            f"({_RUNNING} or {_REPORTED}) and (instr(id, ?) = 1 or exists (select 1 from people "
            f"where people.id in (white, black) and instr(name_key, ?))) "
            f"order by {_REPORTED} desc, changed, id limit ?",
            *(number, name_key, most),
        )

    def possibly_stalled(self, idle_since: float, undelivered_since: float) -> list[Match]:
        """The reported ones first, and then the longest without a move."""
        return self._matches.where(
            f"{_REPORTED} or {_RUNNING} and (changed < ? or json_extract(timer, '$.warnings') > 0 "
            "or json_extract(timer, '$.since') is null and changed < ? "
            "or exists (select 1 from accounts where person in (white, black) and paused != '')) "
            f"order by {_REPORTED} desc, changed, id",
            *(idle_since, undelivered_since),
        )
