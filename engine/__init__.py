"""Chebache and draughts: positions, turns, notation and records."""

from engine import registry
from engine.computer import best_turn, solve
from engine.errors import (
    AmbiguousMoveError,
    EngineError,
    IllegalMoveError,
    MoveError,
    PositionError,
    UnknownGameError,
    UnreadableMoveError,
)
from engine.game import Choice, Draft, Game, Position, Roll
from engine.outcome import Outcome, Solution, Termination
from engine.registry import find_game, position
from engine.side import Side

__all__ = [
    "GAMES",
    "AmbiguousMoveError",
    "Choice",
    "Draft",
    "EngineError",
    "Game",
    "IllegalMoveError",
    "MoveError",
    "Outcome",
    "Position",
    "PositionError",
    "Roll",
    "Side",
    "Solution",
    "Termination",
    "UnknownGameError",
    "UnreadableMoveError",
    "best_turn",
    "find_game",
    "position",
    "solve",
]

GAMES: tuple[str, ...]  # their names; the first use loads every family


def __getattr__(name: str) -> tuple[str, ...]:
    if name == "GAMES":
        return registry.names()
    raise AttributeError(f"module 'engine' has no attribute {name!r}")
