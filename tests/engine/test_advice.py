"""A turn told for the opponent, what a turn gains, and the example for a beginner."""

from itertools import combinations_with_replacement
from random import Random

import pytest

import engine
from engine import Side
from engine.chebache.computer import NOISE
from engine.chebache.computer.analysis import Analysis
from tests.engine.sentences import says

ROLLS = list(combinations_with_replacement(range(1, 7), 2))


def random_play(game, count):
    chance, position = Random(4), engine.position(game)
    for _ in range(count):
        dice = tuple(chance.randint(1, 6) for _ in range(position.game.dice))
        if not (turns := position.turns(dice)):
            position = engine.position(game)
            continue
        yield position, dice, (turn := chance.choice(turns)), chance.choice(turns)
        position = position.play(turn)


def test_the_opponent_is_told_a_turn_in_their_own_numbers():
    position = engine.position("chebache", "B:W11K@S,1@1:B10K@S,1@8,1@12")
    turn = position.read("12-13 8-10", (2, 1))
    assert "The attack on 13 " in position.describe(turn)
    assert position.description_for(turn, Side.BLACK) == position.description(turn)
    assert str(position.description_for(turn, Side.WHITE)) == (
        "Black rolled 2 and 1 and moved a man from B12 to 1, then a man from B8 to B10. "
        "The attack on 1 sent one man of White's back to Start."
    )


@pytest.mark.parametrize("game", engine.GAMES)
def test_examples_are_legal_and_every_turn_can_be_explained_and_shown(game):
    for position, dice, turn, rival in random_play(game, 150):
        example = position.example(dice)
        typed = position.read(position.write_briefly(example), dice)
        assert position.play(typed) == position.play(example)
        for told in (position.gain(turn), position.gain(turn, rival)):
            assert str(told).endswith(".")
        for text, roll in ((position.write(turn), ()), (position.write_briefly(turn), dice)):
            assert position.write(position.draft(text, roll).turn).startswith(
                position.write(turn).split("; -")[0].split("; <")[0]
            )


@pytest.mark.parametrize("game", ["chebache", "chebache-basic"])
def test_the_computer_finds_little_fault_with_the_first_example(game):
    position = engine.position(game)
    analysis = Analysis(position, seconds=600)
    costs = [
        analysis.chance(analysis.ranked_turns(roll[::-1])[0].turn.result)
        - analysis.chance(position.example(roll).result)
        for roll in ROLLS
    ]
    assert 100 * sum(costs) / len(costs) < NOISE


def test_the_example_in_draughts_is_central_and_gives_nothing_away():
    position = engine.position("draughts")
    assert position.write(position.example()) == "32-28"
    position = position.play(position.example())
    assert not position.play(position.example()).routes()


@pytest.mark.parametrize(
    ("game", "text", "dice", "turn", "rival", "key", "facts"),
    [
        ("chebache", "W:W10K@S,1@4,1@6:B10K@S,2@9", (5, 3), "4-9 6-9", "", "attack", {"count": 2}),
        ("chebache", "W:W10K@S,1@4,1@6:B10K@S,2@9", (5, 3), "4-9 6-9", "", "race", {"spaces": 26}),
        ("chebache", "W:W10K@S,1@8,1@16:B12@S,K@11", (5, 3), "8-11 16-11", "", "king", {}),
        ("chebache", "W:W9K@S,1@4,1@6,1@7:B12@S,K@8", (4, 3), "4-8 6-9", "", "king-threat", {}),
        ("chebache", "W:W1@14,1@16,10K@F:B1@16,11K@F", (6, 2), "16-F 14-F", "", "win", {}),
        (
            "chebache",
            "W:W11K@S,1@12:B9K@S,1@5,1@6,1@7",
            (4, 2),
            "12-14 S-4",
            "S-2 S-4",
            "escape",
            {},
        ),
        ("draughts", "W:W32,35:B30,19,1", (), "35x13", "", "only-move", {}),
        ("draughts", "W:W7,40:B20", (), "7-1", "", "king", {}),
        ("draughts", "W:W32,50:B23,19,1", (), "32-27", "32-28", "saves", {"count": 1}),
        ("draughts", "W:W32,33,37,38,42,43,50:B1,13,22", (), "32-28", "", "threat", {}),
        ("draughts", "W:W28,33,39,44:B1,17,19", (), "28-23", "", "pieces", {"count": 1}),
    ],
)
def test_what_a_turn_gains(game, text, dice, turn, rival, key, facts):
    position = engine.position(game, text)
    gain = position.gain(position.read(turn, dice), position.read(rival, dice) if rival else None)
    assert says(gain, f"{game}-gain-{key}", **facts), str(gain)
