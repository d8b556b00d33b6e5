"""Operations on a set of squares. Unlike `int`'s methods, they compile to machine integers."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

# Every run of six bits in this number is different, so a shift of it names the length of the shift.
_DE_BRUIJN: Final = 0x03F7_9D71_B4CB_0A89
_PLACES: Final = vec[i64](sorted(range(64), key=lambda at: _DE_BRUIJN << at >> 58 & 63))

_ODD: Final = 0x5555_5555_5555_5555
_PAIRS: Final = 0x3333_3333_3333_3333
_NIBBLES: Final = 0x0F0F_0F0F_0F0F_0F0F
_BYTES: Final = 0x00FF_00FF_00FF_00FF
_QUARTERS: Final = 0x0000_FFFF_0000_FFFF
_HALF: Final = 0xFFFF_FFFF


def first_place(squares: i64) -> i64:
    """The position of the lowest bit."""
    return _PLACES[(squares & -squares) * _DE_BRUIJN >> 58 & 63]


def count(squares: i64) -> i64:
    squares -= squares >> 1 & _ODD
    squares = (squares & _PAIRS) + (squares >> 2 & _PAIRS)
    return (squares + (squares >> 4) & _NIBBLES) * 0x0101_0101_0101_0101 >> 56 & 63


def turned(squares: i64, width: i64) -> i64:
    """The squares as the other side sees them: the lowest `width` bits in reverse."""
    squares <<= 1  # so that no square ends in the sign bit
    squares = squares >> 1 & _ODD | (squares & _ODD) << 1
    squares = squares >> 2 & _PAIRS | (squares & _PAIRS) << 2
    squares = squares >> 4 & _NIBBLES | (squares & _NIBBLES) << 4
    squares = squares >> 8 & _BYTES | (squares & _BYTES) << 8
    squares = squares >> 16 & _QUARTERS | (squares & _QUARTERS) << 16
    return (squares >> 32 & _HALF | (squares & _HALF) << 32) >> 63 - width
