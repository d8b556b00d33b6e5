"""The one door between the channels and the referee. Whatever comes through is one transaction."""

import asyncio
import logging
import sqlite3
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import count
from random import Random
from typing import TypeVar

from bot.clock import MINUTE, Clock, backoff
from bot.commands import dispatch
from bot.config import Config
from bot.message import MAIL, Message
from bot.referee import play, reach, restoring, sweep
from bot.referee.sitting import Sitting
from bot.store import Store, keys, will_pass

log = logging.getLogger(__name__)
Result = TypeVar("Result")

SWEEP_EVERY = MINUTE


class Desk:
    def __init__(self, store: Store, config: Config, clock: Clock, random: Random) -> None:
        self.store, self.config, self.clock, self.random = store, config, clock, random
        self._queue = asyncio.Lock()  # keeps the order of arrival while the database is in trouble
        self._bells: dict[str, asyncio.Event] = defaultdict(asyncio.Event)

    def bell(self, listener: str) -> asyncio.Event:
        """An event that is set whenever a transaction may have left the listener some work."""
        return self._bells[listener]

    def sitting(self) -> Sitting:
        return Sitting(self.store, self.config, self.clock.now(), self.random)

    async def transact(self, work: Callable[[Sitting], Result], durable: bool = True) -> Result:
        """Do `work` and commit it, trying on while the database is locked or the disk full."""
        async with self._queue:
            for failures in count(1):
                try:
                    with self.store.transaction(durable):
                        sitting = self.sitting()
                        result = work(sitting)
                        play.conclude(sitting)
                    break
                except sqlite3.OperationalError as error:
                    if not will_pass(error):
                        raise
                    log.warning("The database cannot be written, so everything waits: %s", error)
                    await self.clock.sleep(backoff(failures, longest=30))
        for bell in self._bells.values():
            bell.set()
        return result

    async def receive(
        self, message: Message, then: Callable[[Sitting], object] | None = None
    ) -> Sitting:
        """Handle a message, and do `then` in the same transaction."""

        def work(sitting: Sitting) -> tuple[str, Sitting]:
            outcome = dispatch.handle(sitting, message)
            if then:
                then(sitting)
            return outcome, sitting

        outcome, sitting = await self.transact(work)
        log.info("%s from account %d: %s", message.sender.channel, sitting.sender, outcome)
        return sitting

    async def reconnected(self, channel: str) -> None:
        await self.transact(partial(reach.reconnected, channel=channel), durable=False)

    async def heard(self, channel: str, until: float) -> None:
        if channel == MAIL and self.store.setting(keys.RESTORED_FROM):
            await self.transact(restoring.caught_up)
        await self.transact(partial(reach.heard, channel=channel, until=until), durable=False)

    async def sweep(self) -> None:
        await self.transact(sweep.clear_out, durable=False)
        due = self.store.db.execute("select id from matches where wake <= ?", [self.clock.now()])
        for (number,) in due.fetchall():
            try:
                await self.transact(partial(sweep.attend, number=number))
            except Exception:
                log.exception("The clock of game %d could not be attended to", number)
            await asyncio.sleep(0)

    async def keep_time(self) -> None:
        while True:
            try:
                await self.sweep()
            except Exception:
                log.exception("The clocks could not be attended to")
            await self.clock.sleep(SWEEP_EVERY)
