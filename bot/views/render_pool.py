"""Where notices are laid out: a board at once, and files away from the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from bot.notice import Notice

Result = TypeVar("Result")

_FILES = ThreadPoolExecutor(1)  # only one, as a replay keeps some megabytes while it is made


async def render(notice: Notice, lay_out: Callable[[], Result]) -> Result:
    if not notice.files:  # a board takes less time than handing it to a thread would
        return lay_out()
    return await asyncio.get_running_loop().run_in_executor(_FILES, lay_out)
