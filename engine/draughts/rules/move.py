"""One move. Squares are bits here; a position turns them into names."""

from typing import Final, final


@final
class Move:
    """Captures with the same start, end and victims are one move, whichever way they go."""

    __slots__ = ("crown", "end", "start", "taken", "via")

    def __init__(self, start: int, end: int, taken: int, crown: int, via: tuple[int, ...]) -> None:
        self.start: Final = start
        self.end: Final = end
        self.taken: Final = taken
        self.crown: Final = crown  # `end` if the piece ends its move as a king, otherwise 0
        self.via: Final = via  # the landings between start and end

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self.is_same(other)

    def is_same(self, other: Move) -> bool:
        return self.end == other.end and self.start == other.start and self.taken == other.taken

    def __hash__(self) -> int:
        return hash((self.start, self.end, self.taken))

    def __lt__(self, other: Move) -> bool:
        return (self.start, self.end, self.taken) < (other.start, other.end, other.taken)

    def __reduce__(self) -> tuple[type[Move], tuple[object, ...]]:
        return Move, (self.start, self.end, self.taken, self.crown, self.via)

    def __repr__(self) -> str:
        return f"Move{self.__reduce__()[1]}"

    def is_reversible(self, kings: int) -> bool:
        return self.start & kings != 0 and not self.taken

    def changes_balance(self, kings: int) -> bool:
        """Whether it captures or crowns."""
        return self.taken != 0 or (self.crown != 0 and not self.start & kings)

    def kings_after(self, kings: int) -> int:
        return kings & ~(self.start | self.taken) | self.crown
