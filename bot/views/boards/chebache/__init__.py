"""The Chebache board."""

from bot.views.boards.chebache.painting import paint
from bot.views.boards.chebache.race import standing
from bot.views.boards.chebache.text import diagram
from bot.views.boards.chebache.vector import drawing, steps

__all__ = ["diagram", "drawing", "paint", "standing", "steps"]
