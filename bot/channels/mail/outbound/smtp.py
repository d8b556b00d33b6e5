"""Handing mail to the SMTP server, over a few connections that are kept open."""

import asyncio

import aiosmtplib

from bot.channels.mail.authentication import Authentication, AuthenticationError
from bot.channels.mail.failures import classify
from bot.channels.outbox_sender import (
    AccountBlockedError,
    ChannelDownError,
    PostponedError,
    RecipientBusyError,
    UnreachableError,
)
from bot.clock import MINUTE, Clock
from bot.delivery import Failure

CONNECTIONS = 3  # the most that Microsoft 365 allows
KEPT_OPEN = 30  # routers and servers drop a quiet connection without a word
CLOSING, PERMANENT, TOO_LARGE = 421, 500, 552


class Smtp:
    def __init__(self, authentication: Authentication, clock: Clock) -> None:
        self._authentication, self._clock = authentication, clock
        self._idle: list[tuple[aiosmtplib.SMTP, float]] = []
        self._connections = asyncio.Semaphore(CONNECTIONS)

    async def connect(self) -> aiosmtplib.SMTP:
        config, tls = self._authentication.config, self._authentication.tls
        token = await self._authentication.token() if config.oauth else ""
        connection = aiosmtplib.SMTP(
            hostname=config.smtp_host,
            port=config.smtp_port,
            local_hostname=config.address.partition("@")[2],
            use_tls=bool(tls) and not config.smtp_upgrades,
            start_tls=bool(tls) and config.smtp_upgrades,  # True insists: no password goes in clear
            tls_context=tls,
            timeout=MINUTE,
        )
        try:
            await connection.connect()
            if token:
                await connection.ehlo()
                await connection.auth_xoauth2(config.login, token)
            else:
                await connection.login(config.login, config.password)
        except BaseException as error:
            connection.close()
            if isinstance(error, aiosmtplib.SMTPAuthenticationError):
                raise self._authentication.refused(f"{error.code} {error.message}") from None
            raise
        return connection

    async def send(self, recipient: str, mail: bytes) -> None:
        async with self._connections:
            await self._send(recipient, mail)

    async def _send(self, recipient: str, mail: bytes) -> None:
        connection = await self._connection()
        # Unless it is told the size with CRLFs, aiosmtplib rewrites the whole mail to count it.
        size = len(mail) + mail.count(b"\n") - mail.count(b"\r\n")
        options = [f"size={size}"] if connection.supports_extension("size") else []
        try:
            await connection.sendmail(
                self._authentication.config.address, [recipient], mail, mail_options=options
            )
        except BaseException as error:
            connection.close()
            if isinstance(error, aiosmtplib.SMTPException | OSError):
                raise self._verdict(error) from None
            raise
        self._idle.append((connection, self._clock.now()))

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[0].close()

    async def _connection(self) -> aiosmtplib.SMTP:
        while self._idle:
            connection, used = self._idle.pop()
            if connection.is_connected and self._clock.now() < used + KEPT_OPEN:
                return connection
            connection.close()
        try:
            return await self.connect()
        except (aiosmtplib.SMTPException, OSError, AuthenticationError) as error:
            raise ChannelDownError(self._authentication.describe(error)) from None

    def _verdict(self, error: Exception) -> Exception:
        """Whose trouble it is: everyone's, this recipient's, or only this mail's for now."""
        if isinstance(error, aiosmtplib.SMTPRecipientsRefused):
            error = error.recipients[0]
        if not isinstance(error, aiosmtplib.SMTPResponseException):
            return PostponedError(self._authentication.describe(error))
        reply = f"{error.code} {error.message}"
        failure, said = classify(reply), self._authentication.quote(reply)
        at_sender = isinstance(error, aiosmtplib.SMTPSenderRefused) and error.code != TOO_LARGE
        if failure == Failure.OWN_ACCOUNT or (at_sender and error.code >= PERMANENT):
            return AccountBlockedError(said)
        if at_sender or error.code == CLOSING:
            return ChannelDownError(said)
        if failure == Failure.DEAD_ADDRESS:
            return UnreachableError(said)
        at_recipient = isinstance(error, aiosmtplib.SMTPRecipientRefused)
        return RecipientBusyError(said) if at_recipient else PostponedError(said)
