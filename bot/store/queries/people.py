"""Queries on people, their accounts and their ratings."""

from bot.store.rows import Account, Pause, Person, Rating
from bot.store.table import SqlTable


class People(SqlTable[Person]):
    def with_name_key(self, key: str) -> Person | None:
        return self.first("name_key = ?", key)

    def starting_leave(self, now: float) -> list[Person]:
        return self.where("leave_from <= ?", now)

    def blocking(self, person: int) -> list[Person]:
        return self.where("? in (select value from json_each(blocked))", person)

    def on_roll(self) -> list[Person]:
        return self.where("on_roll order by id")

    def who_have_answered(self) -> list[Person]:
        answered = "select person from accounts where member and not former_owner"
        return self.where(f"id in ({answered}) order by id")

    def banned(self) -> list[Person]:
        return self.where("banned order by id")

    def reachable(self) -> list[Person]:
        return self.where("main_account in (select id from accounts where paused = '')")

    def merged_into(self, person: int) -> list[Person]:
        return self.where("merged_into = ?", person)

    def starting_ratings(self, game: str) -> dict[int, float]:
        query = "select people.id, value from people, json_each(starting_ratings) where key = ?"
        return dict(self._db.execute(query, [game]).fetchall())


class Accounts(SqlTable[Account]):
    def at(self, channel: str, address: str) -> Account | None:
        return self.first("channel = ? and address = ?", channel, address)

    def of(self, person: int) -> list[Account]:
        return self.where("person = ? order by id", person)

    def taken_from(self, person: int) -> list[Account]:
        return self.where("former_owner = ?", person)

    def count_bounced(self, channel: str) -> int:
        return self.count("channel = ? and paused = ?", channel, Pause.BOUNCED)

    def rooms_in_play(self, channel: str) -> list[str]:
        """The known `room` of each who has a game or a challenge."""
        # The plus keeps SQLite off the index by state, which holds every game in play.
        rows = self._db.execute(
            "select room from accounts where channel = ? and exists (select 1 from matches "
            "where (white = person or black = person) and +state in ('offered', 'running')) "
            "and room != ''",
            [channel],
        )
        return [room for (room,) in rows]


class Ratings(SqlTable[Rating]):
    def of(self, person: int) -> list[Rating]:
        return self.where("person = ?", person)

    def in_game(self, person: int, game: str) -> Rating | None:
        return self.first("person = ? and game = ?", person, game)

    def best(self, game: str, most: int) -> list[Rating]:
        return self.where("game = ? order by mean desc limit ?", game, most)

    def place(self, rating: Rating) -> int:
        return 1 + self.count("game = ? and mean > ?", rating.game, rating.mean)

    def placed_in(self, community: str, game: str) -> list[tuple[int, Rating]]:
        """Of those who have been met in a server, the best first, each with their place there."""
        rows = self.where(
            "game = ? and exists (select 1 from accounts, json_each(communities) "
            "where accounts.person = ratings.person and value = ?) order by mean desc",
            *(game, community),
        )
        places = {row.mean: place for place, row in reversed(list(enumerate(rows, 1)))}
        return [(places[row.mean], row) for row in rows]

    def games(self) -> list[str]:
        return [game for (game,) in self._db.execute("select distinct game from ratings")]

    def delete_for_game(self, game: str) -> None:
        self.delete("game = ?", game)
