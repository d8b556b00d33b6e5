"""What a channel's package provides. It is found by the name of its section in the settings."""

import asyncio
from collections.abc import AsyncIterator
from importlib import import_module
from typing import NamedTuple, Protocol

from bot.desk import Desk


class Channel(Protocol):
    """The class `Channel` in the package's `channel`, made of the desk and its own section.

    It hands each `Message` to `Desk.receive`, reports its reading to `Desk.reconnected` and
    `Desk.heard`, and runs a `OutboxSender` for its notices.
    """

    ready: asyncio.Event  # set once it has caught up for the first time

    async def run(self) -> None: ...


class Finding(NamedTuple):
    """What `findings` in the package's `checks` yields, as it tries its settings for real."""

    text: str
    well: bool = True


def channels(desk: Desk) -> list[Channel]:
    """Only those that are set up are loaded: discord.py alone takes some 30 MB."""
    return [
        import_module(f"bot.channels.{name}.channel").Channel(desk, section)
        for name, section in desk.config.channels.items()
    ]


async def examine(desk: Desk, seconds: float) -> AsyncIterator[Finding]:
    for name, section in desk.config.channels.items():
        async for finding in import_module(f"bot.channels.{name}.checks").findings(
            desk, section, seconds
        ):
            yield finding
