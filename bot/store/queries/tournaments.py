"""Queries on tournaments and the rows that belong to one."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.store.rows import Bulletin, Entry, Pairing, State, Tournament
from bot.store.table import SqlTable


class PairingResult(NamedTuple):
    """A pairing with the result of its match. Thousands are read far sooner than their rows."""

    round: int
    white: int
    black: int
    slot: int
    waiting: bool
    match: int
    white_absent: bool
    black_absent: bool
    no_show: bool
    decided: float
    state: str | None
    winner: int | None
    ending: str | None


class Tournaments(SqlTable[Tournament]):
    def latest(self, most: int, community: str | None) -> list[Tournament]:
        """Those that have not ended come first. In a server, other servers' are left out."""
        return self.where(
            "ifnull(json_extract(venue, '$.community') = ?, true) "
            "order by state in ('finished', 'void'), id desc limit ?",
            *(community, most),
        )

    def organised_by(self, person: int) -> list[Tournament]:
        return self.where("organiser = ?", person)

    def not_cancelled(self) -> list[Tournament]:
        return self.where("state != ? order by id desc", State.VOID)

    def to_check(self, now: float) -> list[int]:
        query = "select id from tournaments where next_check <= ? union "
        return [
            id for (id,) in self._db.execute(f"{query} select tournament from bulletins", [now])
        ]


class Entries(SqlTable[Entry]):
    def of(self, person: int) -> list[Entry]:
        return self.where("person = ?", person)

    def in_tournament(self, tournament: int) -> list[Entry]:
        """The top seed first; before the seeding, the first to enter."""
        return self.where("tournament = ? and not replaced order by seed, id", tournament)

    def count_in(self, tournament: int, team: int | None = None) -> int:
        """Of those who are still in."""
        clause = "tournament = ? and not withdrawn and team = ifnull(?, team)"
        return self.count(clause, tournament, team)

    def count_places(self, tournament: int) -> int:
        return self.count("tournament = ? and not replaced", tournament)

    def seed(self, entries: Sequence[Entry]) -> None:
        """Number them in this order."""
        for seed, entry in enumerate(entries, 1):
            entry.seed = seed
        seeds = [(entry.seed, entry.id) for entry in entries]
        self._db.conn.executemany("update entries set seed = ? where id = ?", seeds)

    def ratings(self, tournament: int, game: str) -> dict[int, float | None]:
        """By person; None for those who have none."""
        rows = self._db.execute(
            "select entries.person, mean from entries left join ratings "
            "on ratings.person = entries.person and game = ? where tournament = ?",
            [game, tournament],
        )
        return dict(rows.fetchall())

    def last_seed(self, tournament: int) -> int:
        last = self.first("tournament = ? order by seed desc", tournament)
        return last.seed if last else 0

    def find(self, tournament: int, person: int) -> Entry | None:
        return self.first("tournament = ? and person = ?", tournament, person)


class Pairings(SqlTable[Pairing]):
    def add(self, tournament: int, pairs: Iterable[tuple[int, int, int, int, bool]]) -> None:
        """Each is its round, White, Black, slot, and whether it is a bye that was asked for."""
        self._db.conn.executemany(
            "insert into pairings (tournament, round, white, black, slot, waiting, absent) "
            "values (?1, ?2, ?3, ?4, ?5, ?4 != 0, iif(?6, json_array(?3), '[]'))",
            [(tournament, *pair) for pair in pairs],
        )

    def results(self, tournament: int) -> list[PairingResult]:
        absent = "absent != '[]' and p.{} in (select value from json_each(absent))"
        rows = self._db.execute(
            f"select p.round, p.white, p.black, slot, waiting, match, {absent.format('white')}, "
            f"{absent.format('black')}, no_show, decided, state, winner, ending from pairings p "
            "left join matches on matches.id = match where p.tournament = ? order by p.id",
            [tournament],
        )
        return list(map(PairingResult._make, rows))

    def players_by_match(self, tournament: int) -> dict[int, tuple[int, int]]:
        query = "select id, white, black from matches where tournament = ?"
        return {id: (white, black) for id, white, black in self._db.execute(query, [tournament])}

    def games_with_a_record(self, tournament: int, round: int) -> list[int]:
        """Of one round or, for 0, of all. A void game counts if a move was made in it."""
        rows = self._db.execute(
            "select id from matches where tournament = ? and ? in (0, round) "
            "and (+state != 'void' or number > 1) order by round, id",
            [tournament, round],
        )
        return [id for (id,) in rows]

    def of_match(self, match: int) -> Pairing | None:
        return self.first("match = ?", match)

    def of_entry(self, entry: int) -> list[Pairing]:
        return self.where("white = ?1 or black = ?1 order by id", entry)

    def waiting(self, tournament: int, most: int) -> list[Pairing]:
        """The earliest round first."""
        return self.where(
            "tournament = ? and waiting = 1 order by round, id limit ?", tournament, most
        )

    def timed_out(self, tournament: int) -> Pairing | None:
        return self.first("tournament = ? and timed_out", tournament)

    def earliest_running_round(self, tournament: int) -> int | None:
        query = "select min(round) from matches where tournament = ? and +state = 'running'"
        round: int | None = self._db.execute(query, [tournament]).fetchone()[0]
        return round

    def delete_waiting(self, tournament: int) -> None:
        self.delete("tournament = ? and waiting = 1", tournament)


class Bulletins(SqlTable[Bulletin]):
    def oldest(self, tournament: int) -> Bulletin | None:
        return self.first("tournament = ? order by id", tournament)
