"""The daily allowance of mail to people who have never answered, which makes spam useless.

Each kind of mail may use only a share, so junk cannot cost a command its answer, nor commands
an invitation. What does not fit is held, and goes when there is room.
"""

from bot.clock import DAY
from bot.config import Limits
from bot.referee.context import Context
from bot.referee.daily_limits import PERIOD
from bot.store import Store
from bot.store.rows import Account, LimitUse, OutboxItem, StrangerMail

LIMIT_KIND = "stranger"
JUNK_HELD_FOR = 3 * DAY

# Each cap is a share of the allowance, and the kinds that count towards it.
_CAPS = (
    (1.0, set(StrangerMail)),
    (0.9, set(StrangerMail) - {StrangerMail.INVITATION}),
    (0.5, {StrangerMail.FURTHER_ANSWER}),
    (0.1, {StrangerMail.JUNK_ANSWER}),
)


def used_today(store: Store, now: float) -> dict[int, int]:
    """By kind of mail. Mail to a stranger who has since answered does not count."""
    return store.limit_uses.counts_by_user(LIMIT_KIND, now - PERIOD)


def has_room(used: dict[int, int], limits: Limits, kind_of_mail: StrangerMail) -> bool:
    return all(
        sum(used.get(kind, 0) for kind in kinds) < share * limits.mails_to_strangers
        for share, kinds in _CAPS
        if kind_of_mail in kinds
    )


def mails_today(context: Context, stranger: Account) -> list[int]:
    """The kind of each mail that has gone to them today, or is held for them."""
    gone = context.store.limit_uses.aimed_at(stranger.id, LIMIT_KIND, context.now - PERIOD)
    waiting = context.store.outbox.to(stranger.id)
    return [use.by for use in gone] + [item.held for item in waiting if item.held]


def mails_left(context: Context, stranger: Account) -> int:
    return context.config.limits.mails_per_stranger - len(mails_today(context, stranger))


def send_or_hold(context: Context, item: OutboxItem, kind_of_mail: StrangerMail) -> bool:
    """Count an item in the outbox against the allowance. False if it has to be held."""
    store = context.store
    fits = has_room(used_today(store, context.now), context.config.limits, kind_of_mail)
    if fits:
        store.limit_uses.save(
            LimitUse(kind=LIMIT_KIND, by=kind_of_mail, to=item.recipient, at=context.now)
        )
    item.held, item.due = (None, context.now) if fits else (kind_of_mail, None)
    store.outbox.save(item)
    return fits


def release_held(context: Context) -> None:
    """Send as much of what is held as now fits, the oldest of the best kind first."""
    outbox = context.store.outbox
    outbox.delete_held_before(StrangerMail.JUNK_ANSWER, context.now - JUNK_HELD_FOR)
    for kind_of_mail in StrangerMail:
        while item := outbox.first_held(kind_of_mail):
            if not send_or_hold(context, item, kind_of_mail):
                break


def release_for(context: Context, member: Account) -> None:
    """A stranger has answered, so mail to them no longer counts or waits."""
    context.store.limit_uses.delete_aimed_at(member.id)
    for item in context.store.outbox.to(member.id):
        if item.held:
            item.held, item.due = None, context.now
            context.store.outbox.save(item)
