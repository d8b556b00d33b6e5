"""A stack in one byte: four bits count its men, two its Kings, two the men on top of a King.

Start and Finish keep no order, so there the last count is nought and pieces are simply added.
"""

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


def spell(stack: Stack) -> str:
    """The stack in notation: "1K1"."""
    return "K".join(str(len(men)) if men else "" for men in unpack(stack).split("K"))


def pieces_of(notation: str) -> str:
    """The pieces that notation stands for: "MKM" for "1K1"."""
    return "K".join("M" * int(men or 0) for men in notation.split("K"))


_LEGAL: Final = ("", "M", "MM", "MMM", "MMMM", "K", "MK", "KM", "MMK", "MKM", "KMM", "KK")

# For a stack and a group put on top of it, the new stack. Overweight ones are left out.
JOINED: Final = {
    pack(below): {pack(top): pack(below + top) for top in _LEGAL if weigh(below + top) <= HEAVIEST}
    for below in _LEGAL
}

# Each group that can leave a stack, with what then stays behind.
GROUPS: Final = {
    pack(pieces): [(pack(pieces[cut:]), pack(pieces[:cut])) for cut in range(len(pieces))]
    for pieces in _LEGAL
}
START_GROUPS: Final = {
    men + kings * KING: [
        (pack(group), men + kings * KING - pool(group))
        for group in reversed(_LEGAL[1:])
        if group.count("M") <= men and group.count("K") <= kings
    ]
    for men in range(13)
    for kings in range(3)
}


def _singles(
    groups: dict[Stack, list[tuple[Stack, Stack]]],
) -> dict[Stack, list[tuple[Stack, Stack]]]:
    return {
        stack: [(group, rest) for group, rest in splits if group in (MAN, KING)]
        for stack, splits in groups.items()
    }


# The same for a step, which takes one piece.
PIECES: Final = _singles(GROUPS)
START_PIECES: Final = _singles(START_GROUPS)
