"""Says what a move gains, and picks a sensible one, by playing out the captures that follow."""

from typing import Final, Protocol, Self

from engine.draughts.position_view import PositionView
from engine.draughts.rules.move import Move
from engine.draughts.rules.movement import Goal
from engine.sentence import Sentence

_LONGEST_EXCHANGE: Final = 8  # in turns


class Playable(PositionView, Protocol):
    def play(self, turn: Move) -> Self: ...

    def is_attacked(self) -> bool: ...


def gain(position: Playable, move: Move, rival: Move | None) -> Sentence:
    after, side = position.play(move), position.side
    if _wins(position, move):
        return Sentence("draughts-gain-win")
    if len(position.turns()) == 1:
        return Sentence("draughts-gain-only-move")
    if by_goal := _towards_goal(position, move, rival):
        return by_goal
    won = _won(position, move)
    if won > (max(0, _won(position, rival)) if rival else 0):
        return Sentence("draughts-gain-pieces", count=won)
    if rival and (saved := min(0, _safely_won(position, move)) - _safely_won(position, rival)) > 0:
        return Sentence("draughts-gain-saves", count=saved)
    if move.crown and not move.start & position.kings:
        return Sentence("draughts-gain-king")
    if won > 0:
        return Sentence("draughts-gain-pieces", count=won)
    if won < 0:
        return Sentence("draughts-gain-loss", count=-won)
    if move.taken or _captures(after):
        return Sentence("draughts-gain-exchange")
    if position.is_attacked():
        return Sentence("draughts-gain-defence", side=side.key)
    if after.is_attacked():
        return Sentence("draughts-gain-threat", side=side.key)
    return Sentence("draughts-gain-quiet", side=side.key)


def _towards_goal(position: Playable, move: Move, rival: Move | None) -> Sentence | None:
    """What a move gains in a game that is not won by taking pieces."""
    after, side = position.play(move), position.side.key
    match position.game.goal:
        case Goal.NO_MOVE if _captures(after):
            return Sentence("draughts-gain-gives-away", side=side)
        case Goal.NO_MOVE:
            return Sentence("draughts-gain-placing")
        case Goal.FIRST_KING if not _can_win(after):
            if all(_can_crown(after.play(reply)) for reply in after.turns()):
                return Sentence("draughts-gain-unstoppable", side=side)
            if rival and _can_win(position.play(rival)):
                return Sentence("draughts-gain-stops-win", side=side)
    return None


def _wins(position: Playable, move: Move) -> bool:
    outcome = position.play(move).outcome()
    return outcome is not None and outcome.winner is position.side


def _can_win(position: Playable) -> bool:
    return any(_wins(position, move) for move in position.turns())


def _can_crown(position: Playable) -> bool:
    return any(move.crown for move in position.turns())


def example(position: Playable) -> Move | None:
    """A move towards the middle that leaves nothing to be captured."""
    board = position.game.board

    def merit(move: Move) -> tuple[bool, float, float]:
        start, end = (
            abs(board.cells[at][0] - (board.size - 1) / 2) for at in (move.start, move.end)
        )
        return not _captures(position.play(move)), -end, start

    return max(sorted(position.turns()), key=merit, default=None)


def _captures(position: Playable) -> list[Move]:
    return position.moves() if position.routes() else []


def _won(position: Playable, move: Move, turns: int = _LONGEST_EXCHANGE) -> int:
    """The pieces that the mover is up once neither side has to capture."""
    after = position.play(move)
    replies = _captures(after) if turns else []
    lost = max((_won(after, reply, turns - 1) for reply in replies), default=0)
    return move.taken.bit_count() - lost


def _safely_won(position: Playable, move: Move) -> int:
    """The same, where the opponent may begin an exchange with any move."""
    after = position.play(move)
    lost = max((_won(after, reply) for reply in after.turns()), default=0)
    return move.taken.bit_count() - (lost if _captures(after) else max(0, lost))
