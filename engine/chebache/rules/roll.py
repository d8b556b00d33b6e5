"""Checks a roll, and gives the dice that it leaves to play."""

from functools import cache

from engine.errors import EngineError
from engine.game import Roll
from engine.sentence import Sentence


def checked(dice: Roll) -> Roll:
    """The roll with its larger die first."""
    if len(dice) != 2 or not all(1 <= die <= 6 for die in dice):
        raise EngineError(Sentence("chebache-bad-roll"))
    return max(dice), min(dice)


def to_play(roll: Roll) -> Roll:
    """One die for each step: doubles give four."""
    return roll * 2 if roll[0] == roll[1] else roll


@cache
def choices(dice: Roll) -> tuple[tuple[int, Roll], ...]:
    """Each different die that could be played next, with the dice that would be left."""
    return tuple(
        (die, dice[:i] + dice[i + 1 :]) for i, die in enumerate(dice) if die not in dice[:i]
    )
