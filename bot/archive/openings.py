"""What a player chose in a position, and how it scored."""

from collections import defaultdict
from heapq import nlargest
from itertools import chain
from typing import Any, NamedTuple

from bot.archive.career import Career, Score
from bot.referee.matches.position_index import HASH_SIZE, position_hash
from engine import Position, Side

MOST_CHOICES = 12


class Continuation(NamedTuple):
    turns: list[str]  # the player's, after the opponent's where that came first
    score: Score


class Continuations(NamedTuple):
    """With one colour."""

    total: Score
    commonest: list[Continuation]
    others: int


def choices(career: Career, position: Position[Any]) -> dict[Side, Continuations]:
    """By the player's colour."""
    wanted, mover = position_hash(position), position.side
    # A choice is known by the hashes that follow: one if the player is to move, and otherwise two.
    results: dict[int, dict[bytes, list[str]]] = {
        side: defaultdict(list) for side in (mover, mover.other)
    }
    examples = {}
    for id, side, result, index in career.games.indexed(position.game.name):
        at = index.find(wanted) + HASH_SIZE if index else 0
        end = at + (HASH_SIZE if side == mover else 2 * HASH_SIZE)
        if index and at >= HASH_SIZE and end <= len(index):
            results[side][index[at:end]].append(result)
            examples[index[at:end]] = id, at // HASH_SIZE - 1

    def spelt(hashes: bytes) -> list[str]:
        id, first = examples[hashes]
        turns = range(first, first + len(hashes) // HASH_SIZE)
        return [career.store.archive.turn_text(id, turn) for turn in turns]

    return {
        Side(side): Continuations(
            Score.of(chain.from_iterable(chosen.values())),
            [
                Continuation(spelt(hashes), Score.of(each))
                for hashes, each in nlargest(MOST_CHOICES, chosen.items(), key=lambda c: len(c[1]))
            ],
            others=max(len(chosen) - MOST_CHOICES, 0),
        )
        for side, chosen in results.items()
        if chosen
    }
