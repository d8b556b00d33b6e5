"""The terms in which a variant says how its pieces move, and how its games are won."""

from enum import Enum, auto
from typing import NamedTuple

from engine.draughts.rules.board import DIAGONALS, EVERY_WAY, FORWARD, Geometry


class Directions(Enum):
    """Where a piece may capture, for White and for Black. Steps are always diagonal."""

    FORWARD = FORWARD
    DIAGONAL = (DIAGONALS, DIAGONALS)
    EIGHT = (EVERY_WAY, EVERY_WAY)


class Man(NamedTuple):
    captures: Directions = Directions.DIAGONAL
    takes_kings: bool = True
    crowned_in_passing: bool = False  # and goes on capturing as a king


class King(NamedTuple):
    captures: Directions = Directions.DIAGONAL
    flies: bool = True
    steps_in_a_row: int = 0  # the most by one king, while its side has a man; 0 for no limit


class Priority(Enum):
    """A test by which one capture comes before another."""

    MOST_PIECES = auto()
    MOST_VALUE = auto()  # n kings are worth more than 2n - 1 men, and less than 2n
    BY_KING = auto()
    MOST_KINGS = auto()
    KINGS_EARLIEST = auto()

    def measure(self, by_king: bool, victims: list[bool]) -> int:
        """The higher, the better. `victims` says of each, in order, whether it is a king."""
        match self:
            case Priority.MOST_PIECES:
                return len(victims)
            case Priority.MOST_VALUE:
                return 100 * len(victims) + 99 * sum(victims)
            case Priority.BY_KING:
                return by_king
            case Priority.MOST_KINGS:
                return sum(victims)
            case Priority.KINGS_EARLIEST:
                return sum(1 << MOST_VICTIMS >> index for index, king in enumerate(victims) if king)


MOST_VICTIMS = 20


class Goal(Enum):
    LAST_MOVE = auto()  # a player with no move has lost
    NO_MOVE = auto()  # a player with no move has won
    FIRST_KING = auto()  # as LAST_MOVE, and the first to crown wins


class Movement(NamedTuple):
    """With nothing but a board given, these are the rules of the international game."""

    board: Geometry
    man: Man = Man()
    king: King = King()
    priorities: tuple[Priority, ...] = (Priority.MOST_PIECES,)  # a tie goes to the next
    goal: Goal = Goal.LAST_MOVE

    def rank(self, by_king: bool, victims: list[bool]) -> int:
        """All the priorities in one number. Only the captures of the highest rank are legal."""
        rank = 0
        for priority in self.priorities:
            highest = priority.measure(True, [True] * MOST_VICTIMS)
            rank = rank * (highest + 1) + priority.measure(by_king, victims)
        return rank
