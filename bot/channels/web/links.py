"""The link under a board. It is signed and not stored, and names only what its notice showed."""

import hmac
from base64 import b32decode, b32encode

import msgspec

from bot.notice import Board, Notice
from bot.referee.context import Context
from bot.store import keys
from bot.store.rows import Match, PlayedTurn
from engine import Roll, Side

_SIGNATURE = 12  # bytes


class Link(msgspec.Struct, frozen=True, array_like=True):
    account: int  # that it was sent to; 0 where several could read it
    language: str
    subject: int | str  # a match, or the game of a lesson or a puzzle
    place: int  # the match's revision, or the exercise as `Regarding.numbers` gives it
    turns: int = 0  # that had been played
    viewer: Side = Side.WHITE
    dice: Roll = ()
    ended: bool = False
    winner: Side | None = None


def address(context: Context, notice: Notice, account: int, language: str) -> str:
    """Empty where there is no web, no board, or a board that is not of the game's record."""
    board, about, web = notice.board, notice.regarding, context.config.web
    if not (web and board):
        return ""
    if about.lesson:
        link = Link(account, language, board.game, about.numbers[1])
    else:
        match, revision = context.store.matches.get(about.match), about.revision or 0
        turns = _turns_before(context, match, revision, board) if match else None
        if turns is None:
            return ""
        result = (True, board.result.winner) if board.result else (False, None)
        link = Link(
            account, language, about.match, revision, turns, board.viewer, board.dice, *result
        )
    claim = msgspec.msgpack.encode(link)
    return f"{web.origin}/b/{_spelt(claim + _signature(context, claim))}"


def read(context: Context, token: str) -> Link | None:
    """None unless it is genuine, and its reader has not been forgotten."""
    try:
        signed = b32decode(token + "=" * (-len(token) % 8), casefold=True)
    except ValueError:
        return None
    claim, signature = signed[:-_SIGNATURE], signed[-_SIGNATURE:]
    if not hmac.compare_digest(signature, _signature(context, claim)):
        return None
    link = msgspec.msgpack.decode(claim, type=Link)
    return link if not link.account or context.store.accounts.get(link.account) else None


def record(context: Context, match: Match, revision: int) -> list[PlayedTurn]:
    """The turns that had been played at that revision, and have not been taken back."""
    return [turn for turn in context.store.turns.of(match.id) if turn.revision < revision]


def _turns_before(context: Context, match: Match, revision: int, board: Board) -> int | None:
    if (match.revision, match.current) == (revision, board.position):
        return match.number - 1
    if not board.turn:
        return 0 if match.game.position(board.position) == match.start else None
    last = (board.before, board.turn)
    found = [it.number for it in record(context, match, revision) if (it.before, it.text) == last]
    return found[-1] if found else None


def _signature(context: Context, claim: bytes) -> bytes:
    key: str = context.store.setting(keys.WEB_LINK_KEY)
    return hmac.digest(key.encode(), claim, "sha256")[:_SIGNATURE]


def _spelt(signed: bytes) -> str:
    """In letters and digits alone, so that no mail program ends the link early."""
    return b32encode(signed).decode().rstrip("=").lower()
