"""The computer's choice of a move, and its opinion of one that was played."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from engine.computer import Appraisal
from engine.draughts.computer.evaluation import MAN, Evaluation, learnt
from engine.draughts.computer.search import DEEPEST, Search
from engine.draughts.position import DraughtsPosition
from engine.draughts.rules.move import Move
from engine.game import Roll

UNIT = "men"
NOISE = 0.25
_DECISIVE_LEAD = (
    6 * MAN
)  # a lead that a win adds nothing to, so that a slower win is not called a mistake


class Level(NamedTuple):
    depth: int  # in turns
    oversight: float  # the chance that it does not notice a given move of its own


_LEVELS = {"easy": Level(1, 0.9), "normal": Level(2, 0.15), "hard": Level(DEEPEST, 0.0)}


def choose(
    position: DraughtsPosition, dice: Roll, seconds: float, level: str, random: Random
) -> Move:
    depth, oversight = _LEVELS[level]
    first, *rest = random.sample(moves := position.moves(), len(moves))
    noticed = [move for move in rest if random.random() >= oversight]
    return _search(position, seconds, depth).best([first, *noticed]) if noticed else first


def appraise(position: DraughtsPosition, turn: Move, dice: Roll, seconds: float) -> Appraisal:
    """Both moves are valued at the same depth, and the one that was played wins a tie."""
    moves = [turn, *(move for move in position.moves() if move != turn)]
    appraisal = Appraisal(turn, 0.0, 0.0, 0.5)
    if len(moves) == 1:
        return appraisal
    search = _search(position, seconds, DEEPEST)
    with suppress(TimeoutError):
        while search.can_deepen():
            search.deepen(moves)
            played = search.worth if moves[0] == turn else search.value(turn, search.depth)
            cost = max(0, _capped(search.worth) - _capped(played))
            appraisal = Appraisal(
                moves[0] if cost else turn, cost / MAN, 0.0, 1 / (1 + 4 ** (-_capped(played) / MAN))
            )
    return appraisal


def _search(position: DraughtsPosition, seconds: float, depth: int) -> Search:
    return Search(position, Evaluation(position.game, learnt(position.game)), seconds, depth)


def _capped(worth: int) -> int:
    return max(-_DECISIVE_LEAD, min(worth, _DECISIVE_LEAD))
