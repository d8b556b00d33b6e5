"""Explains why a typed move cannot be played, and what would work."""

from engine.draughts.description import barred_king, capture_option, piece_on
from engine.draughts.notation.paths import fitting, lands_on, victims_in_order
from engine.draughts.position_view import PositionView
from engine.draughts.rules.board import EVERY_WAY, FORWARD
from engine.draughts.rules.move import Move
from engine.draughts.rules.movement import Directions, Priority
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
    if not moves and (outcome := position.outcome()):
        return outcome.game_over
    if moves[0].taken:
        return _capture_refusal(position, squares, moves)
    start = squares[0]
    if not start & position.own:
        advice = Sentence("draughts-you-can-play", moves=_alternatives(position, moves))
        return joined([_not_yours(position, start), advice])
    if start == position.barred_king():
        advice = Sentence("draughts-you-can-play", moves=_alternatives(position, moves))
        return joined([barred_king(position), advice])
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
    if outranked := fitting(board, position.routes(), squares, other):
        return _priority_refusal(position, outranked, moves[0], legal)
    begun = [move for move in moves if move.start == start and lands_on(board, move, rest, other)]
    if begun:
        square = board.names[rest[-1]]
        return Sentence("draughts-must-go-on", square=square, moves=_alternatives(position, begun))
    must_capture = Sentence("draughts-must-capture", moves=legal)
    if not start & position.own:
        return joined([_not_yours(position, start), must_capture])
    if _man_jumps_king(position, squares):
        return joined([Sentence("draughts-man-takes-no-king"), must_capture])
    first_jumps = [(move.start, (*move.via, move.end)[0]) for move in moves]
    if all(_is_straight(position, *jump) for jump in first_jumps):
        return joined([must_capture, Sentence("draughts-captures-straight")])
    if all(_is_backward(position, *jump) for jump in first_jumps):
        return joined([must_capture, Sentence("draughts-men-capture-backward")])
    forward_only = position.game.movement.man.captures is Directions.FORWARD
    if forward_only and _is_backward(position, start, rest[0]):
        return joined([Sentence("draughts-backward"), must_capture])
    return must_capture


def _priority_refusal(
    position: PositionView, typed: list[Move], best: Move, legal: Sentence
) -> Sentence:
    """The first of the game's priorities by which the captures that were typed fall short."""
    priorities = position.game.movement.priorities

    def measures(route: Move) -> list[int]:
        by_king = bool(route.start & position.kings)
        victims = [bool(at & position.kings) for at in victims_in_order(position.game.board, route)]
        return [priority.measure(by_king, victims) for priority in priorities]

    compared = zip(priorities, max(map(measures, typed)), measures(best), strict=True)
    priority, reached, due = next(each for each in compared if each[1] < each[2])
    match priority:
        case Priority.MOST_PIECES:
            return Sentence("draughts-must-take-most", taken=reached, most=due, moves=legal)
        case Priority.MOST_VALUE:
            return Sentence("draughts-must-take-value", moves=legal)
        case Priority.BY_KING if priority is priorities[0]:
            return Sentence("draughts-king-first", moves=legal)
        case Priority.BY_KING:
            return Sentence("draughts-king-first-of-equals", moves=legal)
        case Priority.MOST_KINGS:
            return Sentence("draughts-must-take-kings", moves=legal)
        case Priority.KINGS_EARLIEST:
            return Sentence("draughts-must-meet-king-first", moves=legal)


def _man_jumps_king(position: PositionView, squares: list[int]) -> bool:
    """Whether these squares would be a capture, or the start of one, if men could take kings."""
    game, own, other, kings = position.game, position.own, position.other, position.kings
    start, *rest = squares
    if game.movement.man.takes_kings or start & kings:
        return False
    for route in game.generator.routes(own, other, kings & own, position.side):
        landings = (*route.via, route.end)
        if route.start == start and rest[-1] in landings:
            jumped = victims_in_order(game.board, route)[: landings.index(rest[-1]) + 1]
            if sum(jumped) & kings:
                return True
    return False


def _step_fault(position: PositionView, squares: list[int]) -> Sentence:
    board = position.game.board
    start, end = squares[0], squares[-1]
    occupied = position.own | position.other
    ray = board.towards(start, end)
    if _man_jumps_king(position, squares):
        return Sentence("draughts-man-takes-no-king")
    if len(squares) > 2:
        return Sentence("draughts-nothing-to-capture")
    if position.game.movement.man.captures is Directions.EIGHT and _is_straight(
        position, start, end
    ):
        return Sentence("draughts-straight-step")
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
    ways = FORWARD[position.side.other]
    return bool(position.game.board.towards(start, end, ways)) and not start & position.kings


def _is_straight(position: PositionView, start: int, end: int) -> bool:
    """Whether the squares lie in one row or one column."""
    board = position.game.board
    return bool(board.towards(start, end, EVERY_WAY)) and not board.towards(start, end)


def _not_yours(position: PositionView, square: int) -> Sentence:
    name = position.game.board.names[square]
    if square & position.other:
        return Sentence("draughts-opponents-piece", square=name, side=position.side.key)
    return Sentence("draughts-no-piece", square=name)


def _alternatives(position: PositionView, moves: list[Move]) -> Sentence:
    written = [code(position.write(move)) for move in sorted(moves)]
    return any_of(shortened(written, _MOST_SUGGESTED))
