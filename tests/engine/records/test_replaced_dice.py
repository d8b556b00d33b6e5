import random

import pytest

import engine
from engine.dice import Dice
from engine.records import Record, RecordError, dice_tags, read_records, write_record
from engine.records.dice import tagged_dice

FIRST = Dice("first", "a", salted_from=2)
SECOND = Dice("second", "b", salted_from=6, rolled_from=5, earlier=FIRST)
THIRD = Dice("third", "c", rolled_from=8, earlier=SECOND)


def rolled_with(dice, tags):
    chance, turns = random.Random(1), []
    start = position = engine.position("chebache-basic")
    for number in range(1, 11):
        turn = chance.choice(position.turns(dice.roll(number)))
        turns.append(position.write(turn))
        position = position.play(turn)
    return Record(start, tuple(turns), tags)


def reread(dice, **changes):
    tags = {"Result": "1-0"} | dice_tags(dice, reveal=True) | changes
    record = rolled_with(dice, {name: value for name, value in tags.items() if value is not None})
    [back] = read_records([write_record(record)])
    return back


@pytest.mark.parametrize(
    ("dice", "rollers"),
    [
        (THIRD, [FIRST] * 4 + [SECOND] * 3 + [THIRD] * 3),
        (THIRD._replace(rolled_from=3), [FIRST] * 2 + [THIRD] * 8),
        (THIRD._replace(rolled_from=1), [THIRD] * 10),
    ],
)
def test_each_turn_has_the_newest_dice_that_reach_it(dice, rollers):
    alone = [Dice(*roller[:3]).roll(number) for number, roller in enumerate(rollers, 1)]
    assert [dice.roll(number) for number in range(1, 11)] == alone
    assert tagged_dice(reread(dice).tags) == dice


def test_the_oldest_dice_keep_their_tags_and_no_secret_is_told_early():
    assert dice_tags(SECOND, reveal=False) == dice_tags(FIRST, reveal=False) | {
        "DiceHash2": SECOND.commitment,
        "DiceSalt2": "b",
        "DiceSaltFrom2": "6",
        "DiceFrom2": "5",
    }


def test_a_chain_may_have_more_tags_than_a_game_otherwise_can():
    dice = FIRST
    for number in range(100):
        dice = Dice(f"secret {number}", "salt", rolled_from=2 + number % 7, earlier=dice)
    assert tagged_dice(reread(dice).tags) == dice


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"DiceSecret": None}, "DiceSecret is missing"),
        ({"DiceSecret2": None}, "DiceSecret2 is missing"),
        ({"DiceSecret3": "second"}, "not the one that DiceHash3 promised"),
        ({"DiceHash2": None}, "no DiceHash2"),
        ({"DiceHash": None, "DiceSecret": None}, "no DiceHash "),
        ({"DiceFrom2": "later"}, "number of a turn"),
        ({"DiceSalt": "other"}, "at `2B: ["),
        ({"DiceSalt2": "other"}, "at `6B: ["),
        ({"DiceFrom3": "9"}, "at `8B: ["),
    ],
)
def test_a_chain_that_does_not_hold(changes, told):
    error = reread(THIRD, **changes)
    assert isinstance(error, RecordError)
    assert told in str(error)
