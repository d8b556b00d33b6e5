"""Trying the mail settings for real."""

import ssl
from collections.abc import AsyncIterator
from contextlib import closing

from bot.channels.interface import Finding
from bot.channels.mail.authentication import Authentication, AuthenticationError, LoginRefusedError
from bot.channels.mail.inbound import dmarc
from bot.channels.mail.inbound.imap import Mailbox, NoSuchMailboxError
from bot.channels.mail.outbound.smtp import Smtp
from bot.channels.mail.probe import Arrival, NotArrivedError, round_trip
from bot.config import MailConfig
from bot.desk import Desk

_MICROSOFT_HOSTS = (".office365.com", ".outlook.com")
_GOOGLE_HOSTS = (".gmail.com", ".googlemail.com")
_MICROSOFT_SWITCHES = {
    "imap": "Turn on IMAP for this mailbox, under Mail, Manage email apps in the admin center.",
    "smtp": (
        "Turn on Authenticated SMTP (SMTP AUTH) for this mailbox, under Mail, Manage email apps in "
        "the admin center. Microsoft refuses it while the tenant's security defaults are on, as "
        "they are in a new tenant; an administrator can turn them off in Entra."
    ),
}


async def findings(desk: Desk, config: MailConfig, seconds: float) -> AsyncIterator[Finding]:
    authentication = Authentication(desk, config)
    if config.oauth:
        try:
            await authentication.token()
        except AuthenticationError as error:
            advice = "Check mail.client_id, mail.client_secret and mail.tenant."
            yield Finding(f"OAuth2: {error}.\n{advice}", well=False)
            return
        yield Finding("OAuth2: the token was renewed")
    logins = [await _login(desk, authentication, protocol) for protocol in ("imap", "smtp")]
    for login in logins:
        yield login
    if all(login.well for login in logins):
        try:
            with closing(Smtp(authentication, desk.clock)) as smtp:
                async for finding in _round_trips(desk, authentication, smtp, seconds):
                    yield finding
        except Exception as error:
            yield Finding(
                f"mail to itself: {authentication.describe(error)}.\nTry again.", well=False
            )


async def _login(desk: Desk, authentication: Authentication, protocol: str) -> Finding:
    config = authentication.config
    host, port = (getattr(config, f"{protocol}_{key}") for key in ("host", "port"))
    label = f"{protocol.upper()} at {host}:{port}"
    try:
        if protocol == "imap":
            async with Mailbox.opened(authentication, desk.clock):
                pass
        else:
            (await Smtp(authentication, desk.clock).connect()).close()
    except Exception as error:
        advice = _advice(error, protocol, config)
        return Finding(
            f"{label}: {authentication.describe(error).rstrip('.')}.\n{advice}", well=False
        )
    return Finding(f"{label}: logged in, {'with verified TLS' if config.tls else 'without TLS'}")


def _advice(error: Exception, protocol: str, config: MailConfig) -> str:
    if isinstance(error, NoSuchMailboxError):
        return "Check mail.mailbox (usually INBOX), and that IMAP is switched on for this account."
    sign_in = f"Run `tivit login` and sign in as {config.login}."
    if isinstance(error, LoginRefusedError) and _is_microsoft(config):
        no_password = 'Microsoft takes no password: set mail.oauth = "microsoft".'
        return f"{sign_in if config.oauth else no_password} {_MICROSOFT_SWITCHES[protocol]}"
    if isinstance(error, LoginRefusedError) and config.oauth:
        return f"{sign_in} See that the provider allows {protocol.upper()} for this mailbox."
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
    if protocol == "smtp" and _is_microsoft(config) and config.smtp_port == 465:
        return "Set mail.smtp_port = 587: Microsoft does not listen on 465."
    secure, plain = (993, 143) if protocol == "imap" else (465, 587)
    return (
        f"Check mail.{protocol}_host and mail.{protocol}_port (usually {secure}, or {plain} with "
        f"STARTTLS), mail.{protocol}_starttls if you have set it, and any firewall."
    )


def _is_microsoft(config: MailConfig) -> bool:
    return config.oauth == "microsoft" or config.imap_host.lower().endswith(_MICROSOFT_HOSTS)


async def _round_trips(
    desk: Desk, authentication: Authentication, smtp: Smtp, seconds: float
) -> AsyncIterator[Finding]:
    config = authentication.config
    try:
        arrival = await round_trip(desk, authentication, smtp, False, seconds)
    except NotArrivedError as trouble:
        advice = (
            "Check that mail.address is this mailbox's own, and that no spam filter or rule takes "
            f"mail out of {config.mailbox}."
        )
        yield Finding(f"mail to itself: {trouble}.\n{advice}", well=False)
        return
    yield Finding("mail to itself: arrived")
    try:
        await round_trip(desk, authentication, smtp, True, seconds)
    except NotArrivedError as trouble:
        if config.plus_addressing:
            advice = "Set mail.plus_addressing = false or leave it out, or replies will be lost."
            yield Finding(f"plus-addressing: {trouble}.\n{advice}", well=False)
        else:
            instead = "Message-ID" if arrival.kept_message_id else "subject"
            yield Finding(
                f"plus-addressing: does not work here; replies are known by the {instead}"
            )
    else:
        hint = "; leave mail.plus_addressing out to use it" * (config.plus_addressing is False)
        yield Finding(f"plus-addressing: works{hint}")
    yield Finding(f"trusted server: {_trust_advice(config, arrival)}")


def _trust_advice(config: MailConfig, arrival: Arrival) -> str:
    """The large providers do not check a mail to oneself, so they are known by their hosts."""
    if _is_microsoft(config):
        server = dmarc.MICROSOFT
    elif config.oauth == "google" or config.imap_host.lower().endswith(_GOOGLE_HOSTS):
        server = "mx.google.com"
    else:
        server = dmarc.checking_server(arrival.head)
    if not server:
        return (
            "the test mail shows no DMARC check. If mail from outside does, mail.trusted_server "
            "is the first word of its topmost Authentication-Results line"
        )
    if server == config.trusted_server.lower():
        return f"{server}, as it should be"
    return (
        f'set mail.trusted_server = "{server}", and a fresh mail that passes DMARC needs no "yes"'
    )
