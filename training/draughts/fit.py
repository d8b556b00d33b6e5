"""Fits an evaluation's weights to examples, and puts them in the form of its file."""

from statistics import fmean
from typing import Any

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32, i64
from numpy.typing import NDArray

from engine.draughts import Draughts
from engine.draughts.computer.evaluation import (
    BALANCES,
    CELL,
    KINGS,
    LOGIT,
    MEN,
    WHOLE_SCALE,
    WINDOW,
    WINDOWS,
    Evaluation,
)
from engine.draughts.computer.weights import unpack
from engine.draughts.rules.movement import Goal
from training.draughts.descent import Descent

type Examples = NDArray[np.int64]  # a row for each, as `self_play.play` gives them
type Squares = tuple[int, ...]  # of a window: two to a row, from the top

HALVES: list[Squares] = [tuple(range(8)), tuple(range(4, 12))]
# The middle rows, the left three columns, the right three, and the whole window.
LARGE: list[Squares] = [
    tuple(range(2, 10)),
    *(tuple(square for square in range(12) if square % 4 != edge) for edge in (1, 2)),
    tuple(range(12)),
]
# These are learnt from few examples, and are then added into the halves.
CELLS: list[Squares] = [tuple(range(first, first + 4)) for first in (0, 2, 4, 6, 8)]

RATE = 0.05
FIRST_SUM = 0.2  # of squared gradients: the higher, the more it takes to move a rare weight
CHUNK = 1 << 18


def fit(
    game: Draughts, examples: Examples, shipped: list[Squares], epochs: int, seed: int
) -> dict[str, NDArray[Any]]:
    """With no examples, weights that only count the pieces."""
    parts, strips = [*shipped, *CELLS], game.size // 2 - 1
    sizes = [3 ** len(squares) for squares in parts]
    starts = np.cumsum([WINDOWS, *(strips * size for size in sizes)])
    descent = Descent(
        Evaluation(
            game.movement, vec[i32]([0] * (WINDOWS + strips * WINDOW)), vec[i64]([0] * BALANCES)
        ),
        vec[float](_counting(game, starts[-1]).ravel()),
        vec[float]([1.0, 100 * FIRST_SUM] * BALANCES),
        vec[i64](np.concatenate([_offsets(*part) for part in zip(parts, starts, strict=False)])),
        vec[i64](sizes),
    )
    shuffler = np.random.default_rng(seed)
    order = [
        chunk
        for _ in range(epochs if len(examples) else 0)
        for chunk in np.array_split(shuffler.permutation(len(examples)), len(examples) // CHUNK + 8)
    ]
    for done, chunk in enumerate(order):
        descent.learn(vec[i64](examples[chunk].ravel()), RATE * min(1, 2 - 2 * done / len(order)))

    mean, trend, _ = np.asarray(memoryview(descent.parameters)).reshape(-1, 3).T
    lanes = LOGIT * np.array([mean + trend, mean - trend])
    tables = [
        lanes[:, start:end].reshape(
            2, strips, *(3 if at in squares else 1 for at in range(11, -1, -1))
        )
        for squares, start, end in zip(parts, starts, starts[1:], strict=False)
    ]
    for squares, table in zip(CELLS, tables[len(shipped) :], strict=True):
        tables[next(at for at, half in enumerate(HALVES) if set(squares) <= set(half))] += table
    scales = WHOLE_SCALE * np.asarray(memoryview(descent.scales))[::2]
    named = {"plain": lanes[:, :WINDOWS], "scales": scales, "man": np.array(LOGIT)}
    named |= {f"part{number}": table for number, table in enumerate(tables[: len(shipped)])}
    arrays = {name: np.rint(array).astype(np.int16) for name, array in named.items()}
    arrays["man"] = np.array(_man_worth(game, arrays, examples))
    return arrays


def _counting(game: Draughts, size: int) -> NDArray[np.float64]:
    """Parameters that count the pieces, and know nothing else."""
    parameters = np.tile([0.0, 0.0, FIRST_SUM], (size, 1))
    if game.goal is not Goal.NO_MOVE:
        king = 2.5 if game.movement.king.flies else 1.4
        parameters[MEN : MEN + 21, 0] = 1.5 * np.arange(21)
        parameters[KINGS : KINGS + 21, 0] = 1.5 * np.arange(21) * king
    return parameters


def _offsets(squares: Squares, start: int) -> NDArray[np.int64]:
    """What each way of each of a window's cells adds to the index of a part's parameter."""
    offsets = np.zeros((3, CELL), np.int64)
    offsets[0] = start
    for digit, square in enumerate(squares):
        offsets[square // 4] += np.arange(CELL) // 3 ** (square % 4) % 3 * 3**digit
    return offsets.ravel()


def _man_worth(game: Draughts, arrays: dict[str, NDArray[Any]], examples: Examples) -> int:
    """What it changes, on average, to lose a man from a position with no kings."""
    weights = unpack(arrays)
    evaluation = Evaluation(game.movement, weights.packed, weights.scales)
    changes: list[int] = []
    for own, other, kings, last in examples[:: len(examples) // 2000 + 1].tolist():
        if not kings:
            without = [own ^ 1 << place for place in range(own.bit_length()) if own >> place & 1]
            worth = evaluation.worth(own, other, 0, last & 1)
            changes += [abs(worth - evaluation.worth(less, other, 0, last & 1)) for less in without]
    return max(LOGIT // 2, round(fmean(changes))) if changes else LOGIT
