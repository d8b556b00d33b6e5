"""Writing sentences in one language, from its Fluent catalogue (https://projectfluent.org)."""

import sys
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, Protocol

from fluent.runtime import FluentBundle, FluentResource, resolver
from fluent.runtime.types import fluent_number

# Against hostile catalogues, Fluent refuses a value of over 2,500 letters. These are our own, and a
# value can be any number of turns or names.
resolver.MAX_PART_LENGTH = sys.maxsize

ENGLISH_CATALOGUE = files("engine") / "locales" / "en"

# By key, the sentences that are worked out and not looked up, such as a date in a reader's zone.
Writers = Mapping[str, Callable[..., str]]


class Keyed(Protocol):
    """A `Sentence`. That class imports this module for its `str()`, so it is not named here."""

    @property
    def key(self) -> str: ...

    @property
    def facts(self) -> Mapping[str, Any]: ...


Fact = Keyed | str | float | tuple[object, ...]


class CatalogueError(Exception):
    """A catalogue lacks a message, or the message does not fit its facts."""


class Language:
    """The messages of some `.ftl` files, or of all that lie in some folders."""

    def __init__(self, code: str, paths: Iterable[Traversable]) -> None:
        self.code = code
        self._bundle = FluentBundle([code], use_isolating=False)
        self._fixed = cache(lambda key: self._format(key, {}))  # a message with no placeholder
        for path in paths:
            for file in path.iterdir() if path.is_dir() else [path]:
                if file.name.endswith(".ftl"):
                    self._bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def write(self, fact: Fact, writers: Writers | None = None) -> str:
        """The words for a sentence. A bare value is written as it stands."""
        if isinstance(fact, str | int | float | tuple):
            return str(fact)
        key, facts = fact.key, fact.facts
        if writers and key in writers:
            return writers[key](**facts)
        if not facts:
            return self._fixed(key)
        if not isinstance(items := facts.get("items"), tuple):
            values = {name: self._value(value, writers) for name, value in facts.items()}
            return self._format(key, values)
        words = [self.write(item, writers) for item in items]
        if key == "joined":
            return str(facts["separator"]).join(words)
        if len(words) < 2:
            return "".join(words)
        return self._format(key, {"others": ", ".join(words[:-1]), "last": words[-1]})

    def _value(self, fact: Fact, writers: Writers | None) -> object:
        if isinstance(fact, int | float):  # game 1000 is not game 1,000
            return fluent_number(fact, useGrouping=False)
        return self.write(fact, writers)

    def _format(self, key: str, values: dict[str, Any]) -> str:
        pattern = self.has(key) and self._bundle.get_message(key).value
        if not pattern:
            raise CatalogueError(f"The catalogue {self.code} has no message {key}.")
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise CatalogueError(f"{key} in the catalogue {self.code}: {errors[0]}")
        return str(text)


@cache
def english() -> Language:
    """The engine's own messages, which are all that `str()` of a sentence can write."""
    return Language("en", [ENGLISH_CATALOGUE])
