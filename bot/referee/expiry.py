"""Deleting what has expired, and other work that is done every minute and belongs to no match."""

from bot.clock import DAY
from bot.referee import daily_limits
from bot.referee.context import Context
from bot.referee.matches import challenges, reports
from bot.referee.notices import stranger_allowance
from bot.referee.people import leave, ratings, web_sessions
from bot.store import keys

REQUEST_LIFE = 3 * DAY
OVERVIEWS_KEPT = 120 * DAY  # a later reply to one needs a `yes`
FAILURES_KEPT = 30 * DAY
SENT_KEPT = 7 * DAY  # servers give up on a mail, and bounce it, within five


def delete_expired(context: Context) -> None:
    store, now = context.store, context.now
    store.set(keys.SWEPT, now)
    store.limit_uses.delete_before(now - daily_limits.PERIOD)
    store.pending.delete_before(now - REQUEST_LIFE)
    store.seeks.delete_before(now - challenges.LIFE)
    store.outbox.delete_given_up_before(now - FAILURES_KEPT)
    store.sent.delete_before(now - SENT_KEPT)
    store.overviews.delete_before(now - OVERVIEWS_KEPT)
    web_sessions.delete_expired(context)
    leave.begin_planned(context)
    store.statements.delete_before(now - reports.KEPT)
    stranger_allowance.release_held(context)
    if store.setting(keys.STALE_RATINGS):
        for game in store.ratings.games():
            ratings.recompute(context, game)
        store.unset(keys.STALE_RATINGS)
