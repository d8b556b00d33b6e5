"""What the passing of time does: reminders, time-outs and expiry."""

from msgspec.structs import replace

from bot.clock import MINUTE
from bot.facts import duration, name
from bot.notice import button
from bot.referee.context import Context
from bot.referee.matches import challenges, clocks, dice, endings, play, records
from bot.referee.notices import match_notices, outbox
from bot.store.rows import Account, Ending, Match, State
from engine.sentence import Sentence

DIGEST_WITHIN = 0.75  # of the time that is left; for a later digest a reminder does not wait


def check_match(context: Context, number: int) -> None:
    """Do what is due at the match's `next_check`."""
    match = context.store.matches[number]
    if match.state == State.RUNNING and _is_due(context, match):
        clocks.schedule(context, match)  # an outage may have put the time off
    if not _is_due(context, match):
        return
    if match.state == State.OFFERED:
        news = Sentence("challenge-expired", time=duration(challenges.LIFE))
        challenges.drop(context, match, news)
    elif clocks.is_overdue(context, match) and match.timer.warnings < 2:
        _time_is_up(context, match)
    elif clocks.abandoned_at(context, match) <= context.now:
        endings.annul(context, match, Ending.ABANDONED)
    elif (due := clocks.deadline(context, match)) and not match.timer.warnings:
        _remind(context, match, due)


def _is_due(context: Context, match: Match) -> bool:
    """Not while a move may lie unread in the mailbox, or what the mover needs in the outbox."""
    heard = min(clocks.heard_until(context, player) for player in context.players(match))
    if match.state == State.RUNNING:
        heard = min(heard, clocks.known_until(context, match))
    return match.next_check is not None and match.next_check <= heard


def lose_on_time(context: Context, match: Match) -> None:
    endings.forfeit(context, match, match.position.side, Ending.OUT_OF_TIME)


def _remind(context: Context, match: Match, due: float) -> None:
    match.timer.warnings = 1
    clocks.schedule(context, match)
    mover = context.mover(match)
    news = Sentence("time-reminder", time=duration(max(MINUTE, due - context.now)))
    notice = match_notices.with_board(context, match, mover, [news], not match.venue)
    latest = context.now + DIGEST_WITHIN * (due - context.now)
    outbox.tell_players(context, match, notice, mover, by=latest)


def _time_is_up(context: Context, match: Match) -> None:
    if match.tournament:
        lose_on_time(context, match)
        return
    match.timer.warnings = 2
    clocks.schedule(context, match)
    mover = context.mover(match)
    opponent = context.opponent(match, mover)
    notice = match_notices.note(match, Sentence("time-up-theirs", player=name(mover.id)))
    actions = (button("button-claim", "claim"), button("button-give", "give", time="3d"))
    outbox.tell_players(context, match, replace(notice, actions=actions), opponent)
    warning = Sentence("time-up-yours", opponent=name(opponent.id))
    board = match_notices.with_board(context, match, mover, [warning])
    outbox.tell_players(context, match, board, mover, by=context.now)


def undo_for_lost_board(context: Context, match: Match, account: Account) -> bool:
    """Reopen a game that was lost on time, if every board for that turn has bounced.

    It is done once in a game at most, since a bounce can be forged, and goes into the record.
    """
    store, side = context.store, match.ended_by
    if match.ending != Ending.OUT_OF_TIME or side is None or match.players[side] != account.person:
        return False
    undone = Sentence("remark-time-out-undone", side=side.key)
    boards = [
        item
        for item in store.sent.about(account.id, match.id)
        if clocks.shows_present_board(item, match) and item.at < (match.ended or 0)
    ]
    if not boards or any(item.due for item in boards):
        return False
    repeated = any(remark.sentence == undone for remark in store.remarks.of(match.id))
    if repeated or not endings.are_both_present(context, match):
        return False
    endings.reopen(context, match)
    match.timer.left[side] = match.timer.allowed
    play.set_position(context, match, match.current, match.number)
    records.remark(context, match, undone)
    dice.replace_secret(context, match)
    return True
