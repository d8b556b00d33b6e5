"""Working through the stored jobs. One is deleted with its result, so a restart loses nothing."""

import asyncio
import logging
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial

from bot.clock import MINUTE
from bot.computer import results, worker
from bot.computer.review import ReviewedTurn, review
from bot.desk import Desk
from bot.referee.context import Context
from bot.store.rows import Job, JobKind
from engine.records import Record

log = logging.getLogger(__name__)

SECONDS_A_TURN = 1.0
REVIEWS_KEPT = 20
MOST_AT_ONCE = 50
PROCESSES = min(4, max(1, (os.cpu_count() or 1) - 1))
IDLE_FOR = 10 * MINUTE  # after which the processes end, and give their memory back


class JobRunner:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._wakeup = desk.wakeup("computer")
        self._busy: set[int] = set()
        self._pool: ProcessPoolExecutor | None = None
        self._used_at = 0.0
        self._reviews: dict[object, list[ReviewedTurn]] = {}

    async def run(self) -> None:
        clock = self._desk.clock
        try:
            async with asyncio.TaskGroup() as group:
                while True:
                    self._wakeup.clear()
                    for job in self._desk.store.jobs.oldest(MOST_AT_ONCE):
                        if job.id not in self._busy:
                            self._busy.add(job.id)
                            group.create_task(self._work(job))
                    if not self._busy and clock.now() > self._used_at + IDLE_FOR:
                        self._close()
                    await self._wakeup.wait()
        finally:
            self._close()

    def _close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None

    async def _think[Result](self, thought: Callable[[], Result]) -> Result:
        self._used_at = self._desk.clock.now()
        spawn = multiprocessing.get_context("spawn")
        self._pool = self._pool or ProcessPoolExecutor(PROCESSES, spawn, worker.begin)
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, thought)
        except BrokenExecutor:
            if self._pool is pool:  # another job may have replaced it already
                self._pool = None
            raise

    async def _work(self, job: Job) -> None:
        try:
            tell = await self._result(job) if results.is_wanted(self._desk.store, job) else None
            await self._desk.transact(partial(results.finish, job=job, tell=tell))
        except Exception:
            log.exception("The computer failed in game %d, and will try again", job.match)
            await self._desk.clock.sleep(MINUTE)
        finally:
            self._busy.remove(job.id)
            self._wakeup.set()

    async def _review(self, record: Record) -> list[ReviewedTurn]:
        """The latest are kept, so that an annotated record says what its review said."""
        key = record.start.game, record.start.snapshot(), record.turns
        self._reviews[key] = turns = self._reviews.get(key) or await review(record, self._think)
        if len(self._reviews) > REVIEWS_KEPT:
            del self._reviews[next(iter(self._reviews))]
        return turns

    async def _result(self, job: Job) -> Callable[[Context, Job], None]:
        if job.kind in results.REVIEWS:
            reviewed = results.reviewed_game(self._desk.context(), job)
            return partial(results.review, game=reviewed, turns=await self._review(reviewed.record))
        match = self._desk.store.matches[job.match]
        game = match.game.name, match.rules
        level = self._desk.context().mover(match).level or "hard"
        position = match.current  # the match may move on while the computer thinks
        seed = self._desk.random.getrandbits(64)
        text = await self._think(
            partial(worker.choose, *game, position, match.roll, SECONDS_A_TURN, level, seed)
        )
        if job.kind == JobKind.MOVE:
            return partial(results.move, text=text)
        gain = await self._think(partial(worker.gain, *game, position, text))
        return partial(results.hint, text=text, gain=gain)
