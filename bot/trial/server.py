"""A real SMTP and IMAP server on loopback, where every name@tivit.test is a mailbox in memory."""

import asyncio
import logging
import re
from argparse import Namespace
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from datetime import UTC, datetime
from typing import Any

from aiosmtpd.smtp import SMTP, AuthResult, Envelope, Session
from proxyprotocol.sock import SocketInfoLocal
from pymap.backend.dict import Config as ImapConfig
from pymap.backend.dict import Identity, Login
from pymap.backend.dict.filter import FilterSet
from pymap.backend.dict.mailbox import MailboxData, MailboxSet
from pymap.concurrent import Event
from pymap.imap import IMAPServer
from pymap.parsing.message import AppendMessage
from pymap.selected import SelectedMailbox
from pymap.user import UserMetadata
from pysasl import SASLAuth
from pysasl.hashing import Cleartext

from bot.clock import Clock
from bot.config import MailConfig

HOST = "127.0.0.1"
DOMAIN = "tivit.test"
BOT = f"bot@{DOMAIN}"
PLAYERS = ("ann", "bob", "arbiter")
MAILS_SHOWN = 20  # of each of them, on the trial's page
LARGEST_MAIL = 2**26

logging.getLogger("mail.log").setLevel(logging.ERROR)  # aiosmtpd logs every address, with tokens


def _owner(address: str) -> str:
    return re.split("[+@]", address.lower())[0]


class _Inbox(MailboxData):
    """pymap's own stays silent in IDLE about a mail, or a DONE, that came just before it began."""

    async def update_selected(
        self, selected: SelectedMailbox, *, wait_on: Event | None = None
    ) -> SelectedMailbox:
        behind = selected.mod_sequence != self._mod_sequences.highest
        if wait_on and (behind or wait_on.is_set()):
            wait_on = None
        return await super().update_selected(selected, wait_on=wait_on)


class _Mailboxes(MailboxSet):
    def __init__(self) -> None:
        super().__init__()
        self._inbox = _Inbox(self._content_cache, self._thread_cache)


class _Config(ImapConfig):
    """pymap's own searches all installed packages for ways to log in, twice for each connection."""

    _ways_to_log_in = SASLAuth.defaults()

    @property
    def tls_auth(self) -> SASLAuth:
        return self._ways_to_log_in


class _OpenDoor(Login):
    """Takes any password."""

    def identity(self, address: str) -> Identity:
        name = _owner(address)
        if name not in self.users_dict:
            self.users_dict[name] = UserMetadata(self.config, name)
            self.config.set_cache[name] = _Mailboxes(), FilterSet()
        return Identity(name, self, None, frozenset())

    async def authenticate(self, credentials: Any) -> Identity:
        return self.identity(credentials.authcid)

    async def authorize(self, authenticated: Any, authzid: str) -> Identity:
        return self.identity(authenticated.name)


class MailServer:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        config = _Config(
            Namespace(proxy_protocol=None),
            host=HOST,
            port=0,
            demo_data=False,
            demo_user="",
            demo_password="",
            tls_enabled=False,
            hash_context=Cleartext(),
        )
        self._login = _OpenDoor(config)
        self._imap = IMAPServer(self._login, config)
        self._clients: set[asyncio.StreamWriter] = set()
        self.smtp_port = self.imap_port = 0
        self.newest: dict[str, int] = {}  # the UID of each mailbox's last mail
        self._recent: dict[str, dict[int, bytes]] = {name: {} for name in PLAYERS}

    def recent(self, address: str) -> dict[int, bytes]:
        """The last mails of one of the `PLAYERS`, by their UID. Reading them marks nothing."""
        return self._recent.get(_owner(address), {})

    @asynccontextmanager
    async def listening(self, smtp_port: int = 0, imap_port: int = 0) -> AsyncIterator[MailServer]:
        smtp = await asyncio.get_running_loop().create_server(self.smtp_session, HOST, smtp_port)
        with (
            closing(smtp),
            closing(await asyncio.start_server(self._imap_session, HOST, imap_port)) as imap,
        ):
            self.smtp_port, self.imap_port = (
                each.sockets[0].getsockname()[1] for each in (smtp, imap)
            )
            try:
                yield self
            finally:
                self.drop_imap_clients()

    def config(self, address: str = BOT) -> MailConfig:
        return MailConfig(
            address=address,
            password="any",
            imap_host=HOST,
            imap_port=self.imap_port,
            smtp_host=HOST,
            smtp_port=self.smtp_port,
            tls=False,
            plus_addressing=True,
            per_minute=1_000_000,
        )

    def drop_imap_clients(self) -> None:
        for client in self._clients:
            client.close()

    def smtp_session(self) -> SMTP:
        return SMTP(
            self,
            hostname=DOMAIN,
            data_size_limit=LARGEST_MAIL,
            auth_require_tls=False,
            authenticator=lambda *_: AuthResult(success=True),
        )

    async def _imap_session(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        self._clients.add(writer)
        with suppress(asyncio.CancelledError, ConnectionError):
            await self._imap(reader, writer, SocketInfoLocal(writer))
        self._clients.discard(writer)

    async def handle_RCPT(
        self, _: SMTP, __: Session, envelope: Envelope, address: str, ___: list[str]
    ) -> str:
        if not address.lower().endswith(f"@{DOMAIN}"):
            return f"550 5.1.2 The trial delivers only to {DOMAIN}"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, _: SMTP, __: Session, envelope: Envelope) -> str:
        sender = (envelope.mail_from or "").strip("<>")
        for address in envelope.rcpt_tos:
            await self.deliver(
                address,
                f"Return-Path: <{sender}>\r\n".encode() + (envelope.original_content or b""),
            )
        return "250 OK"

    async def deliver(self, address: str, mail: bytes) -> None:
        async with self._login.identity(address).new_session() as session:
            inbox = await session.mailbox_set.get_mailbox("INBOX")
            received = datetime.fromtimestamp(self._clock.now(), UTC)
            stored = await inbox.append(AppendMessage(mail, received, frozenset()), recent=True)
            self.newest[_owner(address)] = stored.uid
        recent = self.recent(address)
        recent[stored.uid] = mail
        recent.pop(stored.uid - MAILS_SHOWN, None)
