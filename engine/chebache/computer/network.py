"""The evaluation: how likely it is that the side which has just moved will win."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Final

import numpy as np

from engine.chebache.computer.features import Cells, Floats, cells_of, distances, features
from engine.chebache.rules.board import Board

FOLDER: Final = Path(__file__).parent
CERTAIN: Final = 50.0  # the score of a game that is won
BATCH: Final = 256  # so many boards at once stay in the processor's cache

# The layers learn only what to add to the race, so even an untrained network heads for Finish.
_PER_SPACE: Final = 0.02


class Network:
    """A perceptron. Its scores are log-odds, which tell turns apart even in a game all but won."""

    def __init__(self, layers: list[Floats]) -> None:
        self.layers = layers  # the last row of each holds its biases

    def scores(self, boards: Sequence[Board]) -> Floats:
        batches = (boards[first : first + BATCH] for first in range(0, len(boards), BATCH))
        return np.concatenate([self.forward(cells_of(batch))[0] for batch in batches])

    def forward(self, cells: Cells) -> tuple[Floats, list[Floats]]:
        """The scores, and what went into each layer."""
        inputs = [features(cells)]
        for layer in self.layers[:-1]:
            inputs.append(np.maximum(_through(layer, inputs[-1]), 0))
        own, theirs = distances(cells)
        scores = _through(self.layers[-1], inputs[-1])[:, 0] + _PER_SPACE * (theirs - own)
        scores[own == 0] = CERTAIN
        scores[theirs == 0] = -CERTAIN
        return scores, inputs


def _through(layer: Floats, inputs: Floats) -> Floats:
    outputs: Floats = inputs @ layer[:-1] + layer[-1]
    return outputs


def chances(scores: Floats) -> Floats:
    """Scores as chances of winning, from 0 to 1."""
    found: Floats = (1 + np.tanh(scores / 2)) / 2
    return found


@cache
def trained(game: str) -> Network:
    with np.load(FOLDER / f"{game}.npz") as stored:
        return Network([layer.astype(np.float32) for layer in stored.values()])
