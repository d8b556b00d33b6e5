"""Buttons and menus. Each carries its own meaning in its id, so it outlives a restart."""

from typing import Any, NamedTuple

import discord
from discord import ui

from bot.notice import CONFIRM, Action, Notice, Regarding

LONGEST_ID = 100
MOST_CHOICES = 25
MOST_MENUS = 4  # a message has five rows, and the buttons need one


class Control(NamedTuple):
    regarding: Regarding
    passing: bool  # its message gives way to the answer
    command: str

    def __str__(self) -> str:
        return ":".join(map(str, (*self.regarding.numbers, int(self.passing), self.command)))

    @classmethod
    def read(cls, custom_id: str) -> "Control":
        *numbers, passing, command = custom_id.split(":", 4)
        return cls(Regarding.from_numbers(*map(int, numbers)), passing == "1", command)


def pressed(interaction: discord.Interaction) -> Control | None:
    """The button that was pressed, or the choice that was made in a menu."""
    data: Any = interaction.data
    if interaction.type != discord.InteractionType.component:
        return None
    control = Control.read(data["custom_id"])
    return control._replace(command=data.get("values", [control.command])[0])


def regarding_of(message: discord.Message) -> Regarding | None:
    """What one of our own messages was about."""
    for row in message.components:
        for control in row.children if isinstance(row, discord.ActionRow) else ():
            if control.custom_id:
                return Control.read(control.custom_id).regarding
    return None


def view(notice: Notice) -> ui.View:
    def custom_id(command: str) -> str:
        return str(Control(notice.regarding, notice.passing, command))

    # Under a board in play the list of moves would be one slip of a thumb from a move.
    choices = [action for action in notice.actions if action.listed and notice.passing]
    buttons = [action for action in notice.actions if not action.listed]
    if notice.regarding.match and not notice.actions:  # a reply to it then says which board it saw
        buttons = [Action("Show the board", "board")]
    controls = ui.View(timeout=None)
    for row, start in enumerate(range(0, len(choices), MOST_CHOICES)[:MOST_MENUS]):
        page = choices[start : start + MOST_CHOICES]
        more = f" ({page[0].label} …)" if len(choices) > MOST_CHOICES else ""
        options = [
            discord.SelectOption(label=each.label[:LONGEST_ID], value=each.command) for each in page
        ]
        controls.add_item(
            ui.Select(
                custom_id=custom_id(f"menu {row}"),
                placeholder=f"Choose{more}",
                options=options,
                row=row,
            )
        )
    for index, action in enumerate(buttons):
        # Under a menu the way forward is to choose, so Undo or Skip must not draw the eye.
        leads = action.label == CONFIRM if choices else not index
        style = discord.ButtonStyle.primary if leads else discord.ButtonStyle.secondary
        controls.add_item(
            ui.Button(label=action.label, custom_id=custom_id(action.command), style=style)
        )
    controls.stop()  # so that discord.py does not keep it: the id is all that a press needs
    return controls
