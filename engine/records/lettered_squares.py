"""Records whose squares are named as on a chessboard, and English ones among them in numbers."""

import re
from copy import copy
from functools import partial

from engine.records.raw_record import RawRecord

_IN_MOVE = re.compile(r"()([a-h][1-8])", re.IGNORECASE)
# In a position a colour's B, as in `:B12`, is not a file of the board.
_IN_POSITION = re.compile(r"((?::\s*[wb]|,)\s*k?\s*)([a-h][1-8])(?![0-9])", re.IGNORECASE)
_TURNED = (4, 29)  # the numbers of a1 and h8, where Black plays from rank 1
_COLOURS = str.maketrans("WBwb", "BWbw")
_PLAYER_TAG = re.compile("^(?:White|Black)")


def has_letters(position: str, move: str = "") -> bool:
    return bool(_IN_MOVE.match(move) or _IN_POSITION.search(position))


def is_lettered(raw: RawRecord) -> bool:
    return has_letters(raw.tags.get("FEN", ""), raw.entries[0][2] if raw.entries else "")


def in_numbers(raw: RawRecord) -> list[RawRecord]:
    """A lettered English record in that game's numbers, for each way that its board may lie.

    Black begins, and most programs put it on ranks 1 to 3, so that `c3-d4` is `11-15`. Others
    leave it on ranks 6 to 8. Some call the side that begins White, or P1 with `W` in a position.
    """
    details = raw.tags.get("GameType", "").upper().replace(" ", "").split(",")
    if "W" in details or "P1" in raw.tags:
        return [_with_colours_swapped(_numbered(raw, turned=True))]
    ways = [True] if "A0" in details else [False] if "A3" in details else [True, False]
    return [_numbered(raw, turned) for turned in ways]


def numbered_like(variation: RawRecord, parent: RawRecord) -> RawRecord:
    """A variation in the numbers that its record was given, if it was given any."""
    return _numbered(variation, parent.lettering == _TURNED) if parent.lettering else variation


def _numbered(raw: RawRecord, turned: bool) -> RawRecord:
    number = partial(_number, turned)
    new = copy(raw)
    new.entries = [
        (line, label, _IN_MOVE.sub(number, re.sub(r"(?<=[1-8])(?=[a-hA-H])", "-", text)))
        for line, label, text in raw.entries
    ]
    if position := raw.tags.get("FEN"):
        new.tags = raw.tags | {"FEN": _IN_POSITION.sub(number, position)}
    new.lettering = _TURNED if turned else _TURNED[::-1]
    return new


def _number(turned: bool, found: re.Match[str]) -> str:
    """A light square keeps its name, and is refused by it."""
    before, square = found.groups()
    column, row = "abcdefgh".index(square[0].lower()), 8 - int(square[1])
    if (column + row) % 2 == 0:
        return found[0]
    number = 4 * row + column // 2 + 1
    return f"{before}{33 - number if turned else number}"


def _with_colours_swapped(raw: RawRecord) -> RawRecord:
    new = copy(raw)
    new.tags = dict(raw.tags)
    if "P1" not in raw.tags:
        new.tags = {_other_players(name): value for name, value in raw.tags.items()}
    if position := raw.tags.get("FEN"):
        new.tags["FEN"] = position.translate(_COLOURS)
    return new


def _other_players(tag: str) -> str:
    return _PLAYER_TAG.sub(lambda colour: "Black" if colour[0] == "White" else "White", tag)
