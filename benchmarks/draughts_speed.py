"""The speed of 10x10 draughts through the public interface, beside py-draughts and dame-rs.

python -m benchmarks.draughts_speed [FILE.pdn ...]    # with no file, seeded games are used
"""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from time import process_time
from typing import Any

import dame
import draughts

import engine
from benchmarks.draughts_players import build
from benchmarks.measuring import Row, show
from engine.draughts import GAMES
from engine.draughts.computer.levels import kept_tree
from engine.draughts.computer.search import Search
from engine.draughts.rules.perft import perft as packed_perft
from engine.records import Record, read_records, write_record

Work = Callable[[], object]

REPEATS = 5


def seeded_games() -> list[Record]:
    random, start, games = Random(7), engine.position("draughts"), []
    for _ in range(150):
        position, turns = start, []
        while position.turns():
            move = engine.best_turn(position, level="easy", random=random)
            turns.append(position.write(move))
            position = position.play(move)
        games.append(Record(start, tuple(turns), {"Result": "*"}))
    return games


def real_games(paths: Sequence[Path]) -> list[Record]:
    # Only the moves are used, so it does not matter how the names are encoded.
    texts = [path.read_text("latin-1").splitlines() for path in paths]
    found = [game for lines in texts for game in read_records(lines) if isinstance(game, Record)]
    return [
        Record(game.start, game.turns, {"Result": "*"})
        for game in found
        if game.start.game.name == "draughts"
    ]


def play_ours(start: str, turns: Sequence[str]) -> object:
    position = engine.position("draughts", start)
    for text in turns:
        position = position.play(position.read(text))
    return position


def play_py_draughts(start: str, turns: Sequence[str]) -> object:
    board = draughts.StandardBoard.from_fen(start)
    for text in turns:
        board.push_uci(text)
    return board


def play_dame(start: str, turns: Sequence[str]) -> object:
    board = dame.Board(start)
    for text in turns:
        board.push(text)
    return board


def all_accept(game: Record) -> bool:
    try:
        play_py_draughts(str(game.start), game.turns)
        play_dame(str(game.start), game.turns)
    except ValueError:
        return False
    return True


def perft(position: engine.Position[Any], depth: int) -> int:
    moves = position.turns()
    return len(moves) if depth == 1 else sum(perft(position.play(it), depth - 1) for it in moves)


def peer_perft(board: Any, depth: int) -> int:
    moves, leaves = board.legal_moves, 0
    if depth == 1:
        return len(moves)
    for move in moves:
        board.push(move)
        leaves += peer_perft(board, depth - 1)
        board.pop()
    return leaves


def works(games: list[Record]) -> dict[str, dict[str, Work]]:
    """Each piece of work, as each library does it."""
    positions = [position for game in games for position, _ in game.replay()]
    boards = [draughts.StandardBoard.from_fen(str(position)) for position in positions]
    dames = [dame.Board(str(position)) for position in positions]
    typed = [(str(game.start), game.turns) for game in games]
    start = GAMES["draughts"].position()
    files = [write_record(game) for game in games]
    return {
        f"list the moves of {len(positions):,} positions": {
            "ours": lambda: sum(len(position.turns()) for position in positions),
            "py-draughts": lambda: sum(len(board.legal_moves) for board in boards),
            "dame-rs": lambda: sum(len(board.legal_moves) for board in dames),
        },
        "perft 6": {
            "ours": lambda: perft(engine.position("draughts"), 6),
            "py-draughts": lambda: peer_perft(draughts.StandardBoard(), 6),
            "dame-rs": lambda: peer_perft(dame.Board(), 6),
        },
        "perft 7, with no objects": {
            "ours": lambda: packed_perft(
                start.game.generator.packed(), 0, start.own, start.other, 0, 0, 7
            ),
            "dame-rs, all in Rust": lambda: dame.perft(dame.Board(), 7),
        },
        f"read and play {len(games)} games": {
            "ours": lambda: [play_ours(start, turns) for start, turns in typed],
            "py-draughts": lambda: [play_py_draughts(start, turns) for start, turns in typed],
            "dame-rs": lambda: [play_dame(start, turns) for start, turns in typed],
        },
        "the same games from PDN": {
            "ours": lambda: [list(read_records(text.splitlines())) for text in files],
            "py-draughts": lambda: [draughts.StandardBoard.from_pdn(text) for text in files],
        },
    }


def milliseconds(work: Work) -> float:
    began = process_time()
    work()
    return (process_time() - began) * 1e3


def search_speed() -> float:
    """Positions for each second of CPU, over a game against itself at 50 ms a move."""
    position = GAMES["draughts"].position()
    tree, nodes, began = kept_tree(position.game), 0, process_time()
    while moves := position.turns():
        position = position.play(Search(position, tree, 0.05).best(moves))
        nodes += tree.nodes
    return nodes / (process_time() - began)


def rows(paths: Sequence[Path] = ()) -> list[Row]:
    """The work, our time, a peer's, and how many times as fast we are. The best runs count."""
    games = real_games(paths) if paths else seeded_games()
    table = []
    for title, ways in works([game for game in games if all_accept(game)]).items():
        runs = [{name: milliseconds(work) for name, work in ways.items()} for _ in range(REPEATS)]
        best = {name: min(run[name] for run in runs) for name in ways}
        ours, work = best.pop("ours"), f"draughts, {build()}: {title}"
        table += [
            (work, f"{ours:.1f} ms", f"{name} {theirs:.1f} ms", f"{theirs / ours:.2f}x")
            for name, theirs in best.items()
        ]
    return [
        *table,
        (f"draughts, {build()}: search", f"{search_speed() / 1e6:.2f} million a second", "", ""),
    ]


if __name__ == "__main__":
    show(rows([Path(name) for name in sys.argv[1:]]))
