"""The files of learnt weights.

A file holds named arrays. `plain` has the weights that come before the windows, and `scales` and
`man` are as `Weights` says. Each other array is a part of the windows' weights that depends on only
some of their twelve squares, so that it is small; the parts are added up on loading. The first axis
of `plain` and of a part has the value for a full board, and then that for an empty one.
"""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32, i64
from numpy.typing import NDArray

from engine.draughts.computer.evaluation import HALF, WINDOW, WINDOWS

FOLDER = Path(__file__).with_name("weights")

type Arrays = Mapping[str, NDArray[Any]]


class Weights(NamedTuple):
    packed: vec[i32]
    scales: vec[i64]
    man: int  # what a man is worth, on average


def unpack(arrays: Arrays) -> Weights:
    def packed(name: str) -> NDArray[np.int32]:
        full, empty = arrays[name]
        both: NDArray[np.int32] = full.astype(np.int32) * HALF + empty
        return both

    parts = [packed(name) for name in arrays if name not in ("plain", "scales", "man")]
    weights = np.zeros(WINDOWS + len(parts[0]) * WINDOW, np.int32)
    weights[:WINDOWS] = packed("plain")
    windows = weights[WINDOWS:].reshape(-1, *[3] * 12)
    for part in parts:
        windows += part
    return Weights(vec[i32](weights), vec[i64](arrays["scales"].tolist()), int(arrays["man"]))


@lru_cache(maxsize=3)
def learnt(game: str) -> Weights:
    with np.load(FOLDER / f"{game}.npz") as arrays:
        return unpack(arrays)
