import logging
import os
from contextlib import AsyncExitStack

import pytest

# As in the computer's own processes: with more threads NumPy's small products only fight for cores.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from bot.trial.server import MailServer
from tests.support.clock import MovableClock
from tests.support.club import Club
from tests.support.discord_server import DiscordServer


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(self.format(record))


@pytest.fixture
def errors():
    """What was logged as an error. A test that expects some empties the list."""
    handler = _Errors()
    logging.getLogger().addHandler(handler)
    yield handler.records
    logging.getLogger().removeHandler(handler)
    assert not handler.records, handler.records[0]


@pytest.fixture
async def servers(tmp_path, errors):
    """Makes a club that is not yet started."""
    clock = MovableClock()
    async with AsyncExitStack() as stack:

        async def make(mail=False, discord=False):
            club = Club(
                tmp_path,
                clock,
                await stack.enter_async_context(MailServer(clock).listening()) if mail else None,
                await stack.enter_async_context(DiscordServer(clock).listening())
                if discord
                else None,
            )
            stack.push_async_callback(club.stop)
            return club

        yield make


async def _started(club):
    await club.start()
    return club


@pytest.fixture
async def club(servers):
    return await _started(await servers(mail=True))


@pytest.fixture
async def guild(servers):
    return await _started(await servers(discord=True))


@pytest.fixture
async def both(servers):
    return await _started(await servers(mail=True, discord=True))


@pytest.fixture
def ann(club):
    return club.by_mail("Ann")


@pytest.fixture
def bob(club):
    return club.by_mail("Bob")
