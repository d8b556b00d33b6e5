import pytest

import engine
from engine import Outcome, Side, Termination
from engine.chebache import CONTROLS, FINISH, START, point
from tests.engine.sentences import refused

from .cases import (
    BLOCKED,
    KING_IN_DANGER,
    LONE_MAN,
    MEN_IN_DANGER,
    NEARLY_HOME,
    OUTSET,
    PUBLISHED,
    at,
)


def test_the_published_example_comes_out_letter_for_letter():
    position = at(PUBLISHED)
    turn = position.read("2(2X5) 2(8X5)", (3, 3))
    assert position.write(turn) == "[3 3]; 2(2X5), 2(8X5); X2K@17; K(B->W@5); -2@5"
    assert str(position.play(turn)) == "B:W8@S,K2@5,2K@F:B12@S"
    assert position.describe(turn) == (
        "White rolled 3 and 3 and moved two men from 2 to 5, then two men from 8 back to 5. "
        "The attack on 5 sent two men of Black's back to Start and captured a King, now White's. "
        "To make room, White sent two men back to Start."
    )


@pytest.mark.parametrize(
    ("dice", "count"),
    [((2, 1), 209), ((5, 2), 167), ((6, 5), 147), ((3, 3), 1616), ((6, 6), 306), ((1, 1), 4324)],
)
def test_results_from_the_outset(dice, count):
    assert str(engine.position("chebache")) == OUTSET
    assert len(at(OUTSET).turns(dice)) == count


@pytest.mark.parametrize(
    ("text", "dice", "turns"),
    [
        (LONE_MAN, (3, 2), ["[3 2]; 2/4, 4/7"]),
        (
            MEN_IN_DANGER,
            (2, 1),
            [
                "[2 1]; 12/14, 12/13; -1@12; <W12>",
                "[2 1]; 12/14, 12/13; 12^14; <W12>",
                "[2 1]; 12/14, 14/15; -2@12; <W12>",
            ],
        ),
        (KING_IN_DANGER, (2, 1), ["[2 1]; 12/14, 12/13; K(12^14); <W12>"]),
        (KING_IN_DANGER, (6, 4), []),
        (BLOCKED, (5, 3), ["[5 3]"]),
        (NEARLY_HOME, (4, 3), ["[4 3]; 13/17, 17/F", "[4 3]; 13/16, 16\\12"]),
    ],
)
def test_every_legal_turn_of_a_small_position(text, dice, turns):
    position = at(text)
    read = [position.read(turn) for turn in turns]
    assert [position.write(turn) for turn in read] == turns
    assert set(map(position.play, position.turns(dice))) == set(map(position.play, read))


def test_a_king_that_cannot_be_saved_loses_at_the_roll():
    position = at(KING_IN_DANGER)
    turn = position.automatic((6, 4))
    assert position.write(turn) == "[6 4]; -K2@12"
    assert position.read("41W: [6 4]; -K2@12", number=41) == turn
    end = at(position.play(turn).snapshot())
    assert end.outcome() == Outcome(Side.BLACK, Termination.KING_TRAPPED)
    assert (end.turns((2, 1)), end.automatic((2, 1))) == ([], None)
    with refused("game-over", termination="king-trapped", side="black"):
        end.read("S/2 S/1", (2, 1))


def test_only_a_player_with_no_choice_at_all_is_played_for():
    assert at(BLOCKED).write(at(BLOCKED).automatic((5, 3))) == "[5 3]"
    assert at(LONE_MAN).automatic((3, 2)) is None
    may_jump = at("W:W1@4,1@5,10K@F:B8K@S,1@9,1@10,2@11")
    assert may_jump.automatic((6, 6)) is None
    assert [may_jump.write(turn) for turn in may_jump.turns((6, 6))] == [
        "[6 6]; <W10>",
        "[6 6]; 4^6; <W10>",
    ]


def test_capturing_the_last_runner_hands_the_opponent_the_game():
    position = at("W:W1@4,1@6,1@7,K@8,9@F:BK@9,12@F")
    after = position.play(position.read("K8/9", (2, 1)))
    assert after.outcome().winner == Side.BLACK
    for text in ("K8/9 6^8", "K8/9/11"):
        with refused("chebache-already-over"):
            position.read(text, (2, 1))


def test_two_kings_are_captured_together():
    position = at("W:W4@6,8@F:B12@S,KK@7")
    turn = position.read("4(6/7)", (1, 1))
    assert position.write(turn) == "[1 1]; 4(6X7); XKK@7; K(B->W@7), K(B->W@7); -4@7"
    assert str(position.play(turn)) == "B:W4@S,KK@7,8@F:B12@S"


def test_what_a_drawing_needs():
    position = at(KING_IN_DANGER)
    turn = position.read("12/14 12/13 K12^14", (2, 1))
    assert (turn.steps, turn.jump) == ([(12, 14), (12, 13)], (12, 14))
    assert position.stack(Side.WHITE, 12) == "KMM"
    assert position.play(turn).stack(Side.WHITE, 14) == "MK"
    assert position.stack(Side.BLACK, START) == "MMMMMMMMMK"
    assert position.stack(Side.BLACK, FINISH) == ""
    assert [CONTROLS[centre] for centre in position.chebaches(Side.BLACK)] == [12]
    assert point(Side.WHITE, 5) == point(Side.BLACK, 17) == (6, 2)


@pytest.mark.parametrize(
    ("game", "text", "fault", "facts"),
    [
        ("chebache", "W:W31-50:B1-20", "unreadable", {"text": "`31-50`"}),
        ("chebache", "", "form", {}),
        ("chebache", "W:W11K@S:B12K@S", "men", {"side": "white", "count": 11}),
        ("chebache", "W:W12@S:B12K@S", "kings", {"count": 1}),
        ("chebache-basic", "W:W12K@S:B12K@S", "basic-kings", {}),
        ("chebache", "W:W9@S,3K@4:B12K@S", "too-heavy", {"space": 4, "weight": 5}),
        ("chebache", "W:W11K@S,1@1:B11K@S,1@13", "shared", {"white": 1, "black": 13}),
        ("chebache", "W:W10K@S,1@2,1@2:B12K@S", "twice", {"name": "`2`"}),
        ("chebache", "W:W12K@F:B12K@F", "both-home", {}),
    ],
)
def test_a_bad_position_is_refused(game, text, fault, facts):
    with refused(f"chebache-position-{fault}", engine.PositionError, **facts):
        engine.position(game, text)


def test_a_position_may_be_typed_loosely():
    assert str(at("`w: w 2@16, 4K@s, 2@2,2@8,\n2@10 : b4k@S,2@2,2@8,2@10,2@16`")) == OUTSET


def test_options_leave_out_steps_that_lead_nowhere():
    assert at(LONE_MAN).options((3, 2))[:2] == [
        "The 3 can be played only after the other die.",
        "With the 2: `2/4`",
    ]
    assert any("must save your King" in line for line in at(KING_IN_DANGER).options((2, 1)))
