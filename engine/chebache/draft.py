"""Drafts: a partly chosen turn, with the steps or jumps that can follow it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.chebache.facts import alternatives, journey, pieces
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
    threatened,
)
from engine.chebache.rules.generator import next_steps, turn_endings
from engine.chebache.rules.moves import Move
from engine.chebache.rules.path import CROSSINGS, NAMES, START
from engine.chebache.rules.stacks import KINGS, MEN, unpack
from engine.chebache.rules.turn import Turn, attacks, trapped
from engine.errors import IllegalMoveError
from engine.game import Choice, Draft, Position, Roll, menu
from engine.sentence import Sentence, all_of, any_of
from engine.side import Side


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
            Sentence("chebache-draft-trapped", space=space, **pieces(stack))
            for space, stack in trapped(self.start.board, turn)
        ]
        if is_over(turn.result):
            won = is_home(turn.result)
            remarks.append(Sentence("chebache-draft-win" if won else "chebache-draft-loss"))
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
                raise IllegalMoveError(Sentence("chebache-draft-nothing-moves", space=origin))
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
        key, sign = (
            ("chebache-choice-step-from", "-") if owed else ("chebache-choice-jump-from", "^")
        )
        return Choice(Sentence(key, origin=origin), ", ".join([*steps, NAMES[origin] + sign]))

    def _step(self, step: Move) -> Choice:
        origin, target, piece, _ = step
        way = journey(origin, target)
        if defenders := self.board[FACING[target]]:
            kind = "king" if piece & KINGS else "man"
            label = Sentence("chebache-choice-attack", piece=kind, **way, **pieces(defenders))
        else:
            label = Sentence("chebache-choice-step", **way, **pieces(piece))
        return Choice(label, self._written(self.turn._replace(path=(*self.turn.path, step))))

    def _jump(self, jump: Move) -> Choice:
        origin, target, group, _ = jump
        facts = journey(origin, target) | pieces(group)
        if origin == START and group & KINGS and group & MEN:  # only there is the order chosen
            order = unpack(group)
            place = "top" if order[-1] == "K" else "bottom" if order[0] == "K" else "middle"
            label = Sentence("chebache-choice-ordered-jump", king_place=place, **facts)
        else:
            label = Sentence("chebache-choice-jump", **facts)
        return Choice(label, self._written(self.turn._replace(leap=jump)))

    def _steps_left(self, states: list[Progress], steps: list[Move]) -> Iterator[Sentence]:
        board = self.board
        for space in CROSSINGS:
            if board[space] and board[FACING[space]]:
                yield Sentence("chebache-draft-light-attack", space=space)
        yield Sentence(
            "chebache-draft-next-step",
            dice=any_of(map(all_of, dict.fromkeys(state.dice for state in states))),
            moves=alternatives(write_steps(board, (step,))[0] for step in steps),
        )

    def _effects(self) -> Iterator[Sentence]:
        before = self.start.board
        for space, defenders, sacrificed in attacks(before, self.turn.path):
            yield Sentence(
                "chebache-draft-attack", space=space, sacrificed=sacrificed, **pieces(defenders)
            )
        for space in controlled(flip(self.board)):
            if space not in controlled(flip(before)):
                yield Sentence("chebache-draft-chebache", side=self.start.side.key, space=space)
