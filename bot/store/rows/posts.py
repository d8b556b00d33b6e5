"""The bot's own messages on Discord that have to change when the facts do."""

from enum import StrEnum

from bot.store.table import Row


class PostKind(StrEnum):
    BOARD = "board"
    CHALLENGE = "challenge"
    THREAD = "thread"  # no message, but a thread that is to be renamed or archived
    SEEK = "seek"
    POSTER = "poster"
    INDEX = "index"


class Post(Row, kw_only=True):
    kind: PostKind
    subject: int  # a match; a seek; or, for a poster or an index, a tournament
    room: int
    message: int = 0
    language: str = ""
    watched: bool = True  # it may have to change
    stamp: str = ""  # stands for what it shows: a tournament's state, or a match's revision
    last_match: int = 0  # the newest game whose players an index has alerted
