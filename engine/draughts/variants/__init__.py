"""The games of draughts. Each module here states what its games do differently."""

from engine.draughts.game import Draughts
from engine.draughts.variants import (
    czech,
    english,
    frisian,
    international,
    italian,
    pool,
    russian,
    spanish,
)

_MODULES = (international, english, russian, czech, frisian, italian, spanish, pool)
GAMES: dict[str, Draughts] = {game.name: game for module in _MODULES for game in module.GAMES}
