"""What one line is, for one sender: a move, a command, or neither."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bot import locales
from bot.archive import numbers
from bot.commands.declaration import COMMANDS, Command, Role, with_role
from bot.locales import Vocabulary
from engine import Game

_GAME_PREFIX = rf"(?:%game% ?[#№]?|#)({numbers.PATTERN})\b(?: ?:|[,.])?(?: |$)"
# `12: 32-28`. With no space it could be a time or a capture, unless a step follows.
_SHORT_PREFIX = (
    r"(?:%game% ?[#№]?|#|(?=\d+ ?:(?: |$|\w+[-‐‑‒–—−x×/\\]|[^\W\d]{2})))"
    rf"({numbers.PATTERN})\b(?: ?: ?|[,.]?(?: |$))"
)


class Syntax(NamedTuple):
    games: Sequence[Game]  # those in whose notation a move could be
    words: Vocabulary
    short_prefix: bool = False  # `12:` names a game. In reply to a board it could number a move.

    @property
    def game_prefix(self) -> re.Pattern[str]:
        """`game 12`, with the number as its first group."""
        return self.words.pattern(_SHORT_PREFIX if self.short_prefix else _GAME_PREFIX)

    def without_game(self, line: str) -> str:
        return self.game_prefix.sub("", line, count=1)

    def is_move(self, text: str) -> bool:
        return any(game.is_notation(text) for game in self.games)

    def command(self, line: str) -> tuple[Command, dict[str, str]] | None:
        """The command that the whole line spells, and the words of its arguments."""
        if not (matched := _match_command(self.words, line)):
            return None
        command, found = matched
        return command, {name: value for name, value in found.groupdict().items() if value}

    def begins_with(self, line: str, commands: Sequence[Command]) -> bool:
        """Whether its first word is that of one of the commands."""
        words = "|".join(f"%command-{each.name}%" for each in commands)
        return bool(commands and self.words.pattern(rf"/?(?:{words})(?!\w)").match(line))

    def is_remark(self, line: str) -> bool:
        """Whether free text follows its first word, for the opponent or as a note."""
        return self.begins_with(line, with_role(Role.REMARK) + with_role(Role.NOTE))

    def names_rules(self, line: str) -> bool:
        """Whether a game is named near its start, as in `challenge bob to chebache`."""
        return bool(self.words.pattern(r"(?:\S+ ){1,3}?%games%[,:]?(?: |$)").match(line))


@lru_cache(maxsize=64)  # the parser asks about each line many times
def _match_command(words: Vocabulary, line: str) -> tuple[Command, re.Match[str]] | None:
    every = every_vocabulary()
    for each in COMMANDS.values():
        if found := (every if each.any_language else words).pattern(each.pattern).fullmatch(line):
            return each, found
    return None


def every_vocabulary() -> Vocabulary:
    """For where the sender's language is not known, or cannot matter."""
    return locales.vocabulary(*locales.LANGUAGES)


def is_remark_in_any_language(line: str) -> bool:
    return Syntax((), every_vocabulary()).is_remark(line)


def announces_record(text: str) -> bool:
    """Whether all that follows is a game's record, and no longer commands."""
    return bool(every_vocabulary().pattern(r" %from% %record% ?:*$").search(text[-100:]))
