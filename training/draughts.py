"""Learn the weights of a draughts evaluation by self-play, starting from a count of pieces.

Each round plays games with the weights so far, and fits new ones to how those games went.
Searches stop at a depth and not at a time, so the seed decides everything. Use a compiled build.
"""

import argparse
import math
import zlib
from array import array
from collections.abc import Iterator
from itertools import chain
from random import Random

import numpy as np
from numpy.typing import NDArray

from engine.draughts import GAMES, Draughts, DraughtsPosition
from engine.draughts.computer.evaluation import (
    HALF,
    MAN,
    WAYS,
    WINDOWS,
    Evaluation,
    blank,
    weights_file,
)
from engine.draughts.computer.search import DECIDED, Search
from engine.draughts.rules.board import split

Floats = NDArray[np.float32]

# Games and their depth. The small board has fewer weights to learn, and plays a third as many.
ROUNDS = ((1_500, 1), (3_000, 1), (6_000, 1), (9_000, 2), (12_000, 2))
REPLAY_ROUNDS = 2  # rounds
LAMBDA = 0.85  # how much of a position's target comes from the next one's
EXPLORATION = 0.02  # the chance of a move at random, which shows what good play avoids
MOST_KING_TURNS = 8  # turns by kings alone, after which a game is judged
SLOPE = 1.5 / MAN  # from worth to the log-odds of winning, before any is measured
WIDTH = 32  # the most weights that a position may use
BATCH, EPOCHS, RATE, FIRST_ACCUMULATOR = 2048, 5, 0.08, 40.0


def adjudicate(position: DraughtsPosition) -> float:
    """White's score. A shallow search cannot finish off a king, so a big enough lead wins."""
    if outcome := position.outcome():
        return 0.5 if outcome.winner is None else 1.0 - outcome.winner
    game = position.game
    lead = position.own.bit_count() - position.other.bit_count()
    enough = game.size // 2 - 2 if game.generator.kings_fly else 1
    return 0.5 if abs(lead) < enough else float((lead > 0) != bool(position.side))


def self_play(
    game: Draughts, evaluation: Evaluation, slope: float, depth: int, random: Random
) -> Iterator[tuple[DraughtsPosition, float]]:
    """The quiet positions of one game, each with White's expected score."""
    position, opening = game.position(), random.randint(2, game.size)
    history: list[tuple[DraughtsPosition, float, bool]] = []
    while len(position.run) < MOST_KING_TURNS and (moves := position.turns()):
        move = best = random.choice(moves)
        opening -= 1
        if opening < 0 and len(moves) > 1:
            search = Search(position, evaluation, math.inf, depth)
            best = search.best(moves)
            move = move if random.random() < EXPLORATION else best
            worth = -search.worth if position.side else search.worth
            history.append((position, 0.5 + math.tanh(slope * worth / 2) / 2, move == best))
            if abs(worth) > DECIDED:
                target = float(worth > 0)
                break
        position = position.play(move)
    else:
        target = adjudicate(position)
    for position, expected, was_best in reversed(history):
        target = expected + LAMBDA * (target - expected) if was_best else expected
        if not position.routes() and not position.is_attacked():
            yield position, target


class Examples:
    """Positions as the weights that they use, each also turned round with the colours swapped."""

    def __init__(self, game: Draughts, played: Iterator[tuple[DraughtsPosition, float]]) -> None:
        weights = blank(game)
        evaluation, bits = Evaluation(game, weights), game.board.everywhere.bit_length()
        used, stages, targets = array("i"), array("f"), array("f")
        for position, target in played:
            pieces = (position.own, position.other, position.kings)
            own, other, kings = (int(f"{squares:0{bits}b}"[::-1], 2) for squares in pieces)
            views = ((*pieces, position.side), (own, other, kings, position.side.other))
            for view, score in zip(views, (target, 1 - target), strict=True):
                seen: list[int] = []
                evaluation.seen = seen
                evaluation.worth(*view)
                if len(seen) <= WIDTH:
                    used.extend(seen + [len(weights)] * (WIDTH - len(seen)))
                    stages.append(((own | other) & ~kings).bit_count() / game.board.army - 1)
                    targets.append(score)
        self.used = np.array(used).reshape(-1, 2, WIDTH)
        self.stages = np.array(stages).reshape(-1, 2)  # from -1 with no men to 1 with all
        self.targets = np.array(targets).reshape(-1, 2)


def fit(game: Draughts, rounds: list[Examples], seed: int) -> Floats:
    """Logistic regression by Adagrad. Gives each weight's mean, and its trend with the stage.

    A window's weight is the sum of its own part and parts for its halves and their squares,
    so that a window that is seldom seen is judged by its likeness to others.
    """
    used = np.concatenate([examples.used for examples in rounds])
    stages = np.concatenate([examples.stages for examples in rounds])
    targets = np.concatenate([examples.targets for examples in rounds])
    counted = np.array([*blank(game), 0]) / (HALF + 1) * SLOPE
    weights = np.array([counted, 0 * counted], np.float32)
    squares = np.array(
        [[way // 3**at % 3 == man for way in range(WAYS)] for at in range(4) for man in (1, 2)],
        np.float32,
    )
    windows = weights[:, WINDOWS:-1].reshape(2, -1, WAYS, WAYS)
    sums: dict[str, Floats] = {}

    def step(part: str, gradient: Floats) -> Floats:
        sums[part] = sums.get(part, np.float32(FIRST_ACCUMULATOR)) + gradient**2
        change: Floats = rate * gradient / np.sqrt(sums[part])
        return change

    shuffler = np.random.default_rng(seed)
    for epoch in range(EPOCHS):
        rate = np.float32(RATE * (1 - epoch / EPOCHS))
        for batch in np.array_split(shuffler.permutation(len(used)), len(used) // BATCH + 1):
            rows, stage = used[batch].reshape(-1, WIDTH).astype(np.intp), stages[batch].ravel()
            odds = weights[0][rows].sum(1) + stage * weights[1][rows].sum(1)
            error = 0.5 + np.tanh(odds / 2) / 2 - targets[batch].ravel()
            gradient = np.array(
                [
                    np.bincount(rows.ravel(), errors.repeat(WIDTH), len(counted))
                    for errors in (error, error * stage)
                ],
                np.float32,
            )
            gradient[:, -1] = 0  # the place that pads a row
            weights -= step("whole", gradient)
            for axis in (2, 3):
                half = gradient[:, WINDOWS:-1].reshape(windows.shape).sum(axis)
                change = step(f"half {axis}", half)
                change += step(f"squares {axis}", half @ squares.T) @ squares
                windows -= np.expand_dims(change, axis)
    return weights[:, :-1]


def pack(weights: Floats, slope: float) -> list[int]:
    mean, trend = weights / slope
    packed: list[int] = (
        np.rint(mean + trend).astype(int) * HALF + np.rint(mean - trend).astype(int)
    ).tolist()
    return packed


def man_worth(game: Draughts, evaluation: Evaluation, random: Random) -> float:
    """What it costs, on average, to lose a man from a position with no kings."""
    costs = []
    for _ in range(100):
        for position, _ in self_play(game, evaluation, SLOPE, 2, random):
            own, other, side = position.own, position.other, position.side
            if not position.kings:
                without = evaluation.worth(own ^ random.choice(split(own)), other, 0, side)
                costs.append(evaluation.worth(own, other, 0, side) - without)
    return sum(costs) / len(costs)


def learn(game: Draughts, seed: int) -> Iterator[list[int]]:
    """The weights after each round."""
    random, weights, slope = Random(seed), blank(game), SLOPE
    rounds: list[Examples] = []
    for games, depth in ROUNDS:
        evaluation = Evaluation(game, weights)
        played = chain.from_iterable(
            self_play(game, evaluation, slope, depth, random)
            for _ in range(games if game.size == 10 else games // 3)
        )
        rounds = [*rounds, Examples(game, played)][-REPLAY_ROUNDS:]
        fitted = fit(game, rounds, seed)
        slope *= man_worth(game, Evaluation(game, pack(fitted, slope)), random) / MAN
        yield (weights := pack(fitted, slope))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    game = GAMES[options.game]
    for number, weights in enumerate(learn(game, options.seed), 1):
        weights_file(game).write_bytes(zlib.compress(np.array(weights, "<i4").tobytes(), 9))
        print(f"Round {number} of {len(ROUNDS)} is in {weights_file(game)}", flush=True)


if __name__ == "__main__":
    main()
