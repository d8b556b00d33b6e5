"""How each level picks its turn."""

from random import Random
from typing import Final

from engine.chebache.computer.analysis import Analysis, Candidate
from engine.chebache.computer.network import CERTAIN
from engine.chebache.computer.rolls import ROLLS
from engine.chebache.position import ChebachePosition
from engine.chebache.rules.board import Board, distance, flip
from engine.chebache.rules.generator import usable
from engine.chebache.rules.roll import checked, to_play
from engine.chebache.rules.turn import Turn, trapped
from engine.game import Roll

# A level below `normal` draws lots among a part of the plain turns. These are the shares of them
# that it leaves out: of the best, and of the worst.
_LEFT_OUT: Final = {
    "easy": (0.25, 0.25),
    "2": (0.12, 0.38),
    "3": (0.0, 0.5),
    "4": (0.0, 0.74),
    "5": (0.0, 0.9),
    "6": (0.0, 0.97),
}
_WIDEST: Final = 8  # the turns that `hard` looks ahead from
_MARGIN: Final = 0.4  # how far their scores may fall short of the best: 10 points in an even game


def choose(
    position: ChebachePosition, dice: Roll, seconds: float, level: str, random: Random
) -> Turn:
    analysis = Analysis(position, seconds)
    candidates = _without_stalling(position, analysis.ranked_turns(checked(dice)))
    if level == "normal" or candidates[0].score == CERTAIN:
        return candidates[0].turn
    if level == "hard":
        return _hard(analysis, candidates)
    turns = [candidate.turn for candidate in candidates]
    plain = [turn for turn in turns if _is_plain(position.board, turn)] or turns[:1]
    best, worst = (int(share * len(plain)) for share in _LEFT_OUT[level])
    return random.choice(plain[best : len(plain) - worst])


def _without_stalling(position: ChebachePosition, candidates: list[Candidate]) -> list[Candidate]:
    """Only turns that gain ground, while no roll lets the opponent move.

    No rule ends a game in which one side keeps such a blockade for ever.
    """
    to_go, theirs = distance(position.board), flip(position.board)
    if any(usable(theirs, to_play(roll), position.basic) for roll in ROLLS):
        return candidates
    return [it for it in candidates if distance(it.turn.result) < to_go] or candidates


def _is_plain(board: Board, turn: Turn) -> bool:
    """Whether the turn only goes forward, and leaves nothing to be trapped."""
    moves = [*turn.steps, turn.jump] if turn.jump else turn.steps
    return all(origin < target for origin, target in moves) and not trapped(board, turn)


def _hard(analysis: Analysis, candidates: list[Candidate]) -> Turn:
    least = candidates[0].score - _MARGIN
    turns = [turn for turn, score in candidates[:_WIDEST] if score >= least]
    if len(turns) > 1 and (outlooks := analysis.look_ahead(turns)):
        return turns[outlooks.index(max(outlooks))]
    return turns[0]
