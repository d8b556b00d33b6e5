"""A line of moves as correspondence players write it: the opponent's repeated, then their own."""

import re
from itertools import pairwise
from typing import NamedTuple

from bot.commands.arguments import notation
from bot.commands.parsing.syntax import Syntax

_NUMBER = r"(?:\d{1,3} ?[.…][.… ]*|[.…]+ ?)"
_SQUARE = r"(?:\d{1,2}|[a-h][1-8])"
_MOVE = re.compile(rf"{_NUMBER}?({_SQUARE})(?: ?[-‐‑‒–—−x×:] ?({_SQUARE}))+[!?]*", re.IGNORECASE)
_BETWEEN = re.compile(r"[ ,;]*\.?")
_LABELLED = re.compile(r"\d{1,3} ?(?:[.…]|[WB]:)", re.IGNORECASE)
_LINE = (
    r"(?:(?P<theirs>%your-move%)(?: ?:)? |(?:%my-move%|/?%command-move%)(?: ?:)? )?(?P<moves>.*?)"
    r"(?:[,;.]? (?:%and% )?(?P<draw>%command-draw%) ?[?.!]?|[,;.]? (?P<rest>%command-if% .*))?"
)
_BOTH = r"(%your-move%.*?)[,;./]? (%my-move%.*)"


class MoveLine(NamedTuple):
    repeated: list[str]  # those that are marked as the opponent's
    moves: list[str]
    command: str  # that follows on the same line


def read_line(text: str, syntax: Syntax) -> MoveLine | None:
    """None if the line is anything but moves."""
    if both := syntax.words.pattern(_BOTH).fullmatch(text):
        theirs, own = read_line(both[1], syntax), read_line(both[2], syntax)
        return own._replace(repeated=theirs.repeated) if theirs and own else None
    parts = syntax.words.pattern(_LINE).fullmatch(text)
    moves = split_run(notation(parts["moves"])) if parts else []
    if not (parts and all(map(syntax.is_move, moves))):
        return None
    if parts["rest"] and not syntax.command(parts["rest"]):
        return None
    command = parts["draw"] or parts["rest"] or ""
    return MoveLine(moves, [], command) if parts["theirs"] else MoveLine([], moves, command)


def split_run(text: str, numbered_only: bool = True) -> list[str]:
    """The draughts moves of `1. 32-28 19-23`. Any other text is taken for one move."""
    found = list(_MOVE.finditer(text))
    is_run = found[1:] and all(map(_BETWEEN.fullmatch, _MOVE.sub("\0", text).split("\0")))
    # `34x23 23x14` is one capture, written leg by leg.
    if not is_run or any(one[2] == other[1] for one, other in pairwise(found)):
        return [text]
    return [each[0] for each in found] if is_labelled(text) or not numbered_only else [text]


def is_labelled(move: str) -> bool:
    """Whether it begins with its number in the game."""
    return bool(_LABELLED.match(move))
