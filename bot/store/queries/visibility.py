"""Who may see a match. The rule is SQL, so that it serves for one match and for thousands."""

from typing import NamedTuple

# Conditions on a row of `matches`. Their parameters are the fields of a `Viewer`.
PUBLIC = "json_extract(terms, '$.public') is true"
OPEN_HERE = f"({PUBLIC} or ifnull(json_extract(venue, '$.community') = :community, false))"
MAY_SEE = f"(:asker in (white, black) or :arbiter or {OPEN_HERE})"


class Viewer(NamedTuple):
    asker: int
    arbiter: bool
    community: str | None  # the server in which they ask
