from contextlib import AsyncExitStack

import pytest

from tests.support.clock import MovableClock
from tests.support.club import Club
from tests.support.provider import Provider


@pytest.fixture
async def hosted(tmp_path, errors, reused_pictures):
    """Makes a club, not yet started, whose mailbox is kept by a server of the given kind."""
    async with AsyncExitStack() as stack:

        async def make(kind=Provider, **how):
            clock = MovableClock()
            club = Club(
                tmp_path, clock, await stack.enter_async_context(kind(clock, **how).listening())
            )
            stack.push_async_callback(club.stop)
            return club

        yield make


@pytest.fixture
async def club(hosted):
    club = await hosted()
    await club.start()
    return club


@pytest.fixture
async def game(club, ann, bob):
    """Draughts, with Ann to move."""
    return await club.begin(ann, bob)
