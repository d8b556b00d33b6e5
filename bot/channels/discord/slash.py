"""Slash commands: made from the declared commands, and read into calls."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any

import discord
from discord import AppCommandOptionType as Kind
from msgspec.structs import replace

from bot.archive import numbers
from bot.channels.discord import groups, options, phrasing
from bot.channels.discord.groups import Group
from bot.commands import COMMANDS
from bot.commands.arguments import NUMBER
from bot.commands.declaration import Command
from bot.commands.parsing.lines import plain
from bot.commands.parsing.syntax import every_vocabulary
from bot.facts import typed, word
from bot.locales import ENGLISH, first_known
from bot.message import Message
from bot.notice import Call
from bot.views.reader import Reader
from engine.sentence import Item, Sentence

Definition = dict[str, Any]

LONGEST_DESCRIPTION = 100
MOST_SUBCOMMANDS = 25
LONGEST_COMMAND = 8000  # its names, descriptions and values, each in its longest translation
IN_SERVERS, IN_DMS = 0, 1
INSTALLED_IN_SERVER = 0

# By Discord's name for a locale, our other languages.
_READERS = {
    locale.value: Reader(code)
    for locale in discord.Locale
    if (code := first_known([locale.value])) not in ("", ENGLISH)
}


def definitions(has_web: bool = True) -> list[Definition]:
    top: list[Definition] = []
    grouped: dict[Group, list[Definition]] = defaultdict(list)
    for command in (each for each in COMMANDS.values() if has_web or not each.needs_web):
        if group := groups.group_of(command):
            grouped[group].append(_command(command) | {"type": Kind.subcommand.value})
        else:
            top.append(_command(command) | _where(hidden=False))
    for group, members in grouped.items():
        top += _parts(group, members)
    return _distinct(top)


def _parts(group: Group, members: list[Definition]) -> Iterator[Definition]:
    """One command, and `club-2` and so on for what Discord's limits leave over."""
    for part in count(1):
        named = _named(group.name, Sentence(group.shown), Sentence(group.help))
        if part > 1:
            named["name"] += f"-{part}"
            names = named["name_localizations"]
            names |= {locale: f"{name}-{part}" for locale, name in names.items()}
        fitting = min(len(members), MOST_SUBCOMMANDS)
        while fitting > 1 and _size(named | {"options": members[:fitting]}) > LONGEST_COMMAND:
            fitting -= 1
        yield named | {"options": _distinct(members[:fitting])} | _where(group.hidden)
        if not (members := members[fitting:]):
            return


def _size(part: Definition) -> int:
    texts = (
        [part.get(field, ""), *part.get(f"{field}_localizations", {}).values()]
        for field in ("name", "description", "value")
    )
    inner = [*part.get("options", []), *part.get("choices", [])]
    return sum(max(map(len, each)) for each in texts) + sum(map(_size, inner))


def _where(hidden: bool) -> Definition:
    """In a DM nothing can be hidden, so there an officer types the command."""
    managers = str(discord.Permissions(manage_guild=True).value)
    return {
        "integration_types": [INSTALLED_IN_SERVER],
        "contexts": [IN_SERVERS] if hidden else [IN_SERVERS, IN_DMS],
        "default_member_permissions": managers if hidden else None,
    }


def _distinct(siblings: list[Definition]) -> list[Definition]:
    """Discord refuses all for one translated name that a sibling has, so that one stays English."""
    for locale in _READERS:
        taken = {each["name"] for each in siblings}
        for each in siblings:
            if (name := each["name_localizations"][locale]) in taken:
                each["name_localizations"][locale] = each["name"]
            taken.add(name)
    return siblings


def _command(command: Command) -> Definition:
    name, shown = command.name, command.word
    if name in groups.RENAMED:
        name, key = groups.RENAMED[name]
        shown = Sentence(key)
    made = _distinct(list(map(_option, options.of(command))))
    return _named(name, shown, phrasing.for_discord(command.summary)) | {"options": made}


def _named(name: str, shown: Sentence, description: Item) -> Definition:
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


def _option(option: options.Option) -> Definition:
    made = _named(option.name, Sentence(option.shown), Sentence(option.help))
    made |= {"required": option.required, "type": option.kind.value}
    if option.choices:
        return made | {"choices": list(map(_choice, option.choices))}
    return made | ({"autocomplete": True} if option.autocomplete else {})


def _choice(key: str) -> Definition:
    name = key if key.isdigit() else word(key)
    shown = _in_each(lambda reader: reader.write(name))
    return {"name": Reader().write(name), "name_localizations": shown, "value": key}


def chosen(data: Any) -> tuple[Command | None, list[Any]]:
    """The command, and the options as Discord gives them."""
    given = data.get("options", [])
    if not (given and given[0]["type"] == Kind.subcommand.value):
        return COMMANDS.get(data["name"]), given
    name = given[0]["name"]
    own = (real for real, (new, _) in groups.RENAMED.items() if (real, new) == (data["name"], name))
    return COMMANDS.get(next(own, name)), given[0].get("options", [])


def values_of(given: list[Any]) -> dict[str, str]:
    values = {
        option["name"]: " ".join(plain(str(option["value"])).split())
        for option in given
        if option["value"] is not False
    }
    return {name: value for name, value in values.items() if value}


def with_call(message: Message, data: Any, me: int) -> Message:
    command, given = chosen(data)
    if not command:
        return replace(message, calls=(Call(data["name"]),))
    values = values_of(given)
    # Just after an upgrade, a client may still send the options of the release before.
    if not values.keys() <= {each.name for each in options.of(command)}:
        return replace(message, problem=Sentence("discord-commands-changed"))
    if problem := options.clash(command, values, me):
        return replace(message, problem=problem)
    named = values.get(options.MATCH, "")
    if named and not match_number(named):
        return replace(message, problem=Sentence("discord-which-game", text=typed(named)))
    call = replace(options.call_of(command, values, me), game=match_number(named))
    return replace(message, calls=(call,))


def match_number(text: str) -> int:
    """The value of a suggestion, or its label, which Discord sends if the player edits on."""
    found = every_vocabulary().pattern(rf"({NUMBER.pattern})(?: ?:.*)?").fullmatch(text)
    return numbers.read(found[1]) if found else 0
