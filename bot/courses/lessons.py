"""A family's lessons, read from the TOML file that bears its name."""

from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

import engine
from bot.notice import Board, Call, Regarding, call
from bot.store.rows import Person
from engine import Position, Roll
from engine.sentence import Item, Sentence


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    family: str  # also the name of the game that is taught
    number: int  # from 1
    name: str  # in the keys of its sentences
    position: str
    answers: tuple[str, ...]  # one for each right result; the first is the one to show
    has_hint: bool = True  # for a turn that is legal but wrong
    dice: Roll = ()

    def sentence(self, part: str) -> Sentence:
        return Sentence(f"lesson-{self.family}-{self.name}-{part}")

    @property
    def hint(self) -> Item:
        return self.sentence("hint") if self.has_hint else ""

    @property
    def moral(self) -> Sentence:
        """Told once the answer is known."""
        return self.sentence("moral")

    @property
    def start(self) -> Position[Any]:
        return engine.position(self.family, self.position)

    @property
    def board(self) -> Board:
        return Board(self.family, str(self.start), self.start.side, self.dice)

    @property
    def regarding(self) -> Regarding:
        return Regarding(lesson=self.number)

    @property
    def subject(self) -> Sentence:
        return Sentence("subject-course", title=engine.find_game(self.family).title_sentence)

    @property
    def heading(self) -> Sentence:
        last, title = len(course(self.family)), self.sentence("title")
        return Sentence("course-heading", number=self.number, last=last, title=title)

    @property
    def teaching(self) -> Sentence:
        return self.sentence("teaching")

    @property
    def task(self) -> Sentence:
        return self.sentence("task")

    def call(self, step: str = "", move: str = "") -> Call:
        return call("learn", game=self.family, lesson=self.number, step=step, move=move)

    @property
    def following(self) -> Lesson | None:
        return next(iter(course(self.family)[self.number :]), None)

    def is_solved_by(self, turn: Any) -> bool:
        start = self.start
        return start.play(turn) in [start.play(start.read(it, self.dice)) for it in self.answers]


@cache
def course(family: str) -> tuple[Lesson, ...]:
    tables = msgspec.toml.decode((files("bot.courses") / f"{family}.toml").read_bytes())["lesson"]
    return tuple(
        msgspec.convert(table | {"family": family, "number": number}, Lesson)
        for number, table in enumerate(tables, 1)
    )


def open_lesson(person: Person, number: int = 0) -> Lesson | None:
    """A lesson of the course that the person is taking; by default, the one that they are at."""
    lessons = course(person.course) if person.course and person.lesson else ()
    return next((each for each in lessons if each.number == (number or person.lesson)), None)
