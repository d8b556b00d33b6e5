"""What is stored. Times are seconds since the epoch; `person`, `match` and the like are ids."""

from enum import IntEnum, StrEnum
from functools import lru_cache
from typing import Any

from msgspec import Struct, field

import engine
from bot.delivery import Failure
from bot.message import Venue
from bot.notice import Call, Notice, Regarding
from bot.store.table import Row
from engine import Game, Position, Roll, Side
from engine.dice import Dice
from engine.sentence import Item, Sentence

# Handling one move asks for its match's position a dozen times.
_position = lru_cache(maxsize=16)(engine.position)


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
    away_until: float = 0
    leave_taken: dict[str, int] = field(default_factory=dict)  # days, by year
    blocked: list[int] = field(default_factory=list)
    course: str = ""
    lesson: int = 0
    former_names: list[str] = field(default_factory=list)  # so that `forget` can find them all
    merged_into: int = 0  # the person that this one was linked to, and now stands for

    @property
    def is_forgotten(self) -> bool:
        return not (self.main_account or self.level)


class Pause(StrEnum):
    NONE = ""
    STOPPED = "stopped"
    BOUNCED = "bounced"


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
    # By kind, how many messages have lately changed nothing, and when the last was counted.
    idle_messages: dict[str, tuple[int, float]] = field(default_factory=dict)
    room: str = ""  # the channel's own id for private talk with them, once it is known


class TimeControl(Struct, frozen=True):
    """A time control, in seconds. With a bank, `per_move` is added after each move."""

    per_move: float
    bank: float = 0


class Timer(Struct):
    left: list[float]  # by side, as of `since`
    used: list[float]
    since: float | None = None  # when the mover's clock starts; None until the board is delivered
    allowed: float = 0  # what the mover had at the start of this turn
    warnings: int = 0  # 1 after the reminder, 2 once time is up


class Terms(Struct, frozen=True, omit_defaults=True):
    """What a challenge proposes."""

    game: str
    time_control: TimeControl | None
    side: Side | None = None  # the challenger's; None to draw lots
    start: str = ""
    turns: tuple[str, ...] = ()  # of an unfinished game that is carried on
    public: bool = False


class State(StrEnum):
    OFFERED = "offered"
    RUNNING = "running"
    FINISHED = "finished"
    VOID = "void"  # declined, aborted or expired: no result


class Offer(StrEnum):
    """What one player can propose and the other agree to. Each is also the command that does so."""

    NONE = ""
    DRAW = "draw"
    TAKEBACK = "takeback"
    ABORT = "abort"


class Ending(StrEnum):
    """How a match ended. Catalogues select on the values."""

    NONE = ""
    RULES = "rules"  # the last position's `outcome` says which
    RESIGNED = "resigned"
    OUT_OF_TIME = "out-of-time"
    LEFT_CLUB = "left-club"
    WITHDREW = "withdrew"
    ABORTED = "aborted"
    ABORTED_BY_BOTH = "aborted-by-both"
    AGREED_DRAW = "agreed-draw"
    ABANDONED = "abandoned"
    ARBITER = "arbiter"


class Match(Row, kw_only=True):
    """A game between two people. (A `Game` is a set of rules.)"""

    terms: Terms
    rules: str
    state: State = State.OFFERED
    challenger: int
    white: int
    black: int
    current: str  # the position, kept so that no move has to replay the game
    number: int = 1  # of the turn to be played
    revision: int = 0  # rises with every change of position and never falls, even on a takeback
    secret: str
    salt: str = ""
    salted_from: int = 1
    rolled_from: int = 1  # the first turn that this secret rolls
    earlier_dice: list[tuple[str, str, int, int]] = field(default_factory=list)  # oldest first
    timer: Timer
    next_check: float | None = None  # when a reminder, a time-out or its expiry is due
    offer: Offer = Offer.NONE
    offered_by: Side | None = None
    conditional_moves: tuple[list[list[str]], list[list[str]]] = field(
        default_factory=lambda: ([], [])
    )
    venue: Venue | None = None
    tournament: int = 0
    round: int = 0
    rated: bool = True
    rating_order: int | None = None  # its place among the games that the ratings come from
    alias: str = ""  # what someone who was challenged by address is called until they accept
    waits_for: int | None = None  # a match whose position keeps the computer from moving in this
    restored: bool = False  # it came from a backup, and its mail is still being read again
    started: float | None = None
    changed: float
    ended: float | None = None
    winner: Side | None = None
    ending: Ending = Ending.NONE
    ended_by: Side | None = None  # who resigned, ran out of time, left or called it off

    @property
    def game(self) -> Game:
        return engine.find_game(self.terms.game, self.rules)

    @property
    def start(self) -> Position[Any]:
        return _position(self.terms.game, self.terms.start or None, self.rules)

    @property
    def position(self) -> Position[Any]:
        return _position(self.terms.game, self.current, self.rules)

    @property
    def players(self) -> tuple[int, int]:
        return self.white, self.black

    @property
    def dice(self) -> Dice:
        earlier = None
        for fields in self.earlier_dice:
            earlier = Dice(*fields, earlier)
        return Dice(self.secret, self.salt, self.salted_from, self.rolled_from, earlier)

    @property
    def secrets(self) -> list[str]:
        """Of the dice, the oldest first."""
        return [*(secret for secret, *_ in self.earlier_dice), self.secret]

    @property
    def roll(self) -> Roll:
        return self.dice.roll(self.number) if self.game.dice and self.state == State.RUNNING else ()

    @property
    def regarding(self) -> Regarding:
        return Regarding(self.id, self.revision)

    def side_of(self, person: Person) -> Side:
        return Side(self.players.index(person.id))


class PlayedTurn(Row, kw_only=True):
    match: int
    number: int
    revision: int  # of the board that it answered
    side: Side
    chosen: bool = False  # by its player, not played for them
    before: str
    text: str
    at: float


class Remark(Row, kw_only=True):
    """Something other than a turn that belongs in the record."""

    match: int
    after: int
    at: float
    sentence: Sentence


class Pending(Row, kw_only=True):
    """A request that waits for `yes`."""

    account: int
    calls: tuple[Call, ...] = ()
    text: str = ""  # as it was typed, where it has not been parsed into calls
    regarding: Regarding
    at: float


class Priority(IntEnum):
    """The order in which waiting notices are sent."""

    ANSWER = 0  # to something that the reader has just sent
    NEWS = 1
    BULK = 2  # one of many from one act, such as the start of a tournament


class StrangerMail(IntEnum):
    """Why we write to a stranger. The first kinds have the most of the daily allowance."""

    INVITATION = 1
    FIRST_ANSWER = 2  # of the day, to a command
    FURTHER_ANSWER = 3
    JUNK_ANSWER = 4  # to a message with no command in it


class OutboxItem(Row, kw_only=True):
    """A notice in the outbox or, for some days after, among those that were sent."""

    key: str  # stays the same on every attempt, so that a repeat can be told for one
    channel: str
    readers: dict[int, str]  # addresses by account: a last word outlives a forgotten account
    called: list[int]  # those of them who should be alerted
    recipient: int = 0  # the one reader's account, unless it goes to a venue
    venue: Venue | None = None
    reply_to: str = ""
    notice: Notice
    at: float
    due: float | None  # None while it is held, and once it is given up or has bounced
    attempts: int = 0
    error: str = ""
    failure: Failure = Failure.NONE  # of the last attempt
    priority: Priority = Priority.NEWS
    match: int = 0  # this and `has_files` repeat the notice, so that an index can hold them
    has_files: bool = False
    held: StrangerMail | None = None  # it waits for room in the allowance for strangers
    sent_at: float | None = None


class Thread(Row, kw_only=True):
    """Where a channel keeps the talk about a match together."""

    match: int
    account: int = 0  # 0 for a thread that both players share
    subject: str = ""  # as it was sent: a mail program begins a new thread if it changes
    language: str = "en"  # of the subject
    first: str  # a Message-ID, or a Discord channel's id


class LimitUse(Row, kw_only=True):
    """One use of something that is capped."""

    kind: str
    by: int
    to: int
    at: float


class Outage(Row, kw_only=True):
    """A span in which a channel was not read. It does not count on its users' clocks."""

    channel: str
    since: float
    until: float


class JobKind(StrEnum):
    MOVE = "move"
    HINT = "hint"
    REVIEW = "review"


class Job(Row, kw_only=True):
    """JobRunner that is done outside the transaction that asked for it."""

    kind: JobKind
    match: int
    revision: int
    account: int = 0
    reply_to: str = ""
    news: list[Item] = field(default_factory=list)  # to be told with the computer's move


class Seek(Row, kw_only=True):
    person: int
    terms: Terms
    venue: Venue | None
    at: float


class Rating(Row, kw_only=True):
    person: int
    game: str
    mean: float
    games: int = 0
    experience: float = 0  # the games, each counted by its weight
    opponents: list[int] = field(default_factory=list)  # the first few different ones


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
