"""Train the Chebache network by self-play, and write the weights that the engine ships.

OPENBLAS_NUM_THREADS=1 python -m training.chebache --game chebache
"""

import argparse
from collections import deque
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np

from engine.chebache import GAMES, ChebachePosition
from engine.chebache.computer.features import Cells, Floats, cells_of, features
from engine.chebache.computer.network import FOLDER, Network, chances
from engine.chebache.rules.board import Board, flip, is_over
from engine.chebache.rules.generator import results
from engine.chebache.rules.stacks import MAN

SEED = 1
ROUNDS = {"chebache": 60, "chebache-basic": 30}
HIDDEN = (128, 32)
GAMES_A_ROUND = 100
LONGEST_GAME = 300  # turns
EXPLORATION = 0.04  # the share of turns drawn by lot, to meet the positions that people get into
REPLAY_ROUNDS = 40  # the latest rounds, whose games are trained on
BATCHES_A_ROUND = 300
BATCH_SIZE = 256
LAMBDA = 0.6  # how much of a board's target comes from beyond the next turn
FIRST_RATE = 1.5e-3
WEIGHT_DECAY = 0.1

LOST: Board = MAN  # stands for a trapped King: the opponent has nothing left to bring home

# Boards in a row, each the result of the best known reply to the one before.
Line = list[Board]


def self_play(network: Network, outset: ChebachePosition, random: Random) -> Iterator[Line]:
    """One game. A turn drawn by lot begins a new line, so that it is not held against the last."""
    board = outset.board
    line: Line = []
    for _ in range(LONGEST_GAME):
        roll = random.randint(1, 6), random.randint(1, 6)
        # Sorted, so that the weights do not depend on the order in which the rules find turns.
        boards = sorted(results(board, roll, outset.basic)) or [LOST]
        line.append(boards[network.scores(boards).argmax()])
        if is_over(line[-1]):
            break
        if random.random() < EXPLORATION:
            yield line
            line = [random.choice(boards)]
        board = flip(line[-1])
    yield line


def examples(network: Network, lines: list[Line]) -> tuple[Cells, Floats]:
    """Every board that was replied to, and its chance of winning by TD(lambda)."""
    guesses = chances(network.scores([board for line in lines for board in line])).tolist()
    boards, targets = [], []
    for line in reversed(lines):
        guess = target = guesses.pop()
        for board in reversed(line[:-1]):
            target = 1 - (LAMBDA * target + (1 - LAMBDA) * guess)
            guess = guesses.pop()
            boards.append(board)
            targets.append(target)
    return cells_of(boards), np.array(targets, np.float32)


def gradients(network: Network, cells: Cells, targets: Floats) -> list[Floats]:
    """Of the mean cross-entropy, for each layer."""
    scores, inputs = network.forward(cells)
    error = (chances(scores) - targets)[:, np.newaxis] / len(targets)
    found: list[Floats] = []
    for layer, fed in zip(reversed(network.layers), reversed(inputs), strict=True):
        found.insert(0, np.vstack([fed.T @ error, error.sum(axis=0)]))
        if fed is not inputs[0]:
            error = error @ layer[:-1].T * (fed > 0)
    return found


class Adam:
    def __init__(self, network: Network) -> None:
        self.states = [(layer, layer * 0, layer * 0) for layer in network.layers]

    def descend(self, slopes: list[Floats], rate: float) -> None:
        for (layer, mean, square), slope in zip(self.states, slopes, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            layer -= rate * (mean / (np.sqrt(square) + 1e-7) + WEIGHT_DECAY * layer)


def untrained(outset: ChebachePosition, generator: np.random.Generator) -> Network:
    sizes = (features(cells_of([outset.board])).size, *HIDDEN, 1)
    layers = [
        generator.standard_normal((inputs + 1, outputs), np.float32) / inputs**0.5
        for inputs, outputs in pairwise(sizes)
    ]
    layers[-1] *= 0  # so that the first games are a plain race
    return Network(layers)


def train(game: str, rounds: int, seed: int) -> Network:
    random, generator = Random(seed), np.random.default_rng(seed)
    outset = GAMES[game].position()
    network = untrained(outset, generator)
    adam = Adam(network)
    memory: deque[list[Line]] = deque(maxlen=REPLAY_ROUNDS)
    for done in range(rounds):
        memory.append(
            [line for _ in range(GAMES_A_ROUND) for line in self_play(network, outset, random)]
        )
        cells, targets = examples(network, [line for lines in memory for line in lines])
        rate = FIRST_RATE * (1 - done / rounds)
        for chosen in generator.integers(len(targets), size=(BATCHES_A_ROUND, BATCH_SIZE)):
            adam.descend(gradients(network, cells.take(chosen, axis=-1), targets[chosen]), rate)
        turns = sum(map(len, memory[-1])) / GAMES_A_ROUND
        print(f"Round {done + 1} of {rounds}: about {turns:.0f} turns a game", flush=True)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default="chebache")
    parser.add_argument("--rounds", type=int, help=f"each of {GAMES_A_ROUND} games")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--folder", type=Path, default=FOLDER)
    options = parser.parse_args()
    network = train(options.game, options.rounds or ROUNDS[options.game], options.seed)
    layers = [layer.astype(np.float16) for layer in network.layers]
    np.savez(options.folder / f"{options.game}.npz", *layers)


if __name__ == "__main__":
    main()
