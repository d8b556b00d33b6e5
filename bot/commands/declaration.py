"""How a command is declared. The parser, `help`, Discord's slash commands and the docs use this.

What players read and type is in the catalogues: `command-NAME`, `help-NAME` and `example-NAME`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import Any

from bot import locales
from bot.facts import word
from bot.locales import Vocabulary
from bot.store.rows import State
from engine.sentence import Sentence
lazy from bot.commands.request import Request

RUNNING = (State.RUNNING,)
BEGUN = (State.RUNNING, State.FINISHED, State.VOID)


class Topic(StrEnum):
    """Each is also a word of the vocabulary."""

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
    """Who may use a command."""

    PLAYERS = auto()  # anyone; but on a match, only its players
    WATCHERS = auto()  # whoever may see the match
    ADMINS = auto()  # of the server in which it is given, in any of its channels
    ARBITERS = auto()
    ORGANISERS = auto()
    OFFICERS = auto()  # arbiters and organisers


class Role(Enum):
    """What the parser and the dispatcher have to know about a few commands."""

    ORDINARY = auto()
    MOVE = auto()  # what bare notation stands for
    PREVIEW = auto()  # shows a move without playing it, so it cannot stand beside one
    REMARK = auto()  # carries free text for the opponent, and runs last
    NOTE = auto()  # carries free text for the sender alone
    ACCEPTANCE = auto()  # is a yes to whatever question is open
    REJECTION = auto()  # is a no
    CONFIRMATION = auto()  # the request that it answers runs in its place
    FINDS_OPPONENT = auto()  # so a remark beside it may be meant for them
    ENDS_STOP = auto()  # is answered even after `stop`


@dataclass(frozen=True)
class Argument:
    name: str  # of the handler's parameter
    help: str  # the key of a sentence
    pattern: str = r".+?"  # in which `%key%` is a word of the vocabulary
    read: Callable[[str, Vocabulary], Any] = lambda text, _: text  # gives the handler's value
    optional: bool = False
    choices: tuple[str, ...] = ()  # words of the vocabulary, for a menu
    keywords: tuple[str, ...] = ()  # other such words that a button may put in it
    person: bool = False
    is_move: bool = False
    is_match: bool = False  # it names the match, which the handler finds in its request
    from_remark: bool = False  # typed, it comes from a `say` line beside the command
    lead: str = ""  # a word that comes before it: the "at" of `board at 23`


@dataclass(frozen=True)
class Command:
    name: str
    arguments: tuple[Argument, ...]
    run: Callable[..., None]
    topic: Topic
    effect: Effect = Effect.QUESTION
    role: Role = Role.ORDINARY
    states: tuple[State, ...] = ()  # of the match that it is about; none if it is about no match
    audience: Audience = Audience.PLAYERS
    loose: bool = False  # a sentence can begin like it, so it counts only when it stands alone
    alone: bool = False  # it ends something, so only a remark may come with it
    private: bool = False
    for_anyone: bool = False  # even for someone who is banned, and for a former address
    joins_accounts: bool = False  # so a former address can come back by it
    needs_web: bool = False  # so a club with no [web] section does not list it
    takes_rest: bool = False  # the lines below it are more of its text, and never commands
    any_language: bool = False  # understood in every language, and not only the sender's
    for_challenger: bool = False  # of a challenge's two players, it is for the one who sent it
    needs_offer: bool = False  # in a running game it answers the opponent's offer
    asks_if_tapped: bool = False  # a slip in a menu must not cost a game, so it needs a `yes`
    in_course: str = ""  # the command that it stands for while a course or a puzzle is open
    # Runs in its place for an archived game, and is given that after the request.
    for_archived: Callable[..., None] | None = None
    needs_no_proof: Callable[[Request], bool] = lambda _: False
    # Whether these arguments make it a command about all the sender's matches, and not one.
    is_about_all: Callable[[Mapping[str, str], Vocabulary], bool] = lambda *_: False
    # Sorts typed words into the arguments, where they may come in any order.
    sort_words: Callable[[dict[str, str], Vocabulary], dict[str, str]] = lambda words, _: words

    @property
    def word(self) -> Sentence:
        return word(f"command-{self.name}")

    @property
    def summary(self) -> Sentence:
        return Sentence(f"help-{self.name}")

    @property
    def usage(self) -> Sentence:
        """Its word and the names of its arguments. `spelling` writes it."""
        return Sentence("usage", command=self.name)

    @property
    def example(self) -> Sentence | None:
        key = f"example-{self.name}"
        return Sentence(key) if locales.language(locales.ENGLISH).has(key) else None

    @cached_property
    def pattern(self) -> str:
        """For `Vocabulary.pattern`."""
        pattern = f"/?%command-{self.name}%"
        for each in (each for each in self.arguments if not each.from_remark):
            lead = each.lead and f"%{each.lead}% "
            pattern += f"(?: {lead}(?P<{each.name}>{each.pattern})){'?' * each.optional}"
        return pattern + r"(?:\.|(?: ?!)*)"

    def move_in(self, arguments: Mapping[str, str]) -> str:
        return next((arguments.get(each.name, "") for each in self.arguments if each.is_move), "")


COMMANDS: dict[str, Command] = {}


def with_role(role: Role) -> list[Command]:
    return [each for each in COMMANDS.values() if each.role == role]


def command[Handler: Callable[..., None]](
    name: str, *arguments: Argument, **traits: Any
) -> Callable[[Handler], Handler]:
    """Declare a command. Its handler takes a `Request`, and the value of each given argument."""

    def declare(handler: Handler) -> Handler:
        COMMANDS[name] = Command(name, arguments, handler, **traits)
        return handler

    return declare
