"""Putting notices in the outbox, and counting what may be done only so often in a day."""

from collections.abc import Sequence

from bot.clock import DAY
from bot.message import Venue
from bot.notice import Notice
from bot.referee.sitting import Sitting
from bot.store.rows import Account, Match, Parcel, Pause, Person, Priority, Tally

TALLY_LIFE = DAY
MOST_BEFORE_BULK = 12  # notices from one act; the rest wait behind everyone else's


def within_cap(sitting: Sitting, kind: str, by: int, cap: int, to: int = 0) -> bool:
    """Count one use of something that `by` may do `cap` times a day."""
    tallies = sitting.store.tallies
    if tallies.count('kind = ? and "by" = ? and at > ?', kind, by, sitting.now - TALLY_LIFE) >= cap:
        return False
    tallies.save(Tally(kind=kind, by=by, to=to, at=sitting.now))
    return True


def answer(sitting: Sitting, account: Account, notice: Notice, reply_to: str) -> Parcel:
    """Write back to where a message came from."""
    sitting.answered = True
    return _enqueue(sitting, account.channel, notice, [account], [], reply_to=reply_to)


def send(sitting: Sitting, account: Account, notice: Notice) -> Parcel:
    """Write in private."""
    message = sitting.message
    if message and account.id == sitting.sender and not message.venue:
        return answer(sitting, account, notice, message.reply_to)
    return _enqueue(sitting, account.channel, notice, [account], [])


def tell(sitting: Sitting, person: Person, notice: Notice) -> None:
    """Write to a member, where they have chosen to be reached."""
    account = sitting.store.accounts.get(person.home)
    if account and account.member and not account.paused:
        send(sitting, account, notice)


def is_at(sitting: Sitting, person: Person, venue: Venue | None) -> bool:
    """Whether a notice put up at the venue reaches this person."""
    account = sitting.store.accounts.get(person.home)
    present = venue and account and venue.community in account.communities
    return bool(present and account and account.paused != Pause.STOPPED)


def can_reach(sitting: Sitting, person: Person, venue: Venue | None) -> bool:
    account = sitting.store.accounts.get(person.home)
    return is_at(sitting, person, venue) or bool(account and not account.paused)


def put_up(
    sitting: Sitting,
    venue: Venue,
    notice: Notice,
    readers: Sequence[Person] = (),
    called: Sequence[Person] = (),
) -> None:
    """Post for all to see. Should the venue be gone, the `readers` get it privately."""
    present = [person for person in readers if is_at(sitting, person, venue)]
    accounts = [sitting.store.accounts[person.home] for person in present]
    alerted = [person.home for person in called if person in present]
    _enqueue(sitting, venue.channel, notice, accounts, alerted, venue=venue)


def hand_out(sitting: Sitting, parcel: Parcel) -> None:
    """A parcel's venue is gone or shut, so each of its readers gets it in private."""
    sitting.store.outbox.delete("id = ?", parcel.id)
    for account in filter(None, map(sitting.store.accounts.get, parcel.readers)):
        if not account.paused:
            send(sitting, account, parcel.notice)


def tell_players(sitting: Sitting, match: Match, notice: Notice, *players: Person) -> None:
    """Write to some of a match's players, in its thread where it has one."""
    present = [person for person in players if is_at(sitting, person, match.venue)]
    if match.venue and present:
        speaker = sitting.store.accounts.get(sitting.sender)
        called = [person for person in present if not speaker or speaker.person != person.id]
        put_up(sitting, match.venue, notice, present, called)
    for person in players:
        if person not in present:
            tell(sitting, person, notice)


def new_key(sitting: Sitting) -> str:
    return sitting.random.randbytes(10).hex()


def _enqueue(
    sitting: Sitting,
    channel: str,
    notice: Notice,
    readers: list[Account],
    called: list[int],
    venue: Venue | None = None,
    reply_to: str | None = None,
) -> Parcel:
    priority = Priority.NEWS if reply_to is None else Priority.ANSWER
    sitting.posted += 1
    parcel = Parcel(
        key=new_key(sitting),
        channel=channel,
        readers={account.id: account.address for account in readers},
        recipient=0 if venue else readers[0].id,
        called=called,
        venue=venue,
        reply_to=reply_to or "",
        notice=notice,
        at=sitting.now,
        due=sitting.now,
        priority=Priority.BULK if sitting.posted > MOST_BEFORE_BULK else priority,
        match=notice.regarding.match,
        has_files=bool(notice.files),
    )
    return sitting.store.outbox.save(parcel)
