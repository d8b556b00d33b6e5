"""What players say about a match."""

from bot.store.table import Row


class Statement(Row, kw_only=True):
    """A player's words to the opponent or to the arbiters. They are no part of the record."""

    match: int
    person: int
    at: float
    text: str
    is_report: bool = False
    is_open: bool = False  # a report on which no arbiter has acted
