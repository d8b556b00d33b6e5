"""The interface of every game and position. Code outside the engine needs no more than this."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.errors import IllegalMoveError
from engine.outcome import Outcome, Solution
from engine.side import Side

if TYPE_CHECKING:  # a named tuple would resolve a lazy import at once
    from engine.sentence import Sentence

Roll = tuple[int, ...]

MOST_CHOICES = 25  # in one menu; past that, a draft has the piece chosen first


class Choice(NamedTuple):
    """One way to go on with a draft."""

    label: Sentence  # for someone who cannot read the notation
    text: str  # the draft with this chosen


class Draft(NamedTuple):
    """A partly chosen turn, or a whole one that has not been played."""

    text: str  # what has been chosen so far, spelt so that `draft` takes it
    position: Position[Any]  # the board as it stands; fit only to be drawn
    turn: Any = None  # the part so far; fit only to be drawn. None where nothing has moved
    dice: Roll = ()  # still to play
    is_whole: bool = False  # whether `read` takes `text`, for the turn that is shown
    choices: tuple[Choice, ...] = ()  # what can follow; each leads on to a legal turn
    undo: str | None = None  # the text without its last choice
    remarks: tuple[Sentence, ...] = ()  # on the dice left, the jumps open, what would be trapped


def menu(by_piece: dict[Choice, list[Choice]]) -> tuple[Choice, ...]:
    """Every piece's moves or, where those are too many, the pieces."""
    moves = tuple(move for its_own in by_piece.values() for move in its_own)
    return tuple(by_piece) if len(moves) > MOST_CHOICES and len(by_piece) > 1 else moves


class Game(ABC):
    """One set of rules."""

    name: str  # what players type: "chebache-basic"
    aliases: tuple[str, ...]  # what they may type instead
    title_sentence: Sentence  # what they read: "Basic Chebache"
    family: str  # games of one family share a board drawing and a course: "chebache"
    rules: str  # the edition of the rules, stored with every game played: "chebache/1"
    earlier: Game | None  # the edition before this one. Editions of a game share its `name`.
    rules_paragraphs: tuple[Sentence, ...]  # the rules in brief, with notation in `backticks`
    aim: Sentence | None  # how it is won, where that is not as in the rest of its family
    example: str  # a turn as a player would type it
    dice: int  # how many are rolled for a turn
    scores: tuple[str, str, str]  # when White wins, in a draw, when Black wins
    suffix: str  # of a record's file name: ".pdn"
    levels: tuple[str, ...]  # the computer's, weakest first: each a name, or its number from 1
    game_type: str  # its number in PDN's GameType tag, where it has one

    @abstractmethod
    def position(self, text: str | None = None) -> Position[Any]:
        """The position that a text or a snapshot describes; with neither, the outset."""

    @abstractmethod
    def is_notation(self, text: str) -> bool:
        """Whether the whole text is spelt like a turn, legal or not."""

    @property
    def title(self) -> str:
        """The `title_sentence` in English."""
        return str(self.title_sentence)

    @property
    def summary(self) -> str:
        """The `rules_paragraphs` in English, with a blank line between them."""
        return "\n\n".join(map(str, self.rules_paragraphs))

    def editions(self) -> list[Game]:
        """This edition of the rules and those before it, newest first."""
        return [self, *self.earlier.editions()] if self.earlier else [self]

    def score(self, winner: Side | None) -> str:
        """As the game's own records write it. English draughts puts Black's points first."""
        return self.scores[1 if winner is None else 2 * winner]

    def points(self, winner: Side | None) -> tuple[str, str]:
        """White's and Black's."""
        most, least = sorted(self.score(winner).split("-"), reverse=True)
        return (least, most) if winner is Side.BLACK else (most, least)


class Position[TurnT](ABC):
    """An immutable state of play. `str()` gives the text that `Game.position` reads."""

    game: Game
    side: Side  # to move

    @abstractmethod
    def turns(self, dice: Roll = ()) -> Sequence[TurnT]:
        """One legal turn for each different result; none when the game is over or lost."""

    @abstractmethod
    def read(self, text: str, dice: Roll = (), number: int | None = None) -> TurnT:
        """The turn that a player typed, or a `MoveError` that says what would work.

        With no dice given, a roll in the text is believed. `number` counts this turn from 1;
        where it is given, a text that is labelled as another turn is refused.
        """

    @abstractmethod
    def write(self, turn: TurnT) -> str:
        """The turn in full notation, without its label."""

    @abstractmethod
    def play(self, turn: TurnT) -> Position[TurnT]:
        """The position after the turn."""

    @abstractmethod
    def description(self, turn: TurnT) -> Sentence:
        """The turn in sentences, for someone who cannot read the notation."""

    @abstractmethod
    def gain(self, turn: TurnT, rival: TurnT | None = None) -> Sentence:
        """What the board shows that the turn achieves; above all, what a rival turn does not."""

    @abstractmethod
    def example(self, dice: Roll = ()) -> TurnT | None:
        """A sensible turn, by rules of thumb and not by the computer. None if there is no turn."""

    @abstractmethod
    def label(self, number: int) -> str:
        """What a record writes before this turn, the `number`th of its game: `3W:`, `2.`."""

    @abstractmethod
    def option_sentences(self, dice: Roll = ()) -> list[Sentence]:
        """A few lines that show a player what can be done, with notation in `backticks`."""

    @abstractmethod
    def outcome(self) -> Outcome | None:
        """How the rules ended the game, or None while it goes on."""

    @abstractmethod
    def draft(self, text: str = "", dice: Roll = ()) -> Draft:
        """What the whole or the beginning of a turn would do, and what can follow it.

        The text may be empty, or end in the square of the piece that is to move: `32-`.
        """

    def description_for(self, turn: TurnT, viewer: Side) -> Sentence:
        """The `description`, with the spaces named as on the viewer's picture of the board."""
        return self.description(turn)

    def write_briefly(self, turn: TurnT) -> str:
        """As much of the notation as a player has to type."""
        return self.write(turn)

    def describe(self, turn: TurnT) -> str:
        """The `description` in English."""
        return str(self.description(turn))

    def options(self, dice: Roll = ()) -> list[str]:
        """The `option_sentences` in English."""
        return [str(line) for line in self.option_sentences(dice)]

    def automatic(self, dice: Roll = ()) -> TurnT | None:
        """The turn to record for a player who can move nothing, or who loses at the roll."""
        return None

    def solution(self) -> Solution | None:
        """What the endgame tables say, the draws that count moves aside. None outside them."""
        return None

    def snapshot(self) -> str:
        """The position as text, with whatever the rules must remember about earlier turns."""
        return str(self)

    def as_number(self) -> int:
        """What `str()` tells, as one integer. Indexes store its hash, so it never changes."""
        return int.from_bytes(str(self).encode())

    def require_running(self) -> None:
        if outcome := self.outcome():
            raise IllegalMoveError(outcome.game_over)
