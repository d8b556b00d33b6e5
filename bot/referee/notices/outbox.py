"""Putting notices in the outbox."""

from collections.abc import Sequence
from math import inf

from bot.message import Venue
from bot.notice import Notice
from bot.referee.context import Context
from bot.referee.notices import digests
from bot.store.rows import Account, Match, OutboxItem, Pause, Person, Priority

MOST_BEFORE_BULK = 12  # notices from one act; the rest wait behind everyone else's


def answer(context: Context, account: Account, notice: Notice, reply_to: str) -> OutboxItem:
    """Write back to where a message came from."""
    context.answered = True
    return _enqueue(context, account.channel, notice, [account], [], reply_to=reply_to)


def send(context: Context, account: Account, notice: Notice) -> OutboxItem:
    """Write in private."""
    message = context.message
    if message and account.id == context.sender and not message.venue:
        return answer(context, account, notice, message.reply_to)
    return _enqueue(context, account.channel, notice, [account], [])


def tell(context: Context, person: Person, notice: Notice, by: float = inf) -> None:
    """Write to a member, where they have chosen to be reached.

    It waits for their digest, unless that comes later than `by`.
    """
    account = context.store.accounts.get(person.main_account)
    if not (account and account.member and not account.paused):
        return
    item, digest = send(context, account, notice), digests.next_digest(person, account, context.now)
    if digest and digest <= by and item.priority != Priority.ANSWER:
        item.at = item.due = digest
        context.store.outbox.save(item)


def is_at(context: Context, person: Person, venue: Venue | None) -> bool:
    """Whether a notice put up at the venue reaches this person."""
    account = context.store.accounts.get(person.main_account)
    present = venue and account and venue.community in account.communities
    return bool(present and account and account.paused != Pause.STOPPED)


def can_reach(context: Context, person: Person, venue: Venue | None) -> bool:
    account = context.store.accounts.get(person.main_account)
    return is_at(context, person, venue) or bool(account and not account.paused)


def post_at_venue(
    context: Context,
    venue: Venue,
    notice: Notice,
    readers: Sequence[Person] = (),
    called: Sequence[Person] = (),
) -> None:
    """Post for all to see. Should the venue be gone, the `readers` get it privately."""
    present = [person for person in readers if is_at(context, person, venue)]
    accounts = [context.store.accounts[person.main_account] for person in present]
    alerted = [person.main_account for person in called if person in present]
    _enqueue(context, venue.channel, notice, accounts, alerted, venue=venue)


def send_to_each_reader(context: Context, item: OutboxItem) -> None:
    """An item's venue is gone or shut, so each of its readers gets it in private."""
    context.store.outbox.remove(item)
    for account in filter(None, map(context.store.accounts.get, item.readers)):
        if not account.paused:
            send(context, account, item.notice)


def tell_players(
    context: Context, match: Match, notice: Notice, *players: Person, by: float = inf
) -> None:
    """Write to some of a match's players, in its thread where it has one."""
    present = [person for person in players if is_at(context, person, match.venue)]
    if match.venue and present:
        speaker = context.store.accounts.get(context.sender)
        called = [person for person in present if not speaker or speaker.person != person.id]
        post_at_venue(context, match.venue, notice, present, called)
    for person in players:
        if person not in present:
            tell(context, person, notice, by)


def new_key(context: Context) -> str:
    return context.random.randbytes(10).hex()


def send_rest_as_bulk(context: Context) -> None:
    """This transaction's further notices, answers aside, wait behind everyone else's."""
    context.posted = MOST_BEFORE_BULK


def _enqueue(
    context: Context,
    channel: str,
    notice: Notice,
    readers: list[Account],
    called: list[int],
    venue: Venue | None = None,
    reply_to: str | None = None,
) -> OutboxItem:
    context.posted += 1
    priority = Priority.BULK if context.posted > MOST_BEFORE_BULK else Priority.NEWS
    item = OutboxItem(
        key=new_key(context),
        channel=channel,
        readers={account.id: account.address for account in readers},
        recipient=0 if venue else readers[0].id,
        called=called,
        venue=venue,
        reply_to=reply_to or "",
        notice=notice,
        at=context.now,
        due=context.now,
        priority=priority if reply_to is None else Priority.ANSWER,
        match=notice.regarding.match,
        has_files=bool(notice.files),
    )
    context.queued.append(item)
    return context.store.outbox.save(item)
