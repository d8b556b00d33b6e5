"""Buttons and menus. Each carries its own meaning in its id, so it outlives a restart."""

import re
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.channels.wording import Button, Worded
from bot.commands import COMMANDS
from bot.notice import Action, Call, Regarding
from engine.sentence import Sentence

LONGEST_ID = 100
LONGEST_LABEL = 80
MOST_CHOICES = 25
MOST_ROWS = IN_A_ROW = 5

# How a meaning begins that is Discord's own, and no command.
CARD, VIEW, USER_MENU = "!", "?", "@"
MORE = f"{VIEW}more"
PICTURE = re.compile(r"board-(\d+)-(\d+)\.png")


class Control(NamedTuple):
    regarding: Regarding
    passing: bool  # its message gives way to the answer
    meaning: str  # from `encode`

    def __str__(self) -> str:
        return ":".join(map(str, (*self.regarding.numbers, int(self.passing), self.meaning)))

    @classmethod
    def read(cls, custom_id: str) -> Control:
        *numbers, passing, meaning = custom_id.split(":", 4)
        return cls(Regarding.from_numbers(*map(int, numbers)), passing == "1", meaning)


def own(key: str, meaning: str, listed: bool = False) -> Action:
    """A control that opens a card, a form or another view of the board."""
    return Action(Sentence(key), Call("help", text=meaning), listed=listed)


def encode(call: Call) -> str:
    """`/command@game|first|second`. The arguments go by place, as an id has only 100 characters."""
    if call.text:
        return call.text
    values = [call.arguments.get(each.name, "") for each in COMMANDS[call.command].arguments]
    game = f"@{call.game}" if call.game else ""
    return "|".join([f"/{call.command}{game}", *values]).rstrip("|")


def decode(meaning: str) -> Call | None:
    """None for a button that holds a line to be read as if typed, as those of release 0.1 do."""
    found = re.fullmatch(r"/([\w-]+)(?:@(-?\d+))?(?:\|(.*))?", meaning, re.DOTALL)
    if not (found and (command := COMMANDS.get(found[1]))):
        return None
    values = (found[3] or "").split("|", len(command.arguments) - 1)
    given = zip(command.arguments, values, strict=False)
    arguments = {each.name: value for each, value in given if value}
    return Call(command.name, arguments, game=int(found[2] or 0))


def pressed(interaction: discord.Interaction) -> Control | None:
    """The button that was pressed, the choice that was made, or the form that was sent."""
    data: Any = interaction.data
    if "custom_id" not in data:
        return None
    control = Control.read(data["custom_id"])
    if interaction.type == discord.InteractionType.modal_submit:
        typed = data["components"][0]["component"]["value"]
        return control._replace(meaning=f"{control.meaning}|{' '.join(typed.split())}")
    if control.meaning.startswith(USER_MENU):
        return control._replace(meaning=f"{control.meaning[1:]}|<@{data['values'][0]}>")
    return control._replace(meaning=data.get("values", [control.meaning])[0])


def picture_name(regarding: Regarding) -> str:
    """An old board loses its buttons, so its picture's name has to say which one it is."""
    return f"board-{regarding.match}-{regarding.revision or 0}.png"


def regarding_of(message: discord.Message) -> Regarding | None:
    """What one of our own messages was about."""
    for row in message.components:
        for control in row.children if isinstance(row, discord.ActionRow) else ():
            if control.custom_id:
                return Control.read(control.custom_id).regarding
    for file in message.attachments:
        if (found := PICTURE.fullmatch(file.filename)) and int(found[1]):
            return Regarding(int(found[1]), int(found[2]))
    return None


def view(worded: Worded) -> ui.View:
    """Menus first, then the notice's own buttons, then those that show the board otherwise."""
    notice = worded.notice

    def custom_id(meaning: str) -> str:
        return str(Control(notice.regarding, notice.passing, meaning))

    by_meaning = {encode(each.action.call): each for each in worded.buttons}
    choices: dict[str, Button] = {}
    buttons: dict[str, Button] = {}
    views: dict[str, Button] = {}
    rows: list[list[ui.Item[Any]]] = []
    for meaning, each in by_meaning.items():
        if meaning.startswith(USER_MENU):
            rows.append([ui.UserSelect(custom_id=custom_id(meaning), placeholder=each.label)])
        elif each.action.listed:
            choices |= {meaning: each} if len(meaning) <= LONGEST_ID else {}
        elif len(custom_id(meaning)) <= LONGEST_ID:
            (views if meaning.startswith(VIEW) and meaning != MORE else buttons)[meaning] = each
    options = [_option(worded, meaning, each) for meaning, each in choices.items()]
    for number, page in enumerate(discord.utils.as_chunks(options, MOST_CHOICES)):
        more = f" ({page[0].label} …)" if len(options) > MOST_CHOICES else ""
        is_board = notice.board and notice.regarding.match and not notice.passing
        placeholder = worded.reader.sentence("button-make-move" if is_board else "menu-choose")
        menu: ui.Select[Any] = ui.Select(
            custom_id=custom_id(f"menu {number}"),
            placeholder=(placeholder + more)[:LONGEST_ID],
            options=page,
        )
        rows.append([menu])
    for group in (buttons, views):
        made: list[ui.Item[Any]] = []
        for meaning, each in group.items():
            # Under a menu the way forward is to choose, so Undo or Skip must not draw the eye.
            leads = each.action.confirms or not (made or rows or meaning.startswith(VIEW))
            style = discord.ButtonStyle.primary if leads else discord.ButtonStyle.secondary
            label = each.label[:LONGEST_LABEL]
            made.append(ui.Button(label=label, custom_id=custom_id(meaning), style=style))
        rows += discord.utils.as_chunks(made, IN_A_ROW)
    controls = ui.View(timeout=None)
    # Where there are too many menus, the last row stays: it holds Confirm or Undo.
    for number, row in enumerate(rows[: MOST_ROWS - 1] + rows[MOST_ROWS - 1 :][-1:]):
        for item in row:
            item.row = number
            controls.add_item(item)
    controls.stop()  # so that discord.py does not keep it: the id is all that a press needs
    return controls


def _option(worded: Worded, meaning: str, button: Button) -> discord.SelectOption:
    """Without dice a turn is one move, which its notation names best."""
    board, call = worded.notice.board, button.action.call
    move = call.arguments.get("move") if board and not board.dice else None
    label, description = move or button.label, button.label[:LONGEST_ID]
    return discord.SelectOption(
        label=label[:LONGEST_ID],
        value=meaning,
        description=None if label == button.label else description,
    )
