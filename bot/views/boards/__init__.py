"""The boards, as pictures, as text and for pages."""

from bot.views.boards.families import diagram, draw, drawing, picture, standing, steps
from bot.views.boards.scene import Scene

__all__ = ["Scene", "diagram", "draw", "drawing", "picture", "standing", "steps"]
