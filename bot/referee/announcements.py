"""One notice for many readers. It waits behind all other mail, and anyone can opt out."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from bot.facts import name, typed
from bot.notice import Notice
from bot.referee import officer_log
from bot.referee.context import Context, RefusalError
from bot.referee.notices import outbox
from bot.referee.people import roll
from bot.store.rows import Person, Priority
from engine.sentence import Sentence

LONGEST = 3000
LONGEST_LOGGED = 200


def announce(context: Context, officer: Person | None, text: str, event: int | None) -> int:
    """Send an officer's words to the club or to a tournament. Returns how many they go to."""
    if not 0 < len(text := text.strip()) <= LONGEST:
        raise RefusalError("text-too-long", letters=LONGEST)
    tournament = None if event is None else context.store.tournaments.get(event)
    if event is not None and not tournament:
        raise RefusalError("no-such-tournament", number=event)
    audience = tournament.name if tournament else context.config.club
    author = name(officer.id) if officer else context.config.club
    notice = Notice(
        Sentence("subject-announcement", audience=audience),
        (Sentence("announcement-heading", officer=author, text=typed(text, LONGEST)),),
    )
    sent = to_tournament(context, tournament.id, notice) if tournament else to_club(context, notice)
    excerpt = typed(text, LONGEST_LOGGED)
    act = Sentence("log-announced", audience=audience, count=sent, text=excerpt)
    officer_log.record(context, officer, act)
    return sent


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
