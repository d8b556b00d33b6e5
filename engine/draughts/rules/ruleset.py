"""The settings of one variant of draughts: its board, its moves and its draws."""

from engine.draughts.rules.draws import Draws
from engine.draughts.rules.generator import Generator
from engine.draughts.rules.move import Move
from engine.draughts.rules.movement import Movement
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
        movement: Movement,
        draws: Draws,
        *,
        rules_paragraphs: tuple[Sentence, ...],
        example: str,
        scores: tuple[str, str, str],
        game_type: str = "",
        aim: Sentence | None = None,
        aliases: tuple[str, ...] = (),
        first: Side = Side.WHITE,
        homes: tuple[int, int] | None = None,  # White's men at the outset, and Black's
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
        self.aim = aim
        self.example = example
        self.dice = 0
        self.levels = ("easy", "2", "3", "4", "normal", "6", "7", "8", "hard")
        self.scores = scores
        self.suffix = ".pdn"
        self.game_type = game_type
        self.movement = movement
        self.generator = Generator(movement)
        self.goal = movement.goal
        self.king_steps = movement.king.steps_in_a_row
        self.draws = draws
        self.first = first
        self.capture_sign = capture_sign
        self.board = movement.board
        self.homes = homes or self.board.homes
        self.size = self.board.size
        self.squares = tuple(self.board.names.values())
        # Each side's steps by men, under their plain spelling, as far as they have been read.
        self.written_steps: list[dict[str, Move]] = [{}, {}]

    def cell(self, name: str) -> tuple[int, int]:
        """The column and row of a square, from the top left as White sees the board."""
        return self.board.cells[self.board.named[name]]

    def has_counts(self, number: int) -> bool:
        """Whether this edition or an earlier one keeps so many counts for its draws."""
        if number == len(self.draws.endings):
            return True
        return self.earlier is not None and self.earlier.has_counts(number)
