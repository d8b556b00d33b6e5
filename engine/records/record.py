"""A checked record of a game, and the error for one that fails the check."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from operator import itemgetter
from typing import Any, NamedTuple

from engine.errors import EngineError
from engine.game import Position
from engine.sentence import Sentence, code, joined
from engine.side import Side

# A comment, or a doubt that the reader had, with the number of turns that it stands after.
Remark = tuple[int, str | Sentence]
# The number of a turn, from 1, and a mark on it: `!`, `?!`, `(?)`, or a glyph such as `$14`.
Strength = tuple[int, str]


def in_order[Note: tuple[Any, ...]](notes: Iterable[Note]) -> tuple[Note, ...]:
    """Remarks, strengths or variations by their turns. Those of one turn keep their order."""
    return tuple(sorted(notes, key=itemgetter(0)))


class Variation(NamedTuple):
    """Turns that might have been played. Its own notes count its turns, from 1."""

    instead_of: int  # the number of the turn that it replaces; one past the last goes on from there
    turns: tuple[str, ...]
    remarks: tuple[Remark, ...] = ()
    strengths: tuple[Strength, ...] = ()
    variations: tuple[Variation, ...] = ()


class Record(NamedTuple):
    start: Position[Any]
    turns: tuple[str, ...]  # in full notation, without labels
    tags: Mapping[str, str]
    remarks: tuple[Remark, ...] = ()
    strengths: tuple[Strength, ...] = ()
    variations: tuple[Variation, ...] = ()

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

    def __init__(self, game: Sentence, line: int, move: str, cause: Sentence) -> None:
        key = "records-error-at-move" if move else "records-error"
        super().__init__(Sentence(key, game=game, line=line, move=code(move), cause=cause))
        self.game = game  # "Game 3 (Ada v Bob)"
        self.line = line
        self.move = move  # with its label; empty where the fault is not in a move
        self.cause = cause

    def __reduce__(self) -> tuple[type[RecordError], tuple[object, ...]]:
        return RecordError, (self.game, self.line, self.move, self.cause)

    def adding(self, hint: Sentence) -> RecordError:
        return RecordError(self.game, self.line, self.move, joined([self.cause, hint]))
