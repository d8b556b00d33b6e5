"""The club's roll: the people whom an officer has imported or enrolled."""

from bot.facts import typed
from bot.referee.context import Context, RefusalError
from bot.referee.people import members
from bot.store.rows import Person


def is_officer(context: Context, person: Person) -> bool:
    config = context.config
    return members.holds_office(context, person, (*config.organisers, *config.arbiters))


def is_member(context: Context, person: Person) -> bool:
    """Whether they are on the roll, as every officer is, and not banned."""
    return not person.banned and (person.on_roll or is_officer(context, person))


def may_play(context: Context, person: Person) -> bool:
    return is_member(context, person) if context.config.members_only else not person.banned


def require_opponents(context: Context, challenger: Person, invited: Person, alias: str) -> None:
    """`alias` is what the challenger knows the other as, if not by name. A ban stays private."""
    if not may_play(context, challenger):
        raise RefusalError("club-members-only", club=context.config.club)
    if not (invited.level or may_play(context, invited)):
        key = "challenge-not-member" if context.config.members_only else "challenge-unwelcome"
        raise RefusalError(key, player=typed(alias or invited.name))


def everyone(context: Context) -> list[Person]:
    """Who the club is: its members or, where it keeps no roll, all who have answered the bot."""
    people = context.store.people
    answered = [person for person in people.who_have_answered() if not person.banned]
    return [each for each in answered if is_member(context, each)] if people.on_roll() else answered


def listed(context: Context) -> list[Person]:
    """The club and those who are banned from it, by name."""
    people = [*everyone(context), *context.store.people.banned()]
    return sorted(people, key=lambda person: person.name.casefold())


def status(context: Context, person: Person) -> str:
    """`banned`, the `Pause` of someone who gets no mail, or nothing."""
    return "banned" if person.banned else context.store.accounts[person.main_account].paused
