"""Stacks, moves and rolls as the facts that Chebache's sentences take."""

from collections.abc import Iterable
from typing import Final

from engine.chebache.rules.path import CROSSINGS, FINISH, START
from engine.chebache.rules.stacks import KING, KINGS, MEN, Stack
from engine.game import Roll
from engine.sentence import Fact, Item, Sentence, any_of, code
from engine.side import Side

Facts = dict[str, Fact]

_EXCERPT: Final = 20


def pieces(stack: Stack, prefix: str = "") -> Facts:
    """The counts of a stack. The prefix tells a second stack in one sentence from the first."""
    return {f"{prefix}men": stack & MEN, f"{prefix}kings": (stack & KINGS) // KING}


def journey(origin: int, target: int) -> Facts:
    direction = "backward" if target < origin else "forward"
    return {"origin": origin, "target": target, "direction": direction}


def seen_by_opponent(side: Side, space: int) -> Item:
    """The opponent has a number for an intersection, and calls Black's even spaces B2, B4, ..."""
    if space in (START, FINISH):
        return space
    return CROSSINGS.get(space) or Sentence("chebache-private-space", side=side.key, space=space)


def rolled(roll: Roll) -> Facts:
    return {"high": roll[0], "low": roll[1]}


def alternatives(notations: Iterable[str]) -> Sentence:
    return any_of(map(code, notations))


def excerpt(text: str) -> str:
    """The beginning of what a player typed, made safe to quote."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:_EXCERPT])
    return code(shown + ("…" if len(text) > _EXCERPT else ""))
