import random

import pytest

import engine
from tests.engine.draughts.playing import VARIANTS, after
from tests.engine.sentences import refused

GAME = engine.find_game("draughts")
TWO_WAYS = GAME.position("W:W22,23,28,30,33,K1:B7,9,10,20,21,40,42,43")


@pytest.mark.parametrize(
    "text",
    [
        *("28x19", "28×19", "28X19", "28:19", "28-19", "28–19", "28 19", "2819", " 28\xa0x 19 "),
        *("2 8 x 1 9", "2.28×19", "2. 28x19!", "2) 28x19 ?!", "28x19(!)", "28x19."),
    ],
)
def test_spellings(text):
    position = after(GAME.position(), "32-28 19-23")
    assert GAME.is_notation(text)
    assert position.write(position.read(text, number=3)) == "28x19"


@pytest.mark.parametrize("text", ["06-11", "6x11", "1… 6-11", "1... 6-11", "1. ... 6-11", "0611"])
def test_blacks_spellings(text):
    position = GAME.position("B:W50:B6")
    assert GAME.is_notation(text)
    assert position.write(position.read(text, number=1)) == "6-11"


@pytest.mark.parametrize("text", ["c3-d4", "C3D4", "c3 d4", "1. c3:d4", "22-18"])
def test_lettered_spellings(text):
    position = engine.position("russian")
    assert position.game.is_notation(text)
    assert position.write(position.read(text)) == "c3-d4"


@pytest.mark.parametrize(
    "text",
    [
        *("", "32", "I play 32-28", "32-28 or 33-29", "32-28 19-23", "2-0", "c3-d4"),
        *("12-10-2026", "2026-10-12", "12-10-26", "12.10.2026", "12/10", "2027", "1012", "90210"),
        *("020 555 1234", "+31 20 555 1234", "06 12 34 45 18", "555-1234", "1012 AB"),
        *("12:00", "09:30", "10:55", "12:30:45", "3 pm"),
    ],
)
def test_what_is_not_notation(text):
    assert not GAME.is_notation(text)


@pytest.mark.parametrize(
    ("text", "victims"),
    [
        ("1 x 12 x 26 x 48 x 34 x 45", "7 21 40 42 43"),
        ("1 x 18 x 4 x 15 x 29 x 45", "7 9 10 20 40"),
        ("1x26x45", "7 21 40 42 43"),
        ("1x4x45", "7 9 10 20 40"),
    ],
)
def test_enough_of_a_path_decides(text, victims):
    assert TWO_WAYS.victims(TWO_WAYS.read(text)) == tuple(victims.split())


def test_an_ambiguous_capture_lists_the_paths():
    with pytest.raises(engine.AmbiguousMoveError, match=r"`1x12x26x48x34x45`.*`1x18x4x15x29x45`"):
        TWO_WAYS.read("1x45")


def test_a_round_trip_is_one_move_either_way_round():
    position = GAME.position("W:W32:B17,18,27,28")
    assert {position.read(text) for text in ("32x32", "32x21x12x23x32", "32x23x12x21x32")} == set(
        position.turns()
    )


def test_a_king_that_goes_straight_on_may_name_any_square_on_the_way():
    position = GAME.position("W:WK46:B37,14")
    assert position.path(position.read("46x23x5")) == ("46", "32", "5")


def test_two_captures_with_the_same_ends_are_written_apart():
    position = GAME.position("W:WK1:B7,13,19,20")
    ending = [move for move in position.turns() if position.path(move)[-1] == "25"]
    assert len({position.write(move) for move in ending}) == 2


@pytest.mark.parametrize(
    ("fen", "text", "told"),
    [
        ("W:W23:B28", "23-18", "You must capture: `23x32`. Men capture backward too."),
        ("W:W32,35:BK27,30,19", "32x21", "the most pieces that you can, here 2: `35x13`."),
        ("W:W35:B30,19", "35x24", "You must go on capturing from 24: `35x13`."),
        ("W:W35:B30", "34-29", "There is no piece on 34. You must capture: `35x24`."),
        (None, "19-23", "The piece on 19 is Black's, and White is to move."),
        (None, "32-29", "from 32 to 29. The man on 32 can play `32-27` or `32-28`."),
        (None, "32-23", "A man moves one square at a time"),
        (None, "37-32", "There is already a piece on 32. The man on 37 cannot move"),
        (None, "32-55", "There is no square 55: the squares are 1 to 50."),
        (None, "32x28x23", "There is nothing to capture"),
        ("W:W23:B1", "23-28", "A man cannot go backward, except to capture."),
        ("W:WK46,28:B1", "46-5", "The piece on 28 is in the way."),
        ("B:W50:B", "1-6", "The game is over"),
    ],
)
def test_refusals_in_english(fen, text, told):
    with pytest.raises(engine.IllegalMoveError) as refusal:
        GAME.position(fen).read(text)
    assert told in str(refusal.value)


def test_an_old_move_number_is_out_of_date():
    with refused("draughts-label-late", typed=1, number=2):
        after(GAME.position(), "32-28 20-25").read("1. 31-27", number=3)


def test_moves_in_words():
    position = GAME.position("W:W22,K50:BK8,18")
    assert position.describe(position.read("22x2")) == (
        "White's man jumps from 22 to 2 by way of 13, "
        "taking the man on 18 and the king on 8, and is crowned."
    )
    assert GAME.position("W:W32:B1").options() == ["Men: `32-27`, `32-28`"]


@pytest.mark.parametrize(
    "text", ["B:W22,23,K45:B9,10,20", "b:b20,9-10:wk45,22-23.", "B: W22,23,K45 :B09,10,20:H0:F1"]
)
def test_positions_as_people_write_them(text):
    assert str(GAME.position(text)) == "B:W22,23,K45:B9,10,20"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("W:W55:B1", "no square 55"),
        ("W:W4:B49", "must be a king"),
        ("W:W20:B20", "listed twice"),
        ("W:W21-50:B1", "20 at most"),
        ("W:W:B", "no pieces"),
        ("W:W20:W21", "side to move"),
        ("W:W20:B1|nonsense", "history"),
    ],
)
def test_a_bad_position_is_refused_with_the_reason(text, told):
    with pytest.raises(engine.PositionError, match=told):
        GAME.position(text)


@pytest.mark.parametrize("name", VARIANTS)
def test_noise_raises_only_our_own_errors(name):
    chance = random.Random(name)
    game = engine.find_game(name)
    signs = [*"-x: .,|K!٣²0", "W:W", ":B", *chance.sample(game.squares, 20)]
    refused = 0
    for _ in range(4000):
        text = "".join(chance.choices(signs, k=chance.randint(1, 7)))
        game.is_notation(text)
        for read, given in ((game.position().read, text), (game.position, f"W:W{text}:B1{text}")):
            try:
                read(given)
            except engine.EngineError:
                refused += 1
    assert refused > 4000
