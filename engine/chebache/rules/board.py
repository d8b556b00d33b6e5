"""The board as bytes, which are quick to read, to copy and to hash.

It is seen by the side to move. Bytes 0 to 18 are that side's stacks from Start to Finish, the next
nineteen are the opponent's, and the last is always empty. In the middle of a turn both may stand on
one intersection: the mover's pieces there are attackers who do not yet weigh enough.
"""

from typing import Final

from mypy_extensions import i64

from engine.chebache.rules.path import CONTROLS, CROSSINGS, FINISH, START
from engine.chebache.rules.stacks import KINGS, MAN, MEN, count

Board = bytes

THEIRS: Final = FINISH + 1  # the byte at which the opponent's path begins
_NOWHERE: Final = 2 * THEIRS
_NO_RUNNERS: Final = bytes(FINISH)
_ALL_MEN: Final = 12

# For each space of the mover's, the byte that holds the opponent's pieces on it.
FACING: Final = bytes(
    THEIRS + CROSSINGS[space] if space in CROSSINGS else _NOWHERE for space in range(THEIRS)
)
# For the byte at the centre of each chebache of the opponent's, the space that it controls.
_CONTROLLED: Final = bytes(CONTROLS.get(cell - THEIRS, 0) for cell in range(_NOWHERE))


def board_of(own: bytes, theirs: bytes) -> Board:
    """The board that has these stacks, from Start to Finish."""
    return own + theirs + b"\0"


def flip(board: Board) -> Board:
    """The board as the opponent sees it."""
    return board_of(board[THEIRS:_NOWHERE], board[:THEIRS])


def is_home(board: Board) -> bool:
    """Whether the mover has nothing outside Finish."""
    return board.startswith(_NO_RUNNERS)


def is_over(board: Board) -> bool:
    return is_home(board) or (board[THEIRS + FINISH] & MEN == _ALL_MEN and is_home(flip(board)))


def is_rearmost(board: Board, space: int) -> bool:
    return not board[START] and board.startswith(_NO_RUNNERS[:space])


def distance(board: Board) -> int:
    """How many spaces the mover's pieces still have to go, all together."""
    return sum((FINISH - space) * count(board[space]) for space in range(FINISH) if board[space])


def lead(board: Board) -> int:
    """How many spaces the mover is ahead in the race."""
    return distance(flip(board)) - distance(board)


def lone_men(board: Board) -> int:
    """How many intersections the mover holds with one man, whom any piece can attack."""
    return sum(board[space] == MAN for space in CROSSINGS)


def chebaches(board: Board) -> list[int]:
    """The centres of the mover's chebaches."""
    barred = controlled_bits(flip(board))
    return [centre for centre, space in CONTROLS.items() if barred >> space & 1]


def controlled_bits(board: Board) -> i64:
    """A bit for each of the mover's spaces that the opponent controls."""
    bits: i64 = 0
    centre: i64
    for centre in range(THEIRS + 2, THEIRS + FINISH, 2):
        if board[centre - 1] and board[centre] and board[centre + 1]:
            bits |= i64(1) << _CONTROLLED[centre]
    return bits


def controlled(board: Board) -> list[int]:
    """The mover's spaces that the opponent controls."""
    bits = controlled_bits(board)
    return [space for space in range(2, FINISH, 2) if bits >> space & 1] if bits else []


def has_short_attack(board: Board) -> bool:
    for space in range(1, FINISH, 2):  # noqa: SIM110 - any() is slower as plain Python
        if board[space] and board[FACING[space]]:
            return True
    return False


def threatened(board: Board) -> list[int]:
    """The spaces on which the mover's pieces are trapped if the turn ends now."""
    return [space for space in controlled(board) if board[space]]


def threatened_kings(board: Board) -> list[int]:
    return [space for space in controlled(board) if board[space] & KINGS]


def after_trapping(board: Board) -> Board | None:
    """The board with the mover's trapped men back in Start, or None if a King is trapped."""
    return emptied(board, controlled(board))


def emptied(board: Board, traps: list[int]) -> Board | None:
    """As `after_trapping`, for a caller who knows the controlled spaces."""
    for space in traps:
        stack = board[space]
        if stack & KINGS:
            return None
        if stack:
            after = bytearray(board)
            after[START] += stack
            after[space] = 0
            board = bytes(after)
    return board
