"""A player's results: in each game, against each opponent, and of late."""

from collections import defaultdict
from collections.abc import Iterable
from heapq import nlargest
from typing import NamedTuple

from bot.archive.career import Career, Score, opponent_name
from bot.store.queries.archive import Played
from engine import Side
from engine.sentence import Item

RIVALS = 5
RECENT = 8


class History(NamedTuple):
    results: dict[str, dict[Side, Score]]  # by game, the most played first
    total: Score
    imported: int
    head_to_head: Score
    rivals: list[tuple[Item, Score]]
    recent: list[tuple[Item, Played]]  # each with the opponent's name
    private: bool


def history(career: Career, against: Career) -> History:
    games = career.games.all()
    by_seat, by_opponent = defaultdict(list), defaultdict(list)
    for played in games:
        by_seat[played.game, played.side].append(played)
        by_opponent[played.opponent].append(played)

    results: dict[str, dict[Side, Score]] = defaultdict(dict)
    for (game, side), own in sorted(by_seat.items(), key=lambda seat: -len(seat[1])):
        results[game][Side(side)] = _score(own)
    met = [played for rival in against.ids for played in by_opponent.pop(rival, ())]
    by_opponent.pop(None, None)
    store = career.store
    return History(
        results,
        total=_score(games),
        imported=sum(played.id < 0 for played in games),
        head_to_head=_score(met),
        rivals=[
            (opponent_name(store, own[0].opponent), _score(own))
            for own in nlargest(RIVALS, by_opponent.values(), key=len)
        ],
        recent=[(opponent_name(store, each.opponent), each) for each in nlargest(RECENT, games)],
        private=any(played.private for played in games),
    )


def _score(games: Iterable[Played]) -> Score:
    return Score.of(played.result for played in games)
