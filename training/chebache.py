"""Train the Chebache networks by self-play, and write the weights that the engine ships.

OPENBLAS_NUM_THREADS=1 python -m training.chebache --game chebache
"""

import argparse
import gc
from collections import deque
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.chebache import GAMES, ChebachePosition
from engine.chebache.computer.features import Cells, Features, Floats, cells_of
from engine.chebache.computer.network import FOLDER, SHORTLIST, Network, Networks, chances, joint
from engine.chebache.rules.board import THEIRS, Board, board_of, flip, is_over
from engine.chebache.rules.generator import results
from engine.chebache.rules.stacks import MAN
from training.chebache_descent import Descent

SEED = 1
ROUNDS = {"chebache": 360, "chebache-basic": 150}
LARGE = (192, 64, 32)  # hidden units
SMALL = (32, 16)
GAMES_A_ROUND = 50
GAMES_AT_ONCE = 64
LONGEST_GAME = 300  # turns

WEIGHED = 12  # a shortlist, and turns drawn by lot to show the small network what it overlooks
TEMPERATURE = 0.1  # the difference in score at which the small network begins to care
SMALL_RATE = 2e-3

# The shares of turns drawn by lot from the shortlist, to try what is nearly best, and from all
# turns, to meet the positions that people get into.
NEAR_EXPLORATION = 0.12
WIDE_EXPLORATION = 0.04

REMEMBERED_ROUNDS = 400
REPLAYED_ROUNDS = 4  # drawn from those, to be learnt from along with the latest
BATCH_SIZE = 1024
LAMBDA = 0.5  # how much of a board's target comes from beyond the next turn
LARGE_RATE = 1.5e-3
SLOWING = 0.4  # over this last share of the rounds, the rates fall to nought

# Stands for a trapped King: the opponent has nothing left to bring home.
LOST = board_of(bytes([MAN]).ljust(THEIRS, b"\0"), bytes(THEIRS - 1) + bytes([12 * MAN]))

# Boards in a row, each the result of the best known reply to the one before.
Line = list[Board]


class Round(NamedTuple):
    """Lines laid end to end."""

    cells: Cells
    replied: NDArray[np.bool_]  # false for the last board of each line


class Table:
    """A game in progress."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.line: Line = []
        self.turns = 0


class SelfPlay:
    """Plays many games in step, so that the networks get large batches.

    The small network learns here, to prefer the turns that the large one prefers.
    """

    def __init__(self, networks: Networks, outset: ChebachePosition, random: Random) -> None:
        self._networks = networks
        self._outset = outset
        self._random = random
        self._descent = Descent(networks.small)
        self._tables = [Table(outset.board) for _ in range(GAMES_AT_ONCE)]

    def lines(self, games: int, rate: float) -> list[Line]:
        """Play on until so many games have ended."""
        lines: list[Line] = []
        while games > 0:
            for index, (weighed, best) in enumerate(self._weigh_turns(rate)):
                table = self._tables[index]
                table.line.append(best)
                table.turns += 1
                if is_over(best) or table.turns == LONGEST_GAME:
                    lines.append(table.line)
                    self._tables[index] = Table(self._outset.board)
                    games -= 1
                    continue
                if (tried := self._explored(weighed) or best) != best:
                    lines.append(table.line)  # so that it is not held against the turn before
                    table.line = [tried]
                table.board = flip(table.line[-1])
        return lines

    def _explored(self, weighed: list[Board]) -> Board | None:
        lot = self._random.random()
        if lot < WIDE_EXPLORATION:
            return weighed[-1]
        return self._random.choice(weighed[:SHORTLIST]) if lot > 1 - NEAR_EXPLORATION else None

    def _weigh_turns(self, rate: float) -> list[tuple[list[Board], Board]]:
        """Roll at each table. Gives the results that both networks scored, and the best."""
        random, (large, small) = self._random, self._networks
        choices = [
            results(table.board, (random.randint(1, 6), random.randint(1, 6)), self._outset.basic)
            or [LOST]
            for table in self._tables
        ]
        weighed = self._networks.shortlists(choices)
        for boards, choice in zip(weighed, choices, strict=True):
            boards += random.choices(choice, k=WEIGHED - len(boards))
        cells = cells_of([board for boards in weighed for board in boards])
        scores = large.scores(cells).reshape(-1, WEIGHED)
        guesses, fed = small.forward(cells)
        guesses = guesses.reshape(-1, WEIGHED)
        errors = _preferences(guesses) - _preferences(scores)
        self._descent.step(fed, errors.ravel(), rate)
        favourites = joint(scores, guesses).argmax(axis=1)
        return [(row, row[best]) for row, best in zip(weighed, favourites, strict=True)]


def _preferences(scores: Floats) -> Floats:
    """Each row of scores as shares that add up to 1."""
    powers = np.exp(np.maximum((scores - scores.max(axis=1, keepdims=True)) / TEMPERATURE, -20))
    shares: Floats = powers / powers.sum(axis=1, keepdims=True)
    return shares


def round_of(lines: list[Line]) -> Round:
    replied = [later > 0 for line in lines for later in reversed(range(len(line)))]
    return Round(cells_of([board for line in lines for board in line]), np.array(replied))


def examples(network: Network, rounds: list[Round]) -> tuple[Cells, Floats]:
    """Every board that was replied to, and its chance of winning by TD(lambda)."""
    cells = np.concatenate([played.cells for played in rounds], axis=-1)
    replied = np.concatenate([played.replied for played in rounds])
    targets = guesses = chances(network.scores(cells))
    for _ in range(20):  # each pass looks one turn further
        replies = np.roll(LAMBDA * targets + (1 - LAMBDA) * guesses, -1)
        targets = np.where(replied, 1 - replies, guesses)
    return cells.compress(replied, axis=-1), targets[replied]


def untrained(outset: ChebachePosition, generator: np.random.Generator) -> Networks:
    def network(inputs: Callable[[Features], Floats], hidden: tuple[int, ...]) -> Network:
        sizes = (inputs(Features(cells_of([outset.board]))).size, *hidden, 1)
        layers = [
            generator.standard_normal((units, fed + 1), np.float32) / fed**0.5
            for fed, units in pairwise(sizes)
        ]
        layers[-1] *= 0  # so that the first games are a plain race
        return Network(inputs, layers)

    return Networks(network(Features.all, LARGE), network(Features.few, SMALL))


def train(game: str, rounds: int, seed: int) -> Networks:
    random, generator = Random(seed), np.random.default_rng(seed)
    outset = GAMES[game].position()
    networks = untrained(outset, generator)
    self_play, descent = SelfPlay(networks, outset, random), Descent(networks.large)
    memory: deque[Round] = deque(maxlen=REMEMBERED_ROUNDS)
    for done in range(rounds):
        pace = min(1, (1 - done / rounds) / SLOWING)
        memory.append(round_of(self_play.lines(GAMES_A_ROUND, SMALL_RATE * pace)))
        recent = list(memory)[-(done // 2 + 1) :]  # the first games are soon out of date
        replayed = random.choices(recent, k=REPLAYED_ROUNDS)
        cells, targets = examples(networks.large, [memory[-1], *replayed])
        order = generator.permutation(len(targets))
        for batch in np.array_split(order, len(order) // BATCH_SIZE or 1):
            scores, fed = networks.large.forward(cells.take(batch, axis=-1))
            descent.step(fed, chances(scores) - targets[batch], LARGE_RATE * pace)
        turns = len(memory[-1].replied) / GAMES_A_ROUND
        print(f"Round {done + 1} of {rounds}: about {turns:.0f} boards a game", flush=True)
    return networks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default="chebache")
    parser.add_argument("--rounds", type=int, help=f"each of {GAMES_A_ROUND} games")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--folder", type=Path, default=FOLDER)
    options = parser.parse_args()
    gc.disable()  # nothing here makes cycles, and the search for them is slow
    networks = train(options.game, options.rounds or ROUNDS[options.game], options.seed)
    networks.save(options.folder / f"{options.game}.npz")


if __name__ == "__main__":
    main()
