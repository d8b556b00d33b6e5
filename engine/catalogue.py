"""The games on offer. A family is loaded when it is first asked for, so that importing is quick."""

from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from typing import Any

from engine.errors import UnknownGameError
from engine.game import Game, Position

FAMILIES = ("chebache", "draughts")  # packages, each with a `GAMES` that maps names to its games


def games(families: Iterable[str] = FAMILIES) -> Iterator[Game]:
    for family in families:
        yield from import_module(f"engine.{family}").GAMES.values()


def names() -> tuple[str, ...]:
    return tuple(game.name for game in games())


@cache
def find_game(name: str) -> Game:
    name = name.lower()
    for game in games(sorted(FAMILIES, key=lambda family: not name.startswith(family))):
        if name == game.name or name in game.aliases:
            return game
    raise UnknownGameError(f"There is no game called {name}. The games: {', '.join(names())}.")


def position(game: str, text: str | None = None) -> Position[Any]:
    """The position of `game` that `text` describes; with no text, the outset."""
    return find_game(game).position(text)
