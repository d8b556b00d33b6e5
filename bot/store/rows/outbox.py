"""Notices that wait, requests that wait for a `yes`, and the counts behind daily limits."""

from enum import IntEnum

from msgspec import field

from bot.delivery import Failure
from bot.message import Venue
from bot.notice import Call, Notice, Regarding
from bot.store.table import Row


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
    at: float  # from when its reader is waiting for it: for a digest, its hour
    due: float | None  # None while it is held, and once it is given up or has bounced
    attempts: int = 0
    error: str = ""
    failure: Failure = Failure.NONE  # of the last attempt
    priority: Priority = Priority.NEWS
    match: int = 0  # this and `has_files` repeat the notice, so that an index can hold them
    has_files: bool = False
    held: StrangerMail | None = None  # it waits for room in the allowance for strangers
    sent_at: float | None = None
    bundle: str = ""  # while it is being sent, the key of the mail that it is in
    alone: bool = False  # it may be why a mail was refused, so it is bundled no more


class Overview(Row, kw_only=True):
    """The games that a mail about several showed, so that one reply can play in them all."""

    key: str = ""  # of that mail
    revisions: dict[int, int]  # by match
    offers: dict[int, int] = field(default_factory=dict)  # likewise, as in `Regarding.offer`
    at: float


class LimitUse(Row, kw_only=True):
    """One use of something that is capped."""

    kind: str
    by: int
    to: int
    at: float
