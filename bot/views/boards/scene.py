"""What a drawing of the board shows."""

from typing import Any, NamedTuple

from bot.notice import Outcome
from engine import Position, Roll, Side


class Scene(NamedTuple):
    position: Position[Any]
    viewer: Side
    dice: Roll = ()  # the roll that the side to move now holds
    last: tuple[Position[Any], Any] | None = None  # the position before the last turn, and the turn
    names: tuple[str, str] = ("", "")  # White's and Black's
    outcome: Outcome | None = None  # an end that the position does not show: a resignation
    trying: Side | None = None  # whose unplayed turn is shown; then nobody has won or is to move
