"""Describes a move, and the moves that can be played, in sentences."""

from engine.draughts.position_view import PositionView
from engine.draughts.rules.move import Move
from engine.sentence import Fact, Sentence, all_of, code, joined


def description(position: PositionView, move: Move) -> Sentence:
    start, *via, end = position.path(move)
    piece = piece_on(position, move.start)
    facts: dict[str, Fact] = {
        "side": position.side.key,
        "piece": piece,
        "start": start,
        "end": end,
        "crowned": "yes" if move.crown and piece == "man" else "no",
    }
    if not move.taken:
        return Sentence("draughts-turn-step", **facts)
    route = "round" if start == end else "via" if via else "direct"
    facts |= {"route": route, "via": all_of(via), "landings": len(via)}
    return Sentence("draughts-turn-capture", **facts, **_victims(position, move))


def options(position: PositionView) -> list[Sentence]:
    moves = sorted(position.turns())
    if moves and moves[0].taken:
        captures = [capture_option(position, move) for move in moves]
        return [Sentence("draughts-options-compulsory"), *captures]
    kinds = (("draughts-options-men", ~position.kings), ("draughts-options-kings", position.kings))
    steps = [
        Sentence(key, moves=joined(written, ", "))
        for key, pieces in kinds
        if (written := [code(position.write(move)) for move in moves if move.start & pieces])
    ]
    return [*steps, barred_king(position)] if steps and position.barred_king() else steps


def barred_king(position: PositionView) -> Sentence:
    """Why the king that has made its most steps in a row cannot make another."""
    square = position.game.board.names[position.barred_king()]
    return Sentence("draughts-king-barred", square=square, steps=position.game.king_steps)


def capture_option(position: PositionView, move: Move) -> Sentence:
    written = code(position.write(move))
    return Sentence("draughts-options-capture", move=written, **_victims(position, move))


def piece_on(position: PositionView, square: int) -> str:
    """The selector for the piece on a square."""
    return "king" if square & position.kings else "man"


def _victims(position: PositionView, move: Move) -> dict[str, Fact]:
    spell = position.game.board.spell
    men, kings = spell(move.taken & ~position.kings), spell(move.taken & position.kings)
    return {
        "men": len(men),
        "men_squares": all_of(men),
        "kings": len(kings),
        "king_squares": all_of(kings),
    }
