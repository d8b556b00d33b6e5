"""Open pages: which notices they get in place of a mail, and telling them of changes."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bot.notice import Notice
from bot.referee.context import Context
from bot.referee.daily_limits import within_daily_limit
from bot.store.rows import Match, OutboxItem
from engine.sentence import Sentence

FILES_A_DAY = 30  # that one account's pages may have sent to it
_MOST_WAITING = 100  # changes, for a page that does not read them


class Change(NamedTuple):
    match: int
    notices: list[Notice]


class OpenPages:
    def __init__(self) -> None:
        self._pages: dict[int, list[asyncio.Queue[Change]]] = defaultdict(list)  # by person
        self._playing_here: set[int] = set()  # people whose last message came from a page

    def count(self, person: int) -> int:
        return len(self._pages.get(person, ()))

    @contextmanager
    def opened(self, person: int) -> Iterator[asyncio.Queue[Change]]:
        changes = asyncio.Queue[Change](_MOST_WAITING)
        self._pages[person].append(changes)
        try:
            yield changes
        finally:
            self._pages[person].remove(changes)
            if not self._pages[person]:
                del self._pages[person]

    def observe(self, context: Context) -> None:
        """End a transaction. The pages run only after it, so they see what it has committed."""
        if context.message and (sender := context.store.accounts.get(context.sender)):
            note = self._playing_here.add if context.message.on_page else self._playing_here.discard
            note(sender.person)
        touched = context.reported | {item.match for item in context.queued if item.match}
        for match in filter(None, map(context.store.matches.get, touched if self._pages else ())):
            for person in self._pages.keys() & match.players:
                change = Change(match.id, self._from_computer(context, match, person))
                for page in self._pages[person]:
                    if not page.full():
                        page.put_nowait(change)

    def _from_computer(self, context: Context, match: Match, person: int) -> list[Notice]:
        """Its moves, hints and reviews go to the page, for as long as their reader is there."""
        if context.message or person not in self._playing_here:
            return []
        items = [
            it
            for it in _queued_for(context, person)
            if it.match == match.id and not it.has_files
            if it.notice.graph or _has_computer(context, match)
        ]
        context.store.outbox.remove(*items)
        return [item.notice for item in items]


def take_answers(context: Context) -> list[Notice]:
    """What a page's command has brought its sender. Most of it is then sent no other way."""
    if not (account := context.store.accounts.get(context.sender)):
        return [item.notice for item in context.queued if context.sender == item.recipient]
    answers = []
    for item in _queued_for(context, account.person):
        notice = item.notice
        if item.recipient != account.id and (notice.regarding.request or not item.match):
            continue  # it is meant to reach that other address
        if notice.files or notice.link:
            may = within_daily_limit(context, "files for a page", account.id, FILES_A_DAY)
            told = Sentence("web-sent") if may else Sentence("web-sent-limit", most=FILES_A_DAY)
            answers.append(Notice(notice.subject, (told,)))
            if may:
                continue
        else:
            answers.append(notice)
            if _is_sent_too(context, item):
                continue
        context.store.outbox.remove(item)
    return answers


def _is_sent_too(context: Context, item: OutboxItem) -> bool:
    """Between people, a game's beginning, its end and each call to move stay in the mailbox."""
    match, on_turn = context.store.matches.get(item.match), item.notice.on_turn
    if not match or _has_computer(context, match) or item.notice.regarding.request:
        return False
    if max(match.started or 0, match.ended or 0) >= context.at:
        return True
    if on_turn:  # its delivery starts the clock
        return match.changed == context.now or match.timer.since is None
    return not match.started and match.changed == context.now


def _has_computer(context: Context, match: Match) -> bool:
    return any(player.level for player in context.players(match))


def _queued_for(context: Context, person: int) -> list[OutboxItem]:
    """What this transaction has left in the outbox for them alone."""
    store = context.store
    accounts = {account.id for account in store.accounts.of(person)}
    keys = {item.id: item.key for item in context.queued if item.recipient in accounts}
    items = filter(None, map(store.outbox.get, keys))
    return [item for item in items if item.key == keys[item.id]]
