"""Finding out, by a mail to itself, where the provider lets a token travel."""

import logging
from email.message import EmailMessage
from email.message import Message as Mail
from email.policy import SMTP
from email.utils import formatdate
from typing import NamedTuple

import msgspec

from bot.channels.mail.authentication import Authentication
from bot.channels.mail.inbound import headers
from bot.channels.mail.inbound.imap import Mailbox
from bot.channels.mail.outbound.composing import Envelope
from bot.channels.mail.outbound.smtp import Smtp
from bot.channels.outbox_sender import ChannelDownError, PostponedError, UnreachableError
from bot.clock import DAY, MINUTE, backoff
from bot.desk import Desk

log = logging.getLogger(__name__)

ABILITIES = "mail provider's abilities"
LONGEST_HEAD = 50_000
TIMEOUT = 5 * MINUTE
ASK_AGAIN_AFTER = 7 * DAY

_MARK_HEADER = "X-Tivit-Probe"


class NotArrivedError(Exception):
    """The mail to itself did not come; the text says what happened instead."""


class Arrival(NamedTuple):
    head: Mail
    kept_message_id: bool


class Abilities(msgspec.Struct, kw_only=True):
    setup: str  # the settings for which they were found
    plus_addressing: bool = False
    keeps_message_id: bool = False
    at: float = 0


class Probe:
    def __init__(self, desk: Desk, authentication: Authentication, smtp: Smtp) -> None:
        self._desk, self._authentication, self._smtp = desk, authentication, smtp
        config = authentication.config
        setup = f"{config.address} {config.imap_host} {config.smtp_host} {config.plus_addressing}"
        stored = msgspec.convert(desk.store.setting(ABILITIES), Abilities | None)
        # Until more is known, nothing is relied on that the organiser has not promised.
        assumed = Abilities(setup=setup, plus_addressing=bool(config.plus_addressing))
        self._known = stored if stored and stored.setup == setup else assumed

    def with_token(self, envelope: Envelope) -> Envelope:
        """The envelope, with its token where a reply that quotes nothing will bring it back."""
        if self._known.plus_addressing:
            return envelope._replace(plus_addressing=True)
        if self._known.keeps_message_id or envelope.token in envelope.subject:
            return envelope
        return envelope._replace(subject=f"{envelope.subject} [{envelope.token}]")

    async def run(self) -> None:
        """Ends once plus-addressing is known to work."""
        clock, failures = self._desk.clock, 0
        while not self._known.plus_addressing:
            await clock.sleep_until(self._known.at + ASK_AGAIN_AFTER)
            try:
                self._known = await self._find_out()
            except Exception as error:
                log.warning(
                    "The bot's mail to itself failed: %s", self._authentication.describe(error)
                )
                failures += 1
                await clock.sleep(MINUTE * backoff(failures, longest=DAY / MINUTE))
            else:
                failures = 0
                await self._desk.transact(lambda context: context.store.set(ABILITIES, self._known))

    async def _find_out(self) -> Abilities:
        plus = self._authentication.config.plus_addressing is None
        try:
            arrival = await round_trip(self._desk, self._authentication, self._smtp, plus, TIMEOUT)
        except NotArrivedError:
            if not plus:
                raise
            plus = False
            arrival = await round_trip(self._desk, self._authentication, self._smtp, plus, TIMEOUT)
        log.info("Plus-addressing is %s", "in use" if plus else "not in use")
        return Abilities(
            setup=self._known.setup,
            plus_addressing=plus,
            keeps_message_id=arrival.kept_message_id,
            at=self._desk.clock.now(),
        )


async def round_trip(
    desk: Desk, authentication: Authentication, smtp: Smtp, plus: bool, seconds: float
) -> Arrival:
    """Mail the bot's own address, or a plus address made of it, and wait for that mail."""
    clock, address = desk.clock, authentication.config.address
    # Nobody else can know the mark, or own an address with it. It is as long as a token.
    mark = desk.random.randbytes(18).hex()
    mail = _test_mail(address, address.replace("@", f"+{mark}@") if plus else address, mark)
    async with Mailbox.opened(authentication, clock) as mailbox:
        try:
            await smtp.send(str(mail["To"]), mail.as_bytes())
        except (ChannelDownError, PostponedError, UnreachableError) as error:
            raise NotArrivedError(str(error)) from None
        last, deadline = mailbox.next_uid - 1, clock.now() + seconds
        while True:
            for uid in await mailbox.uids_after(last):
                last = uid
                for arrived in await mailbox.fetch([uid], LONGEST_HEAD):
                    head = headers.head_of(arrived.raw)
                    sender = headers.sender(head)[1]
                    if headers.header(head, _MARK_HEADER) == mark and sender == address.lower():
                        return Arrival(head, mark in headers.header(head, "Message-ID"))
                    if mark.encode() in arrived.raw:
                        raise NotArrivedError(f"what came back was from {sender}")
            if clock.now() >= deadline:
                raise NotArrivedError(f"it did not arrive within {seconds:g} seconds")
            await mailbox.wait_for_mail(until=deadline)


def _test_mail(sender: str, to: str, mark: str) -> EmailMessage:
    mail = EmailMessage(SMTP.clone(max_line_length=998))
    mail["From"], mail["To"], mail["Subject"] = sender, to, "Tivit tests its mailbox"
    mail["Date"], mail["Message-ID"] = formatdate(), f"<{mark}@{sender.partition('@')[2]}>"
    mail[_MARK_HEADER] = mark  # a bounce may repeat the subject, but not this
    mail["Auto-Submitted"] = "auto-generated"  # so that the running bot does not answer
    mail.set_content("Tivit sent this to itself. You can delete it.")
    return mail
