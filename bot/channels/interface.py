"""What a channel's package provides. It is found by the name of its section in the settings."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from importlib import import_module
from typing import NamedTuple, Protocol

from bot.desk import Desk


class Channel(Protocol):
    """The class `Channel` in the package's `channel`, made of the desk and its own section.

    It hands each `Message` to `Desk.receive`, reports its reading to `Desk.reconnected` and
    `Desk.heard`, and runs an `OutboxSender` for its notices.
    """

    ready: asyncio.Event  # set once it has caught up for the first time

    async def run(self) -> None: ...


class Finding(NamedTuple):
    """What `findings` in the package's `checks` yields, as it tries its settings for real."""

    text: str
    well: bool = True


def channels(desk: Desk, special: Mapping[str, Callable[[Desk], Channel]]) -> list[Channel]:
    """Only those that are set up are loaded: discord.py alone takes some 30 MB."""
    return [
        special[name](desk)
        if name in special
        else import_module(f"bot.channels.{name}.channel").Channel(desk, section)
        for name, section in _sections(desk).items()
    ]


def _sections(desk: Desk) -> dict[str, object]:
    return {**desk.config.channels, **({"web": desk.config.web} if desk.config.web else {})}


async def examine(desk: Desk, seconds: float) -> AsyncIterator[Finding]:
    for name, section in _sections(desk).items():
        async for finding in import_module(f"bot.channels.{name}.checks").findings(
            desk, section, seconds
        ):
            yield finding
