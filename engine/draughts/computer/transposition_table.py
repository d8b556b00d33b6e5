"""The transposition table: the results of positions that have been searched already.

An entry is one integer. From its lowest bit it has the best move's slot (12 bits), the kind of
bound (2), the depth (6), the worth (16), and the high bits of the key. The low bits pick its place.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

AT_LEAST: Final = 1 << 12
AT_MOST: Final = 1 << 13

_CHECK: Final = 0x7FFF_FFF0_0000_0000
_WORD: Final = 0x7FFF_FFFF_FFFF_FFFF


def key_of(own: i64, other: i64, kings: i64, side: i64) -> i64:
    key = own * 0x1E37_79B9_7F4A_7C15 + side & _WORD
    key = ((key ^ key >> 29) + other) * 0x3F58_476D_1CE4_E5B9 & _WORD
    key = ((key ^ key >> 31) + kings) * 0x14D0_49BB_1331_11EB & _WORD
    return key ^ key >> 32


def slot_in(entry: i64) -> i64:
    return entry & 4095


def depth_in(entry: i64) -> i64:
    return entry >> 14 & 63


def worth_in(entry: i64) -> i64:
    return (entry >> 20 & 65535) - 32768


@final
class TranspositionTable:
    def __init__(self, bits: i64) -> None:
        self._mask: Final[i64] = (1 << bits) - 1
        self._entries: Final = vec[i64]([0] * (1 << bits))

    def find(self, key: i64) -> i64:
        """The entry, or 0."""
        entry = self._entries[key & self._mask]
        if (entry ^ key) & _CHECK:
            return 0
        return entry

    def keep(self, key: i64, slot: i64, bound: i64, depth: i64, worth: i64) -> None:
        """It replaces whatever has its place, except a deeper search of the same position."""
        if depth_in(self.find(key)) <= depth:
            entry = key & _CHECK | worth + 32768 << 20 | depth << 14 | bound | slot
            self._entries[key & self._mask] = entry
