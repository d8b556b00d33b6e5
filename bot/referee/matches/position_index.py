"""A game's trail: a short mark for each of its positions, in order, in one blob.

A position can then be found in a player's games, by whatever order of moves it was reached,
and so can what came next, with neither a replay nor a row for every turn.
"""

from collections.abc import Iterable
from hashlib import blake2b
from typing import Any

from bot.store import Store
from bot.store.rows import Match
from engine import Position

MARK = 6  # bytes: a search of 10,000 games meets a false mark once in some 40 million times


def mark(position: Position[Any]) -> bytes:
    return blake2b(str(position).encode(), digest_size=MARK).digest()


def index_of(positions: Iterable[Position[Any]]) -> bytes:
    return b"".join(map(mark, positions))


def save(store: Store, match: Match) -> None:
    """Keep the trail of a match that has ended. It holds no name or result that could go stale."""
    rows = store.db.execute("select before from turns where match = ? order by number", [match.id])
    positions = map(match.game.position, [*(before for (before,) in rows), match.current])
    store.db.execute(
        "insert or replace into position_index values (?, ?)", [match.id, index_of(positions)]
    )
