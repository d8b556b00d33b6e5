"""Matches, and the rows that belong to one."""

from enum import StrEnum
from functools import lru_cache
from typing import Any

from msgspec import Struct, field

import engine
from bot.message import Venue
from bot.notice import Regarding
from bot.store.rows.people import Person
from bot.store.table import Row
from engine import Game, Position, Roll, Side
from engine.dice import Dice
from engine.sentence import Item, Sentence

# Handling one move asks for its match's position a dozen times.
_position = lru_cache(maxsize=16)(engine.position)


class TimeControl(Struct, frozen=True):
    """A time control, in seconds. With a bank, `per_move` is added after each move."""

    per_move: float
    bank: float = 0
    moves: int = 0  # after each so many, the bank is added again


class Timer(Struct):
    left: list[float]  # by side, as of `since`
    used: list[float]
    since: float | None = None  # when the mover's clock starts; None until the board is delivered
    allowed: float = 0  # what the mover had at the start of this turn
    warnings: int = 0  # 1 after the reminder, 2 once time is up
    periods: list[int] = field(default_factory=lambda: [0, 0])  # by side, the banks added
    nudged: bool = False  # in this turn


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

    @property
    def number(self) -> int:
        """For `Regarding.offer`."""
        return list(Offer).index(self)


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
    CANCELLED = "cancelled"  # with its tournament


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
    greeting: str = ""  # the challenger's note in the invitation
    notes: list[str] = field(default_factory=lambda: ["", ""])  # by side; private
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

    def awaits_answer(self, player: Person) -> bool:
        """Whether a challenge or an offer stands, which it is for this player to answer."""
        if self.state == State.OFFERED:
            return self.challenger != player.id
        return self.offered_by == self.side_of(player).other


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


class Thread(Row, kw_only=True):
    """Where a channel keeps the talk about a match together."""

    match: int
    account: int = 0  # 0 for a thread that both players share
    subject: str = ""  # as it was sent: a mail program begins a new thread if it changes
    language: str = "en"  # of the subject
    first: str  # a Message-ID, or a Discord channel's id


class Outage(Row, kw_only=True):
    """A span in which a channel was not read. It does not count on its users' clocks."""

    channel: str
    since: float
    until: float


class JobKind(StrEnum):
    MOVE = "move"
    HINT = "hint"
    REVIEW = "review"
    ANNOTATE = "annotate"  # a review, written into the record


class Job(Row, kw_only=True):
    """Work that is done outside the transaction that asked for it."""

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
