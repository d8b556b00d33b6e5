"""Whether people can be reached, and what follows for their games when that changes."""

from bot.clock import MINUTE
from bot.referee import bulletins, challenges, clocks, people, post
from bot.referee.sitting import Sitting
from bot.store import keys
from bot.store.rows import Account, Outage, Parcel, Pause, State

SHORTEST_OUTAGE = 5 * MINUTE


def delivered(sitting: Sitting, parcel: Parcel) -> None:
    """A notice has arrived. If it is the mover's present board, their clock starts."""
    if not sitting.store.outbox.get(parcel.id):  # handed on in other parcels, or discarded
        return
    sitting.store.outbox.delete("id = ?", parcel.id)
    match = sitting.store.matches.get(parcel.notice.regarding.match)
    if match and parcel.notice.board and parcel.notice.regarding == match.regarding:
        mover = sitting.mover(match)
        if any(account.id in parcel.readers for account in people.accounts(sitting, mover)):
            clocks.start(sitting, match)


def discard_waiting(sitting: Sitting, account: Account) -> None:
    sitting.store.outbox.delete("recipient = ?", account.id)


def pause(sitting: Sitting, account: Account, why: Pause) -> None:
    """Write no more to an account. Its owner's opponents are told."""
    if account.paused in (why, Pause.STOPPED):
        return
    account.paused = why
    sitting.store.accounts.save(account)
    discard_waiting(sitting, account)
    person = sitting.store.people[account.person]
    sitting.store.seeks.delete("person = ?", person.id)
    if person.home != account.id:
        return
    if spare := [other for other in people.accounts(sitting, person) if not other.paused]:
        person.home = spare[0].id
        sitting.store.people.save(person)
        resend_boards(sitting, spare[0])
        return
    trouble = "has stopped all messages" if why == Pause.STOPPED else "cannot be reached"
    for match in sitting.matches_of(person, State.OFFERED, State.RUNNING):
        if post.is_at(sitting, person, match.venue):
            continue
        if match.state == State.OFFERED:
            challenges.drop(sitting, match, f"{person.name} {trouble}, so the challenge is off.")
            continue
        if sitting.mover(match) is person and why == Pause.STOPPED:
            clocks.start(sitting, match)
        elif sitting.mover(match) is person and not clocks.is_overdue(sitting, match):
            clocks.hold(sitting, match, sitting.now, None)
        clock = "runs on" if why == Pause.STOPPED else "waits until they write to me again"
        news = bulletins.note(sitting, match, f"{person.name} {trouble}. Their clock {clock}.")
        post.tell_players(sitting, match, news, sitting.opponent(match, person))


def bounced(sitting: Sitting, account_id: int) -> None:
    if account := sitting.store.accounts.get(account_id):
        pause(sitting, account, Pause.BOUNCED)


def resume(sitting: Sitting, account: Account) -> None:
    account.paused = Pause.NONE
    sitting.store.accounts.save(account)
    person = sitting.store.people[account.person]
    if sitting.store.accounts[person.home].paused:
        person.home = account.id
        sitting.store.people.save(person)
    resend_boards(sitting, account)


def resend_boards(sitting: Sitting, account: Account) -> None:
    person = sitting.store.people[account.person]
    for match in sitting.matches_of(person, State.RUNNING):
        waiting = sitting.mover(match) is person and match.id not in sitting.news
        if waiting and not post.is_at(sitting, person, match.venue):
            notice = bulletins.bulletin(sitting, match, person, ["This game is waiting for you."])
            post.tell(sitting, person, notice)


def heard(sitting: Sitting, channel: str, until: float) -> None:
    """A channel has handed over all that it had received by `until`."""
    sitting.store.set(keys.heard(channel), until)


def reconnected(sitting: Sitting, channel: str) -> None:
    """Leave a channel's outage out of its users' time, before anything sent during it is read."""
    last = sitting.store.setting(keys.heard(channel))
    if last and sitting.now - last > SHORTEST_OUTAGE:
        sitting.store.outages.delete("channel = ? and since = ?", channel, last)  # it goes on
        sitting.store.outages.save(Outage(channel=channel, since=last, until=sitting.now))
