"""How a command is declared. The reader, `help`, Discord's slash commands and the docs use this."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import Any, TypeVar

import engine
from bot.store.rows import State

Handler = TypeVar("Handler", bound=Callable[..., None])

RUNNING = (State.RUNNING,)
BEGUN = (State.RUNNING, State.FINISHED, State.VOID)


class Topic(StrEnum):
    BASICS = "basics"
    PLAYING = "playing"
    STUDY = "study"
    CLUB = "club"
    YOU = "you"
    OFFICERS = "officers"


class Effect(Enum):
    QUESTION = auto()  # answered at once, since the answer goes only to the sender's address
    ACTION = auto()  # needs proof of the sender
    ON_BOARD = auto()  # an action that must also answer the present board
    IRREVERSIBLE = auto()  # needs a `yes` even with proof


class Audience(Enum):
    """Who may use a command on a match."""

    PLAYERS = auto()
    WATCHERS = auto()
    ARBITERS = auto()


@dataclass(frozen=True)
class Argument:
    name: str
    help: str
    pattern: str = r".+?"
    optional: bool = False
    choices: tuple[str, ...] = ()
    person: bool = False
    lead: str = ""  # a word that comes before it: the "at" of `board at 23`

    @property
    def usage(self) -> str:
        shown = f"{self.lead} {self.name.upper()}".strip()
        return f"[{shown}]" if self.optional else shown


NUMBER = Argument("number", "Which game", r"(?:game )?#?\d{1,9}", optional=True)
GAME = Argument("game", "What to play", r"\S+", choices=engine.GAMES)


@dataclass(frozen=True)
class Command:
    name: str
    arguments: tuple[Argument, ...]
    run: Callable[..., None]
    summary: str
    topic: Topic
    effect: Effect = Effect.QUESTION
    example: str = ""
    aliases: tuple[str, ...] = ()
    states: tuple[State, ...] = ()  # of the match that it is about; none if it is about no match
    audience: Audience = Audience.PLAYERS
    loose: bool = False  # a sentence can begin like it, so it counts only when it stands alone
    private: bool = False
    finds_opponent: bool = False  # so a remark beside it may be meant for them
    asks_if_tapped: bool = False  # a slip in a menu must not cost a game, so it needs a `yes`

    @property
    def usage(self) -> str:
        return " ".join([self.name, *(argument.usage for argument in self.arguments)])

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        pattern = f"/?(?:{'|'.join((self.name, *self.aliases))})"
        for argument in self.arguments:
            lead = argument.lead and f"{argument.lead} "
            pattern += (
                f"(?: {lead}(?P<{argument.name}>{argument.pattern})){'?' * argument.optional}"
            )
        return re.compile(pattern + r"(?:\.|!*)", re.IGNORECASE | re.DOTALL)


COMMANDS: dict[str, Command] = {}


def matching(line: str) -> tuple[Command, dict[str, str]] | None:
    """The command that the whole line spells, and the arguments that it gives."""
    for each in COMMANDS.values():
        if found := each.pattern.fullmatch(line):
            return each, {name: value for name, value in found.groupdict().items() if value}
    return None


def command(name: str, *arguments: Argument, **traits: Any) -> Callable[[Handler], Handler]:
    """Declare a command. Its handler takes a `Request` and the arguments that were typed.

    The first line of the handler's docstring is what players read about it.
    """

    def declare(handler: Handler) -> Handler:
        summary = (handler.__doc__ or "").splitlines()[0]
        COMMANDS[name] = Command(name, arguments, handler, summary, **traits)
        return handler

    return declare
