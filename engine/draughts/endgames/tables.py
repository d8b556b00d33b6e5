"""Endgame tables: how every position of up to four pieces ends with best play.

A distance is the number of turns until the loser has no move, so it is odd where the side to move
wins. The draws that count moves are left out. There is one table for each balance of pieces, with
White to move and a byte for each position: the distance and one more, or 0. The shipped tables
hold only the losses, which are few; a win is a position with a move to one of them.
"""

import zipfile
from math import comb, prod
from pathlib import Path
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from engine.draughts.rules.bits import first_place, turned
from engine.draughts.rules.movement import Movement
from engine.draughts.rules.packed_generator import PackedGenerator, own_after

MOST_PIECES: Final = 4
DRAWN: Final = -1


def is_covered(pieces: i64) -> bool:
    """Whether there are at most four."""
    pieces &= pieces - 1
    pieces &= pieces - 1
    pieces &= pieces - 1
    return not pieces & pieces - 1


@final
class EndgameTables:
    """Each table is read from the file when it is first needed. With no file, they begin empty."""

    def __init__(self, movement: Movement, file: Path | None) -> None:
        board = movement.board
        self._file: Final = file
        self._generator: Final = PackedGenerator(movement, 128)
        self._width: Final[i64] = board.width
        # For up to three like pieces: how many sets of squares there are, and what the nth adds to
        # the rank of its set, by its place.
        self._sets: Final = vec[i64]([comb(len(board.cells), number) for number in range(4)])
        below = [(board.everywhere & (1 << place) - 1).bit_count() for place in range(64)]
        self._ranks: Final = vec[i64]([comb(each, nth) for nth in (1, 2, 3) for each in below])
        self.tables: Final[list[vec[u8]]] = [vec[u8]() for _ in range(256)]
        self._balance: i64 = 0

    def distance(self, own: i64, other: i64, kings: i64, side: i64) -> i64:
        """With best play, or DRAWN."""
        lost = self.stored(own, other, kings, side)
        if lost != DRAWN:
            return lost
        generator = self._generator
        shortest: i64 = DRAWN
        for index in range(generator.legal(0, own, other, kings, side, 0)):
            move = generator.moves[index]
            crowned = generator.kings_after(move, own, other, kings, side)
            lost = self.stored(other & ~move, own_after(move, own, other), crowned, 1 - side)
            if lost != DRAWN and (shortest == DRAWN or lost < shortest):
                shortest = lost + 1
        return shortest

    def stored(self, own: i64, other: i64, kings: i64, side: i64) -> i64:
        if not own:
            return 0
        if side:
            width = self._width
            own, other, kings = turned(own, width), turned(other, width), turned(kings, width)
        index = self._index(own, other, kings)
        return i64(self._table()[index]) - 1

    def store(self, white: i64, black: i64, kings: i64, distance: i64) -> None:
        index = self._index(white, black, kings)
        self._table()[index] = u8(distance + 1)

    def _table(self) -> vec[u8]:
        """That of the position last indexed."""
        table = self.tables[self._balance]
        return table if len(table) else self._load()

    def _load(self) -> vec[u8]:
        name = table_name(self._balance)
        if self._file is None:
            table = vec[u8](bytes(prod([int(self._sets[int(digit)]) for digit in name])))
        else:
            with zipfile.ZipFile(self._file) as archive:
                table = vec[u8](archive.read(name))
        self.tables[self._balance] = table
        return table

    def _index(self, white: i64, black: i64, kings: i64) -> i64:
        self._balance = 0
        index = self._with(0, white & ~kings)
        index = self._with(index, black & ~kings)
        index = self._with(index, black & kings)
        return self._with(index, white & kings)

    def _with(self, index: i64, pieces: i64) -> i64:
        """Extend an index by the rank of these squares among all sets of as many."""
        number: i64 = 0
        rank: i64 = 0
        while pieces:
            rank += self._ranks[64 * number + first_place(pieces)]
            pieces &= pieces - 1
            number += 1
        self._balance = 4 * self._balance + number
        return index * self._sets[number] + rank


def table_name(balance: i64) -> str:
    """The numbers of White's men, Black's men, Black's kings and White's kings."""
    return f"{balance >> 6}{balance >> 4 & 3}{balance >> 2 & 3}{balance & 3}"
