"""Draughts on 10x10 and on 8x8: one move generator, and a short definition for each variant."""

from engine.draughts.game import Draughts
from engine.draughts.position import DraughtsPosition
from engine.draughts.rules.move import Move
from engine.draughts.rules.ruleset import Ruleset
from engine.draughts.variants import GAMES

__all__ = ["GAMES", "Draughts", "DraughtsPosition", "Move", "Ruleset"]
