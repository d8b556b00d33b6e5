"""What a player can do with a roll, in a few lines."""

from typing import Final

from engine.chebache.facts import alternatives, pieces
from engine.chebache.notation.refusals import lost
from engine.chebache.notation.writer import write_briefly, write_move, write_steps
from engine.chebache.rules.board import Board, threatened
from engine.chebache.rules.generator import legal_turns, next_steps, turn_endings, usable
from engine.chebache.rules.moves import Move, jumps
from engine.chebache.rules.roll import to_play
from engine.game import Roll
from engine.sentence import Sentence, all_of, any_of, code, shortened
from engine.side import Side

_MOST_JUMPS: Final = 12


def options(board: Board, side: Side, basic: bool, roll: Roll) -> list[Sentence]:
    example = next(legal_turns(board, roll, basic), None)
    if example is None:
        return [lost(board, roll)]
    owed = usable(board, to_play(roll), basic)
    return [
        *_dice(board, roll, owed, basic),
        *([] if basic else open_jumps(board, owed)),
        *(threat(board, space, side) for space in threatened(board)),
        Sentence("chebache-options-example", turn=code(write_briefly(board, example))),
    ]


def _dice(board: Board, roll: Roll, owed: int, basic: bool) -> list[Sentence]:
    if not owed:
        return [Sentence("chebache-options-no-die")]
    dice = to_play(roll)
    first = sorted(next_steps(board, dice, owed, basic))
    lines = []
    for die in dict.fromkeys(roll):
        found = [write_steps(board, (step,))[0] for used, step in first if used == die]
        if found:
            key = "chebache-options-each-die" if len(dice) > 2 else "chebache-options-die"
            lines.append(Sentence(key, die=die, moves=alternatives(found)))
        elif owed > 1:
            lines.append(Sentence("chebache-options-die-second", die=die))
        else:
            lines.append(Sentence("chebache-options-die-unusable", die=die))
    if owed < len(dice):
        lines.append(Sentence("chebache-options-fewer-steps", owed=owed, steps=len(dice)))
    elif len(dice) > 2:
        lines.append(Sentence("chebache-options-doubles"))
    return lines


def open_jumps(board: Board, owed: int) -> list[Sentence]:
    if not owed:
        legal = [jump for jump, _ in turn_endings(board, basic=False) if jump]
        return [Sentence("chebache-options-jump-now", moves=_jump_list(legal))] if legal else []
    found = jumps(board)
    if not found:
        return [Sentence("chebache-options-no-jump")]
    return [Sentence("chebache-options-jump-later", moves=_jump_list(found))]


def _jump_list(found: list[Move]) -> Sentence:
    # Smaller groups first, so that a list which is cut short still shows every way to go.
    ordered = sorted(found, key=lambda jump: (jump[2], jump[0], jump[1]))
    shown = [code(write_move(origin, "^", target, group)) for origin, target, group, _ in ordered]
    return any_of(shown) if len(shown) <= _MOST_JUMPS else all_of(shortened(shown, _MOST_JUMPS))


def threat(board: Board, space: int, side: Side) -> Sentence:
    stack = board[space]
    return Sentence("chebache-options-threat", side=side.key, space=space, **pieces(stack))
