import random

import pytest

import engine
from engine import Outcome, Termination
from tests.engine.draughts.playing import after

THERE_AND_BACK = "47-42 1-6 42-47 6-1 "


def dawdle(position, seed, men_too):
    """Play with no capture, crowning or repetition, through snapshots, until the game ends."""
    chance = random.Random(seed)
    seen = {position}
    while moves := position.turns():
        quiet = [
            following
            for move in moves
            if move.start & position.kings or (men_too and not move.crown)
            if (following := position.play(move)) not in seen and not following.routes()
        ]
        if not quiet:
            return None
        position = position.game.position(chance.choice(quiet).snapshot())
        seen.add(position)
    return len(seen) - 1, position.outcome()


@pytest.mark.parametrize(
    ("game", "text", "men_too", "moves", "termination"),
    [
        ("draughts", "W:WK47,K48:BK2,K3", False, 25, Termination.KING_MOVES),
        ("draughts", "W:WK47,48,49:BK3", True, 16, Termination.SINCE_THREE_PIECES),
        ("draughts", "B:WK47,48:BK3", True, 5, Termination.LONE_KING_AGAINST_FEW),
        ("draughts", "W:WK47:BK3", True, 5, Termination.LONE_KING_AGAINST_FEW),
        ("english", "W:WK29,K30:BK3,K4", False, 40, Termination.KING_MOVES),
        ("czech", "W:WKc1:BKb8", False, 15, Termination.KING_MOVES),
        ("russian", "W:WKc1,Ke1:BKb8,Kd8", False, 15, Termination.KING_MOVES),
        ("russian", "W:WKc1,Ke1,Kg1,h2:BKb8", True, 15, Termination.LONE_KING_AGAINST_KINGS),
        ("brazilian", "W:WKc1,g1:BKb8", True, 5, Termination.LONE_KING_AGAINST_FEW),
        ("brazilian", "W:WKc1,g1:BKb8,h8", True, 30, Termination.UNCHANGED_FOUR_OR_FIVE),
    ],
)
def test_a_count_runs_out(game, text, men_too, moves, termination):
    start = engine.position(game, text)
    ends = (dawdle(start, seed, men_too) for seed in range(200))
    turns, outcome = next(end for end in ends if end and end[1].termination is termination)
    assert (turns, outcome) == (2 * moves, Outcome(None, termination, moves))


def test_a_lone_king_on_the_long_diagonal_draws_in_five():
    start = engine.position("russian", "W:WKc1,h2,a3:BKh8")
    position = after(start, "c1-d2 h8-g7 d2-e1 g7-f6 e1-f2 f6-h8 f2-g1 h8-a1 g1-a7")
    assert not position.outcome()
    assert after(position, "a1-h8").outcome() == Outcome(None, Termination.LONG_DIAGONAL, 5)


def test_the_third_time_is_a_draw_that_a_snapshot_keeps_and_a_fen_does_not():
    start = engine.position("draughts", "W:WK47,36:BK1,5")
    nearly = after(start, THERE_AND_BACK + "47-42 1-6 42-47")
    assert not nearly.outcome()
    drawn = after(engine.position("draughts", nearly.snapshot()), "6-1")
    assert drawn.outcome() == Outcome(None, Termination.REPETITION)
    assert engine.position("draughts", drawn.snapshot()).outcome() == drawn.outcome()
    assert not drawn.turns()
    assert str(drawn) == str(start)


def test_the_same_squares_with_the_other_side_to_move_are_another_position():
    start = engine.position("draughts", "W:WK47,36:BK1,5")
    assert not after(start, THERE_AND_BACK + "47-42 1-6 42-38 6-1 38-47").outcome()


def test_a_mans_move_restarts_the_count_of_kings_moves():
    position = after(engine.position("draughts", "W:WK47,36:BK1,5"), THERE_AND_BACK + "36-31")
    assert position.snapshot() == str(position)


def test_a_win_on_the_last_move_of_a_count_stands():
    position = after(engine.position("draughts", "W:WK46,K50:BK28||10 0"), "46x5")
    assert position.outcome().winner is engine.Side.WHITE
