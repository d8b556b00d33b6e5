"""Queries on notices that wait, those that were sent, and the limits on sending."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.delivery import Failure
from bot.store.rows import LimitUse, OutboxItem, Overview, Pending, Priority, StrangerMail
from bot.store.table import SqlTable, marks

# A plus before a column keeps SQLite off its index, where another is better.
_IN_LANE = (
    "+channel = ? and +due is not null and recipient = ? and ? in (match, -1) and has_files = ?"
)


class Lane(NamedTuple):
    """Notices that go one at a time, so that a reader gets the boards of a game in order."""

    recipient: int
    match: int  # -1 where all of a reader's notices share a lane
    has_files: bool  # these are slow to make, so they have one place of their own


class Backlog(NamedTuple):
    waiting: int
    oldest: float | None
    oldest_unrefused: float | None
    recipients: int


class Outbox(SqlTable[OutboxItem]):
    def last_id(self) -> int:
        return int(self._db.execute("select max(id) from outbox").fetchone()[0] or 0)

    def to(self, account: int, after: int = 0) -> list[OutboxItem]:
        return self.where("recipient = ? and +id > ? order by id", account, after)

    def next_lane(
        self,
        channel: str,
        has_files: bool,
        priorities: Sequence[Priority],
        now: float,
        busy: Collection[Lane],
        by_match: bool,
    ) -> Lane | None:
        lane = f"recipient, {'match' if by_match else -1}, has_files"
        free = f" and ({lane}) != (?, ?, ?)" * len(busy)
        row = self._db.execute(
            f"select {lane} from outbox indexed by outbox_by_priority "
            f"where channel = ? and has_files = ? and priority in ({marks(priorities)}) "
            f"and due <= ?{free} order by priority, due, id limit 1",
            [channel, has_files, *priorities, now, *(part for lane in busy for part in lane)],
        ).fetchone()
        return Lane(*row) if row else None

    def in_lane(self, channel: str, lane: Lane) -> list[OutboxItem]:
        return self.where(f"{_IN_LANE} order by at, id", channel, *lane)

    def put_off_lane(self, channel: str, lane: Lane, due: float, why: Failure, error: str) -> None:
        changes = "due = ?, failure = ?, error = ?, bundle = ''"
        self.update(changes, _IN_LANE, due, why, error, channel, *lane)

    def put_off_all(self, channel: str, due_before: float, until: float) -> None:
        self.update("due = ?", "channel = ? and due < ?", until, channel, due_before)

    def next_due(self, channel: str, now: float) -> float:
        """0 if nothing is due after now."""
        query = "select min(due) from outbox where channel = ? and due > ?"
        return float(self._db.execute(query, [channel, now]).fetchone()[0] or 0)

    def awaited_by(self, person: int, match: int) -> list[OutboxItem]:
        """What waits about the match, in its thread or for this person, and any answer to them."""
        return self.where(
            "+due is not null and (recipient = 0 and match = ?1 or (match = ?1 or priority = ?2) "
            "and recipient in (select id from accounts where person = ?3))",
            *(match, Priority.ANSWER, person),
        )

    def count_blocked_recipients(self, channel: str, now: float) -> int:
        (count,) = self._db.execute(
            "select count(distinct recipient) from outbox "
            "where channel = ? and due > ? and failure = ?",
            [channel, now, Failure.OWN_ACCOUNT],
        ).fetchone()
        return int(count)

    def first_held(self, kind: StrangerMail) -> OutboxItem | None:
        return self.first("held = ? order by id", kind)

    def count_held(self) -> int:
        return self.count("held is not null")

    def delete_held_about(self, match: int) -> None:
        self.delete("held is not null and match = ?", match)

    def delete_held_before(self, kind: StrangerMail, at: float) -> None:
        self.delete("held = ? and at < ?", kind, at)

    def delete_given_up_before(self, at: float) -> None:
        self.delete("due is null and at < ?", at)

    def backlog(self, channel: str, now: float) -> Backlog:
        return Backlog._make(
            self._db.execute(
                "select count(*), min(at), min(at) filter (where attempts = 0), "
                "count(distinct recipient) from outbox "
                "where channel = ? and due is not null and at <= ?",
                [channel, now],
            ).fetchone()
        )

    def last_blocked(self, channel: str) -> OutboxItem | None:
        clause = "channel = ? and due is not null and failure = ? order by due desc"
        return self.first(clause, channel, Failure.OWN_ACCOUNT)

    def errors(self, channel: str, most: int) -> list[tuple[int, str, bool]]:
        """The latest errors: how many notices met each, and whether they were given up."""
        return self._db.execute(
            "select count(*), error, due is null from outbox where channel = ? and error != '' "
            "group by 2, 3 order by max(id) desc limit ?",
            [channel, most],
        ).fetchall()


class Sent(SqlTable[OutboxItem]):
    def with_key(self, key: str) -> list[OutboxItem]:
        """The notices of one mail."""
        return self.where("key = ? order by id", key)

    def about(self, account: int, match: int) -> list[OutboxItem]:
        """Newest first."""
        return self.where("recipient = ? and match = ? order by id desc", account, match)

    def delete_for(self, account: int) -> None:
        self.delete("recipient = ?", account)

    def delete_before(self, at: float) -> None:
        self.delete("sent_at < ?", at)


class Overviews(SqlTable[Overview]):
    def with_key(self, key: str) -> Overview | None:
        return self.first("key = ?", key)

    def delete_before(self, at: float) -> None:
        self.delete("at < ?", at)


class PendingRequests(SqlTable[Pending]):
    def delete_before(self, at: float) -> None:
        """One whose question has not yet gone out is kept."""
        self.delete(
            "at < ? and not exists (select 1 from outbox where recipient = account "
            "and json_extract(notice, '$.regarding.request') = pending.id)",
            at,
        )


class LimitUses(SqlTable[LimitUse]):
    def count_since(self, kind: str, by: int, since: float) -> int:
        return self.count('kind = ? and "by" = ? and at > ?', kind, by, since)

    def counts_by_user(self, kind: str, since: float) -> dict[int, int]:
        query = 'select "by", count(*) from limit_uses where kind = ? and at > ? group by 1'
        return dict(self._db.execute(query, [kind, since]).fetchall())

    def aimed_at(self, account: int, kind: str, since: float) -> list[LimitUse]:
        return self.where('"to" = ? and kind = ? and at > ?', account, kind, since)

    def delete_aimed_at(self, account: int) -> None:
        self.delete('"to" = ?', account)

    def delete_before(self, at: float) -> None:
        self.delete("at < ?", at)
