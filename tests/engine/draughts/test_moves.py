import pytest

import engine
from engine import Outcome, Side, Termination
from tests.engine.draughts.playing import VARIANTS, after, random_game, written
from tests.support.rounds import rounds


def leaves(position, depth):
    moves = position.turns()
    return len(moves) if depth == 1 else sum(leaves(position.play(m), depth - 1) for m in moves)


# The counts are those of the draughts programming community: github.com/rhalbersma/dctl
@pytest.mark.parametrize(
    ("game", "text", "counts"),
    [
        ("draughts", None, [9, 81, 658, 4265, 27117, 167140]),
        (
            "draughts",
            "B:BK17,K24:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46",
            [14, 55, 1168, 5432, 87195],
        ),
        (
            "draughts",
            "W:B12,13,14,16,18,19,21,23,24,26:W25,27,28,30,32,33,34,35,37,38",
            [6, 12, 30, 73, 215, 590, 1944, 6269, 22369, 88050],
        ),
        ("draughts", "W:W6,7,8,9,10:B41,42,43,44,45", [9, 81, 795, 7578, 86351]),
        ("english", None, [7, 49, 302, 1469, 7361, 36768, 179740]),
        ("russian", None, [7, 49, 302, 1469, 7482, 37986, 190146]),
        ("brazilian", None, [7, 49, 302, 1469, 7473, 37628, 187302]),
    ],
)
def test_reference_counts(game, text, counts):
    position = engine.position(game, text)
    assert [leaves(position, depth + 1) for depth in range(len(counts))] == counts


@pytest.mark.parametrize(
    ("game", "text", "results"),
    [
        ("draughts", "W:W32,35:BK27,30,19", {"35x13": "B:W13,32:BK27"}),
        ("draughts", "W:WK27:B21,40,43", {"27x35": "B:WK35:B21"}),
        ("draughts", "W:W13:B7,8", {"13x11": "B:W11:B"}),
        ("draughts", "W:W32:B17,18,27,28", {"32x32": "B:W32:B"}),
        ("draughts", "W:W6:B45", {"6-1": "B:WK1:B45"}),
        ("english", "W:W11:B6,7", {"11x2": "B:WK2:B6"}),
        ("english", "W:W18:B22", {"18-14": "B:W14:B22", "18-15": "B:W15:B22"}),
        ("english", "W:WK29:B4", {"29-25": "B:WK25:B4"}),
        ("russian", "W:Wb6:Bc7,g5", {"b6:h4": "B:WKh4:B"}),
        ("russian", "W:WKa1:Bc3,f4", {"a1:g3": "B:WKg3:B", "a1:h2": "B:WKh2:B"}),
        ("russian", "W:Wc3:Bb4,d4,f6", {"c3:a5": "B:Wa5:Bf6,d4", "c3:g7": "B:Wg7:Bb4"}),
        ("brazilian", "W:Wb6:Bc7,g5", {"b6xd8": "B:WKd8:Bg5"}),
        ("brazilian", "W:Wc3:Bb4,d4,f6", {"c3xg7": "B:Wg7:Bb4"}),
        ("czech", "W:Wa3,Kh2:Bb4,c7", {"h2xb8": "B:WKb8,a3:Bb4"}),
    ],
)
def test_every_move_and_its_result(game, text, results):
    position = engine.position(game, text)
    assert {move: str(after(position, move)) for move in written(position)} == results


@pytest.mark.parametrize(
    ("text", "termination"),
    [
        ("B:W50:B", Termination.NO_PIECES),
        ("W:W50:B", Termination.NO_PIECES),
        ("B:W41,47:B36", Termination.NO_MOVE),
    ],
)
def test_a_player_who_cannot_move_has_lost(text, termination):
    position = engine.position("draughts", text)
    assert position.outcome() == Outcome(Side.WHITE, termination)
    assert not position.turns()
    assert not position.options()


def test_what_a_drawing_needs():
    position = engine.position("draughts", "W:WK27:B21,40,43")
    [move] = position.turns()
    assert position.path(move) == ("27", "49", "35")
    assert position.victims(move) == ("40", "43")
    assert position.pieces()["27"] == (Side.WHITE, True)
    assert position.pieces()["21"] == (Side.BLACK, False)
    assert [position.game.cell(name) for name in ("1", "6", "50")] == [(1, 0), (0, 1), (8, 9)]
    russian = engine.find_game("russian")
    assert (russian.size, russian.squares[0], russian.cell("a1")) == (8, "b8", (0, 7))


def test_checkers_is_english_and_black_begins():
    position = engine.position("Checkers")
    assert (position.game.name, position.side, position.label(1)) == ("english", Side.BLACK, "1.")
    assert after(position, "11-15").label(2) == "1..."


@pytest.mark.parametrize("name", VARIANTS)
def test_whatever_is_written_reads_back(name):
    game = engine.find_game(name)
    for seed in range(rounds(4, 12)):
        for position, played in random_game(name, seed):
            assert game.position(str(position)) == position
            assert game.position(position.snapshot()).snapshot() == position.snapshot()
            assert position.describe(played).endswith(".")
            for move in position.turns():
                assert game.is_notation(position.write(move))
                assert position.read(position.write(move)) == move
                assert position.read(" x ".join(position.path(move))) == move
        assert position.play(played).outcome()
