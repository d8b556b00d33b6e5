"""Where the channels hand their work to the referee. Each piece of work is one transaction."""

import asyncio
import logging
import sqlite3
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import count
from random import Random

from bot.clock import MINUTE, Clock, backoff
from bot.commands import dispatch
from bot.config import Config
from bot.courses import daily_puzzles
from bot.message import MAIL, Message
from bot.referee import expiry
from bot.referee.context import Context
from bot.referee.matches import play, restoring, timeouts
from bot.referee.notices import delivery_status
from bot.referee.tournaments.runner import Runner
from bot.store import Store, is_temporary, keys

log = logging.getLogger(__name__)

SWEEP_EVERY = MINUTE


class Desk:
    def __init__(self, store: Store, config: Config, clock: Clock, random: Random) -> None:
        self.store, self.config, self.clock, self.random = store, config, clock, random
        self._queue = asyncio.Lock()  # keeps the order of arrival while the database is in trouble
        self._wakeups: dict[str, asyncio.Event] = defaultdict(asyncio.Event)
        self.tournaments = Runner(self.context, self.transact, self.wakeup("tournaments"))
        self.observers: list[Callable[[Context], None]] = []  # each ends every transaction

    def wakeup(self, listener: str) -> asyncio.Event:
        """An event that is set whenever a transaction may have left the listener some work."""
        return self._wakeups[listener]

    def context(self) -> Context:
        return Context(self.store, self.config, self.clock.now(), self.random)

    async def transact[Result](
        self, work: Callable[[Context], Result], durable: bool = True
    ) -> Result:
        """Do `work` and commit it, trying on while the database is locked or the disk full."""
        async with self._queue:
            for failures in count(1):
                try:
                    with self.store.transaction(durable):
                        context = self.context()
                        result = work(context)
                        play.conclude(context)
                        for observe in self.observers:
                            observe(context)
                    break
                except sqlite3.OperationalError as error:
                    if not is_temporary(error):
                        raise
                    log.warning("The database cannot be written, so everything waits: %s", error)
                    await self.clock.sleep(backoff(failures, longest=30))
        for wakeup in self._wakeups.values():
            wakeup.set()
        return result

    async def receive(
        self, message: Message, then: Callable[[Context], object] | None = None
    ) -> Context:
        """Handle a message, and do `then` in the same transaction."""

        def work(context: Context) -> tuple[str, Context]:
            outcome = dispatch.handle(context, message)
            if then:
                then(context)
            return outcome, context

        outcome, context = await self.transact(work)
        log.info("%s from account %d: %s", message.sender.channel, context.sender, outcome)
        await self.tournaments.attend_to_small()
        return context

    async def reconnected(self, channel: str) -> None:
        await self.transact(partial(delivery_status.reconnected, channel=channel), durable=False)

    async def heard(self, channel: str, until: float) -> None:
        if channel == MAIL and self.store.setting(keys.RESTORED_FROM):
            await self.transact(restoring.caught_up)
        await self.transact(
            partial(delivery_status.heard, channel=channel, until=until), durable=False
        )

    async def sweep(self) -> None:
        await self.transact(expiry.delete_expired, durable=False)
        for number in self.store.matches.to_check(self.clock.now()):
            try:
                await self.transact(partial(timeouts.check_match, number=number))
            except Exception:
                log.exception("The clock of game %d could not be attended to", number)
            await asyncio.sleep(0)
        await self.tournaments.attend()
        while self.store.daily_puzzles.due(self.clock.now(), most=1):
            await self.transact(daily_puzzles.send_due)
            await asyncio.sleep(0)

    async def watch_clocks(self) -> None:
        while True:
            try:
                await self.sweep()
            except Exception:
                log.exception("The clocks could not be attended to")
            await self.clock.sleep(SWEEP_EVERY)
