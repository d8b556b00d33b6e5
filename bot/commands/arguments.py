"""The kinds of argument that several commands share, and reading a call's values."""

import difflib
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import engine
from bot.archive import numbers
from bot.clock import DAY, HOUR
from bot.commands.declaration import Argument, Command
from bot.commands.parsing import worded_turns
from bot.facts import typed, word
from bot.locales import Vocabulary
from bot.notice import Call
from bot.referee.context import RefusalError
from engine import Game
from engine.sentence import joined

LONGEST_COMMAND = 1000
SPAN = r"\d{1,3} ?(?:%weeks%|%days%|%hours%)"

_CYRILLIC_FILES = str.maketrans("асехАСЕХ", "acexACEX")


def values(command: Command, call: Call, words: Vocabulary) -> dict[str, Any]:
    """What the handler is given. The parser has checked a typed call, but nobody any other."""
    found = {}
    for each in command.arguments:
        text = call.arguments.get(each.name, "")
        fits = len(text) <= LONGEST_COMMAND and words.pattern(each.pattern).fullmatch(text)
        if not (call.text or fits or (each.optional and not text)):
            raise RefusalError(
                "argument-wrong", usage=command.usage, example=command.example or command.word
            )
        if text:
            found[each.name] = each.read(text, words)
    return found


def number(text: str, _: Vocabulary | None = None) -> int:
    return int(re.sub(r"\D", "", text))


def notation(text: str, words: Vocabulary | None = None) -> str:
    """With signs for a turn's words, and Latin letters for the Cyrillic ones that look the same."""
    text = worded_turns.as_notation(text, words) if words else text
    return text.translate(_CYRILLIC_FILES)


def seconds(span: str, words: Vocabulary) -> float:
    if not number(span):
        raise RefusalError("time-zero", time=typed(span))
    units = {"weeks": 7 * DAY, "days": DAY, "hours": HOUR}
    return number(span) * units[words.which(span.lstrip("0123456789 "), units) or "days"]


def game_named(text: str, words: Vocabulary) -> Game:
    text = text.rstrip(",:")
    try:
        return engine.find_game(words.which(text, engine.GAMES) or text)
    except engine.UnknownGameError:
        known = {spelling: name for name in engine.GAMES for spelling in words.spellings(name)}
        if near := difflib.get_close_matches(text.lower()[:40], known, n=1):
            meant = word(known[near[0]])
            raise RefusalError("game-misspelt", name=typed(text, 40), game=meant) from None
        games = joined(map(word, engine.GAMES), ", ")
        raise RefusalError("game-not-offered", name=typed(text, 40), games=games) from None


def choice(name: str, help: str, meanings: Mapping[str, object], **traits: Any) -> Argument:
    """One of a few words of the vocabulary. The handler is given its meaning."""
    return Argument(
        name,
        help,
        "|".join(f"%{key}%" for key in meanings),
        lambda text, words: meanings[words.which(text, meanings) or ""],
        choices=tuple(meanings),
        **traits,
    )


def optional(argument: Argument) -> Argument:
    return replace(argument, optional=True)


NUMBER = Argument(
    "number", "about-number", rf"(?:%game% )?[#№]?{numbers.PATTERN}", optional=True, is_match=True
)
GAME = Argument("game", "about-game", r"%games%[,:]?|\S+", game_named, choices=engine.GAMES)
ANY_GAME = replace(GAME, help="about-which-game", pattern=r"%games%|[\w-]+", optional=True)
PLAYER = Argument("player", "about-player", person=True)
TIME = Argument("time", "about-time", SPAN, seconds)
SWITCH = choice("setting", "about-switch", {"on": True, "off": False})
