"""The two games: Chebache, and the basic game for learners."""

from typing import Final

from engine.chebache.notation.parser import is_notation
from engine.chebache.notation.position_text import outset, read_position
from engine.chebache.position import ChebachePosition
from engine.game import Game
from engine.sentence import Sentence

_RULES: Final = (
    Sentence("chebache-rules-aim"),
    Sentence("chebache-rules-steps"),
    Sentence("chebache-rules-stacks"),
    Sentence("chebache-rules-jumps"),
    Sentence("chebache-rules-traps"),
)
_BASIC_RULES: Final = (
    Sentence("chebache-basic-rules-aim"),
    Sentence("chebache-basic-rules-steps"),
    Sentence("chebache-basic-rules-stacks"),
    Sentence("chebache-basic-rules-traps"),
)


class Chebache(Game):
    def __init__(self, basic: bool) -> None:
        self.basic = basic
        self.name = "chebache-basic" if basic else "chebache"
        self.aliases = ()
        self.title_sentence = Sentence("chebache-basic-title" if basic else "chebache-title")
        self.family = "chebache"
        self.rules = "chebache/1"
        self.earlier = None
        self.rules_paragraphs = _BASIC_RULES if basic else _RULES
        self.example = "2/7, 8/10" if basic else "2/7, 8\\6"
        self.dice = 2
        self.levels = ("easy", "2", "3", "4", "5", "6", "normal", "hard")
        self.scores = ("1-0", "1/2-1/2", "0-1")
        self.suffix = ".txt"
        self.game_type = ""
        self.aim = None

    def position(self, text: str | None = None) -> ChebachePosition:
        board, side = read_position(outset(self.basic) if text is None else text, self.basic)
        return ChebachePosition(self, self.basic, board, side)

    def is_notation(self, text: str) -> bool:
        return is_notation(text)
