"""A slash command's options, and how their values make up the arguments of a call."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from discord import AppCommandOptionType as Kind

from bot.commands import COMMANDS
from bot.commands.arguments import NUMBER
from bot.commands.declaration import Argument, Command
from bot.notice import Call
from bot.referee.matches import levels
from bot.referee.tournaments.formats import FORMATS
from engine.sentence import Sentence

MATCH = "game"  # always a game in play; a set of rules is a variant
BY_NAME = "or_name"
CLOCK = "clock"
SUGGESTED = ("event", "time", "days", "language", "about")  # arguments, by name


class Option(NamedTuple):
    name: str
    shown: str  # the key of its name in the catalogues
    help: str
    kind: Kind = Kind.string
    required: bool = False
    choices: tuple[str, ...] = ()  # words of the vocabulary, or numbers
    autocomplete: bool = False
    term: str = ""  # how its value is spelt among the terms; `{}` stands for the value


_CLOCK = Option(CLOCK, "option-clock", "about-clock", autocomplete=True, term="{}")
_PUBLIC = Option("public", "option-public", "about-public", Kind.boolean, term="public")
_COLOUR = Option(
    "colour", "option-colour", "about-colour", choices=("white", "black"), term="as {}"
)
_LEVEL = Option("level", "option-level", "about-level", choices=levels.choices(), term="{}")
_POSITION = Option("position", "option-position", "about-position", term="from {}")
_FORMATS = tuple(name for name in FORMATS if name != "teams")  # which takes two names
_DETAILS = (
    Option("name", "argument-name", "about-event-name", required=True, term="{}"),
    Option("format", "option-format", "about-format", choices=_FORMATS, term="{}"),
    Option("rounds", "option-rounds", "about-rounds", Kind.integer, term="{} rounds"),
    Option("teams", "option-teams", "about-teams", term="teams {}"),
    Option("starts", "option-starts", "about-starts", term="starts {}"),
    _CLOCK,
    Option("players", "option-players", "about-seats", Kind.integer, term="{} players"),
    Option("double", "option-double", "about-double", Kind.boolean, term="double"),
    Option("more", "option-more", "about-more-terms", term="{}"),
)


def of(command: Command) -> list[Option]:
    """The required ones come first, as Discord demands."""
    options = [option for each in command.arguments for option in _of_argument(command, each)]
    if command.states:
        options.append(Option(MATCH, "argument-match", NUMBER.help, autocomplete=True))
    return sorted(options, key=lambda option: not option.required)


def _of_argument(command: Command, argument: Argument) -> Iterator[Option]:
    name, shown = argument.name, f"argument-{argument.name}"
    if argument.person:
        yield Option(name, shown, "about-discord-user", Kind.user)
        yield Option(BY_NAME, "argument-or-name", argument.help)
    elif name == "terms":
        has_opponent = any(each.person for each in command.arguments)
        yield from (
            (_COLOUR, _LEVEL, _CLOCK, _PUBLIC, _POSITION) if has_opponent else (_CLOCK, _PUBLIC)
        )
    elif name == "details" and command.name == "open":
        yield from _DETAILS
    elif not argument.is_match:
        yield Option(
            "variant" if name == MATCH else name,
            "option-variant" if name == MATCH else shown,
            argument.help,
            required=not argument.optional,
            choices=argument.choices,
            autocomplete=not argument.choices and (argument.is_move or name in SUGGESTED),
        )


def call_of(command: Command, values: Mapping[str, str], me: int) -> Call:
    """`values` are by option, and leave out what is empty or switched off."""
    arguments = {}
    for argument in command.arguments:
        given = [each for each in _of_argument(command, argument) if each.name in values]
        if not given:
            continue
        value = values[given[0].name]
        if given[0].term:
            value = ", ".join(each.term.format(values[each.name]) for each in given)
        elif given[0].kind == Kind.user:
            value = person(value, me)
        arguments[argument.name] = value
    if command.name != "challenge" or "opponent" in arguments:
        return Call(command.name, arguments)
    if _LEVEL.name in values:
        return Call(command.name, arguments | {"opponent": "computer"})
    return Call("seek", arguments)


def clash(command: Command, values: Mapping[str, str], me: int) -> Sentence | None:
    """Why a challenge's options do not go together."""
    if command.name != "challenge":
        return None
    if _LEVEL.name in values:
        is_human = values.get("opponent", str(me)) != str(me)
        return Sentence("discord-level-for-computer") if is_human else None
    is_open = not values.keys() & {"opponent", BY_NAME}
    fits = values.keys() <= {each.name for each in of(COMMANDS["seek"])}
    return Sentence("discord-open-challenge-terms") if is_open and not fits else None


def person(user: str, me: int) -> str:
    return "computer" if user == str(me) else f"<@{user}>"
