"""A puzzle as a series of exercises: one for each turn in which the solver has a choice."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from bot.notice import Board, Call, Regarding, call
from bot.referee.context import Context
from bot.store.rows import Person
from engine import Game, MoveError, Position, Roll, puzzles
from engine.puzzles import Puzzle
from engine.sentence import Sentence


@dataclass(frozen=True)
class PuzzleTurn:
    puzzle: Puzzle
    played: int = 0  # turns of the line

    @cached_property
    def positions(self) -> list[Position[Any]]:
        return self.puzzle.positions()

    @property
    def start(self) -> Position[Any]:
        return self.positions[self.played]

    @property
    def is_over(self) -> bool:
        return self.played == len(self.puzzle.line)

    @property
    def dice(self) -> Roll:
        is_rolled = self.start.game.dice and not self.is_over
        return self.start.read(self.puzzle.line[self.played]).roll if is_rolled else ()

    @property
    def board(self) -> Board:
        before = str(self.positions[self.played - 1]) if self.played else ""
        reply = self.puzzle.line[self.played - 1] if self.played else ""
        solver = self.positions[0].side
        return Board(self.puzzle.game, str(self.start), solver, self.dice, before, reply)

    @property
    def regarding(self) -> Regarding:
        return Regarding(lesson=self.played + 1, puzzle=self.puzzle.number)

    @property
    def subject(self) -> Sentence:
        title = self.start.game.title_sentence
        return Sentence("subject-puzzle", number=self.puzzle.number, title=title)

    @property
    def heading(self) -> Sentence:
        return self.subject

    @property
    def teaching(self) -> Sentence:
        if self.played:
            return Sentence("puzzle-so-far", line=" ".join(self.puzzle.line[: self.played]))
        return Sentence("puzzle-side", side=self.start.side.key)

    @property
    def task(self) -> Sentence:
        if self.dice:
            return Sentence("puzzle-task-turn")
        return Sentence("puzzle-task-next" if self.played else "puzzle-task-line")

    def call(self, step: str = "", move: str = "") -> Call:
        return call("puzzle", puzzle=self.puzzle.number, step=step, move=move)

    def next_choice(self, played: int) -> PuzzleTurn | None:
        """The solver's first choice after so many turns. A turn that is forced is not asked for."""
        own = range(played + played % 2, len(self.puzzle.line), 2)
        free = (at for at in own if self.dice or len(self.positions[at].turns()) > 1)
        return next((PuzzleTurn(self.puzzle, at) for at in free), None)

    def check(self, texts: Sequence[str]) -> Attempt:
        """The texts may repeat turns that have been played, and go on past the next reply."""
        for first in range(self.played + 1):
            played = first
            while texts[played - first :] and self._is_in_line(played, texts[played - first]):
                played += 1
            if played > self.played or (played == self.played and texts[played - first :]):
                break
        rest = texts[played - first :]
        is_wrong = rest and played % 2 == 0 and played < len(self.puzzle.line)
        return Attempt(played, rest[0] if is_wrong else "")

    def _is_in_line(self, at: int, text: str) -> bool:
        if at >= len(self.puzzle.line):
            return False
        position = self.positions[at]
        try:
            turn = position.read(text, self.dice)
        except MoveError:
            return False
        return position.play(turn) == position.play(position.read(self.puzzle.line[at]))


class Attempt(NamedTuple):
    played: int  # turns of the line that are now known
    wrong: str  # what the solver gave for the turn after those, if that was not the line's


def turn_of(number: int, played: int = 0) -> PuzzleTurn | None:
    """None unless the puzzle exists, and after so many turns its solver is to move or has done."""
    if not (puzzle := puzzles.by_number().get(number)):
        return None
    turns = len(puzzle.line)
    return PuzzleTurn(puzzle, played) if played in (*range(0, turns, 2), turns) else None


def remember(context: Context, person: Person, asked: PuzzleTurn | None) -> None:
    """Note which puzzle a bare move of theirs will answer, if any."""
    person.puzzle, person.puzzle_turns = (asked.puzzle.number, asked.played) if asked else (0, 0)
    context.store.people.save(person)


def next_for(person: Person, game: Game) -> Puzzle:
    """The one after the last that they were given in this game. After them all, the first again."""
    every, last = puzzles.of_game(game.name), person.last_puzzles.get(game.name, 0)
    return next((each for each in every if each.number > last), every[0])
