"""Keeping a channel to so many notices a minute, with room always left for an answer."""

from collections import deque

from bot.clock import MINUTE, Clock
from bot.store.rows import Priority

_SHARES = {Priority.ANSWER: 1.0, Priority.NEWS: 0.9, Priority.BULK: 0.8}


class SendingRate:
    def __init__(self, clock: Clock, per_minute: int | None) -> None:
        self._clock, self._per_minute = clock, per_minute
        self._times: deque[float] = deque(maxlen=per_minute or 1)

    def free_at(self, priority: Priority) -> float:
        """From when a notice of that priority may go."""
        most = self._per_minute and max(1, round(self._per_minute * _SHARES[priority]))
        if not most or len(self._times) < most:
            return 0
        sent = self._times[-most]
        return sent + MINUTE if sent <= self._clock.now() else 0  # or the clock was put back

    async def wait(self) -> None:
        """Return when one more notice may go, and count it."""
        while (free := self.free_at(Priority.ANSWER)) > self._clock.now():
            await self._clock.sleep_until(free)
        self._times.append(now := self._clock.now())
        while self._times[0] < now - MINUTE:
            self._times.popleft()
