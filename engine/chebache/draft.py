"""Drafts: a partly chosen turn, with the steps or jumps that can follow it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.chebache.notation.parser import normalise, parse, split_unfinished
from engine.chebache.notation.reader import TurnReader
from engine.chebache.notation.typed_steps import Progress
from engine.chebache.notation.writer import write_briefly, write_steps
from engine.chebache.options import open_jumps, threat
from engine.chebache.rules.board import (
    FACING,
    Board,
    after_trapping,
    controlled,
    flip,
    is_home,
    is_over,
    stack_at,
    threatened,
)
from engine.chebache.rules.generator import next_steps, turn_endings
from engine.chebache.rules.moves import Move
from engine.chebache.rules.path import CROSSINGS, NAMES, START
from engine.chebache.rules.stacks import KINGS, MEN, unpack
from engine.chebache.rules.turn import Turn, attacks, trapped
from engine.chebache.words import journey, pieces, place, quoted, your
from engine.errors import IllegalMoveError
from engine.game import Choice, Draft, Position, Roll, Side, menu
from engine.words import listed


class DraftStart(NamedTuple):
    """The position that a draft starts from."""

    board: Board
    side: Side
    basic: bool
    with_board: Callable[[Board], Position[Turn]]  # makes the position that a draft shows


def draft(start: DraftStart, text: str, dice: Roll) -> Draft:
    text, origin = split_unfinished(text)
    typed = parse(text if text.strip() else "pass")
    reader = TurnReader(start.board, start.side, start.basic, typed, dice, None)
    if typed.jump or "PASS" in normalise(text):
        turn = reader.turn()  # nothing is left to choose but a jump, so it must be whole
        if turn.leap:
            return _DraftBuilder(start, turn).finished()
    states = reader.beginning()
    turn = Turn(reader.roll, states[0].path, None, states[0].board)
    owed = 0 if is_over(turn.result) else reader.owed - len(turn.path)
    return _DraftBuilder(start, turn).going_on(states, owed, origin)


class _DraftBuilder:
    def __init__(self, start: DraftStart, turn: Turn) -> None:
        self.start = start
        self.turn = turn
        self.board = turn.result  # with no jump made, nothing has been trapped on it yet

    def finished(self) -> Draft:
        turn = self.turn._replace(result=after_trapping(self.board) or self.board)
        remarks = [
            f"{pieces(stack).capitalize()} on {your(space)} would be trapped, and go back to Start."
            for space, stack in trapped(self.start.board, turn)
        ]
        if is_over(turn.result):
            remarks.append(f"You would {'win' if is_home(turn.result) else 'lose'} the game.")
        return Draft(
            self._written(turn),
            self.start.with_board(turn.result),
            turn,
            is_whole=True,
            undo=self._undo(),
            remarks=(*self._effects(), *remarks),
        )

    def going_on(self, states: list[Progress], owed: int, origin: int | None) -> Draft:
        board, basic, turn = self.board, self.start.basic, self.turn
        if owed:
            moves = {
                step for state in states for _, step in next_steps(board, state.dice, owed, basic)
            }
        else:
            moves = {jump for jump, _ in turn_endings(board, basic) if jump}
        if origin is not None:
            moves = {move for move in moves if move[0] == origin}
            if not moves:
                raise IllegalMoveError(f"Nothing can move from {your(origin)} at that point.")
        if not moves:
            return self.finished()
        by_piece: dict[Choice, list[Choice]] = {}
        for move in sorted(moves):
            choice = self._step(move) if owed else self._jump(move)
            by_piece.setdefault(self._piece(move[0], owed), []).append(choice)
        remarks = [
            *self._effects(),
            *(self._steps_left(states, sorted(moves)) if owed else []),
            *([] if basic else open_jumps(board, owed)),
            *(threat(board, space, self.start.side) for space in threatened(board)),
        ]
        whole = not owed and origin is None and after_trapping(board) is not None
        text = self._written(turn) if turn.path or whole else ""
        return Draft(
            text if origin is None else self._piece(origin, owed).text,
            self.start.with_board(board),
            turn if turn.path else None,
            states[0].dice if owed else (),
            whole,
            menu(by_piece),
            self._undo() if origin is None else text,
            tuple(remarks),
        )

    def _written(self, turn: Turn) -> str:
        return write_briefly(self.start.board, turn)

    def _undo(self) -> str | None:
        path, leap = self.turn.path, self.turn.leap
        if not path and not leap:
            return None
        return ", ".join(write_steps(self.start.board, path if leap else path[:-1]))

    def _piece(self, origin: int, owed: int) -> Choice:
        steps = write_steps(self.start.board, self.turn.path)
        verb, sign = ("Step", "-") if owed else ("Jump", "^")
        return Choice(f"{verb} from {place(origin)}", ", ".join([*steps, NAMES[origin] + sign]))

    def _step(self, step: Move) -> Choice:
        label = f"Move {journey(*step[:3])}"
        if defenders := stack_at(self.board, FACING[step[1]]):
            label += f", attacking {pieces(defenders)}"
        return Choice(label, self._written(self.turn._replace(path=(*self.turn.path, step))))

    def _jump(self, jump: Move) -> Choice:
        origin, target, group, _ = jump
        label = f"Jump {journey(origin, target, group)}"
        if origin == START and group & KINGS and group & MEN:  # only there is the order chosen
            order = unpack(group)
            if order.endswith("K"):
                label += ", King on top"
            elif order.startswith("K"):
                label += ", King below"
            else:
                label += ", King in the middle"
        return Choice(label, self._written(self.turn._replace(leap=jump)))

    def _steps_left(self, states: list[Progress], steps: list[Move]) -> Iterator[str]:
        board = self.board
        for space in CROSSINGS:
            if stack_at(board, space) and stack_at(board, FACING[space]):
                yield f"Your attack on {space} is too light so far: more pieces must join it."
        left = listed(dict.fromkeys(listed(state.dice) for state in states), "or")
        spelt = quoted(write_steps(board, (step,))[0] for step in steps)
        yield f"Dice left: {left}. Your next step can be {spelt}."

    def _effects(self) -> Iterator[str]:
        before = self.start.board
        other = self.start.side.other.colour
        for attack in attacks(before, self.turn.path):
            cost = attack.sacrificed and f", and send {pieces(attack.sacrificed)} of yours to Start"
            yield f"The attack on {attack.space} would take {pieces(attack.defenders)}{cost or ''}."
        for space in controlled(flip(self.board)):
            if space not in controlled(flip(before)):
                yield f"You would have a chebache, which controls {other}'s {space}."
