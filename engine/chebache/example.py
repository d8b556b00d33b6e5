"""A sensible turn to show a beginner. It follows rules of thumb, and is nobody's advice."""

from engine.chebache.rules.board import Board, distance, flip, is_over, lone_men
from engine.chebache.rules.generator import next_steps, turn_endings, usable
from engine.chebache.rules.moves import Move
from engine.chebache.rules.roll import choices, to_play
from engine.chebache.rules.turn import Path, Turn
from engine.game import Roll


def example(board: Board, roll: Roll, basic: bool) -> Turn | None:
    """Step by step, since doubles can give thousands of whole turns."""
    dice = to_play(roll)
    owed = usable(board, dice, basic)
    path: Path = ()
    while len(path) < owed and not is_over(board):
        if not (steps := next_steps(board, dice, owed - len(path), basic)):
            return None
        die, step = max(steps, key=lambda found: _step_merit(*found))
        path, board, dice = (*path, step), step[3], dict(choices(dice))[die]
    if not (endings := turn_endings(board, basic)):
        return None
    jump, result = max(endings, key=lambda ending: _merit(ending[1]))
    return Turn(roll, path, jump, result)


def _step_merit(die: int, step: Move) -> tuple[int, int]:
    """Of equal steps, the one from further back."""
    return _merit(step[3]) - die, -step[0]


def _merit(board: Board) -> int:
    """The lead in the race, less what the lone men on intersections stand to lose."""
    return distance(flip(board)) - distance(board) - sum(lone_men(board))
