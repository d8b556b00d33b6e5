"""A turn, and its consequences: attacks and trapped pieces."""

from typing import NamedTuple

from engine.chebache.rules.board import FACING, Board, threatened, threatened_kings
from engine.chebache.rules.moves import Move
from engine.chebache.rules.path import START
from engine.chebache.rules.stacks import MAN, MEN, Stack
from engine.game import Roll

Path = tuple[Move, ...]


class Turn(NamedTuple):
    """What one player does with one roll. Spaces are in that player's numbers."""

    roll: Roll
    path: Path
    leap: Move | None
    result: Board  # still as the mover sees it

    @property
    def steps(self) -> list[tuple[int, int]]:
        """The origin and target of each step, in the order played."""
        return [step[:2] for step in self.path]

    @property
    def jump(self) -> tuple[int, int] | None:
        return self.leap[:2] if self.leap else None

    @property
    def loses_king(self) -> bool:
        """Whether this is the turn of a player who cannot save a King, and so moves nothing."""
        return bool(threatened_kings(self.result))


class Run(NamedTuple):
    """Consecutive steps with the same origin and target, which are written as one: `3(2/5)`."""

    origin: int
    target: int
    group: Stack  # one King, or any number of men
    attacks: bool


class Attack(NamedTuple):
    """An attack that succeeded."""

    space: int
    defenders: Stack
    sacrificed: int


def runs(board: Board, path: Path) -> list[Run]:
    found: list[Run] = []
    for origin, target, piece, after in path:
        run = Run(origin, target, piece, bool(board[FACING[target]]))
        if (
            piece == MAN
            and found
            and found[-1] == (origin, target, found[-1].group & MEN, run.attacks)
        ):
            run = run._replace(group=found.pop().group + MAN)
        found.append(run)
        board = after
    return found


def attacks(board: Board, path: Path) -> list[Attack]:
    found: list[Attack] = []
    for origin, target, piece, after in path:
        defenders = board[FACING[target]]
        if defenders and not after[FACING[target]]:
            stayed = board[START] - (piece if origin == START else 0)
            found.append(Attack(target, defenders, after[START] - stayed))
        board = after
    return found


def trapped(board: Board, turn: Turn) -> list[tuple[int, Stack]]:
    """The mover's spaces and stacks that are trapped at the end of the turn."""
    if turn.leap:
        board = turn.leap[3]
    elif turn.path:
        board = turn.path[-1][3]
    spaces = threatened_kings(board) or threatened(board)
    return [(space, board[space]) for space in spaces]
