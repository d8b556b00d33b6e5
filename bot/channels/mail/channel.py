"""The mail channel's two halves, put together."""

import asyncio
from contextlib import closing
from functools import partial

from bot.channels import wording
from bot.channels.mail.authentication import Authentication
from bot.channels.mail.inbound.inbox import Inbox
from bot.channels.mail.outbound import composing, packing
from bot.channels.mail.outbound.smtp import CONNECTIONS, Smtp
from bot.channels.mail.probe import Probe
from bot.channels.mail.tokens import Token, Tokens
from bot.channels.outbox_sender import OutboxSender
from bot.config import MailConfig
from bot.desk import Desk
from bot.message import MAIL
from bot.referee.context import Context
from bot.store.rows import OutboxItem, Thread

TOKEN_KEY = "mail token key"


def _token_key(context: Context) -> str:
    key: str = context.store.setting(TOKEN_KEY) or context.random.randbytes(32).hex()
    context.store.set(TOKEN_KEY, key)
    return key


class Channel:
    def __init__(self, desk: Desk, config: MailConfig) -> None:
        self._desk, self._config = desk, config
        self._authentication = Authentication(desk, config)
        self._smtp = Smtp(self._authentication, desk.clock)
        self._probe = Probe(desk, self._authentication, self._smtp)
        self.ready = asyncio.Event()

    async def run(self) -> None:
        desk = self._desk
        tokens = Tokens(await desk.transact(_token_key))
        with closing(self._smtp):
            async with asyncio.TaskGroup() as group:
                group.create_task(Inbox(desk, self._authentication, tokens, self.ready).run())
                group.create_task(self._probe.run())
                send, rate = partial(self._send, tokens), self._config.per_minute
                group.create_task(
                    OutboxSender(desk, MAIL, send, CONNECTIONS, rate, packing.pack).run()
                )

    async def _send(self, tokens: Tokens, item: OutboxItem) -> None:
        ((account, address),) = item.readers.items()
        worded = await wording.word(self._desk.context(), item)
        about, subject, language = item.notice.regarding, worded.subject, worded.reader.language
        token = tokens.write(Token(account, about))
        own_id = composing.message_id(item, token, self._config)
        thread = self._desk.store.threads.of(about.match, account)
        if about.request:  # the subject is the one place that every mail program keeps
            envelope = composing.Envelope(address, token, f"{subject} [{token}]", "")
        else:
            thread = thread or Thread(match=about.match, account=account, first=own_id)
            if about.match and not (thread.subject and thread.language == language):
                thread.subject, thread.language = subject, language
                await self._desk.transact(
                    lambda context: context.store.threads.save(thread), durable=False
                )
            envelope = composing.Envelope(address, token, subject, "")
            if thread.first != own_id:
                envelope = envelope._replace(subject=f"Re: {thread.subject}", thread=thread.first)
        envelope = self._probe.with_token(envelope)
        if reader := self._desk.store.accounts.get(account):
            wanted = self._desk.store.people[reader.person].wants_text_boards
            envelope = envelope._replace(text_boards=wanted)
        club = self._desk.config.club
        compose = partial(composing.compose, item, worded, envelope, self._config, club)
        # Pillow and zlib let go of the interpreter, so two players' boards are made side by side.
        await self._smtp.send(address, await asyncio.to_thread(compose))
