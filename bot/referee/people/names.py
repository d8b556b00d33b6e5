"""Display names: plain text, and never so like another's that one could pass for the other."""

import re
import unicodedata
from itertools import count

from bot.locales import LANGUAGES, vocabulary
from bot.store import Store

LONGEST = 40
NAMELESS = "Player"

_LOOKALIKES = str.maketrans(
    "АВЕКМНОРСТУХЅІЈԚԜаекорсухѕіјһԁԛԝӏΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυχϲıɑɡłøđ",
    "ABEKMHOPCTYXSIJQWaekopcyxsijhdqwlABEZHIKMNOPTYXaikvopuxciaglod",
)
_SHAPES = str.maketrans("i10", "llo")
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0"


def tidy(name: str) -> str:
    """Letters, digits and the punctuation of names. Of a mail address only the first part."""
    name = unicodedata.normalize("NFKC", name[:200]).partition("@")[0]
    kept = (
        letter if unicodedata.category(letter)[0] in "LMN" or letter in ".,'’-_" else " "
        for letter in name
        if letter not in _BLANK_LETTERS
    )
    # A dot between letters would let a mail program show the name as a link.
    spaced = re.sub(r"\.(?=\w\w)", ". ", "".join(kept))
    return " ".join(spaced.split())[:LONGEST].strip(" ,'-")


def name_key(name: str) -> str:
    """The same for all names that look alike."""
    bare = unicodedata.normalize("NFKD", name).translate(_LOOKALIKES).casefold()
    return "".join(filter(str.isalnum, bare)).translate(_SHAPES).replace("rn", "m")


def is_free(store: Store, name: str, owner: int = 0) -> bool:
    like = name_key(name)
    words = vocabulary(*LANGUAGES)
    reserved = name_key(name.rstrip("0123456789 ")) in map(name_key, words.spellings("reserved"))
    computer = like.startswith(
        tuple(name_key(vocabulary(code).shown("computer")) for code in LANGUAGES)
    )
    if reserved or computer or not any(map(str.isalpha, name)):
        return False
    holder = store.people.with_name_key(like)
    return not holder or holder.id == owner


def nearest_free(store: Store, wish: str, owner: int = 0) -> str:
    """The wished name, with a number after it where it is taken."""
    name = tidy(wish)
    if is_free(store, name, owner):
        return name
    if not is_free(store, f"{name} {10**9}"):
        name = NAMELESS
    numbered = (f"{name} {number}" for number in count(2))
    return next(name for name in numbered if is_free(store, name, owner))
