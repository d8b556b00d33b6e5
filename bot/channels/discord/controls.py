"""Buttons and menus. Each carries its own meaning in its id, so it outlives a restart."""

from typing import Any, NamedTuple

import discord
from discord import ui

from bot.channels.wording import Worded
from bot.commands import COMMANDS
from bot.notice import Call, Regarding

LONGEST_ID = 100
MOST_CHOICES = 25
MOST_MENUS = 4  # a message has five rows, and the buttons need one


class Control(NamedTuple):
    regarding: Regarding
    passing: bool  # its message gives way to the answer
    meaning: str  # from `encode`

    def __str__(self) -> str:
        return ":".join(map(str, (*self.regarding.numbers, int(self.passing), self.meaning)))

    @classmethod
    def read(cls, custom_id: str) -> "Control":
        *numbers, passing, meaning = custom_id.split(":", 4)
        return cls(Regarding.from_numbers(*map(int, numbers)), passing == "1", meaning)


def encode(call: Call) -> str:
    """`/command|first|second`. The arguments go by place, as an id has only 100 characters."""
    if call.text:
        return call.text
    values = [call.arguments.get(each.name, "") for each in COMMANDS[call.command].arguments]
    return "|".join([f"/{call.command}", *values]).rstrip("|")


def decode(meaning: str) -> Call | None:
    """None for a button that holds a line to be read as if typed, as those of release 0.1 do."""
    name, *values = meaning.split("|")
    if not (name.startswith("/") and (command := COMMANDS.get(name[1:]))):
        return None
    given = zip(command.arguments, values, strict=False)
    return Call(command.name, {each.name: value for each, value in given if value})


def pressed(interaction: discord.Interaction) -> Control | None:
    """The button that was pressed, or the choice that was made in a menu."""
    data: Any = interaction.data
    if interaction.type != discord.InteractionType.component:
        return None
    control = Control.read(data["custom_id"])
    return control._replace(meaning=data.get("values", [control.meaning])[0])


def regarding_of(message: discord.Message) -> Regarding | None:
    """What one of our own messages was about."""
    for row in message.components:
        for control in row.children if isinstance(row, discord.ActionRow) else ():
            if control.custom_id:
                return Control.read(control.custom_id).regarding
    return None


def view(worded: Worded) -> ui.View:
    notice, reader = worded.notice, worded.reader

    def custom_id(meaning: str) -> str:
        return str(Control(notice.regarding, notice.passing, meaning))

    # Under a board in play the list of moves would be one slip of a thumb from a move.
    choices = [each for each in worded.buttons if each.action.listed and notice.passing]
    buttons = [
        (label, each.call, each.confirms) for label, _, each in worded.buttons if not each.listed
    ]
    if notice.regarding.match and not notice.actions:  # a reply to it then says which board it saw
        buttons = [(reader.sentence("button-board"), Call("board"), False)]
    controls = ui.View(timeout=None)
    for row, start in enumerate(range(0, len(choices), MOST_CHOICES)[:MOST_MENUS]):
        page = choices[start : start + MOST_CHOICES]
        more = f" ({page[0].label} …)" if len(choices) > MOST_CHOICES else ""
        options = [
            discord.SelectOption(label=each.label[:LONGEST_ID], value=encode(each.action.call))
            for each in page
        ]
        placeholder = (reader.sentence("menu-choose") + more)[:LONGEST_ID]
        controls.add_item(
            ui.Select(
                custom_id=custom_id(f"menu {row}"),
                placeholder=placeholder,
                options=options,
                row=row,
            )
        )
    for index, (label, call, confirms) in enumerate(buttons):
        # Under a menu the way forward is to choose, so Undo or Skip must not draw the eye.
        leads = confirms if choices else not index
        style = discord.ButtonStyle.primary if leads else discord.ButtonStyle.secondary
        controls.add_item(ui.Button(label=label, custom_id=custom_id(encode(call)), style=style))
    controls.stop()  # so that discord.py does not keep it: the id is all that a press needs
    return controls
