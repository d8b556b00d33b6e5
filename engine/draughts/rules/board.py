"""The dark squares, as the bits of an integer.

Bits rise row by row from Black's side, and one is skipped after every second row. With those
padding bits in place, each diagonal is the same shift all over the board, and a step off the edge
hits no square. A mirrored board has the same bits, under other names and in other cells.
"""

from engine.sentence import Sentence

# Column and row steps: the diagonals clockwise from the top left, then up, right, down and left.
# White's men go up, and Black's go down.
DIRECTIONS = ((-1, -1), (1, -1), (1, 1), (-1, 1), (0, -2), (2, 0), (0, 2), (-2, 0))
FORWARD = ((0, 1), (3, 2))
DIAGONALS = (0, 1, 2, 3)
EVERY_WAY = (0, 1, 2, 3, 4, 5, 6, 7)

Ray = tuple[int, ...]


def split(squares: int) -> list[int]:
    """Each square of a set, lowest bit first."""
    found = []
    while squares:
        square = squares & -squares
        found.append(square)
        squares ^= square
    return found


class Geometry:
    """A `mirrored` board has its dark corner at each player's right.

    Numbers run as a page is read, as White sees the board or, `from_white`, as Black does.
    """

    def __init__(
        self, size: int, lettered: bool = False, mirrored: bool = False, from_white: bool = False
    ) -> None:
        half = size // 2
        self.size = size
        self.lettered = lettered
        self.mirrored = mirrored
        self._grid: dict[int, tuple[int, int]] = {}
        for index in range(size * half):
            row, place = divmod(index, half)
            self._grid[1 << (index + index // size)] = (2 * place + 1 - row % 2, row)
        self.cells = {
            square: (size - 1 - column if mirrored else column, row)
            for square, (column, row) in self._grid.items()
        }
        numbered = sorted(self.cells, key=lambda at: self.cells[at][::-1], reverse=from_white)
        self.numbers = {square: number for number, square in enumerate(numbered, 1)}
        self.names: dict[int, str] = {}
        self.named: dict[str, int] = {}  # numbers serve on a lettered board too, as in PDN
        for square, number in self.numbers.items():
            column, row = self.cells[square]
            name = f"{'abcdefgh'[column]}{size - row}" if lettered else str(number)
            self.names[square] = name
            self.named |= {name: square, str(number): square, f"{number:02}": square}

        squares = list(self._grid)
        self.everywhere = sum(squares)
        self.width = self.everywhere.bit_length()
        self.army = half * (half - 1)
        self.homes = (sum(squares[-self.army :]), sum(squares[: self.army]))
        self.far_rows = (sum(squares[:half]), sum(squares[-half:]))
        self._at = {cell: square for square, cell in self._grid.items()}
        self.rays = {
            square: tuple(self._ray(square, *step) for step in DIRECTIONS) for square in squares
        }
        self.long_diagonal = sum(self._at[column, size - 1 - column] for column in range(size))

    def _ray(self, square: int, across: int, down: int) -> Ray:
        column, row = self._grid[square]
        found = []
        while next_one := self._at.get((column := column + across, row := row + down)):
            found.append(next_one)
        return tuple(found)

    def columns(self, first: int, last: int) -> int:
        """The squares in these columns, counted from 0 on a board that is not mirrored."""
        return sum(at for at, (column, _) in self._grid.items() if first <= column <= last)

    def towards(self, start: int, end: int, ways: tuple[int, ...] = DIAGONALS) -> Ray:
        """The line from `start` that passes through `end`; empty if there is none."""
        return next((ray for way in ways if end in (ray := self.rays[start][way])), ())

    def in_order(self, squares: int) -> list[int]:
        """Each square of a set, by its number."""
        found = split(squares)
        return sorted(found, key=self.numbers.__getitem__) if self.mirrored else found

    def spell(self, squares: int) -> tuple[str, ...]:
        return tuple(self.names[square] for square in self.in_order(squares))

    def no_such_square(self, name: str) -> Sentence:
        if self.lettered:
            return Sentence("draughts-no-such-letter", square=name)
        return Sentence("draughts-no-such-number", square=name, last=len(self.names))
