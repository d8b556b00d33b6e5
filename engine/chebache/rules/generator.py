"""Generates the legal turns. Here `dice` has one die for each step still to play."""

from collections.abc import Iterator

from engine.chebache.rules.board import (
    Board,
    controlled,
    emptied,
    has_short_attack,
    is_over,
    threatened_kings,
)
from engine.chebache.rules.moves import JUMP_ORIGINS, STEP_ORIGINS, Move, jumps, steps
from engine.chebache.rules.roll import choices, to_play
from engine.chebache.rules.turn import Path, Turn
from engine.game import Roll


def step_sequences(board: Board, dice: Roll, basic: bool) -> Iterator[tuple[Path, Board]]:
    """The ways to use as many dice as can be used, or to end the game, and where each leads.

    The search is depth first, so that a caller who needs only one pays for little more.
    """
    # What is listed last is tried first: a King in danger is the likeliest piece to have to move.
    kings = threatened_kings(board)
    origins = [space for space in STEP_ORIGINS if space not in kings] + kings
    most = 0
    partial: list[tuple[Path, Board]] = []
    seen: dict[Roll, set[Board]] = {}
    pending: list[tuple[Path, Board, Roll]] = [((), board, dice)]
    while pending:
        path, board, left = pending.pop()
        if not has_short_attack(board):
            most = max(most, len(path))
            if not left or is_over(board):
                yield path, board
                continue
            partial.append((path, board))
        for die, rest in choices(left):
            reached = seen.setdefault(rest, set())
            for step in steps(board, die, basic, origins):
                after = step[3]
                if after not in reached:
                    reached.add(after)
                    pending.append(((*path, step), after, rest))
    yield from (found for found in partial if len(found[0]) == most)


def turn_endings(board: Board, basic: bool) -> list[tuple[Move | None, Board]]:
    """Each legal way to end a turn after its steps: the jump, if any, and the final board."""
    ends: list[tuple[Move | None, Board]] = [(None, board)]
    traps = controlled(board)
    for jump in _last_jumps(board, traps, basic):
        ends.append((jump, jump[3]))
    if not traps:
        return ends
    return [(jump, final) for jump, end in ends if (final := emptied(end, traps)) is not None]


def _last_jumps(board: Board, traps: list[int], basic: bool) -> list[Move]:
    """The jumps that may follow the steps. Where a King is in danger, no other is worth trying."""
    if basic or is_over(board):
        return []
    return jumps(board, (threatened_kings(board) if traps else traps) or JUMP_ORIGINS)


def results(board: Board, roll: Roll, basic: bool) -> list[Board]:
    """Every board that a legal turn can leave, still as the mover sees it, in a fixed order."""
    found: dict[Board, None] = {}
    for _, after in step_sequences(board, to_play(roll), basic):
        for _, final in turn_endings(after, basic):
            found[final] = None
    return list(found)


def legal_turns(board: Board, roll: Roll, basic: bool) -> Iterator[Turn]:
    """One turn for each different result."""
    seen: set[Board] = set()
    for path, after in step_sequences(board, to_play(roll), basic):
        for jump, final in turn_endings(after, basic):
            if final not in seen:
                seen.add(final)
                yield Turn(roll, path, jump, final)


def usable(board: Board, dice: Roll, basic: bool) -> int:
    """How many of the dice a turn must use, unless it ends the game first."""
    most = 0
    for path, _ in step_sequences(board, dice, basic):
        most = max(most, len(path))
        if most == len(dice):
            break
    return most


def next_steps(board: Board, dice: Roll, owed: int, basic: bool) -> list[tuple[int, Move]]:
    """Each die and step that can lead to a legal turn, when `owed` more dice must be used."""
    return [
        (die, step)
        for die, rest in choices(dice)
        for step in steps(board, die, basic)
        if can_go_on(step[3], rest, owed - 1, basic)
    ]


def can_go_on(board: Board, dice: Roll, owed: int, basic: bool) -> bool:
    """Whether a legal turn can be made of what has been begun, with `owed` more steps."""
    return any(
        (len(path) == owed or is_over(after)) and turn_endings(after, basic)
        for path, after in step_sequences(board, dice, basic)
    )
