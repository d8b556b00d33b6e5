"""The thread in which files are made, so that a replay does not hold up the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

_POOL = ThreadPoolExecutor(1)  # only one, as a replay keeps some megabytes while it is made


async def render[Result](make: Callable[[], Result]) -> Result:
    return await asyncio.get_running_loop().run_in_executor(_POOL, make)
