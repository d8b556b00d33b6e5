import random
import re

import engine
from engine.chebache.rules.board import is_over
from engine.chebache.rules.generator import next_steps, results, turn_endings, usable
from engine.chebache.rules.path import NAMES
from engine.chebache.rules.roll import to_play
from tests.support.rounds import rounds

from .cases import POSITIONS, at

CASES = [(at(case["position"]), tuple(case["dice"])) for case in POSITIONS]


def test_whatever_is_written_reads_back():
    chance = random.Random(1)
    for position, dice in CASES:
        turns = position.turns(dice)
        for turn in chance.sample(turns, min(len(turns), rounds(2, 8))):
            assert position.read(position.write(turn)) == turn
            assert position.describe(turn).startswith(f"{position.side.colour} rolled")


def test_a_slip_is_refused_with_a_turn_that_works_or_else_is_legal():
    chance = random.Random(2)
    for position, dice in CASES:
        turns = position.turns(dice)
        legal = {turn.result for turn in turns}
        for turn in chance.sample(turns, min(len(turns), rounds(3, 10))):
            moves = [[*step, "-"] for step in turn.steps]
            moves += [[*turn.jump, "^"]] if turn.jump else []
            chance.shuffle(moves)
            if moves and chance.random() < 0.7:
                chance.choice(moves)[chance.randrange(2)] = chance.randrange(19)
            text = " ".join(
                chance.choice(["", "", "", "", "K"]) + NAMES[origin] + sign + NAMES[target]
                for origin, target, sign in moves[chance.random() < 0.2 :]
            )
            try:
                assert position.read(text or "pass", dice).result in legal
            except engine.MoveError as refusal:
                assert re.findall("`(.*?)`", str(refusal)), refusal
                suggestion = re.findall("`(.*?)`", str(refusal))[-1]
                assert position.read(suggestion, dice).result in legal


def test_damaged_text_raises_only_our_errors():
    chance = random.Random(3)
    for case, (position, dice) in zip(POSITIONS, CASES, strict=True):
        for text in [*case["some"], case["position"]]:
            letters = list(text)
            for _ in range(chance.randint(1, 3)):
                letters[chance.randrange(len(letters))] = chance.choice("0129KSFX^@-/(<>; ٣½\0")
            damaged = "".join(letters)
            try:
                position.read(damaged, dice)
            except engine.MoveError as refusal:
                assert len(str(refusal)) < 600
            else:
                assert position.game.is_notation(damaged)
            try:
                other = position.game.position(damaged)
            except engine.PositionError:
                continue
            assert position.game.position(str(other)) == other


def test_the_example_among_the_options_is_legal():
    for position, dice in CASES:
        if position.turns(dice):
            example = position.options(dice)[-1].split("`")[1]
            assert position.read(example, dice).result in results(
                position.board, dice, position.basic
            )


def test_choosing_step_by_step_reaches_every_result_and_no_other():
    def reach(board, dice, owed, basic):
        if not owed or is_over(board):
            return {final for _, final in turn_endings(board, basic)}
        found = set()
        for die, step in next_steps(board, dice, owed, basic):
            rest = list(dice)
            rest.remove(die)
            onward = reach(step[3], tuple(rest), owed - 1, basic)
            assert onward
            found |= onward
        return found

    for position, roll in CASES:
        board, basic, dice = position.board, position.basic, to_play(roll)
        legal = set(results(board, roll, basic))
        if len(legal) < 150:
            assert reach(board, dice, usable(board, dice, basic), basic) == legal
