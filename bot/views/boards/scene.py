"""What a drawing of the board shows."""

from functools import cache
from typing import Any, NamedTuple

from bot import locales
from bot.notice import Result
from engine import Position, Roll, Side
from engine.sentence import Sentence


class Scene(NamedTuple):
    position: Position[Any]
    viewer: Side
    dice: Roll = ()  # the roll that the side to move now holds
    last: tuple[Position[Any], Any] | None = None  # the position before the last turn, and the turn
    names: tuple[str, str] = ("", "")  # White's and Black's
    result: Result | None = None  # an end that the position does not show: a resignation
    trying: Side | None = None  # whose unplayed turn is shown; then nobody has won or is to move
    language: str = locales.ENGLISH
    shows_turn: bool = True  # whether a picture says who is to move


@cache
def label(language: str, key: str, side: Side = Side.WHITE) -> str:
    """Words on a board or in its key. Some of them name a side."""
    return locales.language(language).write(Sentence(key, side=side.key))
