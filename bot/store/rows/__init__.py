"""What is stored. Times are seconds since the epoch; `person`, `match` and the like are ids."""

from bot.store.rows.matches import (
    Ending,
    Job,
    JobKind,
    Match,
    Offer,
    Outage,
    PlayedTurn,
    Remark,
    Seek,
    State,
    Terms,
    Thread,
    TimeControl,
    Timer,
)
from bot.store.rows.officer_log import LoggedAct
from bot.store.rows.outbox import LimitUse, OutboxItem, Overview, Pending, Priority, StrangerMail
from bot.store.rows.people import Account, Pause, Person, Rating
from bot.store.rows.puzzles import DailyPuzzle
from bot.store.rows.statements import Statement
from bot.store.rows.tournaments import Bulletin, Entry, Pairing, Tournament
from bot.store.rows.web import SignInLink, WebSession

__all__ = [
    "Account",
    "Bulletin",
    "DailyPuzzle",
    "Ending",
    "Entry",
    "Job",
    "JobKind",
    "LimitUse",
    "LoggedAct",
    "Match",
    "Offer",
    "Outage",
    "OutboxItem",
    "Overview",
    "Pairing",
    "Pause",
    "Pending",
    "Person",
    "PlayedTurn",
    "Priority",
    "Rating",
    "Remark",
    "Seek",
    "SignInLink",
    "State",
    "Statement",
    "StrangerMail",
    "Terms",
    "Thread",
    "TimeControl",
    "Timer",
    "Tournament",
    "WebSession",
]
