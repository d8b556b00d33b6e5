"""The players of imported games, whose names come in any order and often with initials."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from bot.store import Store
from bot.store.queries.archive_names import Name

LONGEST = 100
MOST_WORDS = 8
_MOST_CANDIDATES = 2000
_WORD = re.compile(r"[^\W_]+")
_STROKED = str.maketrans("łøđı", "lodi")  # letters that Unicode does not take apart


class Spelling(NamedTuple):
    shown: str
    key: str


def words(name: str) -> list[str]:
    """The same for "Sijbrands, Ton" and "ton sijbrands"."""
    letters = unicodedata.normalize("NFKD", name[:LONGEST]).casefold().translate(_STROKED)
    if not letters.isascii():
        letters = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return sorted(_WORD.findall(letters.replace("'", "").replace("’", "")))


@lru_cache(maxsize=1024)  # a file's games come by event
def spelling(name: str) -> Spelling | None:
    """A blank or a `?` is nobody."""
    if not (parts := words(name)):
        return None
    shown = " ".join(re.sub(r"[^\w.,'’()-]", " ", unicodedata.normalize("NFC", name)).split())
    return Spelling(shown[:LONGEST], _key(parts))


def exact(store: Store, name: str) -> Name | None:
    return next(iter(store.archive.players.made_of(_key(words(name)))), None)


def similar(store: Store, name: str) -> list[Name]:
    """Names that may be this one with more of it, or less, or with initials."""
    typed = words(name)
    whole = [f" {word} " for word in typed if len(word) > 1]
    if not whole or len(typed) > MOST_WORDS:
        return []
    candidates = store.archive.players.words_containing(whole, _MOST_CANDIDATES)
    keys = [key for key in candidates if _fits(*sorted((typed, key.split()), key=len))]
    return store.archive.players.made_of(*keys)


def containing(store: Store, text: str, most: int) -> list[Name]:
    """The players with any of its words in a spelling, even as a part of a word."""
    players, parts = store.archive.players, words(text)
    return players.made_of(*players.words_containing(parts, most)) if parts else []


def events(store: Store, name: str) -> list[int]:
    """Those whose names have all of these words."""
    return store.archive.events.containing([f" {word} " for word in words(name)])


def _key(parts: list[str]) -> str:
    return f" {' '.join(parts)} "


def _fits(shorter: list[str], longer: list[str]) -> bool:
    """Whether each word of one name has a word of its own in the other, or an initial for it."""
    spare = [word for word in longer if word not in shorter]
    for word in (word for word in shorter if word not in longer):
        partner = next((each for each in spare if each[0] == word or each == word[0]), None)
        if not partner:
            return False
        spare.remove(partner)
    return True
