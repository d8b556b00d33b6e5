"""The settings of one variant of draughts: its board, its moves and its draws."""

from __future__ import annotations

from engine.draughts.rules.board import split
from engine.draughts.rules.draws import Draws
from engine.draughts.rules.generator import Generator
from engine.draughts.rules.move import Move
from engine.game import Game
from engine.sentence import Sentence
from engine.side import Side


class Ruleset(Game):
    """All that a position needs of its game. `Draughts` adds the reading of positions."""

    earlier: Ruleset | None

    def __init__(
        self,
        name: str,
        title: Sentence,
        generator: Generator,
        draws: Draws,
        *,
        rules_paragraphs: tuple[Sentence, ...],
        example: str,
        scores: tuple[str, str, str],
        game_type: str = "",
        aliases: tuple[str, ...] = (),
        first: Side = Side.WHITE,
        capture_sign: str = "x",
        earlier: Ruleset | None = None,
    ) -> None:
        self.name = name
        self.aliases = aliases
        self.title_sentence = title
        self.family = "draughts"
        self.earlier = earlier
        self.rules = f"{name}/{len(earlier.editions()) + 1 if earlier else 1}"
        self.rules_paragraphs = rules_paragraphs
        self.example = example
        self.dice = 0
        self.levels = ("easy", "normal", "hard")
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

    def has_counts(self, number: int) -> bool:
        """Whether this edition or an earlier one keeps so many counts for its draws."""
        if number == len(self.draws.endings):
            return True
        return self.earlier is not None and self.earlier.has_counts(number)
