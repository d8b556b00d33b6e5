"""The mail channel's two halves, put together."""

import asyncio
from contextlib import closing
from functools import partial

from bot.config import MailConfig
from bot.courier import Courier
from bot.desk import Desk
from bot.mail import composing
from bot.mail.access import Access
from bot.mail.inbox import Inbox
from bot.mail.probe import Probe
from bot.mail.smtp import CONNECTIONS, Smtp
from bot.mail.tokens import Token, Tokens
from bot.message import MAIL
from bot.referee.sitting import Sitting
from bot.store.rows import Parcel, Thread
from bot.views.easel import drawn

TOKEN_KEY = "mail token key"


def _token_key(sitting: Sitting) -> str:
    key: str = sitting.store.setting(TOKEN_KEY) or sitting.random.randbytes(32).hex()
    sitting.store.set(TOKEN_KEY, key)
    return key


class Channel:
    def __init__(self, desk: Desk, config: MailConfig) -> None:
        self._desk, self._config = desk, config
        self._access = Access(desk, config)
        self._smtp = Smtp(self._access, desk.clock)
        self._probe = Probe(desk, self._access, self._smtp)
        self.ready = asyncio.Event()

    async def run(self) -> None:
        desk = self._desk
        tokens = Tokens(await desk.transact(_token_key))
        with closing(self._smtp):
            async with asyncio.TaskGroup() as group:
                group.create_task(Inbox(desk, self._access, tokens, self.ready).run())
                group.create_task(self._probe.run())
                send, rate = partial(self._send, tokens), self._config.per_minute
                group.create_task(Courier(desk, MAIL, send, CONNECTIONS, rate).run())

    async def _send(self, tokens: Tokens, parcel: Parcel) -> None:
        ((account, address),) = parcel.readers.items()
        notice, about = parcel.notice, parcel.notice.regarding
        token = tokens.write(Token(account, about))
        own_id = composing.message_id(parcel, token, self._config)
        thread = self._desk.store.thread_of(about.match, account)
        if about.request:  # the subject is the one place that every mail program keeps
            envelope = composing.Envelope(address, token, f"{notice.subject} [{token}]", "")
        elif thread and thread.first != own_id:
            subject = thread.subject or notice.subject  # erased when a player is forgotten
            envelope = composing.Envelope(address, token, f"Re: {subject}", thread.first)
        else:
            envelope = composing.Envelope(address, token, notice.subject, "")
            if about.match and not thread:
                begun = Thread(
                    match=about.match, account=account, subject=notice.subject, first=own_id
                )
                await self._desk.transact(
                    lambda sitting: sitting.store.threads.save(begun), durable=False
                )
        envelope = self._probe.with_token(envelope)
        compose = partial(composing.compose, parcel, envelope, self._config, self._desk.config.club)
        await self._smtp.send(address, await drawn(notice, compose))
