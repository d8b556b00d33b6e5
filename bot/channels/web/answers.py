"""Showing on a page the notices that would otherwise be sent."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot import courses
from bot.channels.web import pages
from bot.channels.web.board_view import Address
from bot.channels.web.rendering import Visit, render
from bot.courses import lesson_notices, puzzle_notices
from bot.courses.puzzles import PuzzleTurn
from bot.facts import sentences_in
from bot.notice import Notice
from bot.referee.notices import match_notices
from bot.store.rows import Match
from bot.views import chance_graph, tables
from engine.sentence import Item, Sentence

_FOR_TYPISTS = (
    "course-commands",
    "course-practise",
    "puzzle-commands",
    "puzzle-more",
    "daily-puzzle-how",
)


class Answer(NamedTuple):
    url: str  # of the page that goes with it; empty to stay
    html: str


def answer(visit: Visit, notices: Sequence[Notice], changed: Iterable[int] = ()) -> Answer:
    """`changed` are matches. One in which the computer is thinking has had no notice yet."""
    matches = filter(None, map(visit.context.store.matches.get, changed))
    url, shown = next((f"/game/{it.id}" for it in matches if _is_own(visit, it)), ""), []
    for notice in notices:
        match, board = visit.context.store.matches.get(notice.regarding.match), notice.board
        if notice.regarding.request:
            how = Sentence("confirm-how")
            notice = replace(notice, paragraphs=tuple(it for it in notice.paragraphs if it != how))
        elif notice.regarding.lesson:
            url, notice = _in_course(notice)
        elif match and _is_own(visit, match):
            url, notice = _in_game(visit, match, notice)
        if notice.paragraphs or notice.quote or notice.tables:
            listings = [tables.lay_out(table, visit.reader) for table in notice.tables]
            listings += [notice.listing] if notice.listing and not board else []
            shown.append((notice, listings))
    return Answer(url, render(visit, "answers.html", notices=shown, plot=chance_graph.plot).strip())


def _is_own(visit: Visit, match: Match) -> bool:
    return bool(match.started and visit.person and visit.person.id in match.players)


def _in_course(notice: Notice) -> tuple[str, Notice]:
    """The exercise's own page has its teaching, its task and its buttons."""
    if not ((board := notice.board) and (asked := courses.exercise(board.game, notice.regarding))):
        return "/", notice
    url = Address(pages.exercise_path(asked), {}).with_query(draft=board.draft or "")
    if isinstance(asked, PuzzleTurn) and asked.is_over:
        standing: Sequence[Item] = [puzzle_notices.explanation(asked)]
    else:
        standing = lesson_notices.question(asked, (), "").paragraphs
    news = [
        it for it in notice.paragraphs if it not in standing and not _has_key(it, *_FOR_TYPISTS)
    ]
    return url, replace(notice, paragraphs=tuple(news), actions=())


def _in_game(visit: Visit, match: Match, notice: Notice) -> tuple[str, Notice]:
    """The game's own page has its state, its buttons and its last turn."""
    address, board = Address(f"/game/{match.id}", {}), notice.board
    if board and board.draft and board.position == match.current:  # a hint
        url = address.with_query(revision=match.revision, draft=board.draft)
        return url, replace(notice, actions=())
    if not (board and notice.facts):
        shown = (it for it in notice.paragraphs if not _has_key(it, "say-passed-on"))  # in the chat
        return address.path, replace(notice, paragraphs=tuple(shown))
    state = match_notices.with_board(visit.context, match, visit.person, (), private=True)
    news = [it for it in notice.paragraphs if it not in state.paragraphs and not _is_chosen(it)]
    return address.path, replace(notice, paragraphs=tuple(news), actions=())


def _has_key(item: Item, *keys: str) -> bool:
    return any(each.key in keys for each in sentences_in(item))


def _is_chosen(item: Item) -> bool:
    """Whether it tells of a turn that a player chose. One that was played for them is news."""
    return any(
        it.key == "turn-played" and it.facts["cause"] == "chosen" for it in sentences_in(item)
    )
