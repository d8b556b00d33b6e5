"""Each player's rating over time. It is worked out once, and then only for the newer games."""

import asyncio
from array import array
from math import isclose
from weakref import WeakKeyDictionary

from bot.referee.people.ratings import START, update
from bot.store import Store
from bot.store.rows import Rating

BATCH = 200  # results between two turns of the event loop


class _History:
    def __init__(self, store: Store, game: str) -> None:
        self._game, self._last = game, 0
        self._starts = store.people.starting_ratings(game)
        self._ratings: dict[int, Rating] = {}
        self.points: dict[int, array[float]] = {}  # by person: a time, a rating, a time...

    async def catch_up(self, store: Store) -> None:
        while results := store.site.rated_results(self._game, self._last, BATCH):
            for result in results:
                players = [self._rating(id, result.ended) for id in (result.white, result.black)]
                update(players[0], players[1], result.winner)
                for each in players:
                    self.points[each.person].extend((result.ended, each.mean))
            self._last = results[-1].order
            await asyncio.sleep(0)

    def leads_to(self, rating: Rating) -> bool:
        """It does not once an earlier result, or a starting rating, has been changed."""
        own = self._ratings.get(rating.person)
        return own is not None and own.games == rating.games and isclose(own.mean, rating.mean)

    def _rating(self, person: int, at: float) -> Rating:
        if person not in self._ratings:
            start = self._starts.get(person, START)
            self._ratings[person] = Rating(person=person, game=self._game, mean=start)
            self.points[person] = array("d", (at, start))
        return self._ratings[person]


_histories = WeakKeyDictionary[Store, dict[str, _History]]()


async def points(store: Store, rating: Rating) -> list[tuple[float, float]]:
    """The rating before the first game and after each, with the time of that."""
    by_game = _histories.setdefault(store, {})
    if history := by_game.get(rating.game):
        await history.catch_up(store)
    if not (history and history.leads_to(rating)):
        history = by_game[rating.game] = _History(store, rating.game)
        await history.catch_up(store)
    own = history.points.get(rating.person, array("d"))
    return list(zip(own[::2], own[1::2], strict=True))
