"""What a quiet position is worth, in hundredths of a man.

It is a sum of weights that were learnt by self-play: one for the way the men stand in each window
of four rows by four columns, and a few for kings and for the count of pieces. Each weight packs two
numbers, for a full board and for an empty one, and a position is valued between the two.
"""

import struct
import zlib
from functools import cache
from pathlib import Path
from typing import Final, final

from engine.draughts.rules.ruleset import Ruleset

MAN: Final = 100
HALF: Final = 1 << 16  # a weight is `full * HALF + empty`
WAYS: Final = 81  # in which men can stand on the four dark squares of half a window
# Not learnt: the leader's reward for each step that a king has closed in. One that cannot fly must
# come near before a search can see the win.
_CHASE: Final = 6 * (HALF + 1)

# Where each kind of weight begins.
_TO_MOVE: Final = 0
_MEN: Final = _TO_MOVE + 2
_KINGS: Final = _MEN + 2 * 21
_LEANING: Final = _KINGS + 2 * 21
_KING_SQUARE: Final = _LEANING + 2 * 41
_KING_ROOM: Final = _KING_SQUARE + 2 * 56
_ENDING: Final = _KING_ROOM + 2 * 18
WINDOWS: Final = _ENDING + (6 * 5) ** 2


def blank(game: Ruleset) -> list[int]:
    """Weights that count the pieces and know nothing else."""
    weights = [0] * (WINDOWS + ((game.size // 2 - 1) * WAYS) ** 2)
    king = 3 * MAN if game.generator.kings_fly else 140
    for first, worth in ((_MEN, MAN), (_KINGS, king)):
        for count in range(21):
            weights[first + 2 * count] = count * worth * (HALF + 1)
            weights[first + 2 * count + 1] = -count * worth * (HALF + 1)
    return weights


def weights_file(game: Ruleset) -> Path:
    return Path(__file__).with_name("weights") / f"{game.name}.bin"


def learnt(game: Ruleset) -> list[int]:
    """The game's weights, which all its editions share."""
    return _loaded(game) if game.earlier is None else learnt(game.earlier)


@cache
def _loaded(game: Ruleset) -> list[int]:
    if not weights_file(game).exists():  # a new variant, until it has been trained
        return blank(game)
    packed = zlib.decompress(weights_file(game).read_bytes())
    return list(struct.unpack(f"<{len(packed) // 4}i", packed))


@final
class Evaluation:
    def __init__(self, game: Ruleset, weights: list[int]) -> None:
        board = game.board
        self._generator = game.generator
        self._weights = weights
        self._board = board.everywhere
        self._full = 2 * board.army
        self._across = board.size // 2
        self._two_rows = board.size + 1  # in bits
        self._left = sum(at for at, (column, _) in board.cells.items() if column < self._across)
        # A strip is four columns wide: two bits of each row, which leaves two for Black's men.
        pair = 3 | 3 << self._across
        self._strip = sum(pair << self._two_rows * index for index in range(self._across))
        ways = bytearray(512)
        for way in range(WAYS):
            code = 0
            for digit, bit in enumerate((0, 1, self._across, self._across + 1)):
                code |= (0, 1, 4)[way // 3**digit % 3] << bit
            ways[code] = way
        self._ways = bytes(ways)
        self.seen: list[int] | None = None  # for learning: collects the weights that are used

    def worth(self, own: int, other: int, kings: int, side: int) -> int:
        """To the side to move."""
        white, black = (other, own) if side else (own, other)
        white_men, black_men = white & ~kings, black & ~kings
        whites, blacks = _count(white_men), _count(black_men)
        total = self._weight(_TO_MOVE + side) + self._windows(white_men, black_men)
        total += self._men(white_men, whites, 0) + self._men(black_men, blacks, 1)
        white_kings = black_kings = 0
        if kings:
            white_kings, black_kings = _count(white & kings), _count(black & kings)
            total += self._weight(_KINGS + 2 * white_kings) + self._kings(white, black, kings, 0)
            total += self._weight(_KINGS + 2 * black_kings + 1)
            total += self._kings(black, white, kings, 1)
        if whites < 6 and blacks < 6 and white_kings < 5 and black_kings < 5:
            ending = ((whites * 5 + white_kings) * 6 + blacks) * 5 + black_kings
            total += self._weight(_ENDING + ending)
        full = total + HALF // 2 >> 16
        empty = total - (full << 16)
        worth = empty + (full - empty) * (whites + blacks) // self._full
        return -worth if side else worth

    def _weight(self, index: int) -> int:
        if self.seen is not None:
            self.seen.append(index)
        return self._weights[index]

    def _men(self, men: int, count: int, side: int) -> int:
        leaning = 20 + 2 * _count(men & self._left) - count
        return self._weight(_MEN + 2 * count + side) + self._weight(_LEANING + 2 * leaning + side)

    def _windows(self, white: int, black: int) -> int:
        total = 0
        window = WINDOWS
        ways, two_rows = self._ways, self._two_rows
        half = (1 << self._across + 4) - 1
        for _ in range(self._across - 1):
            strip = white & self._strip | (black & self._strip) << 2
            upper = ways[strip & half]
            for _ in range(self._across - 1):
                strip >>= two_rows
                lower = ways[strip & half]
                total += self._weight(window + upper * WAYS + lower)
                window += WAYS * WAYS
                upper = lower
            white >>= 1
            black >>= 1
        return total

    def _kings(self, own: int, other: int, kings: int, side: int) -> int:
        total = 0
        kings &= own
        chasing = not self._generator.kings_fly and 0 < _count(other) < _count(own)
        while kings:
            king = kings & -kings
            kings ^= king
            room = len(self._generator.steps(king, other | own ^ king, king, side))
            total += self._weight(_KING_SQUARE + 2 * king.bit_length() + side)
            total += self._weight(_KING_ROOM + 2 * room + side)
            if chasing:
                total += (-_CHASE if side else _CHASE) * (7 - self._distance(king, other))
        return total

    def _distance(self, reach: int, prey: int) -> int:
        """In steps, to the nearest."""
        steps, short, long = 0, self._across, self._across + 1
        while not reach & prey:
            reach |= (reach << short | reach << long | reach >> short | reach >> long) & self._board
            steps += 1
        return steps


_COUNTS: Final = bytes([bits.bit_count() for bits in range(1 << 14)])


def _count(squares: int) -> int:
    """Compiled, this is several times as fast as `bit_count`."""
    counts = _COUNTS
    low = counts[squares & 16383] + counts[squares >> 14 & 16383]
    return low + counts[squares >> 28 & 16383] + counts[squares >> 42]
