"""Positions as text: `W:W4K@S,2@2,2@8,2@10,2@16:B4K@S,2@2,2@8,2@10,2@16`."""

import re
from typing import Final

from engine.chebache.facts import excerpt
from engine.chebache.notation.parser import LONGEST, normalise
from engine.chebache.rules.board import FACING, THEIRS, Board, board_of, flip, is_home
from engine.chebache.rules.path import CROSSINGS, FINISH, LETTERS, NAMES, START
from engine.chebache.rules.stacks import HEAVIEST, pack, pieces_of, pool, spell, weigh
from engine.errors import PositionError
from engine.sentence import Sentence, code
from engine.side import Side

_POSITION: Final = re.compile(r"([WB]):W([^:]*):B([^:]*?)\.?")
_STACK: Final = re.compile(r"(?!@)((?:[1-9][0-9]?)?(?:K[1-9]?){0,2})@(S|F|1[0-7]|[1-9])")


def outset(basic: bool) -> str:
    stacks = f"4{'' if basic else 'K'}@S,2@2,2@8,2@10,2@16"
    return f"W:W{stacks}:B{stacks}"


def write_position(board: Board, side: Side) -> str:
    at = flip(board) if side == Side.BLACK else board
    white, black = (
        ",".join(f"{spell(stack)}@{NAMES[space]}" for space, stack in enumerate(half) if stack)
        for half in (at[:THEIRS], at[THEIRS:])
    )
    return f"{LETTERS[side]}:W{white}:B{black}"


def read_position(text: str, basic: bool) -> tuple[Board, Side]:
    match = _POSITION.fullmatch(normalise(text).replace(" ", "")) if len(text) <= LONGEST else None
    if not match:
        raise PositionError(Sentence("chebache-position-form", example=code(outset(basic))))
    white, black = _read_stacks(match[2], Side.WHITE), _read_stacks(match[3], Side.BLACK)
    kings = (match[2] + match[3]).count("K")
    if basic and kings:
        raise PositionError(Sentence("chebache-position-basic-kings"))
    if not basic and kings != 2:
        raise PositionError(Sentence("chebache-position-kings", count=kings))
    board = board_of(_pack(white), _pack(black))
    for space, facing in CROSSINGS.items():
        if board[space] and board[FACING[space]]:
            raise PositionError(Sentence("chebache-position-shared", white=space, black=facing))
    if is_home(board) and is_home(flip(board)):
        raise PositionError(Sentence("chebache-position-both-home"))
    return (board, Side.WHITE) if match[1] == "W" else (flip(board), Side.BLACK)


def _read_stacks(text: str, side: Side) -> dict[int, str]:
    stacks: dict[int, str] = {}
    for item in text.split(",") if text else ():
        match = _STACK.fullmatch(item)
        if not match:
            raise PositionError(
                Sentence("chebache-position-unreadable", side=side.key, text=excerpt(item or text))
            )
        space, pieces = NAMES.index(match[2]), pieces_of(match[1])
        if space in stacks:
            raise PositionError(
                Sentence("chebache-position-twice", side=side.key, name=code(match[2]))
            )
        if START < space < FINISH and weigh(pieces) > HEAVIEST:
            raise PositionError(
                Sentence(
                    "chebache-position-too-heavy", side=side.key, space=space, weight=weigh(pieces)
                )
            )
        stacks[space] = pieces
    men = "".join(stacks.values()).count("M")
    if men != 12:
        raise PositionError(Sentence("chebache-position-men", side=side.key, count=men))
    return stacks


def _pack(stacks: dict[int, str]) -> bytes:
    path = bytearray(THEIRS)
    for space, pieces in stacks.items():
        path[space] = pack(pieces) if START < space < FINISH else pool(pieces)
    return bytes(path)
