"""What a list tells of each game, whether that is archived or the club's."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.archive import numbers
from bot.archive.career import player_name
from bot.store import Store
from bot.store.queries.archive_search import Listed
from engine import Game, Side, find_game
from engine.sentence import Item


class GameLine(NamedTuple):
    row: Listed
    game: Game
    players: tuple[Item, Item]
    result: str
    event: str

    @property
    def label(self) -> str:
        return numbers.written(self.row.id)

    @property
    def occasion(self) -> str:
        return ", ".join(filter(None, [self.event, self.row.date]))


def lines(store: Store, rows: Iterable[Listed]) -> list[GameLine]:
    return [_line(store, row) for row in rows]


def _line(store: Store, row: Listed) -> GameLine:
    game, winner = find_game(row.game), None if row.winner is None else Side(row.winner)
    return GameLine(
        row,
        game,
        (player_name(store, row.white), player_name(store, row.black)),
        game.score(winner) if row.decided else "*",
        store.archive.events[row.event] if row.event else "",
    )
