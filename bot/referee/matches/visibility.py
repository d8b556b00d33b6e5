"""Who may see a match. The rules are SQL, so that they serve for one match and for thousands."""

from bot.referee.context import Context
from bot.referee.people import members
from bot.store.rows import Match, Person

# Conditions on a row of `matches`, for which `values` fills in the names.
OPEN_HERE = (
    "(json_extract(terms, '$.public') is true "
    "or ifnull(json_extract(venue, '$.community') = :community, false))"
)
MAY_SEE = f"(:asker in (white, black) or :arbiter or {OPEN_HERE})"


def values(context: Context, asker: Person) -> dict[str, object]:
    return {
        "asker": asker.id,
        "arbiter": members.holds_office(context, asker, context.config.arbiters),
        "community": context.venue.community if context.venue else None,
    }


def is_open_here(context: Context, asker: Person, match: Match) -> bool:
    """Whether anyone may see the match in the place that the message came from."""
    return _holds(OPEN_HERE, context, asker, match)


def may_see(context: Context, asker: Person, match: Match) -> bool:
    return _holds(MAY_SEE, context, asker, match)


def _holds(rule: str, context: Context, asker: Person, match: Match) -> bool:
    query = f"select 1 from matches where id = :match and {rule}"
    found = context.store.db.execute(query, values(context, asker) | {"match": match.id})
    return bool(found.fetchone())
