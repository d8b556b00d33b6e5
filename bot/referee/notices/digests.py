"""When mail goes to someone who has asked for one a day."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.message import MAIL
from bot.store.rows import Account, Person


def next_digest(person: Person, account: Account, now: float) -> float | None:
    """None if they get each notice at once."""
    if person.digest_at is None or account.channel != MAIL:
        return None
    zone, hour = ZoneInfo(person.zone), time(*divmod(person.digest_at, 60))
    today = datetime.fromtimestamp(now, zone).date()
    times = (datetime.combine(today + timedelta(days), hour, zone).timestamp() for days in (0, 1))
    return next(at for at in times if at > now)
