"""What the passing of time does: reminders, time-outs and expiry."""

from msgspec.structs import replace

from bot.clock import DAY, MINUTE
from bot.notice import Action
from bot.referee import bulletins, challenges, clocks, endings, post, ratings, strangers
from bot.referee.sitting import Sitting
from bot.store import keys
from bot.store.rows import Match, State
from bot.views.words import duration

REQUEST_LIFE = 3 * DAY
FAILURES_KEPT = 30 * DAY
SENT_KEPT = 7 * DAY  # servers give up on a mail, and bounce it, within five


def clear_out(sitting: Sitting) -> None:
    store, now = sitting.store, sitting.now
    store.set(keys.SWEPT, now)
    store.tallies.delete("at < ?", now - post.TALLY_LIFE)
    store.pending.delete(
        "at < ? and not exists (select 1 from outbox where recipient = account "
        "and json_extract(notice, '$.regarding.request') = pending.id)",
        now - REQUEST_LIFE,
    )
    store.seeks.delete("at < ?", now - challenges.LIFE)
    store.outbox.delete("due is null and at < ?", now - FAILURES_KEPT)
    store.sent.delete("sent_at < ?", now - SENT_KEPT)
    strangers.release_held(sitting)
    if store.setting(keys.STALE_RATINGS):
        ratings.recompute_all(sitting)
        store.unset(keys.STALE_RATINGS)


def attend(sitting: Sitting, number: int) -> None:
    """Do what a match was to be woken for."""
    match = sitting.store.matches[number]
    if match.state == State.RUNNING and _is_due(sitting, match):
        clocks.schedule(sitting, match)  # an outage may have put the time off
    if not _is_due(sitting, match):
        return
    if match.state == State.OFFERED:
        challenges.drop(
            sitting, match, f"The challenge had no answer in {duration(challenges.LIFE)}."
        )
    elif clocks.is_overdue(sitting, match) and match.timer.warnings < 2:
        _time_is_up(sitting, match)
    elif clocks.abandoned_at(sitting, match) <= sitting.now:
        endings.annul(sitting, match, f"nobody moved for {duration(clocks.ABANDONED_AFTER)}")
    elif (due := clocks.deadline(sitting, match)) and not match.timer.warnings:
        _remind(sitting, match, due)


def _is_due(sitting: Sitting, match: Match) -> bool:
    """Not while a move may lie unread in the mailbox, or what the mover needs in the outbox."""
    heard = min(clocks.heard_until(sitting, player) for player in sitting.players(match))
    if match.state == State.RUNNING:
        heard = min(heard, clocks.known_until(sitting, match))
    return match.wake is not None and match.wake <= heard


def lose_on_time(sitting: Sitting, match: Match) -> None:
    endings.forfeit(sitting, match, match.position.side, "ran out of time")


def _remind(sitting: Sitting, match: Match, due: float) -> None:
    match.timer.warnings = 1
    clocks.schedule(sitting, match)
    mover = sitting.mover(match)
    left = duration(max(MINUTE, due - sitting.now))
    notice = bulletins.bulletin(sitting, match, mover, [f"A reminder: you have {left} left."])
    post.tell_players(sitting, match, notice, mover)


def _time_is_up(sitting: Sitting, match: Match) -> None:
    if match.tournament:
        lose_on_time(sitting, match)
        return
    match.timer.warnings = 2
    clocks.schedule(sitting, match)
    mover = sitting.mover(match)
    opponent = sitting.opponent(match, mover)
    notice = bulletins.note(
        sitting,
        match,
        f"{mover.name} is out of time. You can `claim` the win, `give 3 days` more, or just wait: "
        "until you claim, they can still move.",
    )
    actions = (Action("Claim the win", "claim"), Action("Give 3 days", "give 3 days"))
    post.tell_players(sitting, match, replace(notice, actions=actions), opponent)
    warning = (
        f"Your time is up, and {opponent.name} can now claim the win. "
        "Until they do, you can still move."
    )
    post.tell_players(sitting, match, bulletins.bulletin(sitting, match, mover, [warning]), mover)
