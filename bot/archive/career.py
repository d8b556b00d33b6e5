"""One player's games as one asker may see them: those imported, and the club's finished ones."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from bot import facts
from bot.referee.context import Context
from bot.referee.matches import visibility
from bot.store import Store
from bot.store.queries.archive import Name, PlayerGames
from bot.store.rows import Person
from engine.sentence import Item


class Score(NamedTuple):
    games: int  # with those that have no result
    won: int
    drawn: int
    lost: int

    @classmethod
    def of(cls, results: Iterable[str]) -> Score:
        counts = Counter(results)
        return cls(counts.total(), counts["won"], counts["drew"], counts["lost"])

    @property
    def share(self) -> float | None:
        """Of the points at stake."""
        decided = self.won + self.drawn + self.lost
        return (self.won + self.drawn / 2) / decided if decided else None


class Career:
    """Its `ids` are positive for a member and negative for a name in the archive."""

    def __init__(
        self, context: Context, asker: Person, member: Person | None, name: Name | None
    ) -> None:
        self.store = context.store
        self.spelling = member.name if member else name.text if name else ""
        self.title: Item = facts.name(member.id) if member else self.spelling
        self.ids = ([member.id] if member else []) + ([-name.id] if name else [])
        self.games = PlayerGames(
            context.store.archive,
            visibility.viewer(context, asker),
            member.id if member else None,
            name.id if name else None,
        )


def opponent_name(store: Store, opponent: int | None) -> Item:
    if not opponent:
        return "?"
    return facts.name(opponent) if opponent > 0 else store.archive.name(-opponent)
