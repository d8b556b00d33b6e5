"""A mail provider that can go wrong. Only the bot meets the faults, and not the players."""

import asyncio
import base64
import ssl
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from functools import cache

import trustme
from aiosmtpd.smtp import SMTP, AuthResult
from msgspec.structs import replace

from bot.trial.server import DOMAIN, HOST, MailServer

PASSWORD = 'app "pass" \\word 7f3a'


@cache
def authority():
    return trustme.CA()


def certificate(name=HOST, issuer=None):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    (issuer or authority()).issue_cert(name).configure_cert(context)
    return context


@asynccontextmanager
async def _port(opening):
    with closing(await opening) as server:
        yield server.sockets[0].getsockname()[1]


class Provider(MailServer):
    """`tls` is "", "implicit" or "starttls". What passes unprotected is kept in `in_clear`."""

    def __init__(self, clock, tls="", context=None, tokens=None):
        super().__init__(clock)
        self.tls, self.tokens = tls, tokens
        self.context = context or (certificate() if tls else None)
        self.offers_starttls = tls == "starttls"
        self.plus_addressing = True  # or False to refuse such mail, "bounce" or "lose"
        self.rewrite = lambda mail: mail
        self.password = PASSWORD
        self.refuse = lambda stage, recipient, mail: None  # returns the SMTP answer, if any
        self.meddle = lambda command: None  # returns "drop", "silence", or an IMAP answer
        self.smtp_down = self.imap_down = False
        self.sent, self.refusals, self.commands, self.in_clear = [], [], [], b""
        self.imap_logins = self.imap_calls = self.smtp_calls = 0
        self._relayed = set()

    @asynccontextmanager
    async def listening(self):
        implicit = self.context if self.tls == "implicit" else None
        loop = asyncio.get_running_loop()
        async with AsyncExitStack() as stack:
            enter = stack.enter_async_context
            await enter(super().listening())
            smtp = loop.create_server(lambda: _Session(self), HOST, 0, ssl=implicit)
            imap = asyncio.start_server(self._relay, HOST, 0, ssl=implicit)
            self._ports = {
                "smtp_port": await enter(_port(smtp)),
                "imap_port": await enter(_port(imap)),
            }
            stack.callback(self.hang_up)
            yield self

    def config(self, **settings):
        upgrades = self.tls == "starttls"
        tls = {"tls": bool(self.tls), "imap_starttls": upgrades, "smtp_starttls": upgrades}
        return replace(super().config(), **{"password": PASSWORD} | self._ports | tls | settings)

    def hang_up(self):
        for writer in self._relayed:
            writer.transport.abort()

    async def renumber(self, new_dates=False):
        """As when a mailbox is rebuilt: a new UIDVALIDITY, and other numbers for its mail."""
        async with self._login.identity("bot").new_session() as session:
            inbox = await session.mailbox_set.get_mailbox("INBOX")
            mails = [
                (bytes(each._content), each.internal_date) for each in inbox._messages.values()
            ]
            inbox._messages.clear()
            inbox._uid_validity += 1
            inbox._max_uid = 0
        for mail, date in mails:
            await self.deliver("bot", mail)
            if not new_dates:
                inbox._messages[self.newest["bot"]].internal_date = date
        self.hang_up()

    def takes(self, xoauth2):
        return (
            base64.b64decode(xoauth2).decode().split("Bearer ")[1].strip("\1") in self.tokens.valid
        )

    async def _relay(self, reader, writer):
        self.imap_calls += 1
        self._relayed.add(writer)
        with closing(writer), suppress(OSError, asyncio.CancelledError):
            if not self.imap_down:
                answers, server = await asyncio.open_connection(HOST, self.imap_port)
                with closing(server), closing(_Pump(answers, writer)):
                    await self._pass_on(reader, writer, server)
        self._relayed.discard(writer)

    async def _pass_on(self, reader, writer, server):
        while line := await reader.readline():
            if not writer.get_extra_info("ssl_object"):
                self.in_clear += line
            tag, _, command = line.decode("latin-1").strip().partition(" ")
            self.commands.append(command)
            answer = self.meddle(command)
            if answer == "drop":
                return
            if answer == "silence":
                await reader.read()
                return
            if command == "STARTTLS" and self.offers_starttls:
                writer.write(f"{tag} OK Begin\r\n".encode())
                await writer.start_tls(self.context)
                continue
            if command.startswith(("LOGIN", "AUTHENTICATE")):
                answer = answer or await self._refusal_of(command, reader, writer)
                self.imap_logins += not answer
                line = f"{tag} LOGIN bot any\r\n".encode()
            if answer:
                writer.write(f"{tag} {answer}\r\n".encode())
            else:
                server.write(line)

    async def _refusal_of(self, login, reader, writer):
        if login.startswith("LOGIN"):
            quoted = self.password.replace("\\", "\\\\").replace('"', '\\"')
            return None if login.endswith(f' "{quoted}"') else f"NO Cannot {login}"
        if self.takes(login.split()[-1]):
            return None
        writer.write(b"+ eyJzdGF0dXMiOiI0MDAifQ==\r\n")  # as Gmail does
        await reader.readline()
        return "NO Invalid credentials"


class _Pump:
    def __init__(self, reader, writer):
        self.close = asyncio.create_task(self._run(reader, writer)).cancel

    async def _run(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(2**16):
                writer.write(data)
                await writer.drain()


class _Session(SMTP):
    def __init__(self, provider):
        self.provider = provider
        super().__init__(
            _Submission(provider),
            hostname=DOMAIN,
            tls_context=provider.context if provider.offers_starttls else None,
            auth_require_tls=False,
            authenticator=self._check,
        )

    def connection_made(self, transport):
        super().connection_made(transport)
        self.provider.smtp_calls += 1
        if self.provider.smtp_down:
            transport.close()

    def data_received(self, data):
        if not self.transport.get_extra_info("ssl_object"):
            self.provider.in_clear += data
        if self.provider.smtp_down:
            self.transport.close()
        else:
            super().data_received(data)

    def _check(self, server, session, envelope, mechanism, login):
        refusal = self.event_handler.refusal("AUTH")
        right = not refusal and login.password.decode() == self.provider.password
        return AuthResult(success=right, handled=False, message=refusal)


class _Submission:
    def __init__(self, provider):
        self.provider = provider

    async def handle_exception(self, error):
        return "454 TLS failed"  # without this hook, a client that hangs up is logged as an error

    def refusal(self, stage, recipient="", mail=b""):
        if answer := self.provider.refuse(stage, recipient, mail):
            self.provider.refusals.append(answer)
        return answer

    async def auth_XOAUTH2(self, server, arguments):  # noqa: N802
        return AuthResult(success=self.provider.takes(arguments[1]), handled=False)

    async def handle_MAIL(self, server, session, envelope, address, options):
        if not (refusal := self.refusal("MAIL")):
            envelope.mail_from = address
        return refusal or "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):
        if "+" in address and not self.provider.plus_addressing:
            return "550 5.1.1 No such user"
        if not (refusal := self.refusal("RCPT", address)):
            envelope.rcpt_tos.append(address)
        return refusal or "250 OK"

    async def handle_DATA(self, server, session, envelope):
        (recipient,) = envelope.rcpt_tos
        if refusal := self.refusal("DATA", recipient, envelope.original_content):
            if refusal == "drop":
                server.transport.abort()
            return refusal
        self.provider.sent.append((self.provider._clock.now(), recipient))
        envelope.original_content = self.provider.rewrite(envelope.original_content)
        if "+" in recipient and self.provider.plus_addressing == "bounce":
            head = b"From: MAILER-DAEMON@tivit.test\r\n\r\n550 5.1.1 No such user\r\n\r\n"
            await self.provider.deliver(envelope.mail_from, head + envelope.original_content)
        if "+" in recipient and self.provider.plus_addressing in ("bounce", "lose"):
            return "250 OK"
        return await self.provider.handle_DATA(server, session, envelope)
