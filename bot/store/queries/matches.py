"""Queries on matches, and on the rows that belong to one."""

from collections.abc import Iterable, Iterator

import msgspec

from bot.message import Venue
from bot.store.queries.visibility import MAY_SEE, OPEN_HERE, Viewer
from bot.store.rows import Job, JobKind, Match, Outage, PlayedTurn, Remark, Seek, State, Thread
from bot.store.table import SqlTable, marks
from engine import Side

_GAME = "json_extract(terms, '$.game')"


class Matches(SqlTable[Match]):
    """A plus before `state` keeps SQLite off the index by state, which holds every match."""

    def of(self, person: int, *states: State, most: int = -1) -> list[Match]:
        """Newest first."""
        seats = " union all ".join(
            f"select * from (select id from matches where {seat} = ? "
            f"and state in ({marks(states)}) order by id desc limit ?)"
            for seat in ("white", "black")
        )
        values = (person, *states, most) * 2
        return self.where(f"id in ({seats}) order by id desc limit ?", *values, most)

    def in_state(self, *states: State) -> list[Match]:
        return self.where(f"state in ({marks(states)})", *states)

    def count_in(self, state: State) -> int:
        return self.count("state = ?", state)

    def of_tournament(self, tournament: int, *states: State, most: int = -1) -> list[Match]:
        clause = f"tournament = ? and +state in ({marks(states)}) order by id limit ?"
        return self.where(clause, tournament, *states, most)

    def have_met(self, one: int, other: int) -> bool:
        pair = "(white = ?1 and black = ?2) or (white = ?2 and black = ?1)"
        return bool(self.first(f"({pair}) and +state != 'void'", one, other))

    def to_check(self, now: float) -> list[int]:
        rows = self._db.execute("select id from matches where next_check <= ?", [now])
        return [id for (id,) in rows]

    def waiting_for(self, match: int) -> list[Match]:
        return self.where("waits_for = ?", match)

    def being_restored(self) -> list[Match]:
        return self.where("restored")

    def finished(self, game: str | None, batch: int = 100) -> Iterator[Match]:
        """Of one game or of all, the oldest first, with only a batch in memory."""
        last = 0
        clause = f"id > ? and state = ? and ifnull({_GAME} = ?, true) order by id limit ?"
        while matches := self.where(clause, last, State.FINISHED, game, batch):
            yield from matches
            last = matches[-1].id

    def rated_results(self, game: str) -> Iterable[tuple[int, int, int | None]]:
        """White, Black and the winner's side, in the order in which they were rated."""
        return self._db.execute(
            "select white, black, winner from matches where rating_order is not null "
            f"and {_GAME} = ? order by rating_order",
            [game],
        )

    def next_rating_order(self) -> int:
        query = "select max(rating_order) from matches where rating_order is not null"
        return int(self._db.execute(query).fetchone()[0] or 0) + 1

    def venues_in_play(self) -> list[tuple[Venue, str | None]]:
        """Each with the id of the match's shared thread, if it has one."""
        rows = self._db.execute(
            "select venue, first from matches left join threads on match = matches.id "
            "and account = 0 where venue is not null and state in ('offered', 'running')"
        )
        return [(msgspec.convert(venue, Venue), thread) for venue, thread in rows]

    def running_in_public(self, viewer: Viewer, most: int) -> list[Match]:
        """Those that anyone may see in the place where the viewer is, the newest first."""
        rows = self._db.execute(
            f"select id from matches where state = 'running' and {OPEN_HERE} "
            "order by id desc limit :most",
            viewer._asdict() | {"most": most},
        )
        return [self[id] for (id,) in rows.fetchall()]

    def is_visible(self, match: int, viewer: Viewer) -> bool:
        return self._holds(MAY_SEE, match, viewer)

    def is_open_to_all(self, match: int, viewer: Viewer) -> bool:
        """Whether anyone may see it in the place where the viewer is."""
        return self._holds(OPEN_HERE, match, viewer)

    def _holds(self, rule: str, match: int, viewer: Viewer) -> bool:
        query = f"select 1 from matches where id = :match and {rule}"
        return bool(self._db.execute(query, viewer._asdict() | {"match": match}).fetchone())

    def save_position_index(self, match: int, index: bytes) -> None:
        self._db.execute("insert or replace into position_index values (?, ?)", [match, index])


class Turns(SqlTable[PlayedTurn]):
    def of(self, match: int) -> list[PlayedTurn]:
        return self.where("match = ? order by number", match)

    def texts(self, match: int) -> tuple[str, ...]:
        rows = self._db.execute("select text from turns where match = ? order by number", [match])
        return tuple(text for (text,) in rows)

    def numbered(self, match: int, number: int) -> PlayedTurn | None:
        return self.first("match = ? and number = ?", match, number)

    def answering(self, match: int, revision: int | None) -> PlayedTurn | None:
        return self.first("match = ? and revision = ?", match, revision)

    def last_chosen(self, match: int, side: Side) -> PlayedTurn | None:
        return self.first("match = ? and side = ? and chosen order by number desc", match, side)

    def delete_from(self, turn: PlayedTurn) -> None:
        self.delete("match = ? and number >= ?", turn.match, turn.number)


class Remarks(SqlTable[Remark]):
    def of(self, match: int) -> list[Remark]:
        return self.where("match = ? order by id", match)


class Threads(SqlTable[Thread]):
    def of(self, match: int, account: int = 0) -> Thread | None:
        """A reader's own thread about a match or, with no account, the one that all can watch."""
        return self.first("match = ? and account = ?", match, account)

    def shared_in(self, room: str) -> Thread | None:
        return self.first("first = ? and account = 0", room)

    def delete_for(self, account: int) -> None:
        self.delete("account = ?", account)

    def erase_subjects(self, match: int) -> None:
        self.update("subject = ''", "match = ?", match)


class Jobs(SqlTable[Job]):
    def oldest(self, most: int) -> list[Job]:
        return self.where("1 order by id limit ?", most)

    def is_asked(self, account: int, kind: JobKind, match: int) -> bool:
        return bool(self.first("account = ? and kind = ? and match = ?", account, kind, match))

    def delete_for(self, account: int) -> None:
        self.delete("account = ?", account)

    def delete_moves(self, match: int) -> None:
        self.delete("match = ? and kind = ?", match, JobKind.MOVE)


class Seeks(SqlTable[Seek]):
    def of(self, person: int) -> list[Seek]:
        return self.where("person = ?", person)

    def for_game(self, game: str) -> list[Seek]:
        return self.where(f"{_GAME} = ? order by id", game)

    def delete_before(self, at: float) -> None:
        self.delete("at < ?", at)


class Outages(SqlTable[Outage]):
    def affecting(self, person: int, since: float) -> list[Outage]:
        return self.where(
            "until > ? and channel in (select channel from accounts where person = ?) "
            "order by since, until",
            *(since, person),
        )

    def record(self, outage: Outage) -> None:
        """It replaces one with the same beginning, since that has gone on."""
        self.delete("channel = ? and since = ?", outage.channel, outage.since)
        self.save(outage)
