"""Whether people can be reached, and what follows for their games when that changes."""

from msgspec.structs import replace

from bot.clock import DAY, HOUR, MINUTE, backoff
from bot.delivery import Bounce, Failure
from bot.facts import name, name_in
from bot.message import MAIL
from bot.referee.context import Context
from bot.referee.matches import challenges, clocks, seeking, timeouts
from bot.referee.notices import match_notices, outbox
from bot.referee.people import members
from bot.store import keys
from bot.store.rows import Account, Outage, OutboxItem, Pause, State
from engine.sentence import Sentence

SHORTEST_OUTAGE = 5 * MINUTE
SHORTEST_WAIT = MINUTE  # in the outbox, for a clock to be credited with it
GIVE_UP_AFTER = 5 * DAY
FEWEST_ATTEMPTS = 10
BUNDLED_ATTEMPTS = 5  # after which one notice that is refused must not hold up the others
# An address that does not exist says so at once. A later report may be made up from a mail that
# was forwarded, so it only has the notice sent again, under a key that a forger has not seen.
DEAD_ADDRESS_REPORTED_WITHIN = HOUR
BLOCK_RETRY = 30 * MINUTE
FEWEST_BLOCKED = 3  # recipients, so that no one player's report can hold up all mail


def delivered(context: Context, number: int) -> None:
    """A notice has arrived. If it is the mover's present board, their clock starts."""
    store = context.store
    if not (item := store.outbox.get(number)):  # handed on in other items, or discarded
        return
    late = context.now - item.at > SHORTEST_WAIT
    if late:
        clocks.credit_wait(context, item)
    store.outbox.remove(item)
    if item.recipient and not store.accounts.get(item.recipient):
        store.empty_log_after_commit()  # the last word to someone who is forgotten
    elif item.channel == MAIL:  # which may yet bounce
        store.sent.save(replace(item, id=0, key=item.bundle or item.key, sent_at=context.now))
    if pending := store.pending.get(item.notice.regarding.request):
        pending.at = context.now
        store.pending.save(pending)
    if not (match := store.matches.get(item.match)):
        return
    if late and match.state == State.OFFERED and item.notice.actions:  # the invitation
        match.next_check = context.now + challenges.LIFE
        store.matches.save(match)
    if _is_board_of_mover(context, item):
        clocks.start(context, match)


def _is_board_of_mover(context: Context, item: OutboxItem) -> bool:
    match = context.store.matches.get(item.match)
    if not (match and match.state == State.RUNNING and clocks.shows_present_board(item, match)):
        return False
    return any(each.id in item.readers for each in members.accounts(context, context.mover(match)))


def failed(
    context: Context, number: int, failure: Failure, error: str, for_content: bool = False
) -> None:
    """A channel has refused a notice, perhaps for something in it."""
    if item := context.store.outbox.get(number):
        suspect = bool(item.notice.quote) or item.attempts >= BUNDLED_ATTEMPTS
        item.alone |= for_content and suspect
        _retry(context, item, failure, error, backoff(item.attempts + 1, HOUR))


def bounce_received(context: Context, bounce: Bounce) -> None:
    """What came back was not delivered, so it waits in the outbox as if it had never left."""
    store = context.store
    by_key = next(filter(None, map(store.sent.with_key, bounce.keys)), [])
    # Whoever has read a mail knows its token, so that is never enough to cut its reader off.
    for sent in by_key if bounce.keys else store.sent.with_key(_key_for_token(context, bounce)):
        _bounced(context, sent, bounce, bool(by_key))


def _bounced(context: Context, sent: OutboxItem, bounce: Bounce, by_key: bool) -> None:
    store, failure = context.store, bounce.failure
    prompt = by_key and bounce.at - (sent.sent_at or 0) < DEAD_ADDRESS_REPORTED_WITHIN
    if failure == Failure.DEAD_ADDRESS and not prompt:
        failure = Failure.TRY_LATER
    if sent.due is None and failure != Failure.DEAD_ADDRESS:  # it has been sent again already
        return
    sent.due = None
    store.sent.save(sent)
    account, match = store.accounts[sent.recipient], store.matches.get(sent.match)
    if by_key and match and timeouts.undo_for_lost_board(context, match, account):
        return
    if paused := account.paused:  # it answered a question of theirs
        if paused == Pause.BOUNCED and _is_board_of_mover(context, sent):
            clocks.hold(context, store.matches[sent.match], sent.at, None)
        return
    if failure != Failure.DEAD_ADDRESS and _is_superseded(context, sent):
        return
    item = replace(sent, id=0, key=outbox.new_key(context), due=context.now, sent_at=None)
    delay = BLOCK_RETRY if failure == Failure.OWN_ACCOUNT else HOUR * backoff(sent.attempts + 1, 24)
    _retry(context, store.outbox.save(item), failure, bounce.detail, delay)
    if failure == Failure.OWN_ACCOUNT:
        _hold_back_if_blocked(context, item.channel)


def _key_for_token(context: Context, bounce: Bounce) -> str:
    """Of the last mail that went with the token."""
    if overview := context.store.overviews.get(bounce.regarding.overview):
        return overview.key
    about_it = context.store.sent.about(bounce.account, bounce.regarding.match)
    numbers = bounce.regarding.numbers
    return next((each.key for each in about_it if each.notice.regarding.numbers == numbers), "")


def _is_superseded(context: Context, item: OutboxItem) -> bool:
    """Whether it shows a board that a later one, with the whole record, has replaced."""
    match, notice = context.store.matches.get(item.match), item.notice
    return bool(match and notice.board and 0 < (notice.regarding.revision or 0) < match.revision)


def _hold_back_if_blocked(context: Context, channel: str) -> None:
    """Put off all that waits, since each mail that is sent into a block may make it longer."""
    waiting, now = context.store.outbox, context.now
    if waiting.count_blocked_recipients(channel, now) >= FEWEST_BLOCKED:
        waiting.put_off_all(channel, due_before=now + MINUTE, until=now + BLOCK_RETRY)


def _retry(context: Context, item: OutboxItem, failure: Failure, error: str, delay: float) -> None:
    """Have an item sent again after a while, or give it up."""
    store = context.store
    item.failure, item.error, item.bundle = failure, error, ""
    item.attempts += failure != Failure.OWN_ACCOUNT
    # Only while others get through is the fault known to lie with this item.
    last_sent = store.setting(keys.sent(item.channel)) or 0
    hopeless = item.attempts > FEWEST_ATTEMPTS and last_sent > item.at + GIVE_UP_AFTER
    if failure == Failure.OWN_ACCOUNT or not (hopeless or failure == Failure.DEAD_ADDRESS):
        item.due = context.now + delay
        store.outbox.save(item)
        return
    clocks.credit_wait(context, item)
    item.due = None
    store.outbox.save(item)
    account = store.accounts.get(item.recipient)
    if item.recipient and not account:  # forgotten, so not even the failure is kept
        store.outbox.remove(item)
        store.empty_log_after_commit()
    elif account and (failure == Failure.DEAD_ADDRESS or _is_board_of_mover(context, item)):
        pause(context, account, Pause.BOUNCED)


def discard_waiting(context: Context, account: Account) -> None:
    waiting = [item for item in context.store.outbox.to(account.id) if item.due or item.held]
    for item in waiting:
        if item.at < context.now - SHORTEST_WAIT:
            clocks.credit_wait(context, item)
    context.store.outbox.remove(*waiting)


def pause(context: Context, account: Account, why: Pause) -> None:
    """Write no more to an account. Its owner's opponents are told."""
    if account.paused in (why, Pause.STOPPED):
        return
    account.paused = why
    context.store.accounts.save(account)
    discard_waiting(context, account)
    person = context.store.people[account.person]
    seeking.stop_seeking(context, person)
    if person.main_account != account.id:
        return
    if spare := [other for other in members.accounts(context, person) if not other.paused]:
        person.main_account = spare[0].id
        context.store.people.save(person)
        resend_boards(context, spare[0])
        return
    for match in context.matches_of(person, State.OFFERED, State.RUNNING):
        if outbox.is_at(context, person, match.venue):
            continue
        if match.state == State.OFFERED:
            news = Sentence("challenge-paused", player=name_in(match.id, person.id), pause=why)
            challenges.drop(context, match, news)
            continue
        if context.mover(match) is person and why == Pause.STOPPED:
            clocks.start(context, match)
        elif context.mover(match) is person and not clocks.is_overdue(context, match):
            clocks.hold(context, match, context.now, None)
        notice = match_notices.note(
            match, Sentence("opponent-paused", player=name(person.id), pause=why)
        )
        outbox.tell_players(context, match, notice, context.opponent(match, person))


def resume(context: Context, account: Account) -> None:
    account.paused = Pause.NONE
    context.store.accounts.save(account)
    person = context.store.people[account.person]
    if context.store.accounts[person.main_account].paused:
        person.main_account = account.id
        context.store.people.save(person)


def resend_boards(context: Context, account: Account) -> None:
    person = context.store.people[account.person]
    for match in context.matches_of(person, State.RUNNING):
        waiting = context.mover(match) is person and match.id not in context.news
        if waiting and not outbox.is_at(context, person, match.venue):
            notice = match_notices.with_board(
                context, match, person, [Sentence("game-waiting")], private=True
            )
            outbox.tell(context, person, notice)


def heard(context: Context, channel: str, until: float) -> None:
    """A channel has handed over all that it had received by `until`."""
    context.store.set(keys.heard(channel), until)


def reconnected(context: Context, channel: str) -> None:
    """Leave a channel's outage out of its users' time, before anything sent during it is read."""
    last = context.store.setting(keys.heard(channel))
    if last and context.now - last > SHORTEST_OUTAGE:
        context.store.outages.record(Outage(channel=channel, since=last, until=context.now))
