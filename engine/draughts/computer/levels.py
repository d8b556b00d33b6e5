"""How each level picks its move."""

import threading
from functools import lru_cache
from random import Random
from typing import NamedTuple

from engine.draughts.computer.alpha_beta import AlphaBeta
from engine.draughts.computer.search import DEEPEST, Search
from engine.draughts.computer.weights import learnt
from engine.draughts.endgames import shipped_tables
from engine.draughts.position import DraughtsPosition
from engine.draughts.rules.move import Move
from engine.draughts.rules.ruleset import Ruleset
from engine.game import Roll


class Level(NamedTuple):
    depth: int  # in turns
    oversight: float  # the chance that it does not notice a given move of its own


_MOST_KEPT = 3  # games, each of which takes about 17 MB
_LEVELS = (  # in the order of a game's `levels`
    Level(1, 0.9),
    Level(1, 0.79),
    Level(1, 0.6),
    Level(1, 0.24),
    Level(2, 0.15),
    Level(3, 0.0),
    Level(5, 0.0),
    Level(9, 0.0),
    Level(DEEPEST, 0.0),
)


def choose(
    position: DraughtsPosition, dice: Roll, seconds: float, level: str, random: Random
) -> Move:
    game = position.game
    depth, oversight = _LEVELS[game.levels.index(level)]
    first, *rest = random.sample(moves := position.moves(), len(moves))
    noticed = [move for move in rest if random.random() >= oversight]
    if not noticed:
        return first
    # A lower level has no endgame tables, and remembers no deeper search.
    tree = kept_tree(game) if level == "hard" else AlphaBeta(game, learnt(game.name), None, 14)
    return Search(position, tree, seconds, depth).best([first, *noticed])


def kept_tree(game: Ruleset) -> AlphaBeta:
    """This thread's search at full strength. Its table lasts from move to move."""
    return _kept_tree(game, threading.get_ident())


@lru_cache(maxsize=_MOST_KEPT)
def _kept_tree(game: Ruleset, thread: int) -> AlphaBeta:
    return AlphaBeta(game, learnt(game.name), shipped_tables(game), 20)
