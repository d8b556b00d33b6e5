"""Writes turns in notation."""

from engine.chebache.rules.board import Board, controlled, flip
from engine.chebache.rules.path import CROSSINGS, LETTERS, NAMES
from engine.chebache.rules.stacks import MAN, Stack, spell, unpack
from engine.chebache.rules.turn import Path, Turn, attacks, runs, trapped
from engine.game import Roll
from engine.side import Side


def write(board: Board, side: Side, turn: Turn) -> str:
    """The full form, as a record keeps it."""
    attacked, captured, sacrificed, lost = consequences(board, side, turn)
    held = "; ".join(
        letter + ",".join(map(str, spaces))
        for letter, spaces in controlled_spaces(side, turn)
        if spaces
    )
    parts = (
        [write_roll(turn.roll)],
        write_steps(board, turn.path),
        attacked,
        captured,
        sacrificed,
        _jump(turn),
        lost,
        [f"<{held}>"] if held else [],
    )
    return "; ".join(", ".join(items) for items in parts if items)


def write_briefly(board: Board, turn: Turn) -> str:
    """Only the steps and the jump, which is all that a player has to type."""
    return ", ".join(write_steps(board, turn.path) + _jump(turn)) or "pass"


def write_roll(roll: Roll) -> str:
    return f"[{roll[0]} {roll[1]}]"


def write_move(origin: int, sign: str, target: int, group: Stack = MAN) -> str:
    text = NAMES[origin] + sign + NAMES[target]
    return text if group == MAN else f"{spell(group)}({text})"


def write_step(origin: int, target: int, group: Stack = MAN, attack: bool = False) -> str:
    sign = "X" if attack else "/" if target > origin else "\\"
    return write_move(origin, sign, target, group)


def write_steps(board: Board, path: Path) -> list[str]:
    return [write_step(*run) for run in runs(board, path)]


def _jump(turn: Turn) -> list[str]:
    return [write_move(turn.leap[0], "^", turn.leap[1], turn.leap[2])] if turn.leap else []


def consequences(board: Board, side: Side, turn: Turn) -> tuple[list[str], ...]:
    """The pieces attacked, the Kings captured, the men sacrificed and the pieces trapped."""
    made = attacks(board, turn.path)
    return (
        [f"X{spell(attack.defenders)}@{CROSSINGS[attack.space]}" for attack in made],
        [
            f"K({LETTERS[1 - side]}->{LETTERS[side]}@{attack.space})"
            for attack in made
            for _ in range(unpack(attack.defenders).count("K"))
        ],
        [f"-{attack.sacrificed}@{attack.space}" for attack in made if attack.sacrificed],
        [f"-{spell(stack)}@{space}" for space, stack in trapped(board, turn)],
    )


def controlled_spaces(side: Side, turn: Turn) -> list[tuple[str, list[int]]]:
    """Each side's letter, White's first, with its spaces that the turn leaves controlled."""
    if turn.loses_king:
        return []
    white = flip(turn.result) if side == Side.BLACK else turn.result
    return [("W", controlled(white)), ("B", controlled(flip(white)))]
