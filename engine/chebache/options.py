"""What a player can do with a roll, in a few lines."""

from typing import Final

from engine.chebache.notation.refusals import lost
from engine.chebache.notation.writer import write_briefly, write_move, write_steps
from engine.chebache.rules.board import Board, stack_at, threatened
from engine.chebache.rules.generator import legal_turns, next_steps, turn_endings, usable
from engine.chebache.rules.moves import Move, jumps
from engine.chebache.rules.roll import to_play
from engine.chebache.rules.stacks import KINGS
from engine.chebache.words import NUMBERS, pieces, quoted
from engine.game import Roll, Side
from engine.words import listed

_MOST_JUMPS: Final = 12


def options(board: Board, side: Side, basic: bool, roll: Roll) -> list[str]:
    example = next(legal_turns(board, roll, basic), None)
    if example is None:
        return [lost(board, roll)]
    owed = usable(board, to_play(roll), basic)
    return [
        *_dice(board, roll, owed, basic),
        *([] if basic else open_jumps(board, owed)),
        *(threat(board, space, side) for space in threatened(board)),
        f"A whole turn, for example: `{write_briefly(board, example)}`",
    ]


def _dice(board: Board, roll: Roll, owed: int, basic: bool) -> list[str]:
    if not owed:
        return ["Neither die can be used."]
    dice = to_play(roll)
    first = sorted(next_steps(board, dice, owed, basic))
    lines = []
    for die in dict.fromkeys(roll):
        found = [write_steps(board, (step,))[0] for used, step in first if used == die]
        if found:
            lines.append(f"With {'each' if len(dice) > 2 else 'the'} {die}: {quoted(found)}")
        elif owed > 1:
            lines.append(f"The {die} can be played only after the other die.")
        else:
            lines.append(f"The {die} cannot be used.")
    if owed < len(dice):
        lines.append(f"Only {NUMBERS[owed]} of your {NUMBERS[len(dice)]} steps can be made.")
    elif len(dice) > 2:
        lines.append("Doubles give four steps, and one piece may take several.")
    return lines


def open_jumps(board: Board, owed: int) -> list[str]:
    if not owed:
        legal = [jump for jump, _ in turn_endings(board, basic=False) if jump]
        return [f"You may jump: {_spelt(legal)}"] if legal else []
    found = jumps(board)
    if not found:
        return ["No jump is open yet. Your steps may open one, over an intersection that you hold."]
    return [f"After the steps you may make one jump. As the board stands now: {_spelt(found)}"]


def _spelt(found: list[Move]) -> str:
    # Smaller groups first, so that a list which is cut short still shows every way to go.
    ordered = sorted(found, key=lambda jump: (jump[2], jump[0], jump[1]))
    shown = [write_move(origin, "^", target, group) for origin, target, group, _ in ordered]
    if len(shown) <= _MOST_JUMPS:
        return quoted(shown)
    return listed(
        [*(f"`{jump}`" for jump in shown[:_MOST_JUMPS]), f"{len(shown) - _MOST_JUMPS} more"]
    )


def threat(board: Board, space: int, side: Side) -> str:
    stack = stack_at(board, space)
    price = "You must save your King" if stack & KINGS else "Men left there go back to Start"
    return (
        f"{side.other.colour}'s chebache threatens to trap {pieces(stack)} on your {space}. "
        f"{price}: move away, or break the chebache by an attack."
    )
