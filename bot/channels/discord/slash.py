"""Slash commands: made from the declared commands, and read into calls."""

from collections.abc import Callable, Iterator
from typing import Any

import discord
from discord import AppCommandOptionType as Kind
from discord.app_commands import Choice
from msgspec.structs import replace

from bot.channels.discord.controls import LONGEST_ID, MOST_CHOICES
from bot.commands import COMMANDS, autocomplete
from bot.commands.arguments import NUMBER, number
from bot.commands.declaration import Argument, Command
from bot.commands.parsing.lines import plain
from bot.commands.parsing.syntax import every_vocabulary
from bot.desk import Desk
from bot.facts import typed, word
from bot.locales import ENGLISH, first_known
from bot.message import DISCORD, Contact, Message
from bot.notice import Call
from bot.referee.people import languages
from bot.views.reader import Reader
from engine.sentence import Sentence

LONGEST_DESCRIPTION = 100
MATCH = "game"  # the option that names a game in play; where a command has it, it has no GAME
BY_NAME = "or_name"

# By Discord's name for a locale, our other languages.
_READERS = {
    locale.value: Reader(code)
    for locale in discord.Locale
    if (code := first_known([locale.value])) not in ("", ENGLISH)
}


def definitions() -> list[dict[str, Any]]:
    return [
        _named(command.name, command.word, command.summary)
        | {"options": sorted(_options(command), key=lambda option: not option["required"])}
        for command in COMMANDS.values()
    ]


def _named(name: str, shown: Sentence, description: Sentence) -> dict[str, Any]:
    def describe(reader: Reader) -> str:
        text = reader.write(description).replace("`", "")
        return text if len(text) <= LONGEST_DESCRIPTION else f"{text[: LONGEST_DESCRIPTION - 1]}…"

    return {
        "name": name,
        "name_localizations": _in_each(lambda reader: reader.write(shown).replace(" ", "-")),
        "description": describe(Reader()),
        "description_localizations": _in_each(describe),
    }


def _in_each(write: Callable[[Reader], str]) -> dict[str, str]:
    return {locale: write(reader) for locale, reader in _READERS.items()}


def _options(command: Command) -> Iterator[dict[str, Any]]:
    for each in command.arguments:
        shown = f"argument-{each.name}"
        if each.person:
            yield _option(each.name, shown, "about-discord-user", kind=Kind.user)
            yield _option(BY_NAME, "argument-or-name", each.help)
        elif not each.is_match:
            yield _option(each.name, shown, each.help, required=not each.optional) | _aid(each)
    if command.states:
        yield _option(MATCH, "argument-match", NUMBER.help) | {"autocomplete": True}


def _option(
    name: str, shown: str, help: str, required: bool = False, kind: Kind = Kind.string
) -> dict[str, Any]:
    named = _named(name, Sentence(shown), Sentence(help))
    return named | {"required": required, "type": kind.value}


def _aid(argument: Argument) -> dict[str, Any]:
    if argument.choices:
        return {"choices": list(map(_choice, argument.choices))}
    return {"autocomplete": argument.is_move}


def _choice(key: str) -> dict[str, Any]:
    shown = _in_each(lambda reader: reader.write(word(key)))
    return {"name": key, "name_localizations": shown, "value": key}


def _values(data: Any) -> dict[str, str]:
    return {
        option["name"]: " ".join(plain(str(option["value"])).split())
        for option in data.get("options", [])
    }


def with_call(message: Message, data: Any) -> Message:
    """The message, with the command that was chosen and the people whom it mentions."""
    values, command = _values(data), COMMANDS.get(data["name"])
    arguments = {}
    for each in command.arguments if command else ():
        value = values.get(each.name, "")
        if each.person:
            value = f"<@{value}>" if value else values.get(BY_NAME, "")
        if value:
            arguments[each.name] = value
    named = values.get(MATCH, "") if command and command.states else ""
    if named and not (match := _match_number(named)):
        return replace(message, problem=Sentence("discord-which-game", text=typed(named)))
    mentions = {
        f"<@{id}>": Contact(DISCORD, id, user.get("global_name") or user["username"])
        for id, user in data.get("resolved", {}).get("users", {}).items()
        if not user.get("bot")
    }
    call = Call(data["name"], arguments, game=match if named else 0)
    return replace(message, calls=(call,), mentions=mentions)


def _match_number(text: str) -> int:
    """The value of a suggestion, or its label, which Discord sends if the player edits on."""
    found = every_vocabulary().pattern(rf"({NUMBER.pattern})(?: ?:.*)?").fullmatch(text)
    return number(found[1]) if found else 0


def suggestions(desk: Desk, interaction: discord.Interaction, match: int) -> list[Choice[str]]:
    data: Any = interaction.data
    values, context = _values(data), desk.context()
    account = desk.store.accounts.at(DISCORD, str(interaction.user.id))
    if not account or data["name"] not in COMMANDS:
        return []
    person = desk.store.people[account.person]
    focus = next(option["name"] for option in data["options"] if option.get("focused"))
    if focus == MATCH:
        reader = Reader(languages.of_person(context, person), store=desk.store)
        found = autocomplete.games(context, person, COMMANDS[data["name"]], values[focus], reader)
    else:
        named = _match_number(values.get(MATCH, "")) or match
        found = autocomplete.moves(context, person, named, values[focus])
    fitting = [(label, value) for label, value in found if len(value) <= LONGEST_ID]
    return [Choice(name=label[:LONGEST_ID], value=value) for label, value in fitting[:MOST_CHOICES]]
