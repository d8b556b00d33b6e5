from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from engine.draughts import GAMES
from engine.draughts.rules.bits import count, first_place, turned
from engine.draughts.rules.packed_generator import PackedGenerator, own_after, pack
from engine.draughts.rules.perft import perft
from tests.engine.draughts.playing import random_game


@pytest.mark.parametrize("width", [35, 54])
def test_the_bit_operations_agree_with_pythons(width):
    random = Random(width)
    for squares in [*(1 << at for at in range(width)), *map(random.getrandbits, [width] * 200)]:
        assert count(squares) == squares.bit_count()
        assert 1 << first_place(squares) == squares & -squares
        assert turned(squares, width) == int(f"{squares:0{width}b}"[::-1], 2)


@pytest.mark.parametrize("name", GAMES)
def test_the_search_and_the_referee_reach_the_same_positions(name):
    generator = PackedGenerator(GAMES[name].movement)
    for position, _ in random_game(name, 8):
        board = own, other, *_ = position.own, position.other, position.kings, position.side

        def after(move, board=board, own=own, other=other):
            return other & ~move, own_after(move, own, other), generator.kings_after(move, *board)

        pushed = generator.moves[: generator.legal(0, *board, position.barred_king())]
        played = [position.play(move) for move in position.moves()]
        expected = [(it.own, it.other, it.kings) for it in played]
        assert [after(move) for move in pushed] == expected
        assert [after(pack(move, position.kings)) for move in position.moves()] == expected


@pytest.mark.parametrize("name", ["draughts", "russian"])
def test_every_step_of_a_king_is_its_own_move(name):
    board = GAMES[name].board
    for start, rays in board.rays.items():
        steps = GAMES[name].generator.moves(start, 0, start, 0)
        assert {(it.start, it.end) for it in steps} == {
            (start, to) for ray in rays[:4] for to in ray
        }


def test_perft_counts_the_published_leaves():
    start = GAMES["draughts"].position()
    generator = PackedGenerator(start.game.movement)
    assert perft(generator, 0, start.own, start.other, 0, start.side, 5) == 27117


def test_threads_do_not_disturb_each_others_moves():
    def game(seed):
        return [str(position) for position, _ in random_game("frisian", seed)]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(game, range(24))) == [game(seed) for seed in range(24)]
