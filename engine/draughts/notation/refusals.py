"""Explains why a typed move cannot be played, and what would work."""

from engine.draughts.description import capture_option, piece_on
from engine.draughts.notation.paths import fitting, lands_on
from engine.draughts.position_view import PositionView
from engine.draughts.rules.board import FORWARD
from engine.draughts.rules.move import Move
from engine.draughts.rules.movement import Directions, Priority
from engine.outcome import Outcome, Termination
from engine.sentence import Sentence, any_of, code, joined, shortened

_MOST_SUGGESTED = 12


def ambiguity(position: PositionView, moves: list[Move]) -> Sentence:
    captures = [capture_option(position, move) for move in moves[:_MOST_SUGGESTED]]
    return Sentence("draughts-ambiguous", count=len(moves), captures=joined(captures, "; "))


def wrong_number(typed: int, number: int) -> Sentence:
    key = "draughts-label-late" if typed < number else "draughts-label-early"
    return Sentence(key, typed=typed, number=number)


def refusal(position: PositionView, squares: list[int]) -> Sentence:
    """Why no legal move has these squares."""
    moves = position.moves()
    if not moves:
        return Outcome(position.side.other, Termination.NO_MOVE).game_over
    if moves[0].taken:
        return _capture_refusal(position, squares, moves)
    start = squares[0]
    if not start & position.own:
        advice = Sentence("draughts-you-can-play", moves=_alternatives(position, moves))
        return joined([_not_yours(position, start), advice])
    its_own = [move for move in moves if move.start == start]
    advice = Sentence(
        "draughts-piece-can-play" if its_own else "draughts-piece-cannot-move",
        piece=piece_on(position, start),
        square=position.game.board.names[start],
        moves=_alternatives(position, its_own or moves),
    )
    return joined([_step_fault(position, squares), advice])


def _capture_refusal(position: PositionView, squares: list[int], moves: list[Move]) -> Sentence:
    board, other = position.game.board, position.other
    start, *rest = squares
    legal = _alternatives(position, moves)
    if shorter := fitting(board, position.routes(), squares, other):
        if position.game.movement.priorities == (Priority.BY_KING,):
            return Sentence("draughts-king-first", moves=legal)
        taken, most = shorter[0].taken.bit_count(), moves[0].taken.bit_count()
        return Sentence("draughts-must-take-most", taken=taken, most=most, moves=legal)
    begun = [move for move in moves if move.start == start and lands_on(board, move, rest, other)]
    if begun:
        square = board.names[rest[-1]]
        return Sentence("draughts-must-go-on", square=square, moves=_alternatives(position, begun))
    must_capture = Sentence("draughts-must-capture", moves=legal)
    if not start & position.own:
        return joined([_not_yours(position, start), must_capture])
    if all(_is_backward(position, move.start, (*move.via, move.end)[0]) for move in moves):
        return joined([must_capture, Sentence("draughts-men-capture-backward")])
    return must_capture


def _step_fault(position: PositionView, squares: list[int]) -> Sentence:
    board = position.game.board
    start, end = squares[0], squares[-1]
    occupied = position.own | position.other
    ray = board.towards(start, end)
    if len(squares) > 2:
        return Sentence("draughts-nothing-to-capture")
    if not ray:
        return Sentence("draughts-no-diagonal", start=board.names[start], end=board.names[end])
    if _is_backward(position, start, end):
        may_capture = position.game.movement.man.captures is not Directions.FORWARD
        return Sentence("draughts-backward-step" if may_capture else "draughts-backward")
    if end & occupied:
        return Sentence("draughts-occupied", square=board.names[end])
    if blocked := [square for square in ray[: ray.index(end)] if square & occupied]:
        return Sentence("draughts-blocked", square=board.names[blocked[0]])
    return Sentence("draughts-too-far", piece=piece_on(position, start))


def _is_backward(position: PositionView, start: int, end: int) -> bool:
    rays = position.game.board.rays[start]
    forward = any(end in rays[way] for way in FORWARD[position.side])
    return not forward and not start & position.kings


def _not_yours(position: PositionView, square: int) -> Sentence:
    name = position.game.board.names[square]
    if square & position.other:
        return Sentence("draughts-opponents-piece", square=name, side=position.side.key)
    return Sentence("draughts-no-piece", square=name)


def _alternatives(position: PositionView, moves: list[Move]) -> Sentence:
    written = [code(position.write(move)) for move in sorted(moves)]
    return any_of(shortened(written, _MOST_SUGGESTED))
