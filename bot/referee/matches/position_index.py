"""A game's position index: a short hash of each of its positions, in order, in one blob.

A position can then be found in a player's games, by whatever order of moves it was reached,
and so can what came next, with neither a replay nor a row for every turn.
"""

from collections.abc import Iterable
from typing import Any
from zlib import crc32

from bot.store import Store
from bot.store.queries.archive_positions import HASH_SIZE
from bot.store.rows import Match
from engine import Game, Position

_PRIME = 0xFD5A3C96E1C3  # just under 256 ** HASH_SIZE, and with no pattern in its bits
_SPREAD = 0x9E3779B97F4A  # so that positions that differ little differ in every byte


def position_hash(position: Position[Any]) -> bytes:
    return index_of(position.game, [position])


def index_of(game: Game, positions: Iterable[Position[Any]]) -> bytes:
    salt = crc32(game.name.encode())  # two games may have the same board
    return b"".join(
        [
            ((it.as_number() * _SPREAD + salt) % _PRIME).to_bytes(HASH_SIZE, "little")
            for it in positions
        ]
    )


def of_match(store: Store, match: Match) -> bytes:
    game, texts = match.game, [*(turn.before for turn in store.turns.of(match.id)), match.current]
    return index_of(game, map(game.position, texts))


def save(store: Store, match: Match) -> None:
    """Index a match that has ended. The index holds no name or result that could go stale."""
    store.matches.save_position_index(match.id, of_match(store, match))
