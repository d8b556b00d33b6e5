"""Finding and loading the catalogues."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from engine.language import ENGLISH_CATALOGUE, Language

ENGLISH = "en"


def words_files(code: str) -> list[Traversable]:
    """The part of a catalogue that lists what players type."""
    folder = files(__package__) / code
    return [it for it in folder.iterdir() if it.name.startswith("words")] if folder.is_dir() else []


LANGUAGES = tuple(sorted(it.name for it in files(__package__).iterdir() if words_files(it.name)))


@cache
def language(code: str) -> Language:
    """The engine has its own English, so that it can be used without the bot."""
    return Language(code, [files(__package__) / code, *[ENGLISH_CATALOGUE] * (code == ENGLISH)])


def first_known(tags: Iterable[str]) -> str:
    """The first of our languages among tags such as `nl-BE`; empty if there is none."""
    codes = (re.split("[-_;]", tag.strip().lower())[0] for tag in tags)
    return next((code for code in codes if code in LANGUAGES), "")
