"""The draughts boards."""

from bot.views.boards.draughts.painting import paint
from bot.views.boards.draughts.text import diagram
from bot.views.boards.draughts.vector import drawing, standing, steps

__all__ = ["diagram", "drawing", "paint", "standing", "steps"]
