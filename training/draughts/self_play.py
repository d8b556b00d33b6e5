"""Games of the computer against itself, as examples to learn from."""

import math
from random import Random
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from engine.draughts.computer.alpha_beta import DECIDED, AlphaBeta
from engine.draughts.computer.evaluation import LOGIT
from engine.draughts.computer.search import DEEPEST, Search
from engine.draughts.game import Draughts
from engine.draughts.position import DraughtsPosition
from engine.draughts.rules.move import Move

CERTAIN: Final = 1 << 20  # the target of a position that is won

_LAMBDA: Final = 0.9  # how much of a position's target comes from the next one's
_EXPLORATION: Final = 0.05  # the chance of a move at random, which shows what good play avoids
_BLUNDERS: Final = 0.1  # the share of those that may throw away more than the next line allows
_PLAUSIBLE: Final = LOGIT * 2 // 5
_MOST_KING_TURNS: Final = 20  # turns by kings alone, after which a game counts as drawn
_RESIGNING: Final = 7 * LOGIT // 2  # the lead at which most games are given up


def play(game: Draughts, tree: AlphaBeta, games: int, nodes: int, random: Random) -> vec[i64]:
    """Four numbers for each quiet position: own, other, kings, and twice the target plus the side.

    The target is the score that the side to move can expect, by TD(lambda), out of CERTAIN.
    """
    examples = vec[i64]()
    for _ in range(games):
        history, target = _one_game(game, tree, nodes, random)
        for position, expected, was_best in reversed(history):
            target = expected + _LAMBDA * (target - expected) if was_best else expected
            if not position.routes() and not position.is_attacked():
                score = 1 - target if position.side else target
                examples = append(append(examples, position.own), position.other)
                examples = append(examples, position.kings)
                examples = append(examples, 2 * int(score * CERTAIN) + position.side)
    return examples


def _one_game(
    game: Draughts, tree: AlphaBeta, nodes: int, random: Random
) -> tuple[list[tuple[DraughtsPosition, float, bool]], float]:
    """The positions, each with White's chance and whether the best move followed; the result."""
    position, opening = game.position(), random.randint(2, game.size + 4)
    decisive = _RESIGNING if random.random() < 0.8 else DECIDED
    history: list[tuple[DraughtsPosition, float, bool]] = []
    while len(position.run) < _MOST_KING_TURNS and (moves := position.turns()):
        move = moves[0]
        opening -= 1
        if len(moves) > 1:
            search = Search(position, tree, math.inf, DEEPEST, nodes if opening < 0 else 1)
            best = search.best(moves)
            if opening >= 0 or random.random() < _EXPLORATION:
                move = _at_random(search, moves, random)
            else:
                move = best
            worth = -search.worth if position.side else search.worth
            expected = 0.5 + math.tanh(worth / LOGIT / 2) / 2
            if opening < 0:
                history.append((position, expected, move is best))
            if abs(worth) > decisive or search.depth == DEEPEST:
                return history, expected
        position = position.play(move)
    outcome = position.outcome()
    return history, 0.5 if outcome is None or outcome.winner is None else 1.0 - outcome.winner


def _at_random(search: Search, moves: list[Move], random: Random) -> Move:
    """Most often a plausible move, since a game that is decided early teaches little."""
    least = search.worth - _PLAUSIBLE
    for move in random.sample(moves, len(moves)):
        if (
            random.random() < _BLUNDERS
            or search.value(move, search.depth, least, least + 1) > least
        ):
            break
    return move
