"""Replays a record's turns on the board."""

from itertools import count
from typing import Any, NamedTuple

from engine.dice import Dice
from engine.errors import AmbiguousMoveError, MoveError
from engine.game import Position
from engine.records.dice import can_check
from engine.records.numbering import move_numbers
from engine.records.raw_record import RawRecord
from engine.records.record import RecordError, Remark
from engine.records.scanner import MOST_TURNS
from engine.sentence import Sentence

MOST_READINGS = 32  # that are tried for the ambiguous captures of one game


class Reading(NamedTuple):
    turns: list[str]
    positions: list[Position[Any]]  # the first, and the one after each turn


class Replay:
    """Where a turn is ambiguous, each meaning is tried, to see whether only one fits the rest."""

    def __init__(self, raw: RawRecord, start: Position[Any], dice: Dice | None) -> None:
        self._raw = raw
        self._start = start
        self._dice = dice
        self._tries = 0
        self._faults: dict[int, RecordError] = {}  # by the number of turns that went well
        self._misnumbering: tuple[int, Sentence] | None = None  # the first break in the numbering
        # A game that is set up may take up its numbering anywhere.
        self._offset: int | None = None if raw.tags.get("FEN") else 0

    def only_reading(self) -> Reading:
        reading = self._follow(Reading([], [self._start]))
        if not reading:
            raise self._faults[max(self._faults)]
        return reading

    @property
    def reached(self) -> int:
        """How many turns went well, where the replay failed."""
        return max(self._faults)

    @property
    def remarks(self) -> list[Remark]:
        return [self._misnumbering] if self._misnumbering else []

    def _follow(self, so_far: Reading) -> Reading | None:
        turns, positions = so_far
        position, dice, done = positions[-1], self._dice, len(turns)
        entries = self._raw.entries[done:]
        numbers = move_numbers(self._start, MOST_TURNS)[done : done + len(entries)]
        for number, due, (_, label, text) in zip(count(done + 1), numbers, entries):
            try:
                if label and (label != due or self._offset != 0):
                    self._check_label(number, int(due), int(label))
                roll = dice.roll(number) if dice and can_check(dice, number) else ()
                turn = position.read(text, roll)
            except MoveError as error:
                return self._after_refusal(so_far, error)
            turns.append(position.write(turn))
            position = position.play(turn)
            positions.append(position)
        return so_far

    def _check_label(self, number: int, due: int, written: int) -> None:
        if self._misnumbering or self._raw.is_variation:
            return
        if self._offset is None:
            self._offset = written - due
        due += self._offset
        if written != due:
            cause = Sentence("records-misnumbered", due=due, written=written)
            if number == 1 or not self._raw.is_foreign:
                raise MoveError(cause)
            self._misnumbering = (number - 1, cause)

    def _after_refusal(self, so_far: Reading, error: MoveError) -> Reading | None:
        turns, positions = so_far
        position = positions[-1]
        line, label, text = self._raw.entries[len(turns)]
        if not (self._raw.with_dice and label and text.startswith(label)):
            due = position.label(len(turns) + 1)
            text = f"{label + due.lstrip('0123456789') if label else due} {text}"
        fault = self._raw.error(line, text.strip(), error.sentence)
        if self._misnumbering:
            fault = fault.adding(self._misnumbering[1])
        self._faults.setdefault(len(turns), fault)
        lasting = None
        for meaning in error.readings if isinstance(error, AmbiguousMoveError) else ():
            self._tries += 1
            if self._tries > MOST_READINGS:
                raise fault
            after = position.play(position.read(meaning))
            if reading := self._follow(Reading([*turns, meaning], [*positions, after])):
                if lasting:
                    raise fault
                lasting = reading
        return lasting
