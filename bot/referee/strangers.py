"""The daily allowance of mail to people who have never answered, which makes spam useless.

Each kind of approach may use only a share, so junk cannot cost a command its answer, nor commands
an invitation. What does not fit is held, and goes when there is room.
"""

from bot.clock import DAY
from bot.config import Limits
from bot.referee.post import TALLY_LIFE
from bot.referee.sitting import Sitting
from bot.store import Store
from bot.store.rows import Account, Approach, Parcel, Tally

TALLY = "stranger"
JUNK_HELD_FOR = 3 * DAY

# Each cap is a share of the allowance, and the kinds that count towards it.
_CAPS = (
    (1.0, set(Approach)),
    (0.9, set(Approach) - {Approach.INVITATION}),
    (0.5, {Approach.FURTHER_ANSWER}),
    (0.1, {Approach.JUNK_ANSWER}),
)


def used_today(store: Store, now: float) -> dict[int, int]:
    """By kind of approach. Mail to a stranger who has since answered does not count."""
    query = 'select "by", count(*) from tallies where kind = ? and at > ? group by 1'
    return dict(store.db.execute(query, [TALLY, now - TALLY_LIFE]).fetchall())


def has_room(used: dict[int, int], limits: Limits, approach: Approach) -> bool:
    return all(
        sum(used.get(kind, 0) for kind in kinds) < share * limits.mails_to_strangers
        for share, kinds in _CAPS
        if approach in kinds
    )


def approaches_today(sitting: Sitting, stranger: Account) -> list[int]:
    """The kind of each mail that has gone to them today, or is held for them."""
    store, since = sitting.store, sitting.now - TALLY_LIFE
    gone = store.tallies.where('"to" = ? and kind = ? and at > ?', stranger.id, TALLY, since)
    held = store.outbox.where("recipient = ? and held is not null", stranger.id)
    return [tally.by for tally in gone] + [parcel.held for parcel in held if parcel.held]


def mails_left(sitting: Sitting, stranger: Account) -> int:
    return sitting.config.limits.mails_per_stranger - len(approaches_today(sitting, stranger))


def send_or_hold(sitting: Sitting, parcel: Parcel, approach: Approach) -> bool:
    """Count a parcel in the outbox against the allowance. False if it has to be held."""
    store = sitting.store
    fits = has_room(used_today(store, sitting.now), sitting.config.limits, approach)
    if fits:
        store.tallies.save(Tally(kind=TALLY, by=approach, to=parcel.recipient, at=sitting.now))
    parcel.held, parcel.due = (None, sitting.now) if fits else (approach, None)
    store.outbox.save(parcel)
    return fits


def release_held(sitting: Sitting) -> None:
    """Send as much of what is held as now fits, the oldest of the best kind first."""
    outbox = sitting.store.outbox
    outbox.delete("held = ? and at < ?", Approach.JUNK_ANSWER, sitting.now - JUNK_HELD_FOR)
    for approach in Approach:
        while parcel := outbox.first("held = ? order by id", approach):
            if not send_or_hold(sitting, parcel, approach):
                break


def release_for(sitting: Sitting, member: Account) -> None:
    """A stranger has answered, so mail to them no longer counts or waits."""
    sitting.store.tallies.delete('"to" = ?', member.id)
    for parcel in sitting.store.outbox.where("recipient = ? and held is not null", member.id):
        parcel.held, parcel.due = None, sitting.now
        sitting.store.outbox.save(parcel)
