"""The two games: Chebache, and the basic game for learners."""

from typing import Final

from engine.chebache.notation.parser import is_notation
from engine.chebache.notation.position_text import outset, read_position
from engine.chebache.position import ChebachePosition
from engine.game import Game

_SUMMARY: Final = """\
Chebache is a race with dice. Each side runs along its own path, from Start (`S`) over spaces 1 \
to 17 to Finish (`F`). You win by bringing all your twelve men and your King into Finish, or by \
trapping a King of your opponent's.

Each die moves one piece that many spaces, and doubles give four steps. Use as many dice as you \
can. Type each step as its two spaces: `2/7, 8\\6` or `2-7 8-6`, and `K4/10` for the King. A man \
goes backward only from a Tivit (2, 8, 10 or 16), a King from anywhere. Finish needs the exact \
count, except from your rearmost space.

A man weighs 1 and a King 2. A stack weighs 4 at most, and only its top piece steps. The odd \
spaces are intersections, shared with your opponent. Bring at least the defenders' weight onto \
one, and their men go back to Start and their King becomes yours.

After the steps you may jump once, from an even space to the next, over an intersection that you \
hold, and on over more: `4^6`, or `2(4^8)` for two men together.

Three spaces in a row, odd, even, odd, make a chebache. It controls one space of your opponent's \
path: they cannot land there, and what they leave there at the end of their turn is trapped. \
Trapped men go back to Start; a trapped King loses the game."""

_BASIC_SUMMARY: Final = """\
Basic Chebache is a race with dice. Each side runs along its own path, from Start (`S`) over \
spaces 1 to 17 to Finish (`F`). You win by bringing all your twelve men into Finish.

Each die moves one man forward that many spaces, and doubles give four steps. Use as many dice as \
you can. Type each step as its two spaces: `2/7, 8/10` or `2-7 8-10`. Finish needs the exact \
count, except from your rearmost space.

A space holds four men at most. The odd spaces are intersections, shared with your opponent. \
Bring as many men onto one as your opponent has there, and theirs go back to Start.

Three spaces in a row, odd, even, odd, make a chebache. It controls one space of your opponent's \
path: they cannot land there, and men that they leave there at the end of their turn go back to \
Start."""


class Chebache(Game):
    def __init__(self, basic: bool) -> None:
        self.basic = basic
        self.name = "chebache-basic" if basic else "chebache"
        self.aliases = ()
        self.title = "Basic Chebache" if basic else "Chebache"
        self.family = "chebache"
        self.rules = "chebache/1"
        self.earlier = None
        self.summary = _BASIC_SUMMARY if basic else _SUMMARY
        self.example = "2/7, 8/10" if basic else "2/7, 8\\6"
        self.dice = 2
        self.scores = ("1-0", "1/2-1/2", "0-1")
        self.suffix = ".txt"
        self.game_type = ""

    def position(self, text: str | None = None) -> ChebachePosition:
        board, side = read_position(outset(self.basic) if text is None else text, self.basic)
        return ChebachePosition(self, self.basic, board, side)

    def is_notation(self, text: str) -> bool:
        return is_notation(text)
