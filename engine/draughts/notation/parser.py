"""Parses the text of a move into its number and squares, with no position."""

import re
from itertools import pairwise
from typing import NamedTuple

from engine.draughts.rules.board import DIAGONALS, EVERY_WAY
from engine.draughts.rules.movement import Directions, Movement

LONGEST_TEXT = 200  # a capture of all twenty pieces, spaced out, takes about half of this

# Phones turn hyphens into dashes and dots into an ellipsis; the last two are Cyrillic and Greek.
_PLAIN = str.maketrans(
    {"…": "...", **dict.fromkeys("‐‑‒–—−", "-"), **dict.fromkeys("×✕✖хχ", "x"), "\ufe0f": None}
)
_NUMBER = r"(?:([0-9]{1,4}) ?(?:\.[. ]*|\) ?))?(?:\.\.\. ?)?"
_STRENGTH = r"(?: ?\(?[!?]+\)?)? ?\.?"
_NUMBERED = r"[0-9]{4}|[0-9]{1,2}(?:(?: ?[-x:] ?| )[0-9]{1,2})+"
_LETTERED = r"[a-h][1-8](?:(?: ?[-x:] ?| )?[a-h][1-8])+"
_MOVE = re.compile(f"{_NUMBER}({_NUMBERED}|{_LETTERED}){_STRENGTH}")
_SQUARE = re.compile(r"[a-h][1-8]|[0-9]{1,2}")
_SPACED_OUT = re.compile(r"(?<![0-9] )\b([0-9]) ?([0-9]) ?([-x]) ?([0-9]) ?([0-9])$")


class TypedMove(NamedTuple):
    number: int | None
    body: str  # the move without its number and strength
    names: list[str]


def parse(text: str) -> TypedMove | None:
    if len(text) > LONGEST_TEXT:
        return None
    plain = " ".join(text.lower().translate(_PLAIN).split())
    move = _MOVE.fullmatch(_SPACED_OUT.sub(r"\1\2\3\4\5", plain))
    if not move:
        return None
    return TypedMove(int(move[1]) if move[1] else None, move[2], _SQUARE.findall(move[2]))


def is_notation(movement: Movement, text: str) -> bool:
    """The more that a spelling looks like a date or a telephone number, the more is asked of it."""
    board, typed = movement.board, parse(text)
    if not typed:
        return False
    body, names = typed.body, typed.names
    if body[0].isalpha():
        return board.lettered
    if "x" in body or ("-" in body and len(names) == 2):
        return all(int(name) for name in names)
    if any(name not in board.named for name in names):
        return False
    if len(names) == 2 and not body.isdigit():
        return not (":" in body and any(name[0] == "0" for name in names))
    squares = [board.named[name] for name in names]
    if len(squares) == 2 and board.towards(squares[0], squares[1]):
        return True
    ways = EVERY_WAY if movement.man.captures is Directions.EIGHT else DIAGONALS
    # Each leg of a capture passes over a piece.
    return all(end in board.towards(start, end, ways)[1:] for start, end in pairwise(squares))
