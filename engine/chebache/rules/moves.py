"""Single steps, attacks and jumps."""

from typing import Final

from librt.strings import BytesWriter
from mypy_extensions import i64

from engine.chebache.rules.board import FACING, THEIRS, Board, controlled_bits, is_rearmost
from engine.chebache.rules.path import FINISH, START, TIVITS
from engine.chebache.rules.stacks import (
    GROUPS,
    HEAVIEST,
    JOINED,
    KINGS,
    MEN,
    PIECES,
    START_GROUPS,
    START_PIECES,
    Stack,
    pack,
    unpack,
    weigh,
    weight,
)

# A step or a jump: its origin, its target, the pieces that move, and the board after it.
# It is a plain tuple because a search makes them by the thousand.
Move = tuple[int, int, Stack, Board]

STEP_ORIGINS: Final = list(reversed(range(START, FINISH)))
JUMP_ORIGINS: Final = list(range(START, FINISH, 2))

_WAYS: Final = [1, -1]  # forward and backward
_IS_TIVIT: Final = bytes(space in TIVITS for space in range(THEIRS))


def may_retreat(origin: i64, group: Stack) -> bool:
    return _IS_TIVIT[origin] == 1 or not group & MEN


def steps(board: Board, die: i64, basic: bool, origins: list[int] = STEP_ORIGINS) -> list[Move]:
    """Every step that one die allows, whether or not a legal turn can follow from it."""
    barred = controlled_bits(board)
    lifted = _changeable(board)
    found: list[Move] = []
    origin: i64
    for origin in origins:
        stack = board[origin]
        if not stack or board[FACING[origin]]:  # attackers wait until they weigh enough
            continue
        for piece, rest in (START_PIECES if origin == START else PIECES)[stack]:
            lifted[origin] = rest
            if origin - die > START and not basic and may_retreat(origin, piece):
                _land(found, board, lifted, barred, origin, origin - die, piece)
            if origin + die <= FINISH or is_rearmost(board, origin):
                _land(found, board, lifted, barred, origin, min(origin + die, FINISH), piece)
        lifted[origin] = stack
    return found


def jumps(board: Board, origins: list[int] = JUMP_ORIGINS) -> list[Move]:
    """Every jump that the board allows, whether or not it leaves a King trapped."""
    barred = controlled_bits(board)
    lifted = _changeable(board)
    found: list[Move] = []
    origin: i64
    way: i64
    for origin in origins:
        stack = board[origin]
        if not stack:
            continue
        for way in _WAYS:
            if origin + 2 * way <= START or not board[origin + way]:
                continue
            for group, rest in (START_GROUPS if origin == START else GROUPS)[stack]:
                lifted[origin] = rest
                space = origin
                while board[space + way] and (way > 0 or may_retreat(space, group)):
                    space += 2 * way
                    landed = space != START and _land(
                        found, board, lifted, barred, origin, space, group
                    )
                    if not landed or space == FINISH:
                        break
            lifted[origin] = stack
    return found


def _land(
    found: list[Move],
    board: Board,
    lifted: BytesWriter,
    barred: i64,
    origin: i64,
    target: i64,
    group: Stack,
) -> bool:
    """Add the move to those found, if the group may land. `lifted` is the board without it."""
    below = board[target]
    joined = below + (group & (MEN | KINGS)) if target == FINISH else JOINED[below][group]
    if not joined or barred >> target & 1:
        return False
    lifted[target] = joined
    after = lifted.getvalue()
    lifted[target] = below
    if board[FACING[target]]:
        after = _attack(after, target)
    found.append((origin, target, group, after))
    return True


def _attack(board: Board, space: int) -> Board:
    attackers, defenders = board[space], board[FACING[space]]
    if weight(attackers) < weight(defenders):
        return board
    after = _changeable(board)
    if defenders & KINGS:
        pieces = unpack(defenders & KINGS) + unpack(attackers)
        sacrificed = max(0, weigh(pieces) - HEAVIEST)
        after[space] = pack(pieces[::-1].replace("M", "", sacrificed)[::-1])
        after[START] += sacrificed
    after[FACING[space]] = 0
    after[THEIRS + START] += defenders & MEN
    return after.getvalue()


def _changeable(board: Board) -> BytesWriter:
    """Compiled code reads a BytesWriter out several times faster than a bytearray."""
    copy = BytesWriter()
    copy.write(board)
    return copy
