"""People, their accounts and their ratings."""

from enum import StrEnum

from msgspec import field

from bot.store.table import Row


class Person(Row, kw_only=True):
    name: str
    name_key: str  # the same for all names that look alike; unique
    main_account: int = (
        0  # the account that notices go to; the computer and the forgotten have none
    )
    level: str = ""  # the computer's strength; empty for a human
    zone: str = "UTC"
    language: str | None = None  # empty for the club's; None until a newcomer's is known
    plays_forced: bool = False
    digest_at: int | None = None  # the minute of their day at which all their mail goes as one
    wants_receipts: bool = True
    passes_chat: bool = False  # a sentence beside a move goes to the opponent without `say`
    wants_text_boards: bool = False
    away_until: float = 0
    leave_from: float | None = None  # of leave that has not yet begun
    leave_until: float = 0
    leave_taken: dict[str, int] = field(default_factory=dict)  # days, by year
    blocked: list[int] = field(default_factory=list)
    course: str = ""
    lesson: int = 0
    puzzle: int = 0  # the one that is open
    puzzle_turns: int = 0  # of its line, that have been played
    last_puzzles: dict[str, int] = field(default_factory=dict)  # by game; the latest stands last
    former_names: list[str] = field(default_factory=list)  # so that `forget` can find them all
    merged_into: int = 0  # the person that this one was linked to, and now stands for
    on_roll: bool = False  # an officer has made them a member of the club
    banned: bool = False
    gets_announcements: bool = True
    starting_ratings: dict[str, float] = field(default_factory=dict)  # imported, by game
    former_addresses: list[str] = field(default_factory=list)

    @property
    def is_studying(self) -> bool:
        """Whether a move that names no game may be meant for a lesson or a puzzle."""
        return bool(self.course or self.puzzle)

    @property
    def is_forgotten(self) -> bool:
        return not (self.main_account or self.level)


class Pause(StrEnum):
    NONE = ""
    STOPPED = "stopped"
    BOUNCED = "bounced"
    REMOVED = "removed"  # taken off its owner's accounts


class Account(Row, kw_only=True):
    """One way to reach a person."""

    person: int
    channel: str
    address: str
    member: bool = False  # has shown that they want to hear from us; until then a stranger
    invited_to: int = 0  # the match that a stranger was last invited to
    paused: Pause = Pause.NONE
    communities: list[str] = field(default_factory=list)
    links_to: int = 0  # the account that this one has asked to be joined with
    former_owner: int = 0  # whom it was taken from; 0 again once it starts as a new player's
    # By kind, how many messages have lately changed nothing, and when the last was counted.
    idle_messages: dict[str, tuple[int, float]] = field(default_factory=dict)
    room: str = ""  # the channel's own id for private talk with them, once it is known


class Rating(Row, kw_only=True):
    person: int
    game: str
    mean: float
    games: int = 0
    experience: float = 0  # the games, each counted by its weight
    opponents: list[int] = field(default_factory=list)  # the first few different ones
