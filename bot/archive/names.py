"""The players of imported games, whose names come in any order and often with initials."""

import re
import unicodedata

from bot.store import Store
from bot.store.queries.archive import Name

LONGEST = 100
MOST_WORDS = 8
_MOST_CANDIDATES = 2000
_STROKED = str.maketrans("łøđı", "lodi")  # letters that Unicode does not take apart


def words(name: str) -> list[str]:
    """The same for "Sijbrands, Ton" and "ton sijbrands"."""
    letters = unicodedata.normalize("NFKD", name[:LONGEST]).casefold().translate(_STROKED)
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return sorted(re.findall(r"[^\W_]+", re.sub("['’]", "", bare)))


def enter(store: Store, name: str) -> int | None:
    """The id of a name, which keeps its first spelling. A blank or a `?` is nobody."""
    if known := exact(store, name):
        return known.id
    if not words(name):
        return None
    shown = " ".join(re.sub(r"[^\w.,'’()-]", " ", unicodedata.normalize("NFC", name)).split())
    return store.archive.add_name(shown[:LONGEST], _key(words(name)))


def exact(store: Store, name: str) -> Name | None:
    return next(iter(store.archive.names_made_of(_key(words(name)))), None)


def similar(store: Store, name: str) -> list[Name]:
    """Names that may be this one with more of it, or less, or with initials."""
    typed = words(name)
    whole = [f" {word} " for word in typed if len(word) > 1]
    if not whole or len(typed) > MOST_WORDS:
        return []
    candidates = store.archive.words_containing(whole, _MOST_CANDIDATES)
    keys = [key for key in candidates if _fits(*sorted((typed, key.split()), key=len))]
    return store.archive.names_made_of(*keys)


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
