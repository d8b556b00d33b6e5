"""Queries on the messages that are kept true."""

from bot.store.rows.posts import Post, PostKind
from bot.store.table import SqlTable

_ALL_TOLD = (
    "not exists (select 1 from outbox where recipient = 0 and match = posts.subject "
    "and +due is not null)"
)


class Posts(SqlTable[Post]):
    def of(self, kind: PostKind, subject: int) -> list[Post]:
        return self.where("kind = ? and subject = ? order by id", kind, subject)

    def latest(self, kind: PostKind, subject: int) -> Post | None:
        return self.first("kind = ? and subject = ? order by id desc", kind, subject)

    def to_check(self) -> list[Post]:
        """Threads come last, since nothing in one can be edited once it is archived."""
        return self.where(
            "watched and case kind "
            f"when 'challenge' then {_ALL_TOLD} and not exists "
            "(select 1 from matches where id = posts.subject and +state = 'offered') "
            "when 'seek' then not exists (select 1 from seeks where id = posts.subject) "
            f"when 'thread' then {_ALL_TOLD} else true end order by kind = 'thread', id"
        )

    def watch(self, kind: PostKind, subject: int, room: int | None = None) -> None:
        clause = "kind = ? and subject = ? and ifnull(room = ?, true)"
        self.update("watched = true", clause, kind, subject, room)

    def seek_became(self, seek: int, match: int) -> None:
        changes, clause = "kind = 'challenge', subject = ?", "kind = 'seek' and subject = ?"
        self.update(changes, clause, match, seek)

    def progress_of(self, tournament: int) -> tuple[float, ...]:
        """Figures that change whenever one of its games begins, ends or gets a thread."""
        figures: tuple[float, ...] = self._db.execute(
            "select count(*), count(threads.id), total(ended), total(matches.id * (winner + 1)), "
            "total(state = 'void') from matches left join threads on match = matches.id "
            "and account = 0 where tournament = ?",
            [tournament],
        ).fetchone()
        return figures
