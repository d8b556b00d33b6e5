"""Whether people can be reached, and what follows for their games when that changes."""

from msgspec.structs import replace

from bot.clock import DAY, HOUR, MINUTE, backoff
from bot.delivery import Bounce, Failure
from bot.message import MAIL
from bot.referee import bulletins, challenges, clocks, people, post
from bot.referee.sitting import Sitting
from bot.store import keys
from bot.store.rows import Account, Outage, Parcel, Pause, State

SHORTEST_OUTAGE = 5 * MINUTE
SHORTEST_WAIT = MINUTE  # in the outbox, for a clock to be credited with it
GIVE_UP_AFTER = 5 * DAY
FEWEST_ATTEMPTS = 10
# An address that does not exist says so at once. A later report may be made up from a mail that
# was forwarded, so it only has the notice sent again, under a key that a forger has not seen.
DEAD_ADDRESS_REPORTED_WITHIN = HOUR
BLOCK_RETRY = 30 * MINUTE
FEWEST_BLOCKED = 3  # recipients, so that no one player's report can hold up all mail


def delivered(sitting: Sitting, number: int) -> None:
    """A notice has arrived. If it is the mover's present board, their clock starts."""
    store = sitting.store
    if not (parcel := store.outbox.get(number)):  # handed on in other parcels, or discarded
        return
    late = sitting.now - parcel.at > SHORTEST_WAIT
    if late:
        clocks.credit_wait(sitting, parcel)
    store.outbox.delete("id = ?", parcel.id)
    if parcel.recipient and not store.accounts.get(parcel.recipient):
        store.empty_log_after_commit()  # the last word to someone who is forgotten
    elif parcel.channel == MAIL:  # which may yet bounce
        store.sent.save(replace(parcel, id=0, sent_at=sitting.now))
    if pending := store.pending.get(parcel.notice.regarding.request):
        pending.at = sitting.now
        store.pending.save(pending)
    if not (match := store.matches.get(parcel.match)):
        return
    if late and match.state == State.OFFERED and parcel.notice.actions:  # the invitation
        match.wake = sitting.now + challenges.LIFE
        store.matches.save(match)
    if _is_board_of_mover(sitting, parcel):
        clocks.start(sitting, match)


def _is_board_of_mover(sitting: Sitting, parcel: Parcel) -> bool:
    match = sitting.store.matches.get(parcel.match)
    if not (match and match.state == State.RUNNING and clocks.shows_present_board(parcel, match)):
        return False
    return any(each.id in parcel.readers for each in people.accounts(sitting, sitting.mover(match)))


def failed(sitting: Sitting, number: int, failure: Failure, error: str) -> None:
    """A channel has refused a notice."""
    if parcel := sitting.store.outbox.get(number):
        _retry(sitting, parcel, failure, error, backoff(parcel.attempts + 1, HOUR))


def bounce_received(sitting: Sitting, bounce: Bounce) -> None:
    """A notice that came back was not delivered, so it waits in the outbox as if it never left."""
    store = sitting.store
    by_key = next(filter(None, (store.sent.first("key = ?", key) for key in bounce.keys)), None)
    # Whoever has read a mail knows its token, so that is never enough to cut its reader off.
    sent = by_key or (None if bounce.keys else _last_sent_with_token(sitting, bounce))
    if not sent:
        return
    failure = bounce.failure
    prompt = by_key and bounce.at - (sent.sent_at or 0) < DEAD_ADDRESS_REPORTED_WITHIN
    if failure == Failure.DEAD_ADDRESS and not prompt:
        failure = Failure.TRY_LATER
    if sent.due is None and failure != Failure.DEAD_ADDRESS:  # it has been sent again already
        return
    sent.due = None
    store.sent.save(sent)
    if paused := store.accounts[sent.recipient].paused:  # it answered a question of theirs
        if paused == Pause.BOUNCED and _is_board_of_mover(sitting, sent):
            clocks.hold(sitting, store.matches[sent.match], sent.at, None)
        return
    if failure != Failure.DEAD_ADDRESS and _is_superseded(sitting, sent):
        return
    parcel = replace(sent, id=0, key=post.new_key(sitting), due=sitting.now, sent_at=None)
    delay = BLOCK_RETRY if failure == Failure.OWN_ACCOUNT else HOUR * backoff(sent.attempts + 1, 24)
    _retry(sitting, store.outbox.save(parcel), failure, bounce.detail, delay)
    if failure == Failure.OWN_ACCOUNT:
        _hold_back_if_blocked(sitting, parcel.channel)


def _last_sent_with_token(sitting: Sitting, bounce: Bounce) -> Parcel | None:
    about_it = sitting.store.sent.where(
        "recipient = ? and match = ? order by id desc", bounce.account, bounce.regarding.match
    )
    numbers = bounce.regarding.numbers
    return next((each for each in about_it if each.notice.regarding.numbers == numbers), None)


def _is_superseded(sitting: Sitting, parcel: Parcel) -> bool:
    """Whether it shows a board that a later one, with the whole record, has replaced."""
    match, notice = sitting.store.matches.get(parcel.match), parcel.notice
    return bool(match and notice.board and 0 < (notice.regarding.edition or 0) < match.edition)


def _hold_back_if_blocked(sitting: Sitting, channel: str) -> None:
    """Put off all that waits, since each mail that is sent into a block may make it longer."""
    db = sitting.store.db
    (recipients,) = db.execute(
        "select count(distinct recipient) from outbox "
        "where channel = ? and due > ? and failure = ?",
        [channel, sitting.now, Failure.OWN_ACCOUNT],
    ).fetchone()
    if recipients >= FEWEST_BLOCKED:
        query = "update outbox set due = ?1 where channel = ?2 and due < ?3"
        db.execute(query, [sitting.now + BLOCK_RETRY, channel, sitting.now + MINUTE])


def _retry(sitting: Sitting, parcel: Parcel, failure: Failure, error: str, delay: float) -> None:
    """Have a parcel sent again after a while, or give it up."""
    store = sitting.store
    parcel.failure, parcel.error = failure, error
    parcel.attempts += failure != Failure.OWN_ACCOUNT
    # Only while others get through is the fault known to lie with this parcel.
    last_sent = store.setting(keys.sent(parcel.channel)) or 0
    hopeless = parcel.attempts > FEWEST_ATTEMPTS and last_sent > parcel.at + GIVE_UP_AFTER
    if failure == Failure.OWN_ACCOUNT or not (hopeless or failure == Failure.DEAD_ADDRESS):
        parcel.due = sitting.now + delay
        store.outbox.save(parcel)
        return
    clocks.credit_wait(sitting, parcel)
    parcel.due = None
    store.outbox.save(parcel)
    account = store.accounts.get(parcel.recipient)
    if parcel.recipient and not account:  # forgotten, so not even the failure is kept
        store.outbox.delete("id = ?", parcel.id)
        store.empty_log_after_commit()
    elif account and (failure == Failure.DEAD_ADDRESS or _is_board_of_mover(sitting, parcel)):
        pause(sitting, account, Pause.BOUNCED)


def discard_waiting(sitting: Sitting, account: Account) -> None:
    outbox, waiting = sitting.store.outbox, "recipient = ? and ifnull(due, held) is not null"
    for parcel in outbox.where(f"{waiting} and at < ?", account.id, sitting.now - SHORTEST_WAIT):
        clocks.credit_wait(sitting, parcel)
    outbox.delete(waiting, account.id)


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
            name = bulletins.name_of(match, person)
            challenges.drop(sitting, match, f"{name} {trouble}, so the challenge is off.")
            continue
        if sitting.mover(match) is person and why == Pause.STOPPED:
            clocks.start(sitting, match)
        elif sitting.mover(match) is person and not clocks.is_overdue(sitting, match):
            clocks.hold(sitting, match, sitting.now, None)
        clock = "runs on" if why == Pause.STOPPED else "waits until they write to me again"
        news = bulletins.note(sitting, match, f"{person.name} {trouble}. Their clock {clock}.")
        post.tell_players(sitting, match, news, sitting.opponent(match, person))


def resume(sitting: Sitting, account: Account) -> None:
    account.paused = Pause.NONE
    sitting.store.accounts.save(account)
    person = sitting.store.people[account.person]
    if sitting.store.accounts[person.home].paused:
        person.home = account.id
        sitting.store.people.save(person)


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
