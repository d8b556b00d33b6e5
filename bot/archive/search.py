"""Finding games by player, event, year, result or position."""

from typing import NamedTuple

import engine
from bot.archive import game_lists, names, player_lookup, typed_line
from bot.archive.career import Career
from bot.archive.game_lists import GameLine
from bot.facts import typed
from bot.referee.context import Context, RefusalError
from bot.referee.matches.position_index import position_hash
from bot.store import Store
from bot.store.queries.archive_search import FEW, MANY, Conditions, Listed
from bot.store.rows import Person
from engine import Side

MOST_SKIPPED = 5000  # by paging; a narrower search finds the rest


class Query(NamedTuple):
    """A game must meet every part that is given."""

    player: str | None = None  # empty for the asker. Where no player has the name, an event may.
    rival: str | None = None
    event: str = ""
    game: str = ""
    years: tuple[int, int] | None = None
    winners: tuple[Side | None, ...] = ()  # None for a draw
    side: Side | None = None  # the player's, as is the next
    has_won: bool | None = None
    line: str = ""  # or a position
    page: int = 1


class Finder:
    """The club's finished games are searched too where a player is named."""

    def __init__(
        self, context: Context, asker: Person, query: Query, career: Career | None = None
    ) -> None:
        """`career` is for a player who is known already."""
        self._store, self._query, self.career = context.store, query, career
        if query.player is not None:
            try:
                self.career = player_lookup.find_career(context, asker, query.player)
            except RefusalError as refusal:
                if not (refusal.sentence.key == "history-none" and self._may_be_event()):
                    raise
                self._query = query._replace(event=query.player)
        self._against = None
        if query.rival is not None:
            self._against = player_lookup.find_career(context, asker, query.rival)

    @property
    def is_private(self) -> bool:
        """Whether the search goes through any private game."""
        return any(each.games.has_private() for each in (self.career, self._against) if each)

    def page(self, size: int) -> tuple[list[GameLine], bool]:
        """The games, the latest first, and whether there are more."""
        if (skipped := (self._query.page - 1) * size) > MOST_SKIPPED:
            raise RefusalError("find-too-far", most=MOST_SKIPPED)
        conditions, most = self._conditions(), skipped + size + 1
        if self.career:
            rivals = self._against.ids if self._against else None
            found = self.career.games.listed(conditions, most, rivals)
        else:
            found = in_archive(self._store, conditions, most)
        return game_lists.lines(self._store, found[skipped:][:size]), len(found) == most

    def _may_be_event(self) -> bool:
        query = self._query
        is_alone = (query.rival, query.side, query.has_won) == (None,) * 3 and not query.event
        return is_alone and bool(names.events(self._store, query.player or ""))

    def _conditions(self) -> Conditions:
        store, query = self._store, self._query
        events = names.events(store, query.event) if query.event else None
        if events == []:
            raise RefusalError("find-no-event", name=typed(query.event, names.LONGEST))
        winners = [side if side is None else int(side) for side in query.winners]
        wanted = Conditions(query.game, events, query.years, winners, query.side, query.has_won)
        if not query.line:
            return wanted
        kinds = self.career.games.kinds() if self.career else list(store.archive.kinds())
        games = [query.game] if query.game else kinds or engine.GAMES
        position = typed_line.read(query.line, games).final()
        return wanted._replace(game=position.game.name, position=position_hash(position))


def in_archive(store: Store, conditions: Conditions, most: int) -> list[Listed]:
    """Begins from a condition that few games meet, if there is one."""
    archive, position = store.archive, conditions.position
    numbers = archive.search.of_few_events(conditions.events) if conditions.events else None
    if numbers is None and position and archive.positions.count_common(position) <= MANY:
        numbers = archive.positions.candidates(position)
    if numbers is not None and len(numbers) <= FEW:
        return archive.search.among(numbers, conditions, most)
    games = [conditions.game] if conditions.game else archive.kinds()
    return archive.search.by_date(games, conditions._replace(numbers=numbers), most)
