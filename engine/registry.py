"""The list of games. A family is loaded when it is first asked for, so that importing is quick."""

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
def find_game(name: str, rules: str = "") -> Game:
    """The game under an edition of its rules, such as "draughts/1"; with none, the newest."""
    editions = _newest(name.lower()).editions()
    for game in editions:
        if rules in ("", game.rules):
            return game
    known = ", ".join(game.rules for game in editions)
    raise UnknownGameError(f"There are no rules {rules} for {name}. Its editions: {known}.")


def _newest(name: str) -> Game:
    for game in games(sorted(FAMILIES, key=lambda family: not name.startswith(family))):
        if name == game.name or name in game.aliases:
            return game
    raise UnknownGameError(f"There is no game called {name}. The games: {', '.join(names())}.")


def position(game: str, text: str | None = None, rules: str = "") -> Position[Any]:
    """The position of `game` that `text` describes; with no text, the outset."""
    return find_game(game, rules).position(text)
