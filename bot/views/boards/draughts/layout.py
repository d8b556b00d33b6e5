"""Where each square lies for the reader."""

from functools import cache

from engine import Side
from engine.draughts import Ruleset


@cache
def cells(game: Ruleset, viewer: Side) -> dict[str, tuple[int, int]]:
    """Each square's column and row from the top left, with the reader's men at the bottom."""
    seen_by_white = {name: game.cell(name) for name in game.squares}
    if viewer is Side.WHITE:
        return seen_by_white
    edge = game.size - 1
    return {name: (edge - column, edge - row) for name, (column, row) in seen_by_white.items()}
