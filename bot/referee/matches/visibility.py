"""Whether someone may see a match. The rule itself is in `store.queries.visibility`."""

from bot.referee.context import Context
from bot.referee.people import members
from bot.store.queries.visibility import Viewer
from bot.store.rows import Match, Person


def viewer(context: Context, asker: Person) -> Viewer:
    arbiter = members.holds_office(context, asker, context.config.arbiters)
    return Viewer(asker.id, arbiter, context.venue.community if context.venue else None)


def is_open_here(context: Context, asker: Person, match: Match) -> bool:
    """Whether anyone may see the match in the place that the message came from."""
    return context.store.matches.is_open_to_all(match.id, viewer(context, asker))


def may_see(context: Context, asker: Person, match: Match) -> bool:
    return context.store.matches.is_visible(match.id, viewer(context, asker))
