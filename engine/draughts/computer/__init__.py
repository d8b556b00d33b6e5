"""The computer's draughts: an alpha-beta search, weights from self-play, and endgame tables."""

from engine.draughts.computer.levels import choose
from engine.draughts.computer.review import NOISE, UNIT, appraise

__all__ = ["NOISE", "UNIT", "appraise", "choose"]
