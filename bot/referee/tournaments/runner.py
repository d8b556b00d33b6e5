"""Working through the tournaments' steps, with room for everyone's moves between them."""

import asyncio
import logging
import multiprocessing
import os
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

from bot.clock import MINUTE
from bot.referee.context import Context
from bot.referee.tournaments import progress
from bot.referee.tournaments.formats import FORMATS
from bot.referee.tournaments.formats.interface import Field

log = logging.getLogger(__name__)

SMALL = 8  # players
PAUSE = 0.002  # between two steps, so that a message that is halfway through the loop gets ahead


class Runner:
    """All that is due is stored, so a restart goes on where the bot stopped."""

    def __init__(
        self,
        context: Callable[[], Context],
        transact: Callable[[Callable[[Context], Any]], Awaitable[Any]],
        wakeup: asyncio.Event,
    ) -> None:
        self._context, self._transact, self._wakeup = context, transact, wakeup
        self._attending = asyncio.Lock()
        self._not_before: dict[int, float] = {}  # for a tournament whose step has failed

    async def run(self) -> None:
        while True:
            self._wakeup.clear()
            try:
                await self.attend()
            except Exception:
                log.exception("The tournaments could not be attended to")
            await self._wakeup.wait()

    async def attend(self) -> None:
        """Until nothing is due. The tournaments take turns."""
        async with self._attending:
            while due := self._due():
                for number in due:
                    await self._step(number)
                    await asyncio.sleep(PAUSE)

    async def attend_to_small(self) -> None:
        """Their steps are over so soon that the next message can wait, and find them done."""
        entries = self._context().store.entries
        while due := [each for each in self._due() if entries.count_places(each) <= SMALL]:
            await self._step(due[0])

    def has_work(self) -> bool:
        return bool(self._due())

    def _due(self) -> list[int]:
        context = self._context()
        due = context.store.tournaments.to_check(context.now)
        return [number for number in due if self._not_before.get(number, 0) <= context.now]

    async def _step(self, number: int) -> None:
        step = partial(progress.step, number=number)
        try:
            if field := await self._transact(step):
                format = self._context().store.tournaments[number].format
                proposal = await asyncio.to_thread(_pair_elsewhere, format, field)
                await self._transact(partial(step, proposal=proposal))
        except Exception:
            log.exception("Tournament %d could not be attended to, and will be again", number)
            self._not_before[number] = self._context().now + MINUTE


def _pair_elsewhere(format: str, field: Field) -> progress.Proposal:
    """In a process, since the matching would hold the interpreter's lock in a thread."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), os.nice, (5,)) as pool:
        return progress.Proposal(field, pool.submit(FORMATS[format].next_round, field).result())
