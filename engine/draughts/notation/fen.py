"""Positions as text: PDN's FEN."""

import re

from engine.draughts.rules.board import Geometry
from engine.errors import PositionError
from engine.sentence import Sentence, code
from engine.side import Side

# Some programs add move counters, as in `:H0:F1`, and lidraughts adds Frisian kings' counts.
_FEN = re.compile(
    r"([wb]):([wb])([^:.]*):(?!\2)[wb]([^:.]*)(?::[hf]\d+)*(?::(?:\+[0-3](?:\d\d)?){2})?\.?"
)
_KING_STEPS = re.compile(r"\+([1-3])(\d\d)")
_PIECES = re.compile(r"(k?)([a-z]?\d{1,3})(?:-k?(\d{1,3}))?")


def write_fen(board: Geometry, side: Side, white: int, black: int, kings: int) -> str:
    def listed(pieces: int) -> str:
        names, squares = board.names, board.in_order(pieces)
        return ",".join([f"K{names[at]}" if at & kings else names[at] for at in squares])

    return f"{'WB'[side]}:W{listed(white)}:B{listed(black)}"


def read_fen(board: Geometry, text: str) -> tuple[Side, int, int, int]:
    """The side to move, White's pieces, Black's pieces and the kings."""
    fen = _FEN.fullmatch("".join(text.lower().split()))
    if not fen:
        example = write_fen(board, Side.WHITE, board.far_rows[1], board.far_rows[0], 1)
        raise PositionError(Sentence("draughts-position-form", example=code(example)))
    lists = (fen[3], fen[4]) if fen[2] == "w" else (fen[4], fen[3])
    armies = [0, 0]
    kings = 0
    for side in Side:
        for item in filter(None, lists[side].split(",")):
            squares, crowned = _read_pieces(board, item)
            if twice := squares & (armies[0] | armies[1]):
                raise PositionError(
                    Sentence("draughts-position-twice", square=board.spell(twice)[0])
                )
            armies[side] |= squares
            kings |= squares if crowned else 0
        _check_army(board, side, armies[side], kings)
    if not any(armies):
        raise PositionError(Sentence("draughts-position-empty"))
    return Side("wb".index(fen[1])), armies[0], armies[1], kings


def read_king_steps(text: str) -> str:
    """The counts of lidraughts as a snapshot has them: `+233`, two steps to 33, is `33:2`."""
    return " ".join(f"{square}:{steps}" for steps, square in _KING_STEPS.findall(text))


def _read_pieces(board: Geometry, item: str) -> tuple[int, bool]:
    """The squares of `23`, `K45` or `31-50`, and whether kings stand on them."""
    pieces = _PIECES.fullmatch(item)
    if not pieces:
        raise PositionError(Sentence("draughts-position-unreadable"))
    ends = (pieces[2], pieces[3] or pieces[2])
    for name in ends:
        if name not in board.named:
            raise PositionError(board.no_such_square(name))
    if not pieces[3]:
        return board.named[pieces[2]], bool(pieces[1])
    first, last = sorted(board.numbers[board.named[name]] for name in ends)
    return sum(board.named[str(number)] for number in range(first, last + 1)), bool(pieces[1])


def _check_army(board: Geometry, side: Side, pieces: int, kings: int) -> None:
    if uncrowned := pieces & ~kings & board.far_rows[side]:
        name = board.spell(uncrowned)[0]
        raise PositionError(
            Sentence(
                "draughts-position-uncrowned", side=side.key, square=name, king=code(f"K{name}")
            )
        )
    if pieces.bit_count() > board.army:
        raise PositionError(
            Sentence(
                "draughts-position-too-many",
                side=side.key,
                count=pieces.bit_count(),
                most=board.army,
            )
        )
