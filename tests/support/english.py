"""Finding English in what a reader of another language was sent."""

import re
from functools import cache
from importlib.resources import files

from engine.language import ENGLISH_CATALOGUE

# What programs read is the same in every language, and so is the way back to English.
_SAME_EVERYWHERE = re.compile(
    r"\b(?:Position|Roll|Result|Link|Ref|Re):|\S+@\S+|https?://\S+"
    r'|\[(?:Rules|Game) "[^"]*|\[[A-Z]\w+ (?=")|language english'
)


def _words(text):
    return set(re.findall(r"\b[a-z]{3,}\b", text.lower()))


def _catalogue_words(*folders):
    """Those of the sentences, and not of keys, comments, selectors or placeholders."""
    text = "\n".join(file.read_text("utf-8") for folder in folders for file in folder.iterdir())
    syntax = r"^#.*|^[\w-]+ =|\{[^{}\n]*(?:\}|->)|^ +\*?\[[\w-]+\]"
    return _words(re.sub(syntax, " ", text, flags=re.MULTILINE))


@cache
def _only_english(code):
    locales = files("bot.locales")
    return _catalogue_words(locales / "en", ENGLISH_CATALOGUE) - _catalogue_words(locales / code)


def english_in(text, code):
    """The words of the text that the English catalogue has, and that language's has not."""
    return _words(_SAME_EVERYWHERE.sub(" ", text)) & _only_english(code)
