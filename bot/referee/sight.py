"""Who may see a match. The rules are SQL, so that they serve for one match and for thousands."""

from bot.referee import people
from bot.referee.sitting import Sitting
from bot.store.rows import Match, Person

# Conditions on a row of `matches`, for which `values` fills in the names.
OPEN_HERE = (
    "(json_extract(terms, '$.public') is true "
    "or ifnull(json_extract(venue, '$.community') = :community, false))"
)
MAY_SEE = f"(:asker in (white, black) or :arbiter or {OPEN_HERE})"


def values(sitting: Sitting, asker: Person) -> dict[str, object]:
    return {
        "asker": asker.id,
        "arbiter": people.holds_office(sitting, asker, sitting.config.arbiters),
        "community": sitting.venue.community if sitting.venue else None,
    }


def is_open_here(sitting: Sitting, asker: Person, match: Match) -> bool:
    """Whether anyone may see the match in the place that the message came from."""
    return _holds(OPEN_HERE, sitting, asker, match)


def may_see(sitting: Sitting, asker: Person, match: Match) -> bool:
    return _holds(MAY_SEE, sitting, asker, match)


def _holds(rule: str, sitting: Sitting, asker: Person, match: Match) -> bool:
    query = f"select 1 from matches where id = :match and {rule}"
    found = sitting.store.db.execute(query, values(sitting, asker) | {"match": match.id})
    return bool(found.fetchone())
