"""A stack in one byte: four bits count its men, two its Kings, two the men on top of a King.

Start and Finish keep no order, so there the last count is nought and pieces are simply added.
"""

from functools import lru_cache
from typing import Final

Stack = int

MAN: Final = 1
KING: Final = 16
KINGS: Final = 48  # the bits that count Kings
MEN: Final = 15  # the bits that count men
HEAVIEST: Final = 4


def pack(pieces: str) -> Stack:
    """The stack of `pieces`, which are spelt from bottom to top: "MMK"."""
    above = len(pieces.rpartition("K")[2]) if "K" in pieces else 0
    return pool(pieces) + 64 * above


def pool(pieces: str) -> Stack:
    """The same pieces in no order, as Start and Finish hold them."""
    return pieces.count("M") * MAN + pieces.count("K") * KING


def unpack(stack: Stack) -> str:
    above = stack >> 6
    return "M" * ((stack & MEN) - above) + "K" * ((stack & KINGS) // KING) + "M" * above


def count(stack: Stack) -> int:
    return (stack & MEN) + (stack & KINGS) // KING


def weigh(pieces: str) -> int:
    return len(pieces) + pieces.count("K")


def weight(stack: Stack) -> int:
    return count(stack) + (stack & KINGS) // KING


def spell(stack: Stack) -> str:
    """The stack in notation: "1K1"."""
    return "K".join(str(len(men)) if men else "" for men in unpack(stack).split("K"))


@lru_cache
def pieces_of(notation: str) -> str:
    """The pieces that notation stands for: "MKM" for "1K1"."""
    return "K".join("M" * int(men or 0) for men in notation.split("K"))


_LEGAL: Final = ("", "M", "MM", "MMM", "MMMM", "K", "MK", "KM", "MMK", "MKM", "KMM", "KK")
_STACKS: Final = {pack(pieces): pieces for pieces in _LEGAL}
_BYTES: Final = range(256)

Splits = list[tuple[Stack, Stack]]  # each group that can leave a stack, with what stays behind


def _joined(below: Stack) -> bytes:
    joined = bytearray(len(_BYTES))
    for top, pieces in _STACKS.items():
        if weight(below) + weight(top) <= HEAVIEST:
            joined[top] = pack(_STACKS[below] + pieces)
    return bytes(joined)


def _splits(pieces: str) -> Splits:
    return [(pack(pieces[cut:]), pack(pieces[:cut])) for cut in range(len(pieces))]


def _start_splits(stack: Stack) -> Splits:
    return [
        (group, stack - (group & (MEN | KINGS)))
        for group in list(_STACKS)[:0:-1]
        if group & MEN <= stack & MEN and group & KINGS <= stack & KINGS
    ]


def _singles(table: list[Splits]) -> list[Splits]:
    return [[split for split in splits if split[0] in (MAN, KING)] for splits in table]


# For a stack and a group put on top of it, the new stack, or 0 where that is too heavy.
JOINED: Final = [_joined(below) if below in _STACKS else b"" for below in _BYTES]

# For each stack, the ways to split it for a jump.
GROUPS: Final = [_splits(_STACKS.get(stack, "")) for stack in _BYTES]
START_GROUPS: Final = [_start_splits(stack) for stack in range(KINGS)]

# The same for a step, which takes one piece.
PIECES: Final = _singles(GROUPS)
START_PIECES: Final = _singles(START_GROUPS)
