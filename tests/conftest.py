import gc
import logging
import os
from contextlib import AsyncExitStack
from email.headerregistry import HeaderRegistry
from functools import lru_cache

import pytest

# As in the computer's own processes: with more threads NumPy's small products only fight for cores.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
# No test meets a public certificate, and each TLS context would take 30 ms to read them all.
os.environ["SSL_CERT_FILE"] = os.devnull

from bot.store import Store
from bot.trial.server import MailServer
from bot.views import boards
from tests.support.clock import MovableClock
from tests.support.club import Club
from tests.support.database import without_fsync
from tests.support.discord_server import DiscordServer


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, as each spends a quarter of its time waiting for servers."""
    return min(os.cpu_count() + 1, 8)


def pytest_configure():
    """By default a tenth of the run goes on searching the modules and the tests for garbage."""
    gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()


def _parsing_once(parse):
    """The standard library parses a header anew whenever it is set or looked at."""
    cached = lru_cache(maxsize=1000)(parse)
    return lambda registry, name, value: (cached if type(value) is str else parse)(
        registry, name, value
    )


@pytest.fixture(autouse=True, scope="session")
def _shortcuts():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Store, "__init__", without_fsync(Store.__init__))
        patch.setattr(HeaderRegistry, "__call__", _parsing_once(HeaderRegistry.__call__))
        yield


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


_picture = lru_cache(maxsize=200)(boards.picture)


@pytest.fixture
def reused_pictures(monkeypatch):
    """Most tests between servers send the same few boards."""
    monkeypatch.setattr(boards, "picture", _picture)


@pytest.fixture
async def servers(tmp_path, errors, reused_pictures):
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
