"""A game's position index: a short hash of each of its positions, in order, in one blob.

A position can then be found in a player's games, by whatever order of moves it was reached,
and so can what came next, with neither a replay nor a row for every turn.
"""

from collections.abc import Iterable
from hashlib import blake2b
from typing import Any

from bot.store import Store
from bot.store.rows import Match
from engine import Position

HASH_SIZE = 6  # bytes: a search of 10,000 games meets a false hit once in some 40 million times


def position_hash(position: Position[Any]) -> bytes:
    return blake2b(str(position).encode(), digest_size=HASH_SIZE).digest()


def index_of(positions: Iterable[Position[Any]]) -> bytes:
    return b"".join(map(position_hash, positions))


def save(store: Store, match: Match) -> None:
    """Index a match that has ended. The index holds no name or result that could go stale."""
    texts = [*(turn.before for turn in store.turns.of(match.id)), match.current]
    store.matches.save_position_index(match.id, index_of(map(match.game.position, texts)))
