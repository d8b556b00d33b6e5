"""What a lesson and a puzzle have in common: a position with a turn to find."""

from enum import StrEnum
from typing import Any, Protocol

from bot.notice import Board, Call, Regarding
from engine import Position, Roll
from engine.sentence import Item, Sentence


class Step(StrEnum):
    """What a learner can do with an exercise. Each is also a word of the vocabulary."""

    SHOW = "show"
    SKIP = "skip"
    STOP = "stop"
    TRY = "try"
    ANSWER = "answer"


class Exercise(Protocol):
    @property
    def start(self) -> Position[Any]: ...

    @property
    def dice(self) -> Roll: ...

    @property
    def board(self) -> Board: ...

    @property
    def regarding(self) -> Regarding: ...

    @property
    def subject(self) -> Sentence: ...

    @property
    def heading(self) -> Sentence: ...

    @property
    def teaching(self) -> Item: ...

    @property
    def task(self) -> Sentence: ...

    def call(self, step: str = "", move: str = "") -> Call:
        """It names the exercise, so it cannot be taken for a move in a real game."""
