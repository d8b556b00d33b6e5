"""A checked record of a game, and the error for one that fails the check."""

from collections import deque
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import Any, NamedTuple

from engine.errors import EngineError
from engine.game import Position, Side


class Record(NamedTuple):
    start: Position[Any]
    turns: tuple[str, ...]  # in full notation, without labels
    tags: Mapping[str, str]
    remarks: tuple[tuple[int, str], ...] = ()  # each stands after that many turns

    def replay(self) -> Iterator[tuple[Position[Any], Any]]:
        """Each turn, with the position before it."""
        position = self.start
        for text in self.turns:
            turn = position.read(text)
            yield position, turn
            position = position.play(turn)

    def positions(self) -> Iterator[Position[Any]]:
        """The first position, and the one after each turn."""
        return accumulate(self.turns, lambda at, text: at.play(at.read(text)), initial=self.start)

    def final(self) -> Position[Any]:
        return deque(self.positions(), maxlen=1)[0]

    @property
    def is_decided(self) -> bool:
        """Whether the result is a win or a draw."""
        return self.tags.get("Result") in self.start.game.scores

    @property
    def winner(self) -> Side | None:
        score = self.start.game.score
        return next((side for side in Side if score(side) == self.tags.get("Result")), None)


class RecordError(EngineError):
    """The first thing that is wrong with one game of a file."""

    def __init__(self, game: str, line: int, move: str, reason: str) -> None:
        super().__init__(game, line, move, reason)
        self.game = game  # "Game 3 (Ada v Bob)"
        self.line = line
        self.move = move  # with its label; empty where the fault is not in a move
        self.reason = reason

    def adding(self, hint: str) -> "RecordError":
        return RecordError(self.game, self.line, self.move, f"{self.reason} {hint}")

    def __str__(self) -> str:
        move = f", at `{self.move}`" if self.move else ""
        return f"{self.game}, line {self.line}{move}: {self.reason}"
