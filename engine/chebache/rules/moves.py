"""Single steps, attacks and jumps."""

from collections.abc import Sequence
from typing import Final

from engine.chebache.rules.board import FACING, HALF, Board, cells, controlled, is_rearmost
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
)

# A step or a jump: its origin, its target, the pieces that move, and the board after it.
# It is a plain tuple because a search makes them by the thousand.
Move = tuple[int, int, Stack, Board]

STEP_ORIGINS: Final = tuple(reversed(range(START, FINISH)))
JUMP_ORIGINS: Final = tuple(range(START, FINISH, 2))


def may_retreat(origin: int, group: Stack) -> bool:
    return origin in TIVITS or not group & MEN


def steps(board: Board, die: int, basic: bool, origins: Sequence[int] = STEP_ORIGINS) -> list[Move]:
    """Every step that one die allows, whether or not a legal turn can follow from it."""
    at = cells(board)
    barred = controlled(board)
    found: list[Move] = []
    for origin in origins:
        stack = at[origin]
        if not stack or at[FACING[origin]]:  # attackers wait until they weigh enough
            continue
        for piece, rest in (START_PIECES if origin == START else PIECES)[stack]:
            lifted = board + (rest - stack << 8 * origin)
            retreats = origin - die > START and not basic and may_retreat(origin, piece)
            for target in (origin - die, origin + die) if retreats else (origin + die,):
                if target >= FINISH:
                    if target == FINISH or is_rearmost(board, origin):
                        found.append((origin, FINISH, piece, lifted + (piece << 8 * FINISH)))
                    continue
                below = at[target]
                joined = JOINED[below].get(piece)
                if joined is None or target in barred:
                    continue
                after = lifted + (joined - below << 8 * target)
                if at[FACING[target]]:
                    after = _attack(after, target, joined, at[FACING[target]])
                found.append((origin, target, piece, after))
    return found


def _attack(board: Board, space: int, attackers: Stack, defenders: Stack) -> Board:
    if weigh(unpack(attackers)) < weigh(unpack(defenders)):
        return board
    pieces = unpack(defenders & KINGS) + unpack(attackers)
    sacrificed = max(0, weigh(pieces) - HEAVIEST)
    pieces = pieces[::-1].replace("M", "", sacrificed)[::-1]
    board += (pack(pieces) - attackers << 8 * space) + (sacrificed << 8 * START)
    return board - (defenders << 8 * FACING[space]) + ((defenders & MEN) << HALF + 8 * START)


def jumps(board: Board, origins: Sequence[int] = JUMP_ORIGINS) -> list[Move]:
    """Every jump that the board allows, whether or not it leaves a King trapped."""
    at = cells(board)
    barred = controlled(board)
    found: list[Move] = []
    for origin in origins:
        stack = at[origin]
        if not stack:
            continue
        for way in (1, -1):
            if origin + 2 * way <= START or not at[origin + way]:
                continue
            for group, rest in (START_GROUPS if origin == START else GROUPS)[stack]:
                lifted = board + (rest - stack << 8 * origin)
                space = origin
                while at[space + way] and (way > 0 or may_retreat(space, group)):
                    space += 2 * way
                    if space == FINISH:
                        unordered = group & (MEN | KINGS)
                        found.append((origin, space, group, lifted + (unordered << 8 * space)))
                        break
                    if space == START or space in barred:
                        break
                    joined = JOINED[at[space]].get(group)
                    if joined is None:
                        break
                    found.append((origin, space, group, lifted + (joined - at[space] << 8 * space)))
    return found
