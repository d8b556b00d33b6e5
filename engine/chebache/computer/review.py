"""Reviews a played turn: what it cost against the best one, and how lucky its roll was."""

from typing import Final

from engine.chebache.computer.analysis import Analysis
from engine.chebache.position import ChebachePosition
from engine.chebache.rules.board import Board, flip
from engine.chebache.rules.roll import checked
from engine.chebache.rules.turn import Turn
from engine.computer import Appraisal
from engine.game import Roll

UNIT: Final = "points"  # of winning chance, from 0 to 100
NOISE: Final = 3.0  # the best player's own turns are charged up to this


def appraise(position: ChebachePosition, turn: Turn, dice: Roll, seconds: float) -> Appraisal:
    analysis = Analysis(position, seconds)
    candidates = analysis.ranked_turns(checked(dice))
    if not candidates:  # the King could not be saved
        return Appraisal(turn, 0.0, -100 * _before_roll(analysis, position.board), 0.0)

    best = candidates[0].turn
    top, played = analysis.chance(best.result), analysis.chance(turn.result)
    rolled = max(top, played)
    # The time goes first to making sure of a fault before the player is told of it.
    if top > played and len(outlooks := analysis.look_ahead([best, turn])) == 2:
        top, played = outlooks
    luck = 100 * (rolled - _before_roll(analysis, position.board))
    if top <= played:
        return Appraisal(turn, 0.0, luck, played)
    return Appraisal(best, 100 * (top - played), luck, played)


def _before_roll(analysis: Analysis, board: Board) -> float:
    """Where there is no time to try the rolls, the network has learnt to estimate just this."""
    average = analysis.before_roll(board)
    return 1 - analysis.chance(flip(board)) if average is None else average
