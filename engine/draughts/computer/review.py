"""The computer's opinion of a move that was played."""

import math
from contextlib import suppress

from engine.computer import Appraisal
from engine.draughts.computer.evaluation import LOGIT
from engine.draughts.computer.levels import kept_tree
from engine.draughts.computer.search import Search
from engine.draughts.computer.weights import learnt
from engine.draughts.position import DraughtsPosition
from engine.draughts.rules.move import Move
from engine.game import Roll

UNIT = "men"
NOISE = 0.25
_DECISIVE_LEAD = 6  # men. A win adds nothing to it, so that a slower win is not called a mistake.


def appraise(position: DraughtsPosition, turn: Move, dice: Roll, seconds: float) -> Appraisal:
    """Both moves are valued at the same depth, and the one that was played wins a tie."""
    moves = [turn, *(move for move in position.moves() if move != turn)]
    man = learnt(position.game.name).man
    search = Search(position, kept_tree(position.game), seconds if len(moves) > 1 else 0)
    best, most, played = turn, 0, 0
    with suppress(TimeoutError):
        while search.can_deepen():
            search.deepen(moves)
            played = search.worth if moves[0] == turn else search.value(turn, search.depth)
            best, most = moves[0], search.worth
    most_men, men = (max(-_DECISIVE_LEAD, min(it / man, _DECISIVE_LEAD)) for it in (most, played))
    chance = (1 + math.tanh(played / LOGIT / 2)) / 2
    return Appraisal(best if most_men > men else turn, max(0, most_men - men), 0.0, chance)
