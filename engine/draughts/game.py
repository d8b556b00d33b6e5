"""One variant of draughts: its board, its moves and its draws."""

from __future__ import annotations

import re

from engine.draughts.notation.fen import read_fen
from engine.draughts.notation.parser import is_notation
from engine.draughts.position import DraughtsPosition
from engine.draughts.rules.board import split
from engine.draughts.rules.draws import Draws
from engine.draughts.rules.generator import Generator
from engine.draughts.rules.move import Move
from engine.errors import PositionError
from engine.game import Game, Side

LONGEST_POSITION = 50_000  # characters: enough for a snapshot of the longest record
_MEMORY = re.compile(r"([a-h0-9 -]*)\|([0-9]{1,5}(?: [0-9]{1,5})*)?")


class Draughts(Game):
    earlier: Draughts | None

    def __init__(
        self,
        name: str,
        title: str,
        generator: Generator,
        draws: Draws,
        *,
        summary: str,
        example: str,
        scores: tuple[str, str, str],
        game_type: str = "",
        aliases: tuple[str, ...] = (),
        first: Side = Side.WHITE,
        capture_sign: str = "x",
        earlier: Draughts | None = None,
    ) -> None:
        self.name = name
        self.aliases = aliases
        self.title = title
        self.family = "draughts"
        self.earlier = earlier
        self.rules = f"{name}/{len(earlier.editions()) + 1 if earlier else 1}"
        self.summary = summary
        self.example = example
        self.dice = 0
        self.scores = scores
        self.suffix = ".pdn"
        self.game_type = game_type
        self.generator = generator
        self.draws = draws
        self.first = first
        self.capture_sign = capture_sign
        self.board = generator.board
        self.size = self.board.size
        self.squares = tuple(self.board.names.values())
        self.written_steps = [self._written_steps(side) for side in Side]

    def _written_steps(self, side: Side) -> dict[str, Move]:
        names = self.board.names
        return {
            f"{names[step.start]}-{names[step.end]}": step
            for man in split(self.board.everywhere)
            for step in self.generator.steps(man, 0, 0, side)
        }

    def cell(self, name: str) -> tuple[int, int]:
        """The column and row of a square, from the top left as White sees the board."""
        return self.board.cells[self.board.named[name]]

    def is_notation(self, text: str) -> bool:
        return is_notation(self.board, text)

    def position(self, text: str | None = None) -> DraughtsPosition:
        if text is None:
            side, (white, black), kings, memory = self.first, self.board.homes, 0, ""
        elif len(text) > LONGEST_POSITION:
            raise PositionError("That is far too long to be a position.")
        else:
            fen, _, memory = text.partition("|")
            side, white, black, kings = read_fen(self.board, fen)
        own, other = (black, white) if side else (white, black)
        ages = self.draws.aged((), own, other, kings, False)
        run: tuple[Move, ...] = ()
        if memory:
            run, recalled = self._recall(memory)
            # An earlier edition's snapshot lacks the counts that were added since. They begin now.
            fresh = ages or (0,) * len(self.draws.endings)
            ages = recalled + fresh[len(recalled) :] if recalled else ()
        return DraughtsPosition(self, side, own, other, kings, run, ages)

    def _recall(self, memory: str) -> tuple[tuple[Move, ...], tuple[int, ...]]:
        """What a snapshot holds for the draw rules."""
        if parts := _MEMORY.fullmatch(memory):
            moves = [
                [self.board.named.get(at, 0) for at in move.split("-")] for move in parts[1].split()
            ]
            ages = tuple(map(int, (parts[2] or "").split()))
            whole = all(len(move) == 2 and all(move) for move in moves)
            if whole and (not ages or self._has_counts(len(ages))):
                return tuple(Move(start, end, 0, end, ()) for start, end in moves), ages
        raise PositionError("What follows the `|` is not a history that the draw rules can use.")

    def _has_counts(self, number: int) -> bool:
        """Whether this edition or an earlier one keeps so many counts for its draws."""
        if number == len(self.draws.endings):
            return True
        return self.earlier is not None and self.earlier._has_counts(number)
