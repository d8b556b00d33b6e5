"""A draughts position: reading, writing, listing and playing its moves."""

from collections.abc import Sequence
from typing import Final, final

from engine.draughts import description, draft, gain
from engine.draughts.notation import refusals
from engine.draughts.notation.fen import write_fen
from engine.draughts.notation.parser import parse
from engine.draughts.notation.paths import fitting
from engine.draughts.rules import king_steps
from engine.draughts.rules.move import Move
from engine.draughts.rules.movement import Goal
from engine.draughts.rules.packed_generator import pack
from engine.draughts.rules.ruleset import Ruleset
from engine.errors import AmbiguousMoveError, IllegalMoveError, UnreadableMoveError
from engine.game import Draft, Position
from engine.outcome import Outcome, Solution, Termination
from engine.sentence import Sentence, code
from engine.side import Side
lazy from engine.draughts.endgames import solve

_OPPONENT: Final[tuple[Side, ...]] = (Side.BLACK, Side.WHITE)


@final
class DraughtsPosition(Position[Move]):
    """`own`, `other` and `kings` are as the generator takes them; `run` and `ages` serve draws.

    Where a king's steps in a row are limited, `streaks` has the mover's and the opponent's.
    """

    game: Ruleset
    side: Side

    def __init__(
        self,
        game: Ruleset,
        side: Side,
        own: int,
        other: int,
        kings: int,
        run: tuple[Move, ...],
        ages: tuple[int, ...],
        streaks: tuple[int, ...] = (),
    ) -> None:
        self.game = game
        self.side = side
        self.own = own
        self.other = other
        self.kings = kings
        self.run = run
        self.ages = ages
        self.streaks = streaks

    def __str__(self) -> str:
        white, black = (self.other, self.own) if self.side else (self.own, self.other)
        return write_fen(self.game.board, self.side, white, black, self.kings)

    def __repr__(self) -> str:
        return f"<{self.game.name} {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, DraughtsPosition) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[object, ...]:
        return self.game.name, self.side, self.own, self.other, self.kings

    def snapshot(self) -> str:
        if not self.run and not self.ages and not self.streaks:
            return str(self)
        run = " ".join(map(self.write, self.run))
        text = f"{self}|{run}|{' '.join(map(str, self.ages))}"
        names = self.game.board.names
        counted = [king_steps.king_and_steps(streak) for streak in self.streaks if streak]
        steps = " ".join([f"{names[king]}:{number}" for king, number in counted])
        return f"{text}|{steps}" if steps else text

    def as_number(self) -> int:
        return ((self.kings << 64 | self.other) << 64 | self.own) << 1 | self.side

    def pieces(self) -> dict[str, tuple[Side, bool]]:
        """For each occupied square, whose piece stands there and whether it is a king."""
        names, waiting = self.game.board.names, self.side.other
        return {
            names[at]: (self.side if at & self.own else waiting, bool(at & self.kings))
            for at in self.game.board.in_order(self.own | self.other)
        }

    def path(self, move: Move) -> tuple[str, ...]:
        """The square that the move starts on, and every one that it lands on."""
        return tuple(self.game.board.names[at] for at in (move.start, *move.via, move.end))

    def victims(self, move: Move) -> tuple[str, ...]:
        return self.game.board.spell(move.taken)

    def routes(self) -> list[Move]:
        return self.game.generator.routes(self.own, self.other, self.kings, self.side)

    def is_attacked(self) -> bool:
        """Whether the side that waits could jump a neighbour, were it to move."""
        packed = self.game.generator.packed()
        return packed.jumpers(self.other, self.own, self.kings, 1 - self.side) != 0

    def barred_king(self) -> int:
        """The square of a king that has made its most steps in a row, and may only capture."""
        if not self.streaks:
            return 0
        return king_steps.barred(self.streaks[0], self.game.king_steps, self.own, self.kings)

    def moves(self) -> list[Move]:
        """What the pieces can do, even in a game that is drawn."""
        if self.kings and self.game.goal is Goal.FIRST_KING:
            return []
        barred = self.barred_king() if self.streaks else 0
        return self.game.generator.moves(self.own, self.other, self.kings, self.side, barred)

    def turns(self, dice: Sequence[int] = ()) -> list[Move]:
        game = self.game
        if not self.other:
            return []
        if (self.run or self.ages) and game.draws.outcome(self.run, self.ages):
            return []
        return self.moves()

    def outcome(self) -> Outcome | None:
        side, game = self.side, self.game
        if self.kings and game.goal is Goal.FIRST_KING:
            return Outcome(side.other if self.other & self.kings else side, Termination.FIRST_KING)
        if self.other and self.moves():
            return game.draws.outcome(self.run, self.ages)
        stuck, blocked = side if self.other else side.other, self.own != 0 and self.other != 0
        if game.goal is Goal.NO_MOVE:
            won = Termination.WON_WITH_NO_MOVE if blocked else Termination.WON_WITH_NO_PIECES
            return Outcome(stuck, won)
        return Outcome(stuck.other, Termination.NO_MOVE if blocked else Termination.NO_PIECES)

    def solution(self) -> Solution | None:
        return solve(self)

    def play(self, turn: Move) -> DraughtsPosition:
        own, other, kings = self.other ^ turn.taken, self.own ^ turn.start ^ turn.end, self.kings
        game, side = self.game, _OPPONENT[self.side]
        if not kings and not turn.crown and game.draws.needs_kings:
            return DraughtsPosition(game, side, own, other, 0, (), (), ())
        run = (*self.run, turn) if turn.is_reversible(kings) else ()
        changed = turn.changes_balance(kings)
        kings = turn.kings_after(kings)
        ages = game.draws.next_ages(self.ages, own, other, kings, changed)
        streaks = self._streaks_after(turn) if game.king_steps else ()
        return DraughtsPosition(game, side, own, other, kings, run, ages, streaks)

    def _streaks_after(self, turn: Move) -> tuple[int, ...]:
        mine, theirs = self.streaks or (0, 0)
        move = pack(turn, self.kings)
        mine = king_steps.streak_after(mine, move, self.own, self.other, self.kings)
        theirs = 0 if theirs & turn.taken else theirs
        return (theirs, mine) if mine or theirs else ()

    def label(self, number: int) -> str:
        return f"{self._move_number(number)}{'.' if self.side is self.game.first else '...'}"

    def _move_number(self, turn_number: int) -> int:
        return (turn_number + 1 + (self.side is self.game.first)) // 2

    def write(self, turn: Move) -> str:
        start, end = turn.start, turn.end
        game = self.game
        names = game.board.names
        if not turn.taken:
            return f"{names[start]}-{names[end]}"
        if turn.via and sum(move.start == start and move.end == end for move in self.moves()) > 1:
            return game.capture_sign.join(self.path(turn))
        return f"{names[start]}{game.capture_sign}{names[end]}"

    def read(self, text: str, dice: Sequence[int] = (), number: int | None = None) -> Move:
        """Over the board a draw must be claimed and play may go on, so a draw bars no move here."""
        game = self.game
        # Most of a record is men's steps, plainly written, and those need no list of moves.
        step = game.written_steps[self.side].get(text)
        if (
            step
            and step.start & self.own & ~self.kings
            and not step.end & (self.own | self.other)
            and not (self.kings and game.goal is Goal.FIRST_KING)
            and not self.routes()
        ):
            return step
        squares = self._squares(text, number)
        moves = self.moves()
        start, end = squares[0], squares[-1]
        fits = [move for move in moves if move.start == start and move.end == end]
        if len(squares) > 2:
            allowed = [route for route in self.routes() if route in fits]
            meant = fitting(game.board, allowed, squares, self.other)
            fits = [move for move in fits if move in meant]
        elif len(fits) > 1:
            # With a free choice, two squares are the whole path of a single jump.
            fits = [move for move in fits if not move.via] or fits
        if len(fits) == 1:
            move = fits[0]
            if not move.taken and not move.start & self.kings:
                game.written_steps[self.side][self.write(move)] = move
            return move
        if not fits:
            raise IllegalMoveError(refusals.refusal(self, squares))
        error = AmbiguousMoveError(refusals.ambiguity(self, fits))
        error.readings = tuple(game.capture_sign.join(self.path(move)) for move in fits)
        raise error

    def _squares(self, text: str, number: int | None) -> list[int]:
        board = self.game.board
        named = board.named
        start, _, end = text.partition(self.game.capture_sign if "-" not in text else "-")
        if start in named and end in named:
            return [named[start], named[end]]
        typed = parse(text)
        if not typed:
            raise UnreadableMoveError(
                Sentence("draughts-unreadable", example=code(self.game.example))
            )
        if number is not None and typed.number is not None:
            due = self._move_number(number)
            if typed.number != due:
                raise IllegalMoveError(refusals.wrong_number(typed.number, due))
        for name in typed.names:
            if name not in named:
                raise IllegalMoveError(board.no_such_square(name))
        return [named[name] for name in typed.names]

    def draft(self, text: str = "", dice: Sequence[int] = ()) -> Draft:
        self.require_running()
        return draft.draft(self, text)

    def description(self, turn: Move) -> Sentence:
        return description.description(self, turn)

    def gain(self, turn: Move, rival: Move | None = None) -> Sentence:
        return gain.gain(self, turn, rival)

    def example(self, dice: Sequence[int] = ()) -> Move | None:
        return gain.example(self)

    def option_sentences(self, dice: Sequence[int] = ()) -> list[Sentence]:
        return description.options(self)
