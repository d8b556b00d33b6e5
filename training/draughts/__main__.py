"""Learn the weights of a draughts evaluation by self-play, starting from a count of pieces.

Each round plays games with the weights so far, and fits new ones to the latest rounds. Searches
stop at a number of positions and not at a time, so the seed decides everything. Each round's
examples are kept in a folder, so that a run can be stopped and go on.
"""

import argparse
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from engine.draughts import GAMES, Draughts
from engine.draughts.computer.alpha_beta import AlphaBeta
from engine.draughts.computer.weights import FOLDER, Arrays, unpack
from engine.draughts.endgames import shipped_tables
from training.draughts.fit import HALVES, LARGE, Examples, fit
from training.draughts.self_play import play


class Round(NamedTuple):
    games: int
    nodes: int  # after which a search begins no further depth
    remembered: int  # rounds, this one among them, that the fit learns from


SHORT = [Round(1_000, 20, 1), Round(2_000, 40, 1), Round(4_000, 60, 2), *[Round(7_000, 100, 2)] * 2]
LONG = [
    *SHORT[:3],
    *[Round(10_000, 100, 2)] * 2,
    *[Round(25_000, 150, 3)] * 3,
    *[Round(40_000, 200, remembered) for remembered in (4, 4, 4, 4, 4, 5, 7)],
]


def self_play(game: Draughts, arrays: Arrays, round_: Round, random: Random) -> Examples:
    tree = AlphaBeta(game, unpack(arrays), shipped_tables(game), 15)
    played = play(game, tree, round_.games, round_.nodes, random)
    return np.array(memoryview(played)).reshape(-1, 4)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=Path("examples"))
    options = parser.parse_args()
    game = GAMES[options.game]
    rounds, parts = (LONG, HALVES + LARGE) if game.name == "draughts" else (SHORT, HALVES)
    options.folder.mkdir(exist_ok=True)
    files = [options.folder / f"{game.name}-{number}.npy" for number in range(len(rounds))]

    def fitted(done: int) -> Arrays:
        latest = files[done - rounds[done - 1].remembered : done] if done else []
        examples = np.concatenate([np.empty((0, 4), np.int64), *map(np.load, latest)])
        arrays = fit(game, examples, parts, 2 if done == len(rounds) else 1, options.seed)
        np.savez_compressed(FOLDER / f"{game.name}.npz", allow_pickle=False, **arrays)
        print(
            f"Fitted to {len(examples):,} positions after round {done} of {len(rounds)}", flush=True
        )
        return arrays

    for number, (round_, file) in enumerate(zip(rounds, files, strict=True)):
        if not file.exists():
            played = self_play(game, fitted(number), round_, Random(f"{options.seed} {number}"))
            np.save(unfinished := file.with_suffix(".part.npy"), played)
            unfinished.rename(file)
    fitted(len(rounds))


if __name__ == "__main__":
    main()
