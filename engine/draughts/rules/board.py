"""The dark squares, as the bits of an integer.

Bits rise in PDN order, and one is skipped after every second row. With those padding bits in
place, each diagonal is the same shift all over the board, and a step off the edge hits no square.
"""

from engine.sentence import Sentence

# Column and row steps, clockwise from the top left. White's men go up, and Black's go down.
DIRECTIONS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
FORWARD = ((0, 1), (3, 2))

Ray = tuple[int, ...]


def split(squares: int) -> list[int]:
    """Each square of a set, in PDN order."""
    found = []
    while squares:
        square = squares & -squares
        found.append(square)
        squares ^= square
    return found


class Geometry:
    def __init__(self, size: int, lettered: bool = False) -> None:
        half = size // 2
        self.size = size
        self.lettered = lettered
        self.cells: dict[int, tuple[int, int]] = {}
        self.names: dict[int, str] = {}
        self.named: dict[str, int] = {}  # numbers serve on a lettered board too, as in PDN
        for index in range(size * half):
            square = 1 << (index + index // size)
            row, place = divmod(index, half)
            column = 2 * place + 1 - row % 2
            name = f"{'abcdefgh'[column]}{size - row}" if lettered else str(index + 1)
            self.cells[square] = (column, row)
            self.names[square] = name
            self.named |= {name: square, str(index + 1): square, f"{index + 1:02}": square}

        squares = list(self.cells)
        self.everywhere = sum(squares)
        self.army = half * (half - 1)
        self.homes = (sum(squares[-self.army :]), sum(squares[: self.army]))
        self.far_rows = (sum(squares[:half]), sum(squares[-half:]))
        self._at = {cell: square for square, cell in self.cells.items()}
        self.rays = {
            square: tuple(self._ray(square, *step) for step in DIRECTIONS) for square in squares
        }
        self.long_diagonal = sum(self._at[column, size - 1 - column] for column in range(size))

    def _ray(self, square: int, across: int, down: int) -> Ray:
        column, row = self.cells[square]
        cells = ((column + across * far, row + down * far) for far in range(1, self.size))
        return tuple(self._at[cell] for cell in cells if cell in self._at)

    def towards(self, start: int, end: int) -> Ray:
        """The diagonal from `start` that passes through `end`; empty if there is none."""
        return next((ray for ray in self.rays[start] if end in ray), ())

    def spell(self, squares: int) -> tuple[str, ...]:
        return tuple(self.names[square] for square in split(squares))

    def no_such_square(self, name: str) -> Sentence:
        if self.lettered:
            return Sentence("draughts-no-such-letter", square=name)
        return Sentence("draughts-no-such-number", square=name, last=len(self.names))
