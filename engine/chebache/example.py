"""A sensible turn to show a beginner. It follows rules of thumb, and never asks the computer."""

from typing import Final

from engine.chebache.rules.board import Board, is_over, lead
from engine.chebache.rules.generator import next_steps, step_sequences, turn_endings, usable
from engine.chebache.rules.path import FINISH, START
from engine.chebache.rules.roll import choices, to_play
from engine.chebache.rules.stacks import KING, KINGS, MEN, count
from engine.chebache.rules.turn import Path, Turn
from engine.game import Roll

# What these are worth, in spaces of the race.
_OUT_OF_START: Final = 3
_IN_FINISH: Final = 4
_KING: Final = 40


def example(board: Board, roll: Roll, basic: bool) -> Turn | None:
    """Doubles can give thousands of turns, so their first two steps are chosen one by one."""
    dice = to_play(roll)
    begun: Path = ()
    while len(dice) > 2 and not is_over(board):
        if not (steps := next_steps(board, dice, usable(board, dice, basic), basic)):
            break
        die, step = max(steps, key=lambda found: _merit(found[1][3]))
        begun, board, dice = (*begun, step), step[3], dict(choices(dice))[die]
    turns = (
        Turn(roll, begun + path, jump, result)
        for path, after in step_sequences(board, dice, basic)
        for jump, result in turn_endings(after, basic)
    )
    return max(turns, key=lambda turn: _merit(turn.result), default=None)


def _merit(board: Board) -> int:
    own = board[: FINISH + 1]
    kings = sum(stack & KINGS for stack in own) // KING
    placed = _IN_FINISH * count(own[FINISH]) - _OUT_OF_START * (own[START] & MEN)
    return lead(board) + placed + _KING * kings
