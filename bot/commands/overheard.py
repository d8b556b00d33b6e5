"""Telling what is meant for the bot from talk, in a place where people also talk to each other."""

from bot.commands.declaration import Audience, Effect, Role
from bot.commands.parsing import parser, suggestions
from bot.commands.parsing.syntax import Syntax
from bot.locales import vocabulary
from bot.message import Message
from bot.referee.context import Context, RefusalError
from bot.referee.people import languages
from bot.store.rows import Match, Person, State
from engine import registry


def is_meant(context: Context, message: Message, by_name: bool) -> bool:
    """For a reply to the bot or, with `by_name`, a message that mentions it."""
    match, person = context.store.matches.get(message.regarding.match), _sender(context, message)
    plays = bool(match and person and person.id in match.players)
    if message.regarding.request or (by_name and (plays or not match)):
        return True
    if match and person and _is_asked(match, person, message):
        return True
    codes = [languages.of_person(context, person)] if person else []
    codes += [languages.of_venue(context, message.venue)] if message.venue else []
    games = [match.game] if match else list(registry.games())
    try:
        found = parser.parse(message.text, Syntax(games, vocabulary(*codes)))
    except RefusalError:
        return plays
    if match and not plays and not by_name:
        return any(
            each.effect == Effect.QUESTION and each.audience == Audience.WATCHERS
            for each in found.commands
        )
    if any(each.role != Role.CONFIRMATION for each in found.commands):
        return True
    # A move that was written amiss must not pass for talk, or its player would lose on time.
    return is_awaited(context, message) and bool(
        found.mentioned_moves or suggestions.almost_a_move(found)
    )


def is_bare_move(context: Context, message: Message) -> bool:
    """Whether it is nothing but notation, from a player of the thread's game."""
    match, person = context.store.matches.get(message.regarding.match), _sender(context, message)
    if not (match and person and person.id in match.players):
        return False
    return match.game.is_notation(message.text.strip("`"))


def is_awaited(context: Context, message: Message) -> bool:
    """Whether its sender is to move in the game that it is about."""
    match = context.store.matches.get(message.regarding.match)
    person = _sender(context, message)
    return bool(
        match and person and match.state == State.RUNNING and context.mover(match).id == person.id
    )


def _is_asked(match: Match, person: Person, message: Message) -> bool:
    """Whether it replies to a challenge or an offer that waits for its sender's answer."""
    is_question = match.state == State.OFFERED or bool(message.regarding.offer)
    return is_question and person.id in match.players and match.awaits_answer(person)


def _sender(context: Context, message: Message) -> Person | None:
    account = context.store.accounts.at(message.sender.channel, message.sender.address)
    return context.store.people[account.person] if account else None
