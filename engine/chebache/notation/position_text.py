"""Positions as text: `W:W4K@S,2@2,2@8,2@10,2@16:B4K@S,2@2,2@8,2@10,2@16`."""

import re
from typing import Final

from engine.chebache.notation.parser import LONGEST, normalise
from engine.chebache.rules.board import FACING, HALF, THEIRS, Board, cells, flip, is_home
from engine.chebache.rules.path import CROSSINGS, FINISH, LETTERS, NAMES, START
from engine.chebache.rules.stacks import HEAVIEST, pack, pieces_of, pool, spell, weigh
from engine.chebache.words import excerpt
from engine.errors import PositionError
from engine.game import Side

_POSITION: Final = re.compile(r"([WB]):W([^:]*):B([^:]*?)\.?")
_STACK: Final = re.compile(r"(?!@)((?:[1-9][0-9]?)?(?:K[1-9]?){0,2})@(S|F|1[0-7]|[1-9])")


def outset(basic: bool) -> str:
    stacks = f"4{'' if basic else 'K'}@S,2@2,2@8,2@10,2@16"
    return f"W:W{stacks}:B{stacks}"


def write_position(board: Board, side: Side) -> str:
    at = cells(flip(board) if side == Side.BLACK else board)
    white, black = (
        ",".join(f"{spell(stack)}@{NAMES[space]}" for space, stack in enumerate(half) if stack)
        for half in (at[:THEIRS], at[THEIRS:])
    )
    return f"{LETTERS[side]}:W{white}:B{black}"


def read_position(text: str, basic: bool) -> tuple[Board, Side]:
    match = _POSITION.fullmatch(normalise(text).replace(" ", "")) if len(text) <= LONGEST else None
    if not match:
        raise PositionError(
            "A position gives the side to move, White's stacks and Black's stacks, "
            f"like this: `{outset(basic)}`."
        )
    white, black = _read_stacks(match[2], Side.WHITE), _read_stacks(match[3], Side.BLACK)
    kings = (match[2] + match[3]).count("K")
    if basic and kings:
        raise PositionError("The basic game has no Kings.")
    if not basic and kings != 2:
        raise PositionError(f"There must be two Kings in all, and this position has {kings}.")
    board = _pack(white) | _pack(black) << HALF
    at = cells(board)
    for space, facing in CROSSINGS.items():
        if at[space] and at[FACING[space]]:
            raise PositionError(
                f"White's {space} and Black's {facing} are one intersection, "
                "so only one side can stand there."
            )
    if is_home(board) and is_home(flip(board)):
        raise PositionError("Only one side can have every piece in Finish.")
    return (board, Side.WHITE) if match[1] == "W" else (flip(board), Side.BLACK)


def _read_stacks(text: str, side: Side) -> dict[int, str]:
    stacks: dict[int, str] = {}
    for item in text.split(",") if text else ():
        match = _STACK.fullmatch(item)
        if not match:
            raise PositionError(
                f"I cannot read {excerpt(item or text)} among {side.colour}'s stacks. Write each "
                "like `2@8` or `1K@S`, on `S`, `F` or a space from 1 to 17."
            )
        space, pieces = NAMES.index(match[2]), pieces_of(match[1])
        if space in stacks:
            raise PositionError(f"{side.colour}'s `{match[2]}` is listed twice.")
        if START < space < FINISH and weigh(pieces) > HEAVIEST:
            raise PositionError(
                f"{side.colour}'s stack on {space} weighs {weigh(pieces)}, and a space holds "
                f"{HEAVIEST} at most. A man weighs 1 and a King 2."
            )
        stacks[space] = pieces
    men = "".join(stacks.values()).count("M")
    if men != 12:
        raise PositionError(f"Each side must have 12 men, and {side.colour} has {men}.")
    return stacks


def _pack(stacks: dict[int, str]) -> Board:
    return sum(
        (pack(pieces) if START < space < FINISH else pool(pieces)) << 8 * space
        for space, pieces in stacks.items()
    )
