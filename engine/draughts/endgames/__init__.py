"""The endgame tables that are shipped, and what they say of a position."""

import threading
from functools import cache
from pathlib import Path

from engine.draughts.endgames.tables import DRAWN, EndgameTables, is_covered
from engine.draughts.position_view import PositionView
from engine.draughts.rules.ruleset import Ruleset
from engine.outcome import Solution


def tables_file(game: Ruleset) -> Path:
    return Path(__file__).with_name(f"{game.name}.zip")


def shipped_tables(game: Ruleset) -> EndgameTables | None:
    """For this thread to use."""
    return _opened(game, threading.get_ident())


@cache
def _opened(game: Ruleset, thread: int) -> EndgameTables | None:
    file = tables_file(game)
    return EndgameTables(game.movement, file) if file.exists() else None


def solve(position: PositionView) -> Solution | None:
    own, other = position.own, position.other
    if not is_covered(own | other) or not (tables := shipped_tables(position.game)):
        return None
    if not other:
        return Solution.WIN
    distance = tables.distance(own, other, position.kings, position.side)
    return Solution.DRAW if distance == DRAWN else Solution.WIN if distance % 2 else Solution.LOSS
