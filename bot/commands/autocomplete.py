"""What to offer someone who is halfway through typing a command: labels, and their values."""

import re
from contextlib import suppress
from typing import Any

from bot import courses
from bot.commands.declaration import Audience, Command
from bot.notice import Regarding
from bot.referee.context import Context
from bot.referee.matches import visibility
from bot.referee.notices import match_notices
from bot.referee.people import names, roll
from bot.store.rows import Match, Person, State
from bot.views.reader import Reader
from engine import MoveError, Position, Roll

MOST_GAMES = 100
LONGEST_UNFINISHED = 10  # letters at the end of a text that may not yet make sense: `1K1(10^1`


def games(
    context: Context, person: Person, command: Command, typed: str, reader: Reader
) -> list[tuple[str, str]]:
    matches = context.matches_of(person, *command.states, most=MOST_GAMES)
    matches.sort(key=lambda match: match.ended is not None)
    if command.audience == Audience.ARBITERS:
        matches = []  # nobody rules on their own game
    if command.audience != Audience.PLAYERS and roll.is_officer(context, person):
        matches += _games_of_others(context, person, command, typed)
    found = [(reader.write(match_notices.subject(match)), str(match.id)) for match in matches]
    return [(label, value) for label, value in found if typed.lower() in label.lower()]


def _games_of_others(
    context: Context, officer: Person, command: Command, typed: str
) -> list[Match]:
    number = re.sub(r"\D", "", typed) or "none"
    return [
        match
        for match in context.store.oversight.search(number, names.name_key(typed), MOST_GAMES)
        if officer.id not in match.players and match.state in command.states
        if visibility.may_see(context, officer, match)
    ]


def moves(context: Context, person: Person, number: int, typed: str) -> list[tuple[str, str]]:
    """What has been typed, if it is a whole turn, and each way to take it one choice further."""
    if not (asked := _to_move(context, person, number)):
        return []
    position, dice = asked
    for cut in range(min(len(typed), LONGEST_UNFINISHED) + 1):
        with suppress(MoveError):
            draft = position.draft(typed[: len(typed) - cut], dice)
            texts = [draft.text] * draft.is_whole + [choice.text for choice in draft.choices]
            # A slip gets no suggestion: one tap could put another move in its place.
            return [
                (text, text) for text in texts if not cut or _bare(text).startswith(_bare(typed))
            ]
    return []


def _to_move(context: Context, person: Person, number: int) -> tuple[Position[Any], Roll] | None:
    if person.is_studying and not number:
        asked = courses.open_puzzle(person, Regarding()) or courses.open_lesson(person)
        return (asked.start, asked.dice) if asked else None
    waiting = [
        match
        for match in context.matches_of(person, State.RUNNING)
        if number in (0, match.id) and context.mover(match).id == person.id
    ]
    return (waiting[0].position, waiting[0].roll) if len(waiting) == 1 else None


def _bare(notation: str) -> str:
    """Without the signs, which can be typed in several ways."""
    return re.sub(r"[\Wx]", "", notation.lower())
