"""What the passing of time does: reminders, time-outs and expiry."""

from msgspec.structs import replace

from bot.clock import DAY, MINUTE
from bot.notice import Action
from bot.referee.context import Context
from bot.referee.matches import challenges, clocks, endings
from bot.referee.notices import match_notices, outbox, stranger_allowance
from bot.referee.people import ratings
from bot.store import keys
from bot.store.rows import Match, State
from bot.views.words import duration

REQUEST_LIFE = 3 * DAY
FAILURES_KEPT = 30 * DAY
SENT_KEPT = 7 * DAY  # servers give up on a mail, and bounce it, within five


def delete_expired(context: Context) -> None:
    store, now = context.store, context.now
    store.set(keys.SWEPT, now)
    store.limit_uses.delete("at < ?", now - outbox.LIMIT_PERIOD)
    store.pending.delete(
        "at < ? and not exists (select 1 from outbox where recipient = account "
        "and json_extract(notice, '$.regarding.request') = pending.id)",
        now - REQUEST_LIFE,
    )
    store.seeks.delete("at < ?", now - challenges.LIFE)
    store.outbox.delete("due is null and at < ?", now - FAILURES_KEPT)
    store.sent.delete("sent_at < ?", now - SENT_KEPT)
    stranger_allowance.release_held(context)
    if store.setting(keys.STALE_RATINGS):
        ratings.recompute_all(context)
        store.unset(keys.STALE_RATINGS)


def check_match(context: Context, number: int) -> None:
    """Do what a match was to be woken for."""
    match = context.store.matches[number]
    if match.state == State.RUNNING and _is_due(context, match):
        clocks.schedule(context, match)  # an outage may have put the time off
    if not _is_due(context, match):
        return
    if match.state == State.OFFERED:
        challenges.drop(
            context, match, f"The challenge had no answer in {duration(challenges.LIFE)}."
        )
    elif clocks.is_overdue(context, match) and match.timer.warnings < 2:
        _time_is_up(context, match)
    elif clocks.abandoned_at(context, match) <= context.now:
        endings.annul(context, match, f"nobody moved for {duration(clocks.ABANDONED_AFTER)}")
    elif (due := clocks.deadline(context, match)) and not match.timer.warnings:
        _remind(context, match, due)


def _is_due(context: Context, match: Match) -> bool:
    """Not while a move may lie unread in the mailbox, or what the mover needs in the outbox."""
    heard = min(clocks.heard_until(context, player) for player in context.players(match))
    if match.state == State.RUNNING:
        heard = min(heard, clocks.known_until(context, match))
    return match.next_check is not None and match.next_check <= heard


def lose_on_time(context: Context, match: Match) -> None:
    endings.forfeit(context, match, match.position.side, "ran out of time")


def _remind(context: Context, match: Match, due: float) -> None:
    match.timer.warnings = 1
    clocks.schedule(context, match)
    mover = context.mover(match)
    left = duration(max(MINUTE, due - context.now))
    notice = match_notices.with_board(context, match, mover, [f"A reminder: you have {left} left."])
    outbox.tell_players(context, match, notice, mover)


def _time_is_up(context: Context, match: Match) -> None:
    if match.tournament:
        lose_on_time(context, match)
        return
    match.timer.warnings = 2
    clocks.schedule(context, match)
    mover = context.mover(match)
    opponent = context.opponent(match, mover)
    notice = match_notices.note(
        context,
        match,
        f"{mover.name} is out of time. You can `claim` the win, `give 3 days` more, or just wait: "
        "until you claim, they can still move.",
    )
    actions = (Action("Claim the win", "claim"), Action("Give 3 days", "give 3 days"))
    outbox.tell_players(context, match, replace(notice, actions=actions), opponent)
    warning = (
        f"Your time is up, and {opponent.name} can now claim the win. "
        "Until they do, you can still move."
    )
    outbox.tell_players(
        context, match, match_notices.with_board(context, match, mover, [warning]), mover
    )
