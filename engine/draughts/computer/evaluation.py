"""What a quiet position is worth: a sum of weights that were learnt by self-play.

Each side is looked at as if its men went up the board, and the one sum is taken from the other.
A cell is two rows by four columns, which is four dark squares. There are weights for how the men
stand in each window of three cells, one above another, and in each pair of cells side by side or
corner to corner; and for the kings and the count of pieces. A weight packs two numbers, for a full
board and for an empty one, and a position is valued between the two.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from engine.draughts.rules.bits import count, first_place, turned
from engine.draughts.rules.movement import Goal, Movement
from engine.draughts.rules.packed_generator import PackedGenerator

LOGIT: Final = 128  # the worth that makes the odds of winning e times as good
HALF: Final = 1 << 16  # a weight is `full * HALF + empty`
WHOLE_SCALE: Final = 64  # the scale that leaves a lead as it is
CELL: Final = 81  # the ways in which men can stand on four squares
_PAIR: Final = CELL * CELL
WINDOW: Final = CELL * CELL * CELL
BALANCES: Final = 32 * 32  # of pieces: each side's men and kings, counted up to these
_MOST_MEN: Final[i64] = 7
_MOST_KINGS: Final[i64] = 3

# Where each kind of weight begins.
_TO_MOVE: Final = 0
_OPPOSITION: Final = _TO_MOVE + 4
MEN: Final = _OPPOSITION + 2 * 8
KINGS: Final = MEN + 21
_MEN_AGAINST_MEN: Final = KINGS + 21
_BALANCE: Final = _MEN_AGAINST_MEN + 21 * 21
_LEANING: Final = _BALANCE + BALANCES
_KING_SQUARE: Final = _LEANING + 41
_KING_SAFE: Final = _KING_SQUARE + 54
_KING_UNSAFE: Final = _KING_SAFE + 2 * 18
_PAIRS: Final = _KING_UNSAFE + 18
WINDOWS: Final = _PAIRS + 2 * 7 * _PAIR

# Not learnt: the leader's reward for each step that a king has closed in. One that cannot fly must
# come near before a search can see the win.
_CHASE: Final = 8


@final
class Evaluation:
    """`scales` has, for each balance of the leader's pieces, how much of a lead counts."""

    def __init__(self, movement: Movement, weights: vec[i32], scales: vec[i64]) -> None:
        board = movement.board
        across = board.size // 2
        self._generator: Final = PackedGenerator(movement, 0)
        self._weights: Final = weights
        self._scales: Final = scales
        self._chases: Final = not movement.king.flies and movement.goal is Goal.LAST_MOVE
        self._board: Final[i64] = board.everywhere
        self._width: Final[i64] = board.width
        self._across: Final[i64] = across
        self._per_piece: Final[i64] = HALF // (2 * board.army)
        self._left: Final[i64] = board.columns(0, across - 1)
        self._odd_rows: Final[i64] = sum(at for at, (_, row) in board.cells.items() if row % 2)
        # A strip is four columns wide: two bits of each row, which leaves two for the other side.
        self._strip: Final[i64] = sum(
            (3 | 3 << across) << (board.size + 1) * row for row in range(3)
        )
        cells = [0] * 512
        for way in range(CELL):
            bits = enumerate((0, 1, across, across + 1))
            cells[sum((0, 1, 4)[way // 3**digit % 3] << bit for digit, bit in bits)] = way
        self._cells: Final = vec[i64](cells)

        # For learning: what the position last valued has used.
        self.keeps_used = False
        self.used: Final = vec[i64]([0] * 192)  # the mover's weights, and then the opponent's
        self.theirs: i64 = 0
        self.end: i64 = 0
        self.fullness: i64 = 0  # of the board, out of HALF
        self.balances: tuple[i64, i64] = (
            0,
            0,
        )  # where the opponent leads, and where the mover does

    def worth(self, own: i64, other: i64, kings: i64, side: i64) -> i64:
        """To the side to move."""
        own_men, other_men = count(own & ~kings), count(other & ~kings)
        own_kings: i64 = 0
        other_kings: i64 = 0
        kings_turned: i64 = 0
        if kings:
            own_kings, other_kings = count(own & kings), count(other & kings)
            kings_turned = turned(kings, self._width)
        own_turned, other_turned = turned(own, self._width), turned(other, self._width)
        if side:
            own, other, own_turned, other_turned = own_turned, other_turned, own, other
            kings, kings_turned = kings_turned, kings
        ours, theirs = _pieces(own_men, own_kings), _pieces(other_men, other_kings)
        self.balances = behind, ahead = 32 * theirs + ours, 32 * ours + theirs
        self.fullness = (own_men + other_men + own_kings + other_kings) * self._per_piece

        self.end = 0
        if own_men == other_men and own_men < 8 and not kings:
            parity = count((own | other) & self._odd_rows) & 1
            total = self._weight(_OPPOSITION + 2 * own_men + parity)
        else:
            total = self._weight(_TO_MOVE + 2 * i64(own_kings > 0) + i64(other_kings > 0))
        total += self._counts(own_men, own_kings, other_men, ahead)
        total += self._places(own, other, kings, own_men)
        self.theirs = self.end
        total -= self._counts(other_men, other_kings, own_men, behind)
        total -= self._places(other_turned, own_turned, kings_turned, other_men)

        full = i64(total) + HALF // 2 >> 16
        empty = i64(total) - (full << 16)
        worth = empty + ((full - empty) * self.fullness >> 16)
        worth = worth * self._scales[ahead if worth > 0 else behind] // WHOLE_SCALE
        if kings and self._chases:
            return worth + self._chase(own, other, kings) - self._chase(other, own, kings)
        return worth

    def _weight(self, index: i64) -> i32:
        if self.keeps_used:
            self._keep(index)
        return self._weights[index]

    def _keep(self, index: i64) -> None:
        self.used[self.end] = index
        self.end += 1

    def _counts(self, men: i64, kings: i64, against: i64, balance: i64) -> i32:
        total = self._weight(MEN + men) + self._weight(_MEN_AGAINST_MEN + 21 * men + against)
        return total + self._weight(KINGS + kings) + self._weight(_BALANCE + balance)

    def _places(self, own: i64, other: i64, kings: i64, men: i64) -> i32:
        """The weights for where the pieces stand, for a side whose men go up."""
        own_men, other_men = own & ~kings, other & ~kings
        total = self._weight(_LEANING + 20 + 2 * count(own_men & self._left) - men)
        two_rows = 2 * self._across + 1 & 15
        last: i64 = 0
        before_last: i64 = 0
        for strip in range(self._across - 1):
            code = own_men & self._strip | (other_men & self._strip) << 2
            own_men >>= 1
            other_men >>= 1
            top = self._cells[code & 511]
            middle = self._cells[code >> two_rows & 511]
            bottom = self._cells[code >> 2 * two_rows & 511]
            total += self._weight(WINDOWS + strip * WINDOW + (bottom * CELL + middle) * CELL + top)
            if strip >= 2:  # the strip before last is the one that lies beside this
                total += self._pairs(
                    _PAIRS + (strip - 2) * 7 * _PAIR, before_last, top, middle, bottom
                )
            before_last, last = last, top | middle << 7 | bottom << 14
        return total + self._kings(own, other, kings) if own & kings else total

    def _pairs(self, at: i64, left: i64, top: i64, middle: i64, bottom: i64) -> i32:
        """Each cell of a window with those that touch it in the window on its left."""
        at_top = at + (left & 127) * CELL
        at_middle = at + 2 * _PAIR + (left >> 7 & 127) * CELL
        at_bottom = at + 5 * _PAIR + (left >> 14) * CELL
        total = self._weight(at_top + top) + self._weight(at_top + _PAIR + middle)
        total += self._weight(at_middle + top) + self._weight(at_middle + _PAIR + middle)
        total += self._weight(at_middle + 2 * _PAIR + bottom)
        return total + self._weight(at_bottom + middle) + self._weight(at_bottom + _PAIR + bottom)

    def _kings(self, own: i64, other: i64, kings: i64) -> i32:
        """Each king's square, and its steps to where no piece next to it could take it."""
        short, long = self._across, self._across + 1
        empty = self._board ^ own ^ other
        safe_steps = _KING_SAFE + 18 * i64(other & kings != 0)
        total: i32 = 0
        kings &= own
        while kings:
            king = kings & -kings
            kings ^= king
            free = empty | king
            attacked = other << short & free >> short | other >> short & free << short
            attacked |= other << long & free >> long | other >> long & free << long
            reach = self._generator.king_reach(king, empty)
            total += self._weight(_KING_SQUARE + first_place(king))
            total += self._weight(safe_steps + count(reach & ~attacked))
            total += self._weight(_KING_UNSAFE + count(reach & attacked))
        return total

    def _chase(self, own: i64, other: i64, kings: i64) -> i64:
        if not 0 < count(other) < count(own):
            return 0
        reward: i64 = 0
        short, long = self._across, self._across + 1
        kings &= own
        while kings:
            reach = kings & -kings
            kings ^= reach
            reward += 7 * _CHASE
            while not reach & other:
                reach |= (
                    reach << short | reach << long | reach >> short | reach >> long
                ) & self._board
                reward -= _CHASE
        return reward


def _pieces(men: i64, kings: i64) -> i64:
    """One side's part of a balance."""
    return 4 * min(men, _MOST_MEN) + min(kings, _MOST_KINGS)
