"""Random play beside py-draughts or pydraughts. Both import as `draughts`, so one runs alone."""

import pytest

from tests.engine.draughts.playing import random_game
from tests.support.rounds import rounds

peer = pytest.importorskip("draughts", reason="neither py-draughts nor pydraughts is installed")
IS_PYDRAUGHTS = not hasattr(peer, "FrisianBoard")
GAMES = ["frisian", "frysk", "antidraughts", "breakthrough"]


def our_moves(position):
    return {move: key(position.path(move), position.victims(move)) for move in position.moves()}


def key(path, victims):
    """The peers list every route, and those with the same ends and victims are one move."""
    return int(path[0]), int(path[-1]), frozenset(map(int, victims))


def py_draughts_moves(board):
    return {
        key([at + 1 for at in move.square_list], [at + 1 for at in move.captured_list]): move
        for move in board.legal_moves
    }


def pydraughts_moves(board):
    return {key(move.steps_move, move.captures): move for move in board.legal_moves()}


def compare(game, board, their_moves, seed, counts_king_steps=True):
    for position, move in random_game(game, seed):
        ours, theirs = our_moves(position), their_moves(board)
        unbarred = position if counts_king_steps else position.game.position(str(position))
        assert set(our_moves(unbarred).values()) == set(theirs), position.snapshot()
        board.push(theirs[ours[move]])
    return position.play(move).outcome()


@pytest.mark.skipif(IS_PYDRAUGHTS, reason="py-draughts is not installed")
@pytest.mark.parametrize("game", GAMES)
def test_random_play_agrees_with_py_draughts(game):
    for seed in range(rounds(10, 300)):
        board = getattr(peer, f"{game.title()}Board")()
        # py-draughts lacks the Frisian limit on one king's steps, by which a game can be lost.
        outcome = compare(game, board, py_draughts_moves, seed, counts_king_steps=False)
        if outcome.winner is not None and not (
            game[:2] == "fr" and outcome.termination == "no-move"
        ):
            assert board.result == ("1-0", "0-1")[outcome.winner]


@pytest.mark.skipif(not IS_PYDRAUGHTS, reason="pydraughts is not installed")
@pytest.mark.parametrize("game", [*GAMES, "italian"])
def test_random_play_agrees_with_pydraughts(game):
    for seed in range(rounds(3, 12)):
        board = peer.Board(game.replace("frysk", "frysk!"))
        outcome = compare(game, board, pydraughts_moves, seed)
        if outcome.winner is not None:
            assert board.winner() == (peer.WHITE, peer.BLACK)[outcome.winner]
