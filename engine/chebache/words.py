"""Pieces, spaces and notation as a sentence names them."""

from collections.abc import Iterable
from typing import Final

from engine.chebache.rules.path import FINISH, START
from engine.chebache.rules.stacks import Stack, unpack
from engine.words import listed

NUMBERS: Final = ("no", "one", "two", "three", "four")
_EXCERPT: Final = 20


def quoted(notations: Iterable[str], last: str = "or") -> str:
    return listed((f"`{notation}`" for notation in notations), last)


def excerpt(text: str) -> str:
    """The beginning of what a player typed, fit to stand in a message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:_EXCERPT])
    return f"`{shown}{'…' if len(text) > _EXCERPT else ''}`"


def pieces(stack: Stack, one: str = "a") -> str:
    """A stack of the path in words: "a King and two men"."""
    kings, men = unpack(stack).count("K"), unpack(stack).count("M")
    return listed(
        f"{one} {singular}" if count == 1 else f"{NUMBERS[count]} {plural}"
        for count, singular, plural in ((kings, "King", "Kings"), (men, "man", "men"))
        if count
    )


def place(space: int, whose: str = "") -> str:
    """A space in words: "Start", "7", "your 7"."""
    if space == START:
        return "Start"
    return "Finish" if space == FINISH else f"{whose} {space}".strip()


def journey(origin: int, target: int, group: Stack) -> str:
    way = "back to" if target < origin else "to"
    return f"{pieces(group)} from {place(origin)} {way} {place(target)}"


def your(space: int) -> str:
    return place(space, "your")
