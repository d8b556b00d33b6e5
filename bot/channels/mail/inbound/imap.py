"""The bot's mailbox, over IMAP. Nothing here changes or deletes a mail."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from email.utils import parsedate_to_datetime
from typing import Any, NamedTuple

from aioimaplib import quoted

from bot.channels.mail.authentication import Authentication
from bot.channels.mail.inbound.imap_connection import ImapError, Wire
from bot.clock import Clock, first_of


class NoSuchMailboxError(ImapError):
    """The login worked, but the folder cannot be opened."""


class Fetched(NamedTuple):
    uid: int
    size: int
    at: float  # when the server received it
    raw: bytes


class Mailbox:
    def __init__(self, authentication: Authentication, clock: Clock) -> None:
        self._authentication, self._clock, self._wire = authentication, clock, Wire(clock)
        self.validity = self.next_uid = 0

    @classmethod
    @asynccontextmanager
    async def opened(cls, authentication: Authentication, clock: Clock) -> AsyncIterator[Mailbox]:
        mailbox = cls(authentication, clock)
        try:
            await mailbox._open()
            yield mailbox
        finally:
            mailbox._wire.hang_up()

    async def _open(self) -> None:
        wire, authentication, config = self._wire, self._authentication, self._authentication.config
        token = await authentication.token() if config.oauth else ""
        await wire.open(
            config.imap_host, config.imap_port, authentication.tls, config.imap_upgrades
        )
        login = await wire.answer(
            wire.xoauth2(config.login, token)
            if token
            else wire.login(quoted(config.login), config.password)
        )
        if login.result != "OK":
            raise authentication.refused(_last_words(login))
        await wire.answer(wire.capability())  # some servers own up to IDLE only after the login
        selected = await wire.answer(wire.select(quoted(config.mailbox)))
        if selected.result != "OK":
            raise NoSuchMailboxError(authentication.quote(_last_words(selected)))
        self.validity = _number(rb"UIDVALIDITY (\d+)", b" ".join(selected.lines))
        self.next_uid = _number(rb"UIDNEXT (\d+)", b" ".join(selected.lines))

    async def uids(self, criteria: str) -> list[int]:
        lines = await self._call(self._wire.search(criteria, charset=None, by_uid=True))
        return sorted(int(word) for line in lines[:-1] for word in line.split() if word.isdigit())

    async def uids_after(self, uid: int) -> list[int]:
        await self._call(self._wire.simple_command("NOOP"))
        self._wire.news.clear()
        return [each for each in await self.uids(f"UID {uid + 1}:*") if each > uid]

    async def fetch(self, uids: list[int], most_bytes: int) -> list[Fetched]:
        """The start of each mail that the server hands over."""
        wanted = f"(UID RFC822.SIZE INTERNALDATE BODY.PEEK[]<0.{most_bytes}>)"
        lines = await self._call(self._wire.fetch(",".join(map(str, uids)), wanted, by_uid=True))
        mails = []
        for index, line in enumerate(lines):
            if isinstance(line, bytearray):  # a literal; its details stand before or after it
                details = lines[index - 1] + lines[index + 1]
                date = _find(rb'INTERNALDATE "([^"]+)"', details).decode().strip()
                at = parsedate_to_datetime(date.replace("-", " ", 2)).timestamp()
                size = _number(rb"RFC822.SIZE (\d+)", details)
                mails.append(Fetched(_number(rb"UID (\d+)", details), size, at, bytes(line)))
        return sorted(mails)

    async def wait_for_mail(self, until: float) -> None:
        """Return once there may be new mail, and by `until` at the latest."""
        wire = self._wire
        if wire.news.is_set() or "IDLE" not in wire.capabilities:
            await first_of(wire.news.wait(), wire.lost.wait(), self._clock.sleep_until(until))
            return
        idling = asyncio.ensure_future(wire.idle())
        try:
            await wire.answer(wire.wait_for_idle_response())
            await first_of(wire.news.wait(), wire.lost.wait(), self._clock.sleep_until(until))
            wire.idle_done()
            await self._call(idling)
        finally:
            idling.cancel()
        while not wire.idle_queue.empty():
            wire.idle_queue.get_nowait()

    async def _call(self, command: Awaitable[Any]) -> list[Any]:
        response = await self._wire.answer(command)
        if response.result != "OK":
            raise ImapError(self._authentication.quote(_last_words(response)))
        return list(response.lines)


def _last_words(response: Any) -> str:
    return str(response.lines[-1].decode(errors="replace"))


def _find(pattern: bytes, text: bytes) -> bytes:
    if found := re.search(pattern, text):
        return found[1]
    raise ImapError(f"the server left out {pattern.split()[0].decode()}")


def _number(pattern: bytes, text: bytes) -> int:
    return int(_find(pattern, text))
