"""Something to tell a reader, as a key and its facts. A language's catalogue has the words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

lazy from engine.language import english  # Fluent takes longer to load than the whole engine


@dataclass(frozen=True, init=False)
class Sentence:
    """A message of the catalogues, with a value for each placeholder. `str()` is its English."""

    key: str
    facts: dict[str, Fact] = field(default_factory=dict, hash=False)

    def __init__(self, key: str, /, **facts: Fact) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "facts", facts)

    def __str__(self) -> str:
        return english().write(self)


Item = str | int | Sentence  # a str is the same in every language: notation, a name, a selector
Fact = Item | bool | float | tuple[Item, ...]


def all_of(items: Iterable[Item]) -> Sentence:
    """A list: "a, b and c"."""
    return Sentence("list-and", items=tuple(items))


def any_of(items: Iterable[Item]) -> Sentence:
    """A list: "a, b or c"."""
    return Sentence("list-or", items=tuple(items))


def shortened(items: Sequence[Item], most: int) -> list[Item]:
    """The first items of a list, and then how many more there are."""
    more = [Sentence("list-more", count=len(items) - most)] if len(items) > most else []
    return [*items[:most], *more]


def joined(items: Iterable[Item], separator: str = " ") -> Sentence:
    """Whole sentences or bare values, one after another."""
    return Sentence("joined", items=tuple(items), separator=separator)


def code(text: str) -> str:
    """Notation or a command, marked so that each channel can set it apart."""
    return f"`{text}`"
