"""What a player is told: what a move did, what can be played, and why a move is refused."""

from engine.draughts.notation.paths import fitting, lands_on
from engine.draughts.position_view import PositionView
from engine.draughts.rules.board import FORWARD
from engine.draughts.rules.move import Move
from engine.words import listed

_MOST_SUGGESTED = 12


def describe(position: PositionView, move: Move) -> str:
    start, *via, end = position.path(move)
    piece = _piece(position, move.start)
    verb = "jumps" if move.taken else "moves"
    sentence = f"{position.side.colour}'s {piece} {verb} from {start} "
    sentence += f"round and back to {end}" if start == end else f"to {end}"
    if via:
        sentence += f" by way of {listed(via)}"
    if move.taken:
        sentence += f", taking {_victims(position, move)}"
    if move.crown and piece == "man":
        sentence += ", and is crowned"
    return sentence + "."


def options(position: PositionView) -> list[str]:
    moves = sorted(position.turns())
    if not moves:
        return []
    if moves[0].taken:
        takes = [f"`{position.write(move)}` takes {_victims(position, move)}" for move in moves]
        return ["Capturing is compulsory.", *takes]
    lines = []
    for title, pieces in (("Men", ~position.kings), ("Kings", position.kings)):
        if written := [f"`{position.write(move)}`" for move in moves if move.start & pieces]:
            lines.append(f"{title}: {', '.join(written)}")
    return lines


def ambiguity(position: PositionView, moves: list[Move]) -> str:
    ways = [
        f"`{position.write(move)}` takes {_victims(position, move)}"
        for move in moves[:_MOST_SUGGESTED]
    ]
    return f"That fits {len(moves)} captures, so give the path: {'; '.join(ways)}."


def refusal(position: PositionView, squares: list[int]) -> str:
    """Why no legal move has these squares, and what would work."""
    moves = position.moves()
    if not moves:
        return f"The game is over: {position.side.colour} has no move left."
    if moves[0].taken:
        return _capture_refusal(position, squares, moves)
    start = squares[0]
    if not start & position.own:
        return f"{_not_yours(position, start)} You can play {_choice(position, moves)}."
    fault = _step_fault(position, squares)
    subject = f"The {_piece(position, start)} on {position.game.board.names[start]}"
    if its_own := [move for move in moves if move.start == start]:
        return f"{fault} {subject} can play {_choice(position, its_own)}."
    return f"{fault} {subject} cannot move, but you can play {_choice(position, moves)}."


def _capture_refusal(position: PositionView, squares: list[int], moves: list[Move]) -> str:
    board, other = position.game.board, position.other
    start, *rest = squares
    if shorter := fitting(board, position.routes(), squares, other):
        if position.game.generator.kings_first:
            return f"A king must capture before a man may: {_choice(position, moves)}."
        return (
            f"That takes only {shorter[0].taken.bit_count()}, and you must take the most pieces "
            f"that you can, here {moves[0].taken.bit_count()}: {_choice(position, moves)}."
        )
    begun = [move for move in moves if move.start == start and lands_on(board, move, rest, other)]
    if begun:
        return f"You must go on capturing from {board.names[rest[-1]]}: {_choice(position, begun)}."
    told = f"You must capture: {_choice(position, moves)}."
    if not start & position.own:
        return f"{_not_yours(position, start)} {told}"
    if all(_is_backward(position, move.start, (*move.via, move.end)[0]) for move in moves):
        told += " Men capture backward too."
    return told


def _step_fault(position: PositionView, squares: list[int]) -> str:
    board = position.game.board
    start, end = squares[0], squares[-1]
    occupied = position.own | position.other
    ray = board.towards(start, end)
    if len(squares) > 2:
        return "There is nothing to capture, so a move names only two squares."
    if not ray:
        return f"No diagonal leads from {board.names[start]} to {board.names[end]}."
    if _is_backward(position, start, end):
        unless = ", except to capture" if position.game.generator.men_capture_backward else ""
        return f"A man cannot go backward{unless}."
    if end & occupied:
        return f"There is already a piece on {board.names[end]}."
    if blocked := [square for square in ray[: ray.index(end)] if square & occupied]:
        return f"The piece on {board.names[blocked[0]]} is in the way."
    return f"A {_piece(position, start)} moves one square at a time, unless it captures."


def _is_backward(position: PositionView, start: int, end: int) -> bool:
    rays = position.game.board.rays[start]
    forward = any(end in rays[way] for way in FORWARD[position.side])
    return not forward and not start & position.kings


def _not_yours(position: PositionView, square: int) -> str:
    name, side = position.game.board.names[square], position.side
    if square & position.other:
        return f"The piece on {name} is {side.other.colour}'s, and {side.colour} is to move."
    return f"There is no piece on {name}."


def _piece(position: PositionView, square: int) -> str:
    return "king" if square & position.kings else "man"


def _victims(position: PositionView, move: Move) -> str:
    kinds = (("man", "men", ~position.kings), ("king", "kings", position.kings))
    return " and ".join(
        f"the {one if len(names) == 1 else many} on {listed(names)}"
        for one, many, pieces in kinds
        if (names := position.game.board.spell(move.taken & pieces))
    )


def _choice(position: PositionView, moves: list[Move]) -> str:
    written = [f"`{position.write(move)}`" for move in sorted(moves)[:_MOST_SUGGESTED]]
    if len(moves) > _MOST_SUGGESTED:
        written.append(f"{len(moves) - _MOST_SUGGESTED} more")
    return listed(written, "or")
