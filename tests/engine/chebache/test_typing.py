import pytest

import engine
from tests.engine.sentences import refused

from .cases import KING_IN_DANGER, LONE_MAN, NEARLY_HOME, OUTSET, PUBLISHED, at

BASIC = "W:W4@S,2@2,2@8,2@10,2@16:B4@S,2@2,2@8,2@10,2@16"
KING_ON_TOP = "W:W9@S,1K@4,1@5,1@6:B9K@S,1@5,1@6,1@7"
CROWDED = "W:W4K@S,2@2,4@4,2@10:B9K@S,1@5,1@6,1@7"
GAME = engine.find_game("chebache")


@pytest.mark.parametrize(
    "text",
    [
        "S/5, 8\\6",
        "s-5 8-6",
        "S\\5;8/6.",
        "Sx5 8×6",
        "S/5 8\\\\6",
        " s / 5 ,\n8 \\ 6 ",
        "S–5\u00a08—6",
        "`S/5`, `8\\6`",
        "\u200bStart→5, 8->6",
        "1W: [5 2]; S/5, 8\\6",
        "1w [2,5] 1(S/5) 8-6",
    ],
)
def test_spellings_of_one_turn(text):
    position = at(OUTSET)
    assert position.write(position.read(text, (5, 2), 1)) == "[5 2]; S/5, 8\\6"
    assert GAME.is_notation(text)


@pytest.mark.parametrize(
    ("position", "dice", "text", "full"),
    [
        (OUTSET, (5, 2), "2/7/9", "2/7, 7/9"),
        (OUTSET, (5, 2), "2/9", "2/7, 7/9"),
        (OUTSET, (5, 2), "8/11", "8\\6, 6/11"),
        (OUTSET, (5, 2), "4/9 2/4", "2/4, 4/9"),
        (OUTSET, (5, 2), "ks-7", "K(S/5), K(5/7)"),
        (OUTSET, (3, 3), "2(S/6)", "S/3, 3/6, S/3, 3/6"),
        (OUTSET, (1, 1), "2/3 2\\1 2(S/1) k2(s^2)", "2/3, 2\\1, 2(S/1); K2(S^2); <B14>"),
        (LONE_MAN, (3, 2), "2/7", "2/4, 4/7"),
        (LONE_MAN.replace("1@2,11", "2@2,10"), (3, 3), "2(2/8)", "2(2X5), 2(5/8); X2@17"),
        (NEARLY_HOME, (4, 3), "13/F", "13/17, 17/F"),
        (KING_IN_DANGER, (2, 1), "12-14 12-13 12^14", "12/14, 12/13; K(12^14); <W12>"),
        (
            PUBLISHED,
            (3, 3),
            "2-5 2-5 8-5 8-5 x2k@17 k(b–>w) -2@5",
            "2(2X5), 2(8X5); X2K@17; K(B->W@5); -2@5",
        ),
        (CROWDED, (5, 1), "2x7 2/3 X@7", "2X7, 2/3; X1@7"),
    ],
)
def test_short_forms(position, dice, text, full):
    position = at(position)
    assert position.write(position.read(text, dice)) == f"[{dice[0]} {dice[1]}]; {full}"


def test_a_text_with_two_results_lists_both():
    position = at("W:W1@2,11K@F:B11K@S,1@7")
    with pytest.raises(engine.AmbiguousMoveError, match="`2X7, 7/9` or `2/4, 4/9`"):
        position.read("2/9", (5, 2))


def test_the_order_typed_decides_the_order_of_a_stack():
    position = at(OUTSET)
    for text, stack in (("KS/4 2/4", "KM"), ("2/4 KS/4", "MK")):
        assert position.play(position.read(text, (4, 2))).stack(engine.Side.WHITE, 4) == stack


@pytest.mark.parametrize(
    ("position", "dice", "text", "reason"),
    [
        (LONE_MAN, (3, 2), "2/5/7", "Black has two men on your 5, so one man cannot land there"),
        (OUTSET, (5, 2), "2/7", "you can make two steps, and you gave one"),
        (OUTSET, (4, 2), "8/10", "you can make two steps, and you gave one"),
        (OUTSET, (3, 3), "2/5 8/11", "Doubles give four steps"),
        (OUTSET, (4, 1), "8/3", "With the 1 first: A man goes backward only from a Tivit"),
        (OUTSET, (5, 2), "pass", "you gave none"),
        (OUTSET, (5, 2), "2/7 2/4 4-6", "That is 3 steps"),
        (OUTSET, (5, 2), "2/5 8/10", "`2/5` is a distance of 3"),
        (OUTSET, (5, 2), "3/8 2/4", "no piece on your 3"),
        (OUTSET, (5, 2), "K2/7 2/4", "no King on your 2"),
        (OUTSET, (5, 2), "2/7 7\\5", "only from a Tivit"),
        (OUTSET, (5, 2), "2/7 2\\S", "back into Start"),
        (OUTSET, (5, 2), "16/F F/13", "Nothing leaves Finish"),
        (OUTSET, (5, 1), "16/F 2/3", "exact count"),
        (OUTSET, (5, 2), "[6 1]; 2/8, 2/3", "The roll for this turn is `[5 2]`"),
        (OUTSET, (5, 2), "2/7 8/10 X1@7", "`X1@7` does not happen"),
        (OUTSET, (5, 2), "2/7 8/10 <B4>", "`<B4>` does not happen"),
        (OUTSET, (5, 2), "3W: 2/7 8/10", "labelled as turn 3, but this is turn 1"),
        (OUTSET, (5, 2), "1B: 2/7 8/10", "labelled as Black's turn"),
        (OUTSET, (5, 2), "2/7 8/10 4^6", "by then you have no piece on your 4"),
        (OUTSET, (5, 2), "2/7 8/10 2^4", "none is on 3"),
        (OUTSET, (5, 2), "2/7 8/10 7^9", "from one even space to another"),
        (OUTSET, (5, 2), "2/7 8/10 2(8^6)", "you could jump `8^6`"),
        (OUTSET, (5, 2), "2/7 8/10 8^6 6^4", "one jump at most"),
        (KING_ON_TOP, (2, 1), "4/6 S/1", "`K(4/6)`"),
        (KING_ON_TOP, (2, 1), "S/2 S/1 6^4", "only from a Tivit"),
        (KING_IN_DANGER, (2, 1), "K12/14 12/13", "under a man"),
        (KING_IN_DANGER, (2, 1), "12/15", "leaves your King trapped on your 12"),
        (KING_IN_DANGER, (6, 4), "12/F 12/16", "the game is lost"),
        (CROWDED, (2, 1), "2/4 S/1", "four men on your 4, so there is no room"),
        (CROWDED, (2, 1), "10/12 S/1", "Black's chebache controls your 12"),
        (BASIC, (5, 2), "2/7 8\\6", "no backward steps"),
        (BASIC, (2, 1), "S/2 2/3 2^4", "no jumps"),
    ],
)
def test_refusals_in_english(position, dice, text, reason):
    with pytest.raises(engine.IllegalMoveError) as refusal:
        at(position).read(text, dice, 1)
    assert reason in str(refusal.value)


@pytest.mark.parametrize(
    ("position", "dice", "text", "key", "facts"),
    [
        (LONE_MAN, (3, 2), "2/5/7", "light-attack", {"men": 2, "moving_men": 1, "space": 5}),
        (OUTSET, (3, 3), "2/5 8/11", "dice-unused", {"used": 2, "owed": 4}),
        (OUTSET, (4, 1), "8/3", "not-from-tivit", {"space": 7}),
        (OUTSET, (5, 1), "16/F 2/3", "exact-count", {"space": 16, "distance": 2}),
        (OUTSET, (5, 2), "2/7 8/10 2^4", "jump-nothing-between", {"space": 3}),
        (KING_IN_DANGER, (2, 1), "12/15", "king-trapped", {"side": "white", "space": 12}),
        (CROWDED, (2, 1), "2/4 S/1", "no-room", {"men": 4, "kings": 0, "moving_men": 1}),
        (CROWDED, (2, 1), "10/12 S/1", "controlled", {"space": 12}),
    ],
)
def test_a_refusal_names_the_rule_and_its_facts(position, dice, text, key, facts):
    with refused(f"chebache-{key}", **facts):
        at(position).read(text, dice)


@pytest.mark.parametrize(
    "text", ["", "hello", "2/7 then 8/10", "16/21 2/4", "2/7 pass", "@everyone " * 40, "2/7 " * 999]
)
def test_what_is_not_notation_is_unreadable_and_hardly_echoed(text):
    with pytest.raises(engine.UnreadableMoveError) as refusal:
        at(OUTSET).read(text, (5, 2))
    assert len(str(refusal.value)) < 160


def test_with_no_dice_the_text_must_give_the_roll():
    with refused("chebache-text-no-roll", engine.UnreadableMoveError):
        at(OUTSET).read("2/7 8/10")


@pytest.mark.parametrize(
    "text", ["pass", "Pass.", "-2@12; <W2,8; B4>", "4^6; <W2,8;", "B4>", "[5 2];", "16/22", "17/3"]
)
def test_notation_is_recognised_without_a_position(text):
    assert GAME.is_notation(text)


@pytest.mark.parametrize(
    "text",
    [
        *("", "...", "-", "--", "12", "3.", "3B", "Thanks", "see you at 2/7", "passing", "> 2/7"),
        *("12/10/2026", "12/10/26", "2026-10-12", "01/02", "10:30", "9.30", "24/7", "1-0"),
        *("555-1234", "+44 20 7946 0000", "06-12-34-56-78", "Roll: [5 2]", OUTSET),
    ],
)
def test_other_text_is_not_notation(text):
    assert not GAME.is_notation(text)
