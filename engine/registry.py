"""The list of games. A family is loaded when it is first asked for, so that importing is quick."""

from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from typing import Any

from engine.errors import UnknownGameError
from engine.game import Game, Position
lazy from engine.sentence import Sentence  # so that `import engine` stays quick

FAMILIES = ("chebache", "draughts")  # packages, each with a `GAMES` that maps names to its games


def games(families: Iterable[str] = FAMILIES) -> Iterator[Game]:
    for family in families:
        yield from import_module(f"engine.{family}").GAMES.values()


def names() -> tuple[str, ...]:
    return tuple(game.name for game in games())


@cache
def find_game(name: str, rules: str = "") -> Game:
    """The game under an edition of its rules, such as "draughts/1"; with none, the newest."""
    newest = _newest(name.lower())
    if not newest:
        raise UnknownGameError(
            Sentence("game-unknown", name=name.lower(), games=", ".join(names()))
        )
    editions = newest.editions()
    for game in editions:
        if rules in ("", game.rules):
            return game
    known = ", ".join(game.rules for game in editions)
    raise UnknownGameError(Sentence("game-unknown-rules", rules=rules, name=name, editions=known))


def _newest(name: str) -> Game | None:
    for game in games(sorted(FAMILIES, key=lambda family: not name.startswith(family))):
        if name == game.name or name in game.aliases:
            return game
    return None


def position(game: str, text: str | None = None, rules: str = "") -> Position[Any]:
    """The position of `game` that `text` describes; with no text, the outset."""
    return find_game(game, rules).position(text)
