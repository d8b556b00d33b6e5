"""The draw rules: repetition, too many moves by kings alone, and endings not won in time."""

from collections.abc import Callable
from typing import NamedTuple

from engine.draughts.rules.board import Geometry
from engine.draughts.rules.move import Move
from engine.outcome import Outcome, Termination

NO_LIMIT = 100_000  # moves, which no game reaches
_SHORTEST_THIRD_TIME = 8  # turns: there and back, twice, by both sides


class Endgame(NamedTuple):
    """A balance of pieces that must be won within so many moves."""

    moves: int  # by each player
    holds: Callable[[int, int, int], bool]  # of the stronger side, the weaker, and the kings
    termination: Termination
    restarts: bool = False  # whether a capture or a crowning begins the count again
    begins: Callable[[int, int, int], bool] | None = (
        None  # a further condition, for the start alone
    )
    needs_kings: bool = True  # on both sides


def lone_king(moves: int, against: tuple[int, ...], termination: Termination) -> Endgame:
    def holds(strong: int, weak: int, kings: int) -> bool:
        return weak.bit_count() == 1 and strong.bit_count() in against

    return Endgame(moves, holds, termination)


def three_kings(moves: int) -> Endgame:
    def holds(strong: int, weak: int, kings: int) -> bool:
        return weak.bit_count() == 1 and (strong & kings).bit_count() >= 3

    return Endgame(moves, holds, Termination.LONE_KING_AGAINST_KINGS)


def kings_alone(kings_against_one: int, moves: int, termination: Termination) -> Endgame:
    def holds(strong: int, weak: int, kings: int) -> bool:
        counts = strong.bit_count(), weak.bit_count()
        return strong | weak == kings and counts == (kings_against_one, 1)

    return Endgame(moves, holds, termination)


def three_kings_on_long_diagonal(moves: int, board: Geometry) -> Endgame:
    """Three kings against one, counted from when the three first hold the long diagonal."""

    def begins(strong: int, weak: int, kings: int) -> bool:
        return strong & board.long_diagonal != 0 and not weak & board.long_diagonal

    return kings_alone(3, moves, Termination.THREE_KINGS_ON_LONG_DIAGONAL)._replace(begins=begins)


def no_capture_or_crowning(moves: int) -> Endgame:
    def holds(strong: int, weak: int, kings: int) -> bool:
        return True

    return Endgame(moves, holds, Termination.UNCHANGED, restarts=True, needs_kings=False)


def long_diagonal(moves: int, board: Geometry) -> Endgame:
    def holds(strong: int, weak: int, kings: int) -> bool:
        alone_there = (strong | weak) & board.long_diagonal == weak
        return alone_there and weak.bit_count() == 1 and strong.bit_count() == 3

    return Endgame(moves, holds, Termination.LONG_DIAGONAL)


def unchanged(moves: int, pieces: tuple[int, int], termination: Termination) -> Endgame:
    def holds(strong: int, weak: int, kings: int) -> bool:
        return (strong | weak).bit_count() in pieces

    return Endgame(moves, holds, termination, restarts=True)


class Draws:
    """One game's draw rules.

    A position remembers two things for them. Its `run` is the moves since a man last moved or a
    piece was taken. Its `ages` say, for each ending, for how many positions in a row it has held.
    """

    def __init__(self, king_moves: int, *endings: Endgame) -> None:
        self.king_moves = king_moves
        self.endings = endings
        self.needs_kings = all(ending.needs_kings for ending in endings)

    def next_ages(
        self, ages: tuple[int, ...], own: int, other: int, kings: int, changed: bool
    ) -> tuple[int, ...]:
        """The ages in a new position; none while no ending holds."""
        has_kings = own & kings != 0 and other & kings != 0
        if self.needs_kings and not has_kings:
            return ()
        strong, weak = (own, other) if own.bit_count() > other.bit_count() else (other, own)
        older = []
        for index, ending in enumerate(self.endings):
            age = ages[index] if ages and not (changed and ending.restarts) else 0
            holds = (has_kings or not ending.needs_kings) and ending.holds(strong, weak, kings)
            if holds and not age and ending.begins:
                holds = ending.begins(strong, weak, kings)
            older.append(age + 1 if holds else 0)
        return tuple(older) if any(older) else ()

    def outcome(self, run: tuple[Move, ...], ages: tuple[int, ...]) -> Outcome | None:
        """The draw, if the game is drawn."""
        if len(run) >= 2 * self.king_moves:
            return Outcome(None, Termination.KING_MOVES, self.king_moves)
        if len(run) >= _SHORTEST_THIRD_TIME and times_before(run, len(run)) >= 2:
            return Outcome(None, Termination.REPETITION)
        for index, age in enumerate(ages):
            ending = self.endings[index]
            if age > 2 * ending.moves:
                return Outcome(None, ending.termination, ending.moves)
        return None

    def turns_left(self, ages: tuple[int, ...], crowning: bool = False) -> int:
        """After how many more turns an ending that holds now is drawn, with a crowning or none."""
        left = 2 * NO_LIMIT
        for ending, age in zip(self.endings, ages, strict=False):
            if age and not (crowning and ending.restarts):
                left = min(left, 2 * ending.moves + 1 - age)
        return left


class LastingDraws(Draws):
    """The draws of `draughts/2`, in which a count that began with three against one never stops.

    A capture neither restarts that count nor starts the short one. While it runs, a third count
    begins when the lone king first has the long diagonal to itself, and never stops either.
    """

    def __init__(self, king_moves: int, short: Endgame, long: Endgame, board: Geometry) -> None:
        diagonal = long_diagonal(short.moves, board)
        super().__init__(
            king_moves,
            short,
            Endgame(long.moves, long.holds, Termination.SINCE_THREE_PIECES),
            Endgame(diagonal.moves, diagonal.holds, Termination.SINCE_LONG_DIAGONAL),
        )
        self._diagonal = board.long_diagonal

    def next_ages(
        self, ages: tuple[int, ...], own: int, other: int, kings: int, changed: bool
    ) -> tuple[int, ...]:
        if not ages or not ages[1]:
            return super().next_ages(ages, own, other, kings, changed)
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
