"""The draw rules: repetition, too many moves by kings alone, and endings not won in time."""

from collections.abc import Callable
from typing import NamedTuple

from engine.draughts.rules.board import Board
from engine.draughts.rules.move import Move

_SHORTEST_THIRD_TIME = 8  # turns: there and back, twice, by both sides


class Ending(NamedTuple):
    """A balance of pieces, with kings on both sides, that must be won within so many moves."""

    moves: int  # by each player
    holds: Callable[[int, int, int], bool]  # of the stronger side, the weaker, and the kings
    name: str  # as it reads after "16 moves each have been played"
    restarts: bool = False  # whether a capture or a crowning begins the count again


def lone_king(moves: int, against: tuple[int, ...], name: str) -> Ending:
    def holds(strong: int, weak: int, kings: int) -> bool:
        return weak.bit_count() == 1 and strong.bit_count() in against

    return Ending(moves, holds, f"with a lone king against {name}")


def three_kings(moves: int) -> Ending:
    def holds(strong: int, weak: int, kings: int) -> bool:
        return weak.bit_count() == 1 and (strong & kings).bit_count() >= 3

    return Ending(moves, holds, "with a lone king against three kings or more")


def long_diagonal(moves: int, board: Board) -> Ending:
    def holds(strong: int, weak: int, kings: int) -> bool:
        alone_there = (strong | weak) & board.long_diagonal == weak
        return alone_there and weak.bit_count() == 1 and strong.bit_count() == 3

    return Ending(moves, holds, "with a lone king holding the long diagonal against three pieces")


def unchanged(moves: int, pieces: tuple[int, int]) -> Ending:
    def holds(strong: int, weak: int, kings: int) -> bool:
        return (strong | weak).bit_count() in pieces

    name = f"with no capture or crowning among {pieces[0]} or {pieces[1]} pieces"
    return Ending(moves, holds, name, restarts=True)


class Draws:
    """One game's draw rules.

    A position remembers two things for them. Its `run` is the moves since a man last moved or a
    piece was taken. Its `ages` say, for each ending, for how many positions in a row it has held.
    """

    def __init__(self, king_moves: int, *endings: Ending) -> None:
        self.king_moves = king_moves
        self.endings = endings

    def aged(
        self, ages: tuple[int, ...], own: int, other: int, kings: int, changed: bool
    ) -> tuple[int, ...]:
        """The ages in a new position; none while no ending holds."""
        if not (own & kings and other & kings):
            return ()
        strong, weak = (own, other) if own.bit_count() > other.bit_count() else (other, own)
        older = []
        for index, ending in enumerate(self.endings):
            age = ages[index] if ages and not (changed and ending.restarts) else 0
            older.append(age + 1 if ending.holds(strong, weak, kings) else 0)
        return tuple(older) if any(older) else ()

    def reason(self, run: tuple[Move, ...], ages: tuple[int, ...]) -> str:
        """Why the game is drawn; empty if it is not."""
        if len(run) >= 2 * self.king_moves:
            return f"only kings have moved, with no capture, for {self.king_moves} moves each"
        if len(run) >= _SHORTEST_THIRD_TIME and times_before(run, len(run)) >= 2:
            return "the same position has come up three times"
        for index, age in enumerate(ages):
            ending = self.endings[index]
            if age > 2 * ending.moves:
                return f"{ending.moves} moves each have been played {ending.name}"
        return ""


class LastingDraws(Draws):
    """The draws of `draughts/2`, in which a count that began with three against one never stops.

    A capture neither restarts that count nor starts the short one. While it runs, a third count
    begins when the lone king first has the long diagonal to itself, and never stops either.
    """

    def __init__(self, king_moves: int, short: Ending, long: Ending, board: Board) -> None:
        diagonal = long_diagonal(short.moves, board)
        super().__init__(
            king_moves,
            short,
            Ending(long.moves, long.holds, "since a lone king first faced three pieces"),
            Ending(diagonal.moves, diagonal.holds, "since a lone king took the long diagonal"),
        )
        self._diagonal = board.long_diagonal

    def aged(
        self, ages: tuple[int, ...], own: int, other: int, kings: int, changed: bool
    ) -> tuple[int, ...]:
        if not ages or not ages[1]:
            return super().aged(ages, own, other, kings, changed)
        there = (own | other) & self._diagonal
        taken = there & kings != 0 and there.bit_count() == 1 and there in (own, other)
        return 0, ages[1] + 1, ages[2] + 1 if ages[2] or taken else 0


def times_before(run: tuple[Move, ...], last: int) -> int:
    """How often, in the `last` moves, every king stood as it does now with this side to move."""
    times = mine = theirs = 0
    for back in range(1, last, 2):
        theirs ^= run[-back].start | run[-back].end
        mine ^= run[-back - 1].start | run[-back - 1].end
        if not mine and not theirs:
            times += 1
    return times
