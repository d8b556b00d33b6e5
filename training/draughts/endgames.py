"""Make a game's endgame tables, and count their wins, draws and losses.

python -m training.draughts.endgames GAME
"""

import argparse
import zipfile
from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from engine.draughts import GAMES
from engine.draughts.endgames import tables_file
from engine.draughts.endgames.tables import EndgameTables, table_name
from engine.draughts.rules.movement import Goal
from training.draughts.retrograde import placements_of_men, solve_all, tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    # A table has no room for a king's count of steps, or for another way to win.
    fit = [name for name, it in GAMES.items() if it.goal is Goal.LAST_MOVE and not it.king_steps]
    parser.add_argument("game", choices=fit)
    game = GAMES[parser.parse_args().game]
    file = tables_file(game)
    with zipfile.ZipFile(file, "w") as archive:
        for balance, table in enumerate(solve_all(game.movement).tables):
            if len(table):
                stored = np.asarray(memoryview(table))
                losses = stored * (stored & 1)
                archive.writestr(
                    zipfile.ZipInfo(table_name(balance)), losses, zipfile.ZIP_ZSTANDARD, 19
                )

    shipped = EndgameTables(game.movement, file)
    counts: defaultdict[tuple[int, ...], NDArray[np.int64]] = defaultdict(lambda: np.zeros(3, int))
    for white, black in placements_of_men(game.board):
        for pieces, results in tally(shipped, game.board, white, black).items():
            counts[pieces] += results
    print("White's men and kings, Black's men and kings, positions, wins, draws, losses")
    for pieces in sorted(counts, key=lambda pieces: (sum(pieces), pieces)):
        if counts[pieces].any():
            print(*pieces, counts[pieces].sum(), *counts[pieces])


if __name__ == "__main__":
    main()
