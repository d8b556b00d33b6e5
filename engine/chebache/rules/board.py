"""The board packed into one integer, which is quick to change and to hash.

It is seen by the side to move. Bytes 0 to 18 are that side's stacks from Start to Finish, and the
next nineteen are the opponent's. In the middle of a turn both may stand on one intersection: the
mover's pieces there are attackers who do not yet weigh enough.
"""

from functools import lru_cache
from typing import Final

from engine.chebache.rules.path import CONTROLS, CROSSINGS, FINISH, START
from engine.chebache.rules.stacks import KINGS, MAN, Stack, count

Board = int

THEIRS: Final = FINISH + 1  # the byte at which the opponent's path begins
HALF: Final = 8 * THEIRS
_NOWHERE: Final = 2 * THEIRS  # a byte that is always empty
_OWN: Final = (1 << HALF) - 1
_OWN_RUNNERS: Final = (1 << 8 * FINISH) - 1
_THEIR_RUNNERS: Final = _OWN_RUNNERS << HALF

# For each space of the mover's, the byte that holds the opponent's pieces on it.
FACING: Final = tuple(
    THEIRS + CROSSINGS[space] if space in CROSSINGS else _NOWHERE for space in range(THEIRS)
)


def cells(board: Board) -> bytes:
    return board.to_bytes(_NOWHERE + 1, "little")


def stack_at(board: Board, cell: int) -> Stack:
    return board >> 8 * cell & 255


def flip(board: Board) -> Board:
    """The board as the opponent sees it."""
    return board >> HALF | (board & _OWN) << HALF


def is_home(board: Board) -> bool:
    """Whether the mover has nothing outside Finish."""
    return not board & _OWN_RUNNERS


def is_over(board: Board) -> bool:
    return not (board & _OWN_RUNNERS and board & _THEIR_RUNNERS)


def is_rearmost(board: Board, space: int) -> bool:
    return not board & (1 << 8 * space) - 1


def distance(board: Board) -> int:
    """How many spaces the mover's pieces still have to go, all together."""
    return sum(
        (FINISH - space) * count(stack)
        for space, stack in enumerate(cells(board)[:FINISH])
        if stack
    )


def lead(board: Board) -> int:
    """How many spaces the mover is ahead in the race."""
    return distance(flip(board)) - distance(board)


def lone_men(board: Board) -> int:
    """How many intersections the mover holds with one man, whom any piece can attack."""
    return sum(stack_at(board, space) == MAN for space in CROSSINGS)


def chebaches(board: Board) -> tuple[int, ...]:
    """The centres of the mover's chebaches."""
    own = cells(board)
    return tuple(centre for centre in CONTROLS if all(own[centre - 1 : centre + 2]))


def controlled(board: Board) -> tuple[int, ...]:
    """The mover's spaces that the opponent controls."""
    return _defence(board >> HALF)[0]


def has_short_attack(board: Board) -> bool:
    return bool(board & _defence(board >> HALF)[1])


@lru_cache(maxsize=256)  # the opponent's half changes only with an attack
def _defence(theirs: Board) -> tuple[tuple[int, ...], int]:
    """The spaces that the opponent controls, and a mask of the intersections that they hold."""
    held = cells(theirs)
    return (
        tuple(sorted(CONTROLS[centre] for centre in chebaches(theirs))),
        sum(255 << 8 * space for space, facing in CROSSINGS.items() if held[facing]),
    )


def threatened(board: Board) -> list[int]:
    """The spaces on which the mover's pieces are trapped if the turn ends now."""
    return [space for space in controlled(board) if stack_at(board, space)]


def threatened_kings(board: Board) -> list[int]:
    return [space for space in controlled(board) if stack_at(board, space) & KINGS]


def after_trapping(board: Board) -> Board | None:
    """The board with the mover's trapped men back in Start, or None if a King is trapped."""
    for space in controlled(board):
        stack = stack_at(board, space)
        if stack & KINGS:
            return None
        board += (stack << 8 * START) - (stack << 8 * space)
    return board
