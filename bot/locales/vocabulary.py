"""The words that players type: commands, the names of games, and terms."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

import engine
from bot.locales.catalogues import ENGLISH, words_files
from engine.language import Language
from engine.registry import games
from engine.sentence import Sentence

_EITHER_WAY = {"'": "['’]", "’": "['’]", "-": "[- ]", "й": "й"}


class Vocabulary:
    """The words of some languages together. The first language is the one that is shown.

    A key is `command-resign` for a command, and for another word its English: `white`.
    """

    def __init__(self, codes: Iterable[str]) -> None:
        self.codes = tuple(codes)
        self._patterns: dict[str, re.Pattern[str]] = {}

    def spellings(self, key: str) -> list[str]:
        if key == "games":
            aliases = [alias for game in games() for alias in game.aliases]
            return [*(word for name in engine.GAMES for word in self.spellings(name)), *aliases]
        return [word for code in self.codes for word in _spellings(code, key)]

    def shown(self, key: str) -> str:
        return self.spellings(key)[0]

    def choosing(self) -> str:
        """The command that chooses the first language, in that language: `taal nederlands`."""
        return f"{self.shown('command-language')} {self.shown('this-language')}"

    def pattern(self, template: str) -> re.Pattern[str]:
        """A regular expression in any letter case, in which `%key%` stands for that word."""
        if template not in self._patterns:
            expanded = re.sub(r"%([a-z-]+)%", lambda found: self._any(found[1]), template)
            self._patterns[template] = re.compile(expanded, re.IGNORECASE | re.DOTALL)
        return self._patterns[template]

    def which(self, text: str, keys: Iterable[str]) -> str | None:
        """The key of the word that the whole text spells."""
        return next((key for key in keys if self.pattern(f"%{key}%").fullmatch(text)), None)

    def _any(self, key: str) -> str:
        words = sorted(dict.fromkeys(self.spellings(key)), key=len, reverse=True)
        return "(?:" + "|".join("".join(map(_letter, word)) for word in words) + ")"


def vocabulary(*codes: str) -> Vocabulary:
    """Of these languages, and of English, which is always understood."""
    return _vocabulary(tuple(dict.fromkeys([*filter(None, codes), ENGLISH])))


_vocabulary = cache(Vocabulary)


@cache
def _words(code: str) -> Language:
    return Language(code, words_files(code))


@cache
def _spellings(code: str, key: str) -> list[str]:
    listed = _words(code).write(Sentence(key if key.startswith("command-") else f"word-{key}"))
    return [word.strip() for word in listed.split("|")]


def _letter(letter: str) -> str:
    """Accents and the dots of ё may be left out, as they often are on a phone."""
    bare = unicodedata.normalize("NFD", letter)[0]
    return _EITHER_WAY.get(letter) or (re.escape(letter) if bare == letter else f"[{letter}{bare}]")


def without_accents(text: str) -> str:
    """Its letters alone, in lower case."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", text.casefold())))
