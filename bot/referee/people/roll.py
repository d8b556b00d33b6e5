"""The club's roll: the people whom an officer has imported or enrolled."""

from bot.referee.context import Context
from bot.referee.people import members
from bot.store.rows import Person


def is_officer(context: Context, person: Person) -> bool:
    config = context.config
    return members.holds_office(context, person, (*config.organisers, *config.arbiters))


def is_member(context: Context, person: Person) -> bool:
    """Whether they are on the roll, as every officer is, and not banned."""
    return not person.banned and (person.on_roll or is_officer(context, person))


def everyone(context: Context) -> list[Person]:
    """Who the club is: its members or, where it keeps no roll, all who have answered the bot."""
    people = context.store.people
    answered = [person for person in people.who_have_answered() if not person.banned]
    return [each for each in answered if is_member(context, each)] if people.on_roll() else answered
