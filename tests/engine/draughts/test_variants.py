"""What Frisian, Frysk!, antidraughts, breakthrough, Italian, Spanish and pool do differently."""

import pytest

import engine
from engine import Outcome, Side, Termination
from tests.engine.draughts.playing import after, random_game, written
from tests.engine.draughts.test_draws import dawdle
from tests.engine.draughts.test_moves import leaves
from tests.engine.sentences import says
from tests.support.rounds import rounds


def reloaded(position):
    return position.game.position(position.snapshot())


def through_snapshots(game, text, moves):
    position = engine.position(game, text)
    for move in moves.split():
        position = reloaded(after(position, move))
    return position


def refusal(position, text):
    with pytest.raises(engine.IllegalMoveError) as caught:
        position.read(text)
    return caught.value.sentence


# All but Frysk! and the Frisian position are published in github.com/rhalbersma/dctl.
@pytest.mark.parametrize(
    ("game", "text", "counts"),
    [
        ("frisian", None, [9, 81, 658, 3874, 21265, 102431, 540126, 2825779]),
        ("frisian", "W:WK46,K33,28,32,37,39,44:BK5,K18,12,13,19,24,21", [1, 6, 14, 36, 296, 1524]),
        ("frysk", None, [9, 81, 657, 5329, 41829, 328329, 2572197]),
        ("italian", None, [7, 49, 302, 1469, 7361, 36473, 177532, 828783, 3860875]),
        (
            "italian",
            "W:W30,26,27,22,23,24,17,18,20:B14,15,16,9,11,5,6,1,3",
            [5, 13, 42, 107, 360, 1099, 3736, 12495, 43686],
        ),
        ("italian", "B:W30,21,22,17,20,K6:B25,28,9,5,1,3", [6, 47, 271, 1916, 10810, 73137]),
        (
            "italian",
            "W:WK27,K28,17,20,9,K12,8:B21,24,K19,K13,14,K11,4",
            [13, 112, 828, 6756, 46241, 368908],
        ),
        ("spanish", None, [7, 49, 302, 1469, 7361, 36473, 177532, 828783, 3860866]),
        ("pool", None, [7, 49, 302, 1469, 7482, 37986, 190146, 929896]),
    ],
)
def test_reference_counts(game, text, counts):
    position = engine.position(game, text)
    counts = [count for count in counts if count < rounds(40_000, 4_000_000)]
    assert [leaves(position, depth + 1) for depth in range(len(counts))] == counts


def test_the_mirrored_boards_have_their_own_numbers():
    italian, spanish = engine.find_game("italian"), engine.find_game("portuguese")
    assert [italian.cell(name) for name in ("1", "32")] == [(0, 0), (7, 7)]
    assert [spanish.cell(name) for name in ("1", "2", "32")] == [(7, 7), (5, 7), (0, 0)]
    assert {"21-17", "21-18", "24-20"} < written(italian.position())
    assert str(spanish.position()).startswith("W:W1,2,3,4,5,6,7,8,9,10,11,12:B21,")


@pytest.mark.parametrize(
    ("game", "text", "typed", "key", "legal"),
    [
        ("frisian", "W:W26,50:B27,K44", "26x28", "must-take-value", "50x39"),
        ("frisian", "W:W16,50:B17,19,K44", "50x39", "must-take-value", "16x20"),
        ("frisian", "W:W11,K50:B12,40", "11x13", "king-first-of-equals", "50x"),
        ("frisian", "W:W28:B29", "28-23", "captures-straight", "28x30"),
        ("frisian", "W:W28:B1", "28-18", "straight-step", "28-22"),
        ("italian", "W:W25,24:B21,20,11", "25x18", "must-take-most", "24x6"),
        ("italian", "W:W25,K24:B21,20", "25x18", "king-first-of-equals", "24x15"),
        ("italian", "W:WK25,K24:BK21,20", "24x15", "must-take-kings", "25x18"),
        ("italian", "W:WK25,K32:BK21,13,28,K20", "32x16", "must-meet-king-first", "25x9"),
        ("italian", "W:W22:BK18", "22x13", "man-takes-no-king", "22-19"),
        ("italian", "W:W22,24:BK18,20", "22x13", "man-takes-no-king", "24x15"),
        ("italian", "W:W22:B18,K10", "22x6", "man-takes-no-king", "22x13"),
        ("spanish", "W:W9,8:BK13,12", "8x15", "must-take-kings", "9x18"),
        ("spanish", "W:W9,8:BK13,12,19", "9x18", "must-take-most", "8x22"),
        ("spanish", "W:W9,15:B13,11", "15x6", "backward", "9x18"),
        ("pool", "W:W11:B6,7", "11x2", "must-go-on", "11x9"),
        ("pool", "W:W18:B22", "18-14", "men-capture-backward", "18x25"),
    ],
)
def test_a_refusal_teaches_the_games_own_rule(game, text, typed, key, legal):
    told = refusal(engine.position(game, text), typed)
    assert says(told, f"draughts-{key}")
    assert f"`{legal}" in str(told)


@pytest.mark.parametrize("game", ["frisian", "frysk", "italian", "spanish", "pool"])
def test_every_route_is_read_as_its_move_or_refused_by_a_priority(game):
    for seed in range(rounds(5, 100)):
        for position, _ in random_game(game, seed):
            for route in position.routes():
                typed = "x".join(position.path(route))
                assert position.game.is_notation(typed.replace("x", " "))
                if route in position.turns():
                    assert position.read(typed) == position.read(position.write(route)) == route
                elif (route.start, route.end) not in [
                    (it.start, it.end) for it in position.turns()
                ]:
                    assert refusal(position, typed).key != "draughts-must-capture"


def test_a_frisian_king_may_pause_anywhere_along_a_row():
    position = engine.position("frisian", "W:WK26:B27,19,1")
    assert position.victims(position.read("26x29x9")) == ("19", "27")
    along = engine.position("frisian", "W:WK46:B36,K16")
    assert along.read("46x26x6") == along.read("4606")


THRICE = "47-42 1-6 42-48 6-11 48-43 11-16"
FRISIAN_KINGS = "W:WK47,K49,45:B1,5"


def test_a_frisian_king_makes_three_steps_in_a_row_at_most():
    position = through_snapshots("frisian", FRISIAN_KINGS, THRICE)
    assert not [move for move in written(position) if move.startswith("43-")]
    assert says(refusal(position, "43-48"), "draughts-king-barred", square="43", steps=3)
    assert says(position.option_sentences()[-1], "draughts-king-barred")
    assert "43-48" in written(position.game.position(str(position)))


@pytest.mark.parametrize("between", ["45-40 5-10", "49-44 5-10"])
def test_another_pieces_move_frees_the_king(between):
    position = through_snapshots("frisian", FRISIAN_KINGS, f"{THRICE} {between}")
    assert "43-48" in written(position)


def test_a_barred_king_may_capture_and_is_then_free():
    position = engine.position("frisian", "W:WK43,45:B1,38|||43:3")
    assert "43x32" in written(position)
    assert "32-37" in written(reloaded(after(position, "43x32 1-6")))


def test_a_side_with_no_man_moves_its_king_freely():
    assert "43-48" in written(through_snapshots("frisian", "W:WK47,K49:B1,5", THRICE))


def test_crowning_is_not_one_of_the_three_steps():
    moves = "7-1 36-41 1-6 5-10 6-11 10-15"
    assert "11-16" in written(through_snapshots("frisian", "W:W7,50:B5,36", moves))


def test_each_side_has_its_own_count():
    moves = "47-42 4-9 42-48 9-3 48-43 3-8"
    position = through_snapshots("frysk", "W:WK47,45:BK4,5", moves)
    assert position.snapshot().endswith("|43:3 8:3")
    assert {move[:2] for move in written(reloaded(after(position, "45-40")))} == {"5-"}


def test_a_side_whose_barred_king_alone_could_move_has_lost():
    text = "W:WK50,6:B1"
    assert not engine.position("frisian", text).outcome()
    position = engine.position("frisian", f"{text}|||50:3")
    assert position.outcome() == Outcome(Side.BLACK, Termination.NO_MOVE)


def test_the_king_counts_of_lidraughts_are_read():
    position = engine.position("frisian", "W:WK43,45:BK3,5:H6:F30:+203+343")
    assert position.snapshot() == "W:WK43,45:BK3,5|||43:3 3:2"
    assert engine.position("frisian", "W:W31:B1:H0:F1:+0+0").snapshot() == "W:W31:B1"


@pytest.mark.parametrize(
    ("game", "text", "men_too", "moves", "termination"),
    [
        ("frisian", "W:WK47,K48:BK5", False, 7, Termination.TWO_KINGS_AGAINST_ONE),
        ("frysk", "B:WK47:BK5", False, 2, Termination.KING_AGAINST_KING),
        ("italian", "W:WK29,K30:BK3,K4", False, 40, Termination.KING_MOVES),
        ("spanish", "W:WK2,3,4:BK31,30,29", True, 20, Termination.UNCHANGED),
        ("spanish", "W:WK1,K2,K3:BK29", False, 12, Termination.THREE_KINGS_ON_LONG_DIAGONAL),
        ("pool", "W:WK30,K31,K32:BK1", False, 13, Termination.THREE_KINGS_AGAINST_ONE),
        ("pool", "W:WK30,K31:BK1,K3", False, 30, Termination.KING_MOVES),
    ],
)
def test_a_count_runs_out(game, text, men_too, moves, termination):
    start = engine.position(game, text)
    ends = (dawdle(start, seed, men_too) for seed in range(500))
    assert next(filter(None, ends)) == (2 * moves, Outcome(None, termination, moves))


def test_spanish_counts_three_kings_only_once_they_hold_the_long_diagonal():
    waiting = through_snapshots("spanish", "W:WK2,K3,K4:BK29", "3-7 29-25")
    assert waiting.game.draws.turns_left(waiting.ages) == 38
    holding = reloaded(after(waiting, "2-5"))
    assert holding.game.draws.turns_left(holding.ages) == 24
    left = reloaded(after(holding, "25-29 5-2"))
    assert left.game.draws.turns_left(left.ages) == 22


@pytest.mark.parametrize(
    ("game", "text", "there_and_back"),
    [
        ("frisian", "W:WK47,K48:BK4,K5", "47-42 4-9 42-47 9-4"),
        ("antidraughts", "W:WK47:BK1", "47-42 1-6 42-47 6-1"),
        ("italian", "W:WK29:BK4", "29-25 4-8 25-29 8-4"),
        ("spanish", "W:WK2:BK31", "2-6 31-27 6-2 27-31"),
        ("pool", "W:WK30:BK1", "30-26 1-5 26-30 5-1"),
    ],
)
def test_the_third_time_is_a_draw(game, text, there_and_back):
    position = through_snapshots(game, text, f"{there_and_back} " * 2)
    assert position.outcome() == Outcome(None, Termination.REPETITION)


def test_antidraughts_has_no_other_draw():
    position = engine.position("antidraughts", "W:WK47:BK1")
    seen = {position}
    for _ in range(60):
        following = map(position.play, position.turns())
        position = next(it for it in following if it not in seen and not it.routes())
        seen.add(position)
    assert not reloaded(position).outcome()


@pytest.mark.parametrize(
    ("game", "text", "moves", "winner", "termination"),
    [
        ("antidraughts", "W:W28:B23", "28x19", Side.BLACK, Termination.WON_WITH_NO_PIECES),
        ("antidraughts", "B:W6:B1,20", "20-25", Side.WHITE, Termination.WON_WITH_NO_MOVE),
        ("breakthrough", "W:W6:B45", "6-1", Side.WHITE, Termination.FIRST_KING),
        ("breakthrough", "B:W6,44:B39", "39x50", Side.BLACK, Termination.FIRST_KING),
        ("breakthrough", "W:W28:B23", "28x19", Side.WHITE, Termination.NO_PIECES),
    ],
)
def test_a_game_with_another_aim_ends(game, text, moves, winner, termination):
    position = through_snapshots(game, text, moves)
    assert (position.outcome(), position.turns()) == (Outcome(winner, termination), [])


def test_passing_the_far_row_does_not_win_breakthrough():
    assert not after(engine.position("breakthrough", "W:W13:B7,8,20"), "13x11").outcome()


def test_no_move_follows_the_first_king():
    start = engine.position("breakthrough", "W:W6:B20")
    after(start.game.position(), "32-28 20-25")  # a step that has been read before is looked up
    assert says(refusal(after(start, "6-1"), "20-25"), "game-over", termination="first-king")


@pytest.mark.parametrize(
    ("game", "text", "move", "rival", "key"),
    [
        ("antidraughts", "W:W33,50:B23,1", "33-28", "50-45", "gives-away"),
        ("antidraughts", "W:W33,50:B23,1", "50-45", "33-28", "placing"),
        ("antidraughts", "W:W28:B22,23", "28x17", "28x19", "placing"),
        ("breakthrough", "W:W6,50:B20", "6-1", "50-45", "win"),
        ("breakthrough", "W:W11,50:B20", "11-6", "50-45", "unstoppable"),
        ("breakthrough", "W:W50,21:B45,1", "21-16", "50-44", "stops-win"),
    ],
)
def test_a_gain_is_measured_by_the_games_aim(game, text, move, rival, key):
    position = engine.position(game, text)
    gain = position.gain(position.read(move), position.read(rival))
    assert gain.key == f"draughts-gain-{key}"
