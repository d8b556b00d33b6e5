"""What Discord offers while an option of a slash command is being typed."""

import re
from typing import Any

from discord.app_commands import Choice

from bot.channels.discord import options, slash
from bot.channels.discord.controls import LONGEST_ID, MOST_CHOICES
from bot.clock import DAY
from bot.commands import COMMANDS, autocomplete
from bot.commands.declaration import Topic
from bot.facts import duration, word
from bot.locales import LANGUAGES, vocabulary
from bot.referee.context import Context
from bot.referee.matches import clocks
from bot.store.rows import Person, TimeControl
from bot.views.reader import Reader

USUAL_DAYS = (1, 2, 3, 7, 14)
USUAL_BANKS = ((10, 1), (30, 1))


def suggest(
    context: Context, data: Any, person: Person | None, match: int, reader: Reader
) -> list[Choice[str]]:
    """`match` is that of the thread in which it is typed."""
    command, given = slash.chosen(data)
    values = slash.values_of(given)
    focus = next(option["name"] for option in given if option.get("focused"))
    typed = values.get(focus, "")
    if command and (command.name, focus) == ("digest", "time"):
        found = _hours(typed, reader)
    elif focus in (options.CLOCK, "time", "days"):
        found = _times(typed, reader, focus == options.CLOCK)
    elif focus in options.SUGGESTED:
        known = _known(context, focus, reader)
        found = [each for each in known if typed.casefold() in " ".join(each).casefold()]
    elif not (person and command):
        found = []
    elif focus == options.MATCH:
        found = autocomplete.games(context, person, command, typed, reader)
    else:
        named = slash.match_number(values.get(options.MATCH, "")) or match
        found = autocomplete.moves(context, person, named, typed)
    fitting = [(label, value) for label, value in found if len(value) <= LONGEST_ID]
    return [Choice(name=label[:LONGEST_ID], value=value) for label, value in fitting[:MOST_CHOICES]]


def _times(typed: str, reader: Reader, is_clock: bool) -> list[tuple[str, str]]:
    """Anything else that is typed gets no suggestion, so that Discord sends it as it is."""
    counted = re.fullmatch(r"[1-9][0-9]{0,2}", typed)
    days = [int(typed)] if counted else [] if typed else list(USUAL_DAYS)
    if not is_clock:
        return [(reader.write(duration(count * DAY)), f"{count} days") for count in days]
    found: dict[str, TimeControl | None] = {f"{it} days": TimeControl(it * DAY) for it in days}
    if not typed:
        found |= {
            f"{bank}+{gain}": TimeControl(gain * DAY, bank * DAY) for bank, gain in USUAL_BANKS
        }
        found["no clock"] = None
    return [(reader.write(clocks.describe(each)), value) for value, each in found.items()]


def _hours(typed: str, reader: Reader) -> list[tuple[str, str]]:
    hours = [(f"{hour}:00", f"{hour}:00") for hour in range(24)]
    found = [(reader.write(word("off")), "off"), *hours]
    return [each for each in found if each[0].startswith(typed.casefold())]


def _known(context: Context, argument: str, reader: Reader) -> list[tuple[str, str]]:
    if argument == "language":
        return [(vocabulary(code).shown("this-language"), code) for code in LANGUAGES]
    if argument == "about":
        topics = [(reader.write(word(each)), str(each)) for each in Topic]
        return topics + [(reader.write(each.word), each.name) for each in COMMANDS.values()]
    here = context.venue.community if context.venue else None
    return [
        (f"{each.id}. {each.name}", str(each.id))
        for each in reversed(context.store.tournaments.all())
        if not each.venue or each.venue.community == here
    ]
