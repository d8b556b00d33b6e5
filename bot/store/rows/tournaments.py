"""Tournaments, their entries and pairings, and news of them that is still to be sent."""

from msgspec import field

from bot.message import Venue
from bot.notice import Notice
from bot.store.rows.matches import State, Terms
from bot.store.table import Row


class Tournament(Row, kw_only=True):
    name: str
    terms: Terms
    format: str = "round-robin"
    cycles: int = 1  # how often two players of a group, or of a board, meet
    rounds: int = 0  # of a Swiss; this and the next two are left to the format if 0
    groups: int = 0
    qualifiers: int = 0  # from each group
    teams: list[str] = field(default_factory=list)
    seeding: str = "by-lot"  # or seeded, which is by rating, or as-entered
    one_by_one: bool = False  # a round waits for the one before, even where it need not
    lowest_rating: int = 0
    highest_rating: int = 0  # 0 for no limit
    members_only: bool = False
    starts: float | None = None
    state: State = State.OFFERED  # void once it is cancelled
    seats: int  # with no start date, it begins by itself when they are taken
    organiser: int
    venue: Venue | None
    next_check: float | None = None  # when there may be something to pair, start or finish


class Entry(Row, kw_only=True):
    """A place in a tournament. A substitute takes it over, with its results."""

    tournament: int
    person: int
    seed: int = 0  # from 1, once the tournament has begun
    team: int = 0  # an index into the tournament's teams
    present: bool = False  # joined at the tournament's venue, and so can read it
    rests: bool = False  # sits the next round out
    withdrawn: bool = False
    annulled: bool = False  # withdrew so early that none of the games count
    no_show: bool = False  # was withdrawn for not playing
    replaced: bool = False  # no place, but only a note that the person gave theirs to a substitute


class Pairing(Row, kw_only=True):
    """A game or a bye in a tournament. Its result is that of its match."""

    tournament: int
    round: int
    slot: int = 0  # the group, the board, or the place in a bracket
    white: int  # an entry
    black: int  # 0 for a bye
    waiting: bool = False  # its match has yet to be started
    match: int = 0
    absent: list[int] = field(default_factory=list)  # those of its entries who did not play it
    no_show: bool = False  # the absence is worth only a draw's points to the opponent
    decided: float = 0  # when its match first ended
    timed_out: bool = False  # and it is not yet known whether that was a no-show

    @property
    def entries(self) -> tuple[int, int]:
        return self.white, self.black


class Bulletin(Row, kw_only=True):
    """A notice for many players, which goes into the outbox for a few of them at a time."""

    tournament: int
    notice: Notice
    readers: list[int]  # the people who have yet to get it
