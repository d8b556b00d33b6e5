"""One notice for many readers. It waits behind all other mail, and anyone can opt out."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from bot.notice import Notice
from bot.referee.context import Context
from bot.referee.notices import outbox
from bot.referee.people import roll
from bot.store.rows import Person, Priority
from engine.sentence import Sentence


def to_club(
    context: Context, notice: Notice, only: Callable[[Person], bool] = lambda _: True
) -> int:
    """Returns how many people it goes to."""
    return _send(context, notice, filter(only, roll.everyone(context)))


def to_tournament(context: Context, tournament: int, notice: Notice) -> int:
    """To its players who have not withdrawn. Returns how many it goes to."""
    store = context.store
    entries = store.entries.in_tournament(tournament)
    players = (store.people[entry.person] for entry in entries if not entry.withdrawn)
    return _send(context, notice, players)


def _send(context: Context, notice: Notice, people: Iterable[Person]) -> int:
    """The sender is left out: they get the answer to their command."""
    store, sent = context.store, 0
    sender = store.accounts.get(context.sender)
    notice = replace(notice, paragraphs=(*notice.paragraphs, Sentence("announcement-opt-out")))
    posted = context.posted
    for person in people:
        account = store.accounts.get(person.main_account)
        wanted = person.gets_announcements and not person.banned
        if not (wanted and account and account.member and not account.paused):
            continue
        if not (sender and sender.person == person.id):
            item = outbox.send(context, account, notice)
            item.priority = Priority.BULK
            store.outbox.save(item)
            sent += 1
    context.posted = posted  # so that the officer's own answer does not wait behind them
    return sent
