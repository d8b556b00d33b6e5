"""Slash commands, made from the declared commands and turned back into the text of one."""

from collections.abc import Iterator
from typing import Any

import discord
from discord import AppCommandOptionType as Kind
from discord.app_commands import Choice

from bot.channels.discord.controls import LONGEST_ID, MOST_CHOICES
from bot.commands import COMMANDS, autocomplete
from bot.commands.declaration import NUMBER, Argument, Command
from bot.desk import Desk
from bot.message import DISCORD, Contact

LONGEST_DESCRIPTION = 100
MATCH = "game"  # the option that names a game in play; where a command has it, it has no GAME
BY_NAME = "or_name"


def definitions() -> list[dict[str, Any]]:
    return [
        {
            "name": command.name,
            "description": command.summary.replace("`", "")[:LONGEST_DESCRIPTION],
            "options": sorted(_options(command), key=lambda option: not option["required"]),
        }
        for command in COMMANDS.values()
    ]


def _options(command: Command) -> Iterator[dict[str, Any]]:
    for argument in command.arguments:
        if argument.person:
            yield _option(argument.name, "Someone on Discord", kind=Kind.user)
            yield _option(BY_NAME, argument.help)
        elif argument is not NUMBER:
            option = _option(argument.name, argument.help, required=not argument.optional)
            yield option | _aid(argument)
    if command.states:
        yield _option(MATCH, NUMBER.help) | {"autocomplete": True}


def _option(
    name: str, help: str, required: bool = False, kind: Kind = Kind.string
) -> dict[str, Any]:
    return {"name": name, "description": help, "required": required, "type": kind.value}


def _aid(argument: Argument) -> dict[str, Any]:
    if argument.choices:
        return {"choices": [{"name": choice, "value": choice} for choice in argument.choices]}
    return {"autocomplete": argument.name == "move"}


def _values(data: Any) -> dict[str, str]:
    return {
        option["name"]: " ".join(str(option["value"]).split()) for option in data.get("options", [])
    }


def as_text(data: Any) -> tuple[str, dict[str, Contact]]:
    """What the player would have typed, and the people whom it mentions."""
    values, command = _values(data), COMMANDS.get(data["name"])
    if not command:
        return data["name"], {}
    words = [f"game {values[MATCH]}"] if command.states and MATCH in values else []
    words.append(command.name)
    for argument in command.arguments:
        value = values.get(argument.name, "")
        if argument.person:
            value = f"<@{value}>" if value else values.get(BY_NAME, "")
        if value:
            words += [argument.lead, value]
    users = data.get("resolved", {}).get("users", {})
    mentions = {
        f"<@{id}>": Contact(DISCORD, id, user.get("global_name") or user["username"])
        for id, user in users.items()
        if not user.get("bot")
    }
    return " ".join(filter(None, words)), mentions


def suggestions(desk: Desk, interaction: discord.Interaction, match: int) -> list[Choice[str]]:
    data: Any = interaction.data
    values, context = _values(data), desk.context()
    account = desk.store.account_at(DISCORD, str(interaction.user.id))
    if not account or data["name"] not in COMMANDS:
        return []
    person = desk.store.people[account.person]
    focus = next(option["name"] for option in data["options"] if option.get("focused"))
    if focus == MATCH:
        found = autocomplete.games(context, person, COMMANDS[data["name"]], values[focus])
    else:
        named = values.get(MATCH, "")
        number = int(named) if named.isdecimal() and len(named) < 10 else match
        found = autocomplete.moves(context, person, number, values[focus])
    fitting = [(label, value) for label, value in found if len(value) <= LONGEST_ID]
    return [Choice(name=label[:LONGEST_ID], value=value) for label, value in fitting[:MOST_CHOICES]]
