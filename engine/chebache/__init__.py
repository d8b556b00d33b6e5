"""Chebache, Scott Pardee's race game: its rules and its notation."""

from engine.chebache.game import Chebache
from engine.chebache.position import ChebachePosition
from engine.chebache.rules.path import CONTROLS, FINISH, START, TIVITS, point
from engine.chebache.rules.turn import Turn

GAMES = {game.name: game for game in (Chebache(basic=False), Chebache(basic=True))}

__all__ = ["CONTROLS", "FINISH", "GAMES", "START", "TIVITS", "ChebachePosition", "Turn", "point"]
