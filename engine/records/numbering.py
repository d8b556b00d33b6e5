"""The numbers that a record gives its turns."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from engine.errors import EngineError
from engine.game import Position
from engine.sentence import Sentence
from engine.side import Side


def labels(start: Position[Any], turns: Sequence[str], first: int = 1) -> list[str]:
    # A label depends only on the number and on whose turn it is, so two positions give them all.
    movers = (start, start.play(start.read(turns[0])) if len(turns) > 1 else start)
    return [movers[index % 2].label(first + index) for index in range(len(turns))]


def move_numbers(start: Position[Any], most: int) -> Sequence[str]:
    """The number in the label of each turn, up to `most` turns."""
    if start.game.dice:
        return _counted(1, 1, most)
    return _counted(2 + (start.side is not start.game.position().side), 2, most)


@cache
def _counted(first: int, turns_per_move: int, most: int) -> tuple[str, ...]:
    return tuple(str(turn // turns_per_move) for turn in range(first, first + most))


def turns_until(start: Position[Any], turns: Sequence[str], move: str) -> int:
    """How many of the turns lead up to just after a move.

    `23` is the last turn that the record numbers 23, `23w` is White's, and `0` is the start.
    """
    wanted = move.upper().rstrip("WB ").lstrip("0")
    sides = [side for side in Side if move.upper().endswith(side.name[0])] or list(Side)
    found = [
        index + 1
        for index, label in enumerate(labels(start, turns))
        if label.rstrip("WB:.") == wanted and Side((start.side + index) % 2) in sides
    ]
    if wanted and not found:
        raise EngineError(Sentence("records-no-such-move", move=move))
    return max(found, default=0)
