"""What was chosen in a position, by one player or in the whole archive, and how it scored."""

from collections import defaultdict
from heapq import nlargest
from typing import Any, NamedTuple

from bot.archive.career import Career
from bot.referee.matches.position_index import position_hash
from bot.store import Store
from bot.store.queries.archive_positions import HASH_SIZE, Total
from bot.store.queries.player_games import Choice, Score
from engine import Position, Side

MOST_CHOICES = 12


class Continuation(NamedTuple):
    turns: list[str]  # the player's, after the opponent's where that came first
    score: Score
    examples: tuple[int, ...] = ()  # archived games


class Continuations(NamedTuple):
    """With one colour."""

    total: Score
    commonest: list[Continuation]
    others: int


def choices(
    career: Career, position: Position[Any], most: int = MOST_CHOICES
) -> dict[Side, Continuations]:
    """By the player's colour."""
    wanted, mover = position_hash(position), position.side
    found: dict[int, dict[bytes, list[Choice]]] = {
        side: defaultdict(list) for side in (mover, mover.other)
    }
    for choice in career.games.choices(position.game.name, wanted, mover):
        found[choice.side][choice.following].append(choice)

    def continuations(chosen: dict[bytes, list[Choice]]) -> Continuations:
        scores = {key: Score.total(it.score for it in parts) for key, parts in chosen.items()}
        commonest = [
            Continuation(turns_along(career.store, chosen[key][0].example, wanted + key), score)
            for key, score in nlargest(most, scores.items(), key=lambda pair: pair[1])
        ]
        return Continuations(Score.total(scores.values()), commonest, len(scores) - len(commonest))

    return {Side(side): continuations(chosen) for side, chosen in found.items() if chosen}


def explore(store: Store, position: Position[Any], most: int = MOST_CHOICES) -> Continuations:
    """In the imported games, for the side to move. The total has those that ended there too."""
    wanted = position_hash(position)
    totals = store.archive.positions.totals(wanted)
    scores = {key: _score(total, position.side) for key, total in totals.items()}
    moves = [key for key in scores if key]
    commonest = []
    for key in nlargest(most, moves, key=scores.__getitem__):
        examples = tuple(reversed(totals[key].examples))
        turns = turns_along(store, -examples[0], wanted + key)
        commonest.append(Continuation(turns, scores[key], examples))
    return Continuations(Score.total(scores.values()), commonest, len(moves) - len(commonest))


def turns_along(store: Store, game: int, hashes: bytes) -> list[str]:
    """The turns by which a game went through some positions, one after the other."""
    turns, index = store.archive.turns_and_index(game)
    first = index.index(hashes) // HASH_SIZE
    return list(turns[first : first + len(hashes) // HASH_SIZE - 1])


def _score(total: Total, side: Side) -> Score:
    wins = total.white_won, total.black_won
    return Score(total.games, wins[side], total.drawn, wins[side.other])
