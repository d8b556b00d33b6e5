"""An IMAP connection that notices when it is dead. aioimaplib's own would wait for ever."""

import asyncio
import logging
import re
import ssl
from collections.abc import Awaitable
from typing import Any

from aioimaplib import AioImapException, Command, IMAP4ClientProtocol

from bot.clock import Clock, first_of

logging.getLogger("aioimaplib").setLevel(logging.WARNING)  # below that it logs mail and passwords

# Silence is counted in spells, so that one jump of the clock is not taken for it.
SPELL, MOST_SPELLS = 20, 3
SLICE = 4096  # aioimaplib recurses for every line that it is given at once

_COUNT = re.compile(rb"\* \d+ (?:EXISTS|EXPUNGE)")


class ImapError(Exception):
    """The connection is of no further use."""


class Wire(IMAP4ClientProtocol):  # type: ignore[misc]
    transport: Any

    def __init__(self, clock: Clock) -> None:
        self.lost, self.news = asyncio.Event(), asyncio.Event()
        super().__init__(asyncio.get_running_loop(), lambda _: self.lost.set())
        self._clock = clock
        self._silence = 0
        self._last_count = b""

    async def open(self, host: str, port: int, tls: ssl.SSLContext | None, starttls: bool) -> None:
        implicit = None if starttls else tls
        await self.answer(self.loop.create_connection(lambda: self, host, port, ssl=implicit))
        await self.answer(self.wait("AUTH|NONAUTH"))
        if tls and starttls:
            response = await self.answer(self.execute(Command("STARTTLS", self.new_tag())))
            if response.result != "OK":
                raise ImapError("the server offers no STARTTLS, so the login was not sent")
            self.incomplete_line = b""  # nothing that came in clear may pass for protected
            securing = self.loop.start_tls(self.transport, self, tls, server_hostname=host)
            self.transport = await self.answer(securing)
            await self.answer(self.capability())

    async def welcome(self, greeting: bytes) -> None:
        try:
            await super().welcome(greeting)
        except AioImapException:  # such as "too many connections", in a task that nobody awaits
            self.transport.abort()

    def hang_up(self) -> None:
        for task in list(self.tasks):
            task.cancel()
        if self.transport:
            self.transport.abort()

    async def answer(self, command: Awaitable[Any]) -> Any:
        """Wait for as long as bytes keep coming: a large mail may take long on a slow line."""
        self._silence = 0
        task = asyncio.ensure_future(command)
        if task not in await first_of(task, self.lost.wait(), self._fallen_silent()):
            raise ImapError(
                "the connection was lost" if self.lost.is_set() else "the server is silent"
            )
        return task.result()

    async def _fallen_silent(self) -> None:
        while self._silence < MOST_SPELLS:
            await self._clock.sleep(SPELL)
            self._silence += 1

    def data_received(self, data: bytes) -> None:
        self._silence = 0
        # A server may tell of new mail in its answer to any command, and then not again in IDLE.
        for count in _COUNT.findall(data):
            if count != self._last_count:
                self._last_count = count
                self.news.set()
        pending = self.pending_sync_command
        if pending and pending.name == "AUTHENTICATE" and data.startswith(b"+"):
            self.send("")  # a server that refuses an OAuth2 token waits for this before saying NO
        try:
            for start in range(0, len(data), SLICE):
                super().data_received(data[start : start + SLICE])
        except AioImapException:  # its text, which asyncio would log, can quote the password
            self.transport.abort()
