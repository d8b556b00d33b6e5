"""Finds the one legal turn that a typed text names."""

from functools import cached_property
from typing import Final

from engine.chebache.facts import alternatives, rolled
from engine.chebache.notation import refusals
from engine.chebache.notation.parser import Route, TypedTurn, parse
from engine.chebache.notation.typed_steps import LENIENCIES, Progress, follow, meant_pieces
from engine.chebache.notation.writer import (
    consequences,
    controlled_spaces,
    write,
    write_briefly,
    write_roll,
)
from engine.chebache.rules.board import Board, after_trapping, has_short_attack, is_over
from engine.chebache.rules.generator import can_go_on, legal_turns, usable
from engine.chebache.rules.moves import JUMP_ORIGINS, Move, jumps
from engine.chebache.rules.path import LETTERS
from engine.chebache.rules.roll import checked, to_play
from engine.chebache.rules.turn import Turn
from engine.errors import AmbiguousMoveError, IllegalMoveError, UnreadableMoveError
from engine.game import Roll
from engine.sentence import Sentence, code
from engine.side import Side

_MOST_LISTED: Final = 8


def read(board: Board, side: Side, basic: bool, text: str, dice: Roll, number: int | None) -> Turn:
    return TurnReader(board, side, basic, parse(text), dice, number).turn()


def _check_label(typed: TypedTurn, side: Side, number: int | None) -> None:
    if typed.colour not in (None, LETTERS[side]):
        raise IllegalMoveError(Sentence("chebache-label-side", side=side.key))
    if number is not None and typed.number is not None and typed.number != number:
        raise IllegalMoveError(Sentence("chebache-label-number", typed=typed.number, number=number))


def _roll(typed: TypedTurn, dice: Roll) -> Roll:
    if not dice and not typed.roll:
        raise UnreadableMoveError(Sentence("chebache-text-no-roll"))
    roll = checked(dice or typed.roll)
    if typed.roll and checked(typed.roll) != roll:
        raise IllegalMoveError(
            Sentence(
                "chebache-wrong-roll",
                roll=code(write_roll(roll)),
                typed=code(write_roll(typed.roll)),
                **rolled(roll),
            )
        )
    return roll


class TurnReader:
    def __init__(
        self,
        board: Board,
        side: Side,
        basic: bool,
        typed: TypedTurn,
        dice: Roll,
        number: int | None,
    ) -> None:
        _check_label(typed, side, number)
        self.board = board
        self.side = side
        self.basic = basic
        self.typed = typed
        self.roll = _roll(typed, dice)
        self.dice = to_play(self.roll)

    def turn(self) -> Turn:
        routes = self.typed.routes
        asked = sum(len(route.spaces) - 1 for route in routes)
        if asked > len(self.dice):
            return self._refuse(refusals.too_many(asked, self.roll, self.basic))
        start = Progress((), self.board, self.dice, routes)
        for leniency in LENIENCIES:
            states = follow(start, leniency, self.basic)
            ends = [self._end(state) for state in states if not state.routes]
            turns = [end for end in ends if isinstance(end, Turn)]
            if turns:
                return self._choose(turns)
        faults = [end for end in ends if isinstance(end, Sentence)]
        if faults:
            return self._refuse(faults[0])
        stuck = min(states, key=_left_to_follow)
        return self._refuse(refusals.route(stuck, self.side, self.basic))

    @cached_property
    def owed(self) -> int:
        return usable(self.board, self.dice, self.basic)

    def beginning(self) -> list[Progress]:
        """Where the typed steps lead as the start of a legal turn.

        It is one board, but a step into Finish may leave open which die it has used.
        """
        start = Progress((), self.board, self.dice, self.typed.routes)
        for leniency in LENIENCIES:
            ends = [state for state in follow(start, leniency, self.basic) if not state.routes]
            if going := [state for state in ends if self._can_go_on(state)]:
                whole = [end for end in map(self._end, going) if isinstance(end, Turn)]
                path = self._choose(
                    whole or [Turn(self.roll, state.path, None, state.board) for state in going]
                ).path
                return [state for state in going if state.path == path]
        for state in ends:
            if state.path and len(state.path) < self.owed and not has_short_attack(state.board):
                self._refuse(refusals.dead_end(state, self.owed, self.side, self.basic))
        self.turn()  # this raises, unless the text is the bare roll of a lost game
        raise IllegalMoveError(refusals.lost(self.board, self.roll))

    def _can_go_on(self, state: Progress) -> bool:
        return can_go_on(state.board, state.dice, self.owed - len(state.path), self.basic)

    def _end(self, state: Progress) -> Turn | Sentence:
        """The turn that these steps and the typed jump make, or why they make none."""
        board, leap = state.board, None
        if has_short_attack(board):
            return refusals.short_attack(board, self.side)
        if state.dice and not is_over(board) and len(state.path) < self.owed:
            return refusals.dice_unused(len(state.path), self.owed, self.roll)
        if self.typed.jump:
            leap = self._leap(board, self.typed.jump)
            if leap is None:
                return refusals.jump(board, self.typed.jump, self.side, self.basic)
            board = leap[3]
        result = after_trapping(board)
        if result is None:
            return refusals.king_trapped(board, self.side)
        return Turn(self.roll, state.path, leap, result)

    def _leap(self, board: Board, route: Route) -> Move | None:
        origin, target = route.spaces
        if self.basic or is_over(board) or origin not in JUMP_ORIGINS:
            return None
        for jump in jumps(board, [origin]):
            if jump[1] == target and jump[2] == meant_pieces(route, board):
                return jump
        return None

    def _choose(self, turns: list[Turn]) -> Turn:
        fitting: dict[Board, Turn] = {}
        for turn in turns:
            if not self._false_claims(turn):
                fitting.setdefault(turn.result, turn)
        if not fitting:
            raise IllegalMoveError(
                Sentence(
                    "chebache-false-claim",
                    claim=code(self._false_claims(turns[0])[0]),
                    full=code(write(self.board, self.side, turns[0])),
                    turn=code(write_briefly(self.board, turns[0])),
                )
            )
        first, *others = fitting.values()
        if others:
            shown = [write_briefly(self.board, turn) for turn in (first, *others)][:_MOST_LISTED]
            raise AmbiguousMoveError(
                Sentence("chebache-ambiguous", count=len(fitting), turns=alternatives(shown))
            )
        return first

    def _false_claims(self, turn: Turn) -> list[str]:
        if not self.typed.claims:
            return []
        attacked, captured, sacrificed, trapped = consequences(self.board, self.side, turn)
        facts = attacked + captured + sacrificed + trapped
        facts += [capture.partition("@")[0] + ")" for capture in captured]
        facts += [
            f"<{who}{space}>"
            for who, spaces in controlled_spaces(self.side, turn)
            for space in spaces
        ]
        return [claim for claim in self.typed.claims if claim not in facts]

    def _refuse(self, cause: Sentence) -> Turn:
        """Raise the refusal with a turn that would work, unless the text records a lost game."""
        example = next(legal_turns(self.board, self.roll, self.basic), None)
        if example:
            raise IllegalMoveError(cause, write_briefly(self.board, example))
        if self.typed.routes or self.typed.jump:
            raise IllegalMoveError(refusals.lost(self.board, self.roll))
        return self._choose([Turn(self.roll, (), None, self.board)])


def _left_to_follow(state: Progress) -> tuple[int, int]:
    """A sort key for failed readings: the one that got furthest, with no guess, comes first."""
    return sum(len(route.spaces) - 1 for route in state.routes), state.between
