"""The running bot: one database, its channels, and the work that time and the computer bring."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path
from random import Random

from filelock import FileLock, Timeout

from bot.archive import upgrade
from bot.channels.interface import Channel, channels
from bot.clock import Clock
from bot.computer import worker
from bot.computer.job_runner import JobRunner
from bot.config import Config
from bot.desk import Desk
from bot.store import Store, StoreError

LOCK_TIMEOUT = 0.1  # any longer would stall the event loop; the desk tries again instead


class Service:
    def __init__(self, desk: Desk, web: Callable[[Desk], Channel] | None = None) -> None:
        """`web` makes the web channel, where it is not to be the usual one."""
        self.desk = desk
        self.channels = channels(desk, {"web": web} if web else {})

    async def ready(self) -> None:
        for channel in self.channels:
            await channel.ready.wait()


@contextmanager
def exclusive_lock(config: Config) -> Iterator[None]:
    """Two bots on one database would both send every notice."""
    database = Path(config.database)
    try:
        lock = FileLock(f"{database.resolve()}.lock", mode=0o600).acquire(blocking=False)
    except Timeout:
        raise StoreError(f"Another `tivit serve` is already using {database}.") from None
    except OSError as error:
        raise StoreError(f"The database {database} cannot be opened: {error.strerror}.") from None
    with lock:
        yield


@asynccontextmanager
async def serving(
    config: Config, clock: Clock, random: Random, web: Callable[[Desk], Channel] | None = None
) -> AsyncIterator[Service]:
    with closing(Store(Path(config.database), LOCK_TIMEOUT)) as store:
        service = Service(Desk(store, config, clock, random), web)
        try:
            async with asyncio.TaskGroup() as group:
                work = [service.desk.watch_clocks(), JobRunner(service.desk).run()]
                work.append(service.desk.tournaments.run())
                left = upgrade.remaining(store)
                work.append(upgrade.run(Path(config.database), left, clock, worker.begin))
                work += [channel.run() for channel in service.channels]
                tasks = [group.create_task(each) for each in work]
                yield service
                for task in tasks:
                    task.cancel()
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None
