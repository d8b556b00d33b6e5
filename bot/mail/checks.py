"""Trying the mail settings for real."""

import ssl
from collections.abc import AsyncIterator
from contextlib import closing
from email.message import EmailMessage
from email.parser import BytesHeaderParser
from email.policy import SMTP
from email.utils import formatdate, make_msgid, parseaddr

from bot.channel import Finding
from bot.config import MailConfig
from bot.courier import ChannelDownError, PostponedError, UnreachableError
from bot.desk import Desk
from bot.mail.access import Access, AccessError, LoginRefusedError
from bot.mail.imap import Mailbox, NoSuchMailboxError
from bot.mail.smtp import Smtp

LONGEST_HEAD = 50_000


async def findings(desk: Desk, config: MailConfig, patience: float) -> AsyncIterator[Finding]:
    access = Access(desk, config)
    if config.oauth:
        try:
            await access.token()
        except AccessError as error:
            advice = "Check mail.client_id, mail.client_secret and mail.tenant."
            yield Finding(f"OAuth2: {error}.\n{advice}", well=False)
            return
        yield Finding("OAuth2: the token was renewed")
    logins = [await _login(desk, access, protocol) for protocol in ("imap", "smtp")]
    for login in logins:
        yield login
    if all(login.well for login in logins):
        try:
            async for finding in _round_trips(desk, access, patience):
                yield finding
        except Exception as error:
            yield Finding(f"mail to itself: {access.describe(error)}.\nTry again.", well=False)


async def _login(desk: Desk, access: Access, protocol: str) -> Finding:
    config = access.config
    host, port = (getattr(config, f"{protocol}_{key}") for key in ("host", "port"))
    label = f"{protocol.upper()} at {host}:{port}"
    try:
        if protocol == "imap":
            async with Mailbox.opened(access, desk.clock):
                pass
        else:
            (await Smtp(access, desk.clock).connect()).close()
    except Exception as error:
        advice = _advice(error, protocol, config)
        return Finding(f"{label}: {access.describe(error).rstrip('.')}.\n{advice}", well=False)
    return Finding(f"{label}: logged in, {'with verified TLS' if config.tls else 'without TLS'}")


def _advice(error: Exception, protocol: str, config: MailConfig) -> str:
    if isinstance(error, NoSuchMailboxError):
        return "Check mail.mailbox (usually INBOX), and that IMAP is switched on for this account."
    if isinstance(error, LoginRefusedError) and config.oauth:
        return (
            f"Run `tivit login` and sign in as {config.login}. See that the provider allows "
            f"{protocol.upper()} for this mailbox: Microsoft 365 has a switch for it."
        )
    if isinstance(error, LoginRefusedError):
        return (
            "Check mail.username and mail.password. Gmail takes only an app password, and "
            "Microsoft only mail.oauth."
        )
    if ssl.SSLCertVerificationError in (type(error), type(error.__cause__)):
        return (
            f"Set mail.{protocol}_host to the name on the certificate. If a private authority "
            "signed it, name that authority's certificate in mail.ca_file."
        )
    secure, plain = (993, 143) if protocol == "imap" else (465, 587)
    return (
        f"Check mail.{protocol}_host and mail.{protocol}_port (usually {secure}, or {plain} with "
        f"STARTTLS), mail.{protocol}_starttls if you have set it, and any firewall."
    )


async def _round_trips(desk: Desk, access: Access, patience: float) -> AsyncIterator[Finding]:
    config = access.config
    if trouble := await _round_trip(desk, access, config.address, patience):
        advice = (
            "Check that mail.address is this mailbox's own, and that no spam filter or rule takes "
            f"mail out of {config.mailbox}."
        )
        yield Finding(f"mail to itself: {trouble}.\n{advice}", well=False)
        return
    yield Finding("mail to itself: arrived")
    trouble = await _round_trip(desk, access, config.address.replace("@", "+doctor@"), patience)
    if trouble and config.plus_addressing:
        advice = "Set mail.plus_addressing = false, or players' replies will be lost."
        yield Finding(f"plus-addressing: {trouble}.\n{advice}", well=False)
    elif trouble:
        yield Finding("plus-addressing: does not work here, and is rightly off")
    else:
        hint = "" if config.plus_addressing else "; you can set mail.plus_addressing = true"
        yield Finding(f"plus-addressing: works{hint}")


async def _round_trip(desk: Desk, access: Access, to: str, patience: float) -> str:
    """What kept a mail from arriving, if anything."""
    clock, address = desk.clock, access.config.address
    mail, mark = EmailMessage(SMTP), f"tivit-doctor-{desk.random.randbytes(8).hex()}"
    mail["From"], mail["To"], mail["Subject"] = address, to, mark
    mail["Date"], mail["Message-ID"] = formatdate(), make_msgid(domain=address.partition("@")[2])
    mail["Auto-Submitted"] = "auto-generated"  # so that a running bot does not answer
    mail.set_content("This is a test by `tivit doctor`. You can delete it.")
    async with Mailbox.opened(access, clock) as mailbox:
        with closing(Smtp(access, clock)) as smtp:
            try:
                await smtp.send(to, mail.as_bytes())
            except (ChannelDownError, PostponedError, UnreachableError) as error:
                return str(error)
        last, deadline = mailbox.next_uid - 1, clock.now() + patience
        while True:
            for uid in await mailbox.uids_after(last):
                last = uid
                for arrived in await mailbox.fetch([uid], LONGEST_HEAD):
                    head = BytesHeaderParser().parsebytes(arrived.raw)
                    sender = parseaddr(str(head["From"]))[1].lower()
                    if mark in str(head["Subject"]) and sender == address.lower():
                        return ""
                    if mark.encode() in arrived.raw:
                        return f"what came back was from {sender}"
            if clock.now() >= deadline:
                return f"it did not arrive within {patience:g} seconds"
            await mailbox.wait_for_mail(until=deadline)
