"""A player's results: in each game, against each opponent, and of late."""

from collections import defaultdict
from typing import NamedTuple

from bot.archive.career import Career, player_name
from bot.store.queries.archive_search import Conditions, Listed
from bot.store.queries.player_games import Score
from engine import Side
from engine.sentence import Item

RIVALS = 5
RECENT = 8


class Summary(NamedTuple):
    results: dict[str, dict[Side, Score]]  # by game, the most played first
    total: Score
    imported: int
    private: bool


class History(NamedTuple):
    summary: Summary
    head_to_head: Score
    rivals: list[tuple[Item, Score]]
    recent: list[Listed]


def summary(career: Career) -> Summary:
    parts = sorted(career.games.results(), key=lambda part: -part.score.games)
    results: dict[str, dict[Side, Score]] = defaultdict(dict)
    for game, side, _, _, score in parts:
        results[game][Side(side)] = Score.total([score, results[game].get(Side(side), Score())])
    return Summary(
        results,
        total=Score.total(part.score for part in parts),
        imported=sum(part.score.games for part in parts if part.imported),
        private=any(part.private for part in parts),
    )


def history(career: Career, against: Career) -> History:
    games = career.games
    most_met = games.most_met(RIVALS + len(against.ids))
    rivals = [id for id in most_met if id not in against.ids][:RIVALS]
    scores = games.scores_against([*against.ids, *rivals])
    return History(
        summary(career),
        head_to_head=Score.total(scores[id] for id in against.ids),
        rivals=[(player_name(career.store, id), scores[id]) for id in rivals],
        recent=games.listed(Conditions(), RECENT),
    )
