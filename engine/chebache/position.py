"""A position of Chebache: reading, writing, listing and playing its turns."""

from itertools import islice

from engine.chebache import description, draft, example, gain, options
from engine.chebache.notation import reader, writer
from engine.chebache.notation.position_text import write_position
from engine.chebache.rules.board import (
    Board,
    chebaches,
    distance,
    flip,
    is_home,
    threatened_kings,
)
from engine.chebache.rules.generator import legal_turns
from engine.chebache.rules.path import LETTERS
from engine.chebache.rules.roll import checked
from engine.chebache.rules.stacks import unpack
from engine.chebache.rules.turn import Turn
from engine.game import Draft, Game, Position, Roll
from engine.outcome import Outcome, Termination
from engine.sentence import Sentence
from engine.side import Side


class ChebachePosition(Position[Turn]):
    def __init__(self, game: Game, basic: bool, board: Board, side: Side) -> None:
        self.game = game
        self.basic = basic
        self.board = board  # as the side to move sees it
        self.side = side

    def __str__(self) -> str:
        return write_position(self.board, self.side)

    def __repr__(self) -> str:
        return f"engine.position({self.game.name!r}, {str(self)!r})"

    def __eq__(self, other: object) -> bool:
        # Only the basic game has no Kings, so equal boards belong to the same game.
        return (
            isinstance(other, ChebachePosition)
            and self.board == other.board
            and self.side == other.side
        )

    def __hash__(self) -> int:
        return hash((self.board, self.side))

    def stack(self, side: Side, space: int) -> str:
        """A side's pieces on one of its own spaces, from bottom to top: "MMK"."""
        return unpack(self._seen_by(side)[space])

    def chebaches(self, side: Side) -> tuple[int, ...]:
        """The centres of the chebaches that a side holds."""
        return tuple(chebaches(self._seen_by(side)))

    def distance(self, side: Side) -> int:
        """How many spaces a side's pieces still have to go, all together."""
        return distance(self._seen_by(side))

    def _seen_by(self, side: Side) -> Board:
        return self.board if side == self.side else flip(self.board)

    def turns(self, dice: Roll = ()) -> list[Turn]:
        return [] if self.outcome() else list(legal_turns(self.board, checked(dice), self.basic))

    def read(self, text: str, dice: Roll = (), number: int | None = None) -> Turn:
        self.require_running()
        return reader.read(self.board, self.side, self.basic, text, dice, number)

    def draft(self, text: str = "", dice: Roll = ()) -> Draft:
        self.require_running()
        start = draft.DraftStart(self.board, self.side, self.basic, self.with_board)
        return draft.draft(start, text, dice)

    def with_board(self, board: Board) -> ChebachePosition:
        """The position with another board and the same side to move: part way through a turn."""
        return ChebachePosition(self.game, self.basic, board, self.side)

    def write(self, turn: Turn) -> str:
        return writer.write(self.board, self.side, turn)

    def write_briefly(self, turn: Turn) -> str:
        return writer.write_briefly(self.board, turn)

    def play(self, turn: Turn) -> ChebachePosition:
        return ChebachePosition(self.game, self.basic, flip(turn.result), self.side.other)

    def description(self, turn: Turn) -> Sentence:
        return self.description_for(turn, self.side)

    def description_for(self, turn: Turn, viewer: Side) -> Sentence:
        return description.description(self.board, self.side, turn, viewer)

    def gain(self, turn: Turn, rival: Turn | None = None) -> Sentence:
        return gain.gain(self.board, self.side, turn, rival)

    def example(self, dice: Roll = ()) -> Turn | None:
        return None if self.outcome() else example.example(self.board, checked(dice), self.basic)

    def label(self, number: int) -> str:
        return f"{number}{LETTERS[self.side]}:"

    def option_sentences(self, dice: Roll = ()) -> list[Sentence]:
        if outcome := self.outcome():
            return [outcome.game_over]
        return options.options(self.board, self.side, self.basic, checked(dice))

    def outcome(self) -> Outcome | None:
        theirs = flip(self.board)
        if is_home(self.board) or is_home(theirs):
            winner = self.side if is_home(self.board) else self.side.other
            return Outcome(winner, Termination.ALL_IN_FINISH)
        # Only the turn that loses at the roll leaves its own King on a controlled space.
        if threatened_kings(theirs):
            return Outcome(self.side, Termination.KING_TRAPPED)
        return None

    def automatic(self, dice: Roll = ()) -> Turn | None:
        if self.outcome():
            return None
        roll = checked(dice)
        turns = list(islice(legal_turns(self.board, roll, self.basic), 2))
        if not turns:
            return Turn(roll, (), None, self.board)
        return turns[0] if len(turns) == 1 and not (turns[0].path or turns[0].leap) else None
