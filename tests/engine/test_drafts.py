import random

import pytest

import engine
from engine.game import MOST_CHOICES
from engine.sentence import Sentence
from tests.engine.chebache.cases import (
    BLOCKED,
    KING_IN_DANGER,
    LONE_MAN,
    MEN_IN_DANGER,
    OUTSET,
    POSITIONS,
    PUBLISHED,
    at,
)
from tests.engine.sentences import refused, says
from tests.support.rounds import rounds

LONGEST = 100 - len("try ")
EVERY_JUMP = "W:W4KK@S,1@1,1@3,1@5,1@7,1@9,1@11,1@13,1@15:B12@S"
MANY_KINGS = "W:WK3,K22,K29,K47,36:B15"


def reachable(position, dice=()):
    """The results that can be tapped together. Every draft on the way is checked."""
    results, seen, pending = set(), set(), [""]
    while pending:
        draft = position.draft(text := pending.pop(), dice)
        assert draft.text == (text or draft.text)
        assert draft.is_whole or draft.choices, f"{position} {dice}: {text} leads nowhere"
        assert len(draft.choices) <= 4 * MOST_CHOICES
        assert len(dict(draft.choices)) == len(draft.choices)
        assert all(len(choice.text) <= LONGEST for choice in draft.choices)
        assert (draft.undo is None) == (not text)
        if draft.is_whole:
            assert position.game.is_notation(draft.text)
            results.add(position.play(position.read(draft.text, dice)))
        # Steps in another order leave the same choices, so one order of them is enough.
        if (state := (draft.position, draft.dice, *dict(draft.choices))) not in seen:
            seen.add(state)
            pending += [choice.text for choice in draft.choices]
    return results


def legal(position, dice=()):
    return set(map(position.play, position.turns(dice)))


def test_tapping_reaches_every_legal_chebache_turn_and_no_other():
    modest = [case for case in POSITIONS if 0 < case["count"] < 300]
    for case in random.Random(1).sample(modest, rounds(20, 60)):
        position, dice = at(case["position"]), tuple(case["dice"])
        assert reachable(position, dice) == legal(position, dice)


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        (OUTSET, (6, 6)),
        (PUBLISHED, (3, 3)),
        (LONE_MAN, (3, 2)),
        (KING_IN_DANGER, (2, 1)),
        (BLOCKED, (5, 3)),
        (EVERY_JUMP, (6, 2)),
        ("W:W1@15,1@16,10K@F:B12K@S", (6, 3)),  # either die can take 15 to Finish
        ("W:W2@16,10K@F:B12K@S", (6, 1)),  # `16/F` can be one step, or short for two
    ],
)
def test_hard_chebache_positions(text, dice):
    assert reachable(at(text), dice) == legal(at(text), dice)


@pytest.mark.parametrize("game", ["draughts", "english", "russian"])
def test_tapping_reaches_every_draughts_move_and_no_other(game):
    chance = random.Random(1)
    for _ in range(rounds(1, 3)):
        position = engine.position(game)
        while turns := position.turns():
            assert reachable(position) == legal(position)
            position = position.play(chance.choice(turns))
        with refused("game-over"):
            position.draft("")


def in_english(draft):
    return [(str(label), text) for label, text in draft.choices]


def test_with_very_many_moves_the_piece_comes_first():
    kings = engine.position("draughts", MANY_KINGS)
    assert in_english(kings.draft())[0] == ("The piece on 3", "3-")
    assert in_english(kings.draft("36")) == [("White's man moves from 36 to 31.", "36-31")]
    assert reachable(kings) == legal(kings)
    assert in_english(at(EVERY_JUMP).draft("S/6, S/2", (6, 2)))[0] == (
        "Jump from Start",
        "S/6, S/2, S^",
    )


def test_a_path_tells_two_captures_apart():
    position = engine.position("draughts", "W:WK1:B7,13,19,20")
    assert reachable(position) == legal(position)


@pytest.mark.parametrize(
    ("typed", "dice", "text", "left"),
    [
        ("2-7", (5, 2), "2/7", (2,)),
        (" s – 5. ", (5, 2), "S/5", (2,)),
        ("1W: [2 5]; ks-2", (5, 2), "K(S/2)", (5,)),
        ("2 / 7", (5, 2), "2/7", (2,)),
        ("2/9", (5, 2), "2/7, 7/9", ()),
        ("2/5", (1, 1), "2/3, 3/4, 4/5", (1,)),
        ("3/4 2/3", (1, 1), "2/3, 3/4", (1, 1)),
        ("2(2-3)", (1, 1), "2(2/3)", (1, 1)),
        ("2/7 8", (5, 2), "2/7, 8-", (2,)),
    ],
)
def test_part_of_a_turn_in_any_spelling(typed, dice, text, left):
    draft = at(OUTSET).draft(typed, dice)
    assert (draft.text, draft.dice) == (text, left)


def test_whatever_is_written_is_a_whole_draft():
    chance = random.Random(2)
    for case in chance.sample(POSITIONS, 150):
        position, dice = at(case["position"]), tuple(case["dice"])
        for text in case["some"]:
            draft = position.draft(text, dice)
            assert draft.is_whole
            assert position.read(draft.text, dice) == position.read(text)


@pytest.mark.parametrize(
    ("position", "dice", "text"),
    [
        (at(OUTSET), (5, 2), "3/8"),
        (at(OUTSET), (5, 2), "2/6"),
        (at(OUTSET), (5, 2), "pass"),
        (at(OUTSET), (5, 2), "2/7 8^6"),
        (at(OUTSET), (5, 2), "2/7 8/10 S/2"),
        (at(OUTSET), (5, 2), "[6 1] 2/8"),
        (at(OUTSET), (5, 2), "2/7 and"),
        (at(LONE_MAN), (3, 2), "2/5"),
        (at(KING_IN_DANGER), (2, 1), "12/14 14/15"),
        (engine.position("draughts"), (), "32-23"),
        (engine.position("draughts", "W:W23:B28"), (), "23-18"),
    ],
)
def test_a_draft_is_refused_in_the_words_of_read(position, dice, text):
    with pytest.raises(engine.MoveError) as reading:
        position.read(text, dice)
    with pytest.raises(reading.type) as drafting:
        position.draft(text, dice)
    assert str(drafting.value) == str(reading.value)


@pytest.mark.parametrize(
    ("position", "dice", "text", "key", "facts"),
    [
        (
            at("W:W1@4,K1@12,10@F:B9K@S,1@5,1@6,1@7"),
            (4, 2),
            "4/6",
            "chebache-king-trapped",
            {"space": 12},
        ),
        (at("W:W1@4,1@14,10K@F:B10K@S,2@11"), (5, 2), "4/6", "chebache-dead-end", {"owed": 2}),
        (at(KING_IN_DANGER), (6, 4), "", "chebache-lost", {"kings": 1}),
        (at(OUTSET), (5, 2), "7-", "chebache-draft-nothing-moves", {"space": 7}),
        (engine.position("draughts"), (), "45", "draughts-draft-no-move", {"square": "45"}),
    ],
)
def test_a_beginning_that_leads_nowhere_is_refused(position, dice, text, key, facts):
    with refused(key, **facts):
        position.draft(text, dice)


def test_a_draft_says_what_can_follow():
    position, dice = at(MEN_IN_DANGER), (2, 1)
    begun = position.draft("12-14", dice)
    assert str(begun.remarks[0]) == "Dice left: 1. Your next step can be `12/13` or `14/15`."
    assert says(begun.remarks[-1], "chebache-options-threat", men=2, space=12)
    assert (begun.is_whole, begun.undo) == (False, "")

    stepped = position.draft("12-14 12-13", dice)
    assert in_english(stepped) == [("Jump a man from 12 to 14", "12/14, 12/13, 12^14")]
    assert (stepped.is_whole, stepped.undo) == (True, "12/14")
    assert position.draft(stepped.choices[0].text, dice).undo == stepped.text

    careless = position.draft("12-14-15", dice)
    assert careless.remarks == (Sentence("chebache-draft-trapped", space=12, men=2, kings=0),)
    assert careless.position.stack(position.side, 0) == "MM"


def test_an_attack_that_is_under_way():
    position = at(PUBLISHED)
    begun = position.draft("2(2x5)", (3, 3))
    assert begun.remarks[0] == Sentence("chebache-draft-light-attack", space=5)
    assert in_english(begun) == [
        ("Move a man from 8 back to 5, attacking a King and two men", "2(2X5), 8X5"),
    ]
    assert str(position.draft("2(2x5) 2(8x5)", (3, 3)).remarks[0]) == (
        "The attack on 5 would take a King and two men, and send two men of yours to Start."
    )
