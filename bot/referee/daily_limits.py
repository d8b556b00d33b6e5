"""Counting what may be done only so often in a day."""

from bot.clock import DAY
from bot.referee.context import Context
from bot.store.rows import LimitUse

PERIOD = DAY


def within_daily_limit(context: Context, kind: str, by: int, most: int, to: int = 0) -> bool:
    """Count one use of something that `by` may do `most` times a day. False if that is too many."""
    uses = context.store.limit_uses
    if uses.count_since(kind, by, context.now - PERIOD) >= most:
        return False
    uses.save(LimitUse(kind=kind, by=by, to=to, at=context.now))
    return True
