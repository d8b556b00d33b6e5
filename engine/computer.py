"""The computer player. Each family of games has a `computer` module that does the thinking."""

from importlib import import_module
from typing import Any, NamedTuple, Protocol
lazy from random import Random

from engine.game import Game, Position, Roll
from engine.outcome import Solution

LEVELS = ("easy", "normal", "hard")  # every game has these among its `levels`


class Appraisal(NamedTuple):
    """The computer's opinion of a turn that was played."""

    best: Any
    cost: float  # how much worse the turn was than the best, in UNIT; never below 0
    luck: float  # how much better the roll was than the average one, in UNIT; 0 without dice
    chance: float  # the score, from 0 to 1, that the mover can expect after the turn


class Thinker(Protocol):
    """What the `computer` module of a family provides."""

    UNIT: str  # the selector of the message `computer-unit`: "men" or "points"
    NOISE: float  # a smaller cost is within the error of the estimate

    def choose(
        self, position: Position[Any], dice: Roll, seconds: float, level: str, random: Random
    ) -> Any: ...

    def appraise(
        self, position: Position[Any], turn: Any, dice: Roll, seconds: float
    ) -> Appraisal: ...


def thinker(position: Position[Any]) -> Thinker:
    module: Any = import_module(f"engine.{position.game.family}.computer")
    found: Thinker = module
    return found


def find_level(game: Game, level: str | int) -> str | None:
    """The one of the game's `levels` that has this name, or this number from 1."""
    numbered = {str(number): each for number, each in enumerate(game.levels, 1)}
    return str(level) if level in game.levels else numbered.get(str(level))


def best_turn[TurnT](
    position: Position[TurnT],
    dice: Roll = (),
    seconds: float = 1.0,
    level: str | int = "hard",
    random: Random | None = None,
) -> TurnT:
    """The turn that the computer would play. It is given no roll but the present one."""
    if not (known := find_level(position.game, level)):
        most = len(position.game.levels)
        raise ValueError(f"The levels are {', '.join(LEVELS)}, or a number from 1 to {most}.")
    position.require_running()
    if (forced := position.automatic(dice)) is not None:
        return forced
    turn: TurnT = thinker(position).choose(position, dice, seconds, known, random or Random())
    return turn


def solve(position: Position[Any]) -> Solution | None:
    """How the position ends for the side to move, with best play. None outside the tables."""
    return position.solution()
