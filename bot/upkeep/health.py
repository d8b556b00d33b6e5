"""How the bot is doing, as far as its database tells."""

from collections.abc import Iterator

from bot.channels.interface import Finding
from bot.channels.mail.inbound.bookmark import BOOKMARK
from bot.clock import MINUTE
from bot.config import Config
from bot.facts import duration
from bot.message import MAIL
from bot.referee.notices import stranger_allowance
from bot.shell_words import counted, listed
from bot.store import Store, keys
from bot.store.rows import State, StrangerMail
from bot.views.reader import Reader

LONGEST_WITHOUT_SWEEP = 5 * MINUTE
LONGEST_OUTAGE = 15 * MINUTE
MOST_BAD_RECIPIENTS = 2  # when mail to more fails, and none goes, the fault is hardly theirs
FAILURES_SHOWN = 5


def findings(store: Store, config: Config, now: float) -> Iterator[Finding]:
    swept = store.setting(keys.SWEPT) or 0
    if now - swept < LONGEST_WITHOUT_SWEEP:
        yield Finding(f"referee: last at work {_ago(swept, now)}")
    else:
        advice = "Is `tivit serve` running, and is there room on the disk?"
        yield Finding(f"referee: last at work {_ago(swept, now)}. {advice}", well=False)
    running, offered, finished = (
        store.matches.count_in(state) for state in (State.RUNNING, State.OFFERED, State.FINISHED)
    )
    yield Finding(f"games: {running} running, {offered} offered, {finished} finished")
    for channel in config.channels or [MAIL]:
        heard = store.setting(keys.heard(channel)) or 0
        yield Finding(f"{channel}: last read {_ago(heard, now)}", now - heard < LONGEST_OUTAGE)
        yield _outbox(store, channel, now)
        yield from _block(store, channel)
        yield from _failures(store, channel)
    yield _allowance(store, config, now)
    if aside := (store.setting(BOOKMARK) or {}).get("set_aside"):
        yield Finding(f"mail: {counted(len(aside), 'mail')} could not be read, and will be retried")


def _outbox(store: Store, channel: str, now: float) -> Finding:
    sent = store.setting(keys.sent(channel)) or 0
    waiting, oldest, oldest_unrefused, recipients = store.outbox.backlog(channel, now)
    text = f"{channel}: last sent {_ago(sent, now)}; {waiting} waiting"
    stuck_since = oldest if recipients > MOST_BAD_RECIPIENTS else oldest_unrefused
    return Finding(
        text + (f", the oldest from {_ago(oldest or now, now)}" if waiting else ""),
        not stuck_since or now - max(stuck_since, sent) < LONGEST_OUTAGE,
    )


def _block(store: Store, channel: str) -> Iterator[Finding]:
    if item := store.outbox.last_blocked(channel):
        advice = "Notices wait, and so do the clocks. A quota ends by itself; a block may not."
        text = f"{channel}: the provider refuses the bot's own account: {item.error}\n{advice}"
        yield Finding(text, well=False)


def _allowance(store: Store, config: Config, now: float) -> Finding:
    used, limits = stranger_allowance.used_today(store, now), config.limits
    text = f"strangers: {sum(used.values())} of {limits.mails_to_strangers} mails used today"
    spent = [kind for kind in StrangerMail if not stranger_allowance.has_room(used, limits, kind)]
    if spent:
        kinds = listed(f"{kind.name.lower().replace('_', ' ')}s" for kind in spent)
        text += f"; the allowance is spent for {kinds}"
    if held := store.outbox.count_held():
        text += f"; {held} held until there is room (limits.mails_to_strangers)"
    return Finding(text)


def _failures(store: Store, channel: str) -> Iterator[Finding]:
    for count, error, given_up in store.outbox.errors(channel, FAILURES_SHOWN):
        fate = "given up" if given_up else "to be tried again"
        yield Finding(f"{channel}: {counted(count, 'notice')} {fate}: {error}")
    if lost := store.accounts.count_bounced(channel):
        yield Finding(f"{channel}: {counted(lost, 'player')} cannot be reached")


def _ago(then: float, now: float) -> str:
    if not then:
        return "never"
    return "just now" if now - then < MINUTE else f"{Reader().write(duration(now - then))} ago"
