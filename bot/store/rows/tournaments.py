"""Tournaments and their entries."""

from bot.message import Venue
from bot.store.rows.matches import State, Terms
from bot.store.table import Row


class Tournament(Row, kw_only=True):
    name: str
    terms: Terms
    cycles: int  # 1 for a single round robin, 2 for a double
    state: State = State.OFFERED
    seats: int  # it begins by itself when they are taken
    organiser: int
    venue: Venue | None


class Entry(Row, kw_only=True):
    tournament: int
    person: int
    present: bool = False  # joined at the tournament's venue, and so can read it
    withdrawn: bool = False
    annulled: bool = False  # withdrew so early that none of the games count
