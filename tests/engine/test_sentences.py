"""What the engine tells a player is a value, whose words are in a catalogue."""

import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest

import engine
from engine import Outcome, Side, Termination
from engine.records import read_records
from engine.sentence import Sentence, all_of, shortened

FOLDER = Path(engine.__file__).parent


def test_nothing_is_worded_until_it_is_asked_for():
    program = """
import sys, engine
assert "engine.sentence" not in sys.modules
from engine.records import read_records
for name, dice in (("chebache", (5, 2)), ("draughts", ())):
    position = engine.position(name)
    position.description(position.turns(dice)[0]), position.option_sentences(dice)
    position.draft("", dice)
    try:
        position.read("3-8", dice)
    except engine.IllegalMoveError as error:
        error.sentence
[error] = read_records(['[GameType "20"] [FEN "B:W50:B"] [Result "0-2"] *'])
[record] = read_records(['[GameType "20"] [Result "2-0"] 1. 32-28 0-2'])
assert error.cause and record.remarks
assert not {"fluent", "babel"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", program], check=True, cwd=FOLDER.parent)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: engine.find_game("chess"),
        lambda: engine.position("chebache", "W:W1@2:B"),
        lambda: engine.position("chebache").read("2/7", (5, 2)),
        lambda: engine.position("draughts", "W:WK1:B7,13,19,20").read("1x25"),
    ],
)
def test_an_error_pickles_whole(mistake):
    with pytest.raises(engine.EngineError) as caught:
        mistake()
    error, copy = caught.value, pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), vars(copy), str(copy)) == (type(error), vars(error), str(error.sentence))


def test_a_refusal_has_its_cause_without_the_example():
    with pytest.raises(engine.MoveError) as caught:
        engine.position("chebache").read("3/8 2/4", (5, 2))
    assert caught.value.cause == Sentence("chebache-no-piece", space=3)
    assert re.fullmatch(f"{caught.value.cause} One turn that works is `.+`.", str(caught.value))


def test_a_record_error_has_its_cause_without_the_place():
    [error] = read_records(['[White "Ada"] [GameType "20"]', "1. 32-28 19-23 2. 31-27"])
    assert error.cause.key == "draughts-must-capture"
    assert str(error) == "Game 1 (Ada v ?), line 2, at `2. 31-27`: You must capture: `28x19`."
    assert vars(pickle.loads(pickle.dumps(error))) == vars(error)


PLAYED = "5 moves each have been played"
REASONS = {
    "all-in-finish": "White has every piece in Finish",
    "king-trapped": "Black's King is trapped",
    "no-pieces": "Black has no pieces left",
    "no-move": "Black has no move left",
    "won-with-no-pieces": "White has given away every piece",
    "won-with-no-move": "White has no move left, which wins this game",
    "first-king": "White has made the first king",
    "repetition": "the same position has come up three times",
    "king-moves": "only kings have moved, with no capture, for 5 moves each",
    "lone-king-against-few": f"{PLAYED} with a lone king against one or two pieces",
    "lone-king-against-three": f"{PLAYED} with a lone king against three pieces",
    "lone-king-against-kings": f"{PLAYED} with a lone king against three kings or more",
    "long-diagonal": f"{PLAYED} with a lone king holding the long diagonal against three pieces",
    "unchanged-four-or-five": f"{PLAYED} with no capture or crowning among 4 or 5 pieces",
    "unchanged-six-or-seven": f"{PLAYED} with no capture or crowning among 6 or 7 pieces",
    "unchanged": f"{PLAYED} with no capture or crowning",
    "king-against-king": f"{PLAYED} with one king against one",
    "two-kings-against-one": f"{PLAYED} with two kings against one",
    "three-kings-against-one": f"{PLAYED} with three kings against one",
    "three-kings-on-long-diagonal": (
        f"{PLAYED} since three kings against one took the long diagonal"
    ),
    "since-three-pieces": f"{PLAYED} since a lone king first faced three pieces",
    "since-long-diagonal": f"{PLAYED} since a lone king took the long diagonal",
}


@pytest.mark.parametrize("termination", Termination)
def test_every_termination_in_english(termination):
    outcome, reason = Outcome(Side.WHITE, termination, 5), REASONS[termination]
    assert outcome.reason == reason
    assert str(outcome.sentence) == f"{reason[0].upper()}{reason[1:]}."
    assert str(outcome.game_over) == f"The game is over: {reason}."


@pytest.mark.parametrize("name", engine.GAMES)
def test_every_game_has_its_title_and_rules_in_english(name):
    for game in engine.find_game(name).editions():
        assert name.rpartition("-")[2] in game.title.lower()
        assert len(game.summary.split("\n\n")) == len(game.rules_paragraphs)
        assert f"`{game.example}`" in game.summary


def test_a_list_that_is_cut_short_counts_the_rest():
    assert str(all_of(shortened("abcde", 2))) == "a, b and 3 more"
    assert str(all_of(shortened("ab", 2))) == "a and b"
