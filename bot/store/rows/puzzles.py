"""Who gets a puzzle a day."""

from bot.message import Venue
from bot.store.table import Row


class DailyPuzzle(Row, kw_only=True):
    person: int | None = None
    venue: Venue | None = None  # in place of a person
    parent_room: str = ""  # where the venue is a thread, the channel that it is in
    game: str = ""
    due: float = 0
