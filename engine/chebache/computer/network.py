"""The evaluation: how likely it is that the side which has just moved will win."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np

from engine.chebache.computer.features import Cells, Features, Floats, cells_of
from engine.chebache.rules.board import Board

FOLDER: Final = Path(__file__).parent
CERTAIN: Final = 50.0  # the score of a game that is won
BATCH: Final = 1024  # so many boards at once stay in the processor's cache
SHORTLIST: Final = 10  # the small network's favourites among the results of one roll

# The layers learn only what to add to the race, so even an untrained network heads for Finish.
_PER_SPACE: Final = 0.02


class Network:
    """A perceptron. Its scores are log-odds, which tell turns apart even in a game all but won."""

    def __init__(self, inputs: Callable[[Features], Floats], layers: list[Floats]) -> None:
        self.inputs = inputs
        self.layers = layers  # a row for each unit, with its bias last

    def scores(self, cells: Cells) -> Floats:
        firsts = range(0, cells.shape[-1], BATCH)
        return np.concatenate([self.forward(cells[..., at : at + BATCH])[0] for at in firsts])

    def forward(self, cells: Cells) -> tuple[Floats, list[Floats]]:
        """The scores, and what went into each layer."""
        features = Features(np.ascontiguousarray(cells))
        fed = [self.inputs(features)]
        for layer in self.layers[:-1]:
            sums = _through(layer, fed[-1])
            fed.append(np.maximum(sums, 0, out=sums))
        own, theirs = features.distances
        scores = _through(self.layers[-1], fed[-1])[0] + _PER_SPACE * (theirs - own)
        scores[own == 0] = CERTAIN
        scores[theirs == 0] = -CERTAIN
        return scores, fed


class Networks(NamedTuple):
    """A game's two networks."""

    large: Network  # gives the chance of winning
    small: Network  # only puts the results of one roll in order, but much sooner

    def scores(self, boards: Sequence[Board]) -> tuple[Floats, Floats]:
        """The large network's scores, and the joint ones."""
        cells = cells_of(boards)
        large = self.large.scores(cells)
        return large, joint(large, self.small.scores(cells))

    def shortlists(self, choices: Sequence[Sequence[Board]]) -> list[list[Board]]:
        """Of each list of boards, those that the small network likes best."""
        boards = [board for choice in choices if len(choice) > SHORTLIST for board in choice]
        scores = self.small.scores(cells_of(boards)) if boards else np.empty(0)
        found = []
        for choice in choices:
            if len(choice) > SHORTLIST:
                own, scores = scores[: len(choice)], scores[len(choice) :]
                best = own.argpartition(-SHORTLIST)[-SHORTLIST:]
                choice = [choice[index] for index in best.tolist()]
            found.append(list(choice))
        return found

    def save(self, path: Path) -> None:
        layers = [*self.large.layers, *self.small.layers]
        np.savez(path, *(layer.astype(np.float16) for layer in layers))


def joint(large: Floats, small: Floats) -> Floats:
    """The scores by which a turn is chosen. Each network makes up for errors of the other."""
    return (large + small) / 2


def _through(layer: Floats, inputs: Floats) -> Floats:
    sums: Floats = layer[:, :-1] @ inputs
    sums += layer[:, -1:]
    return sums


def chances(scores: Floats) -> Floats:
    """Scores as chances of winning, from 0 to 1."""
    found: Floats = (1 + np.tanh(scores / 2)) / 2
    return found


def load(path: Path) -> Networks:
    with np.load(path) as stored:
        layers = [layer.astype(np.float32) for layer in stored.values()]
    large = [len(layer) for layer in layers].index(1) + 1  # each ends in a layer of one unit
    return Networks(Network(Features.all, layers[:large]), Network(Features.few, layers[large:]))


@cache
def trained(game: str) -> Networks:
    return load(FOLDER / f"{game}.npz")
