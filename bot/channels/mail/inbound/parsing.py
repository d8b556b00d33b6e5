"""From the bytes of a mail to a message for the referee, or to the reason why it is none."""

import email
import hashlib
import re
from email.message import Message as Mail
from typing import NamedTuple

from msgspec.structs import replace

from bot.channels.mail.inbound import body, dmarc, headers, signed
from bot.channels.mail.inbound.attributions import bot_names
from bot.channels.mail.inbound.bounces import is_from_mail_system, read_bounce
from bot.channels.mail.inbound.headers import (
    END_OF_HEAD,
    LARGEST_HEAD,
    LONGEST_HEADER,
    MESSAGE_ID,
    header,
)
from bot.channels.mail.inbound.quoting import Written
from bot.channels.mail.inbound.reply_text import written
from bot.channels.mail.tokens import SPELLING, Tokens
from bot.commands.parsing.syntax import announces_record, every_vocabulary
from bot.config import ADDRESS, MailConfig
from bot.delivery import Bounce
from bot.locales import first_known
from bot.message import MAIL, Contact, Message
from bot.notice import Regarding
from engine.sentence import Sentence

LARGEST_MAIL = 30 * 2**20
MOST_LINES = 600_000
MOST_PARTS = 100
MOST_WRAPPINGS = 3

_CONTENT_TYPE = re.compile(rb"^content-type *:.*(?:\r?\n[ \t].*)*", re.IGNORECASE | re.MULTILINE)
_REPLY = r"\s*(?:\[[^]]*] *)?(?!(?:%command-move%|%command-say%) ?:)[^\W\d]{1,6}(?:\[\d+])? ?[:：]"
_FORWARD = re.compile(r"\s*(?:fwd?|wg|tr|rv|enc|doorst|пересл) ?:", re.IGNORECASE)
_ROBOT = re.compile(r"(?:mailer-daemon|postmaster|no-?reply|do-?not-?reply)[@+]")
_ROBOT_HEADERS = ("X-Autoreply", "X-Autorespond", "X-Failed-Recipients", "List-Id")
_UNSUBSCRIBE = re.compile(rf"stop {SPELLING.pattern}", re.IGNORECASE)
# Parts whose boundary is missing, and Outlook's winmail.dat.
_UNREADABLE_TYPES = ("multipart/", "application/ms-tnef")


class DamagedSmimeError(Exception):
    """The mail is signed in a wrapping that cannot be opened."""


class Ignored(NamedTuple):
    why: str


def parse_mail(
    raw: bytes, size: int, at: float, config: MailConfig, tokens: Tokens, club: str = ""
) -> Message | Bounce | Ignored:
    """`raw` is only the start of a mail whose `size` is past the limit."""
    head = headers.head_of(raw)
    name, address = headers.sender(head)
    message_id = MESSAGE_ID.search(header(head, "Message-ID", decode=False))
    identity = message_id[0] if message_id else hashlib.sha256(raw).hexdigest()
    if bounce := _bounce(head, raw, identity, at, tokens):
        return bounce
    subject, automatic = header(head, "Subject"), _is_automatic(head, address)
    if automatic and not _unsubscribes(head, subject):
        return Ignored("automatic mail")
    if not re.fullmatch(ADDRESS, address):
        return Ignored("no single sender")
    if config.is_own(address) or not config.admits(address):
        return Ignored("not from an address that may play")

    bot = bot_names(club, config.address)
    (words, signature), everything, problem = (
        (Written("stop"), "", None) if automatic else _read_body(raw, size, name, bot)
    )
    references = headers.references(head)
    token = tokens.find(
        subject, header(head, "In-Reply-To"), header(head, "To"), everything, *references[-1:]
    )
    pattern = every_vocabulary().pattern
    message = Message(
        id=identity,
        variant=words,
        sender=Contact(MAIL, address, name),
        text=words,
        signature=signature,
        heading="" if automatic or pattern(_REPLY).match(subject) else SPELLING.sub("", subject),
        at=at,
        regarding=token.regarding if token else Regarding(),
        vouched=dmarc.passed(head, address, config.trusted_server),
        token_of=token.account if token else 0,
        reply_to=message_id[0] if message_id else "",
        language=first_known(headers.languages(head)),
        problem=problem,
    )
    if _FORWARD.match(subject):  # passing a board on is not answering it
        return replace(message, forwarded=True)
    named = pattern(r"\b%game% [#№]?(\d{1,9})\b").search(subject)
    if named and not message.regarding.overview and int(named[1]) != message.regarding.match:
        return replace(message, regarding=Regarding(int(named[1])), token_of=0)
    return message


def _bounce(head: Mail, raw: bytes, identity: str, at: float, tokens: Tokens) -> Bounce | None:
    if not is_from_mail_system(head):
        return None
    start = raw[: body.LONGEST_TEXT]  # the reason and the returned headers come first
    try:
        _require_within_limits(start, len(start))
    except body.TooComplexError:
        return None
    return read_bounce(email.message_from_bytes(start), identity, at, tokens)


def _read_body(
    raw: bytes, size: int, signer: str, bot: re.Pattern[str]
) -> tuple[Written, str, Sentence | None]:
    """The sender's own words, all the text, and what kept them from being read."""
    try:
        mail = _parsed(raw, size)
        texts = body.texts_of(mail)
        words, signature = written(texts, signer, bot)
        if announces_record(words):
            words += "\n" + body.attached_record(mail)
    except body.TooComplexError as error:
        return Written(""), "", error.sentence
    except signed.EncryptedError:
        return Written(""), "", Sentence("mail-encrypted")
    except DamagedSmimeError:
        return Written(""), "", Sentence("mail-smime-damaged")
    except Exception:  # whatever the parsers cannot do, the sender must hear of it
        return Written(""), "", Sentence("mail-unreadable")
    return Written(words, signature), " ".join([texts.plain, *texts.html]), None


def _parsed(raw: bytes, size: int, wrappings: int = 0) -> Mail:
    """The mail or, where it is nothing but an opaque S/MIME part, the mail inside that."""
    _require_within_limits(raw, size)
    mail = email.message_from_bytes(raw)
    if mail.get_content_type() == "multipart/encrypted":
        raise signed.EncryptedError
    parts = list(body.parts(mail))
    if any(part.get_content_maintype() == "text" and part.get_payload() for part in parts):
        return mail
    if any(part.get_content_type().startswith(_UNREADABLE_TYPES) for part in parts):
        raise ValueError("the text is in a part that cannot be opened")
    if (wrapped := next(filter(signed.is_smime, parts), None)) is None:
        return mail
    if wrappings >= MOST_WRAPPINGS:
        raise DamagedSmimeError
    try:
        content = signed.smime_content(wrapped)
    except (ValueError, TypeError) as error:
        raise DamagedSmimeError from error
    return _parsed(content, len(content), wrappings + 1)


def _require_within_limits(raw: bytes, size: int) -> None:
    """Judged on the bytes, because it is the parsing that would take too long."""
    if size > LARGEST_MAIL or raw.count(b"\n") + raw.count(b"\r") > 2 * MOST_LINES:
        raise body.TooComplexError("size", LARGEST_MAIL // 2**20, MOST_LINES)
    if len(raw) > LARGEST_HEAD and not END_OF_HEAD.search(raw, 0, LARGEST_HEAD):
        raise body.TooComplexError("headers", LARGEST_HEAD // 1000)
    types = _CONTENT_TYPE.findall(raw)
    parts = max(len(types), raw.count(b"\n--") // 10)  # a line of text can begin with dashes too
    if parts > MOST_PARTS or any(len(each) > LONGEST_HEADER for each in types):
        raise body.TooComplexError("parts", MOST_PARTS)


def _is_automatic(head: Mail, address: str) -> bool:
    return (
        header(head, "Auto-Submitted").lower().partition(";")[0].strip() not in ("", "no")
        or header(head, "Precedence").lower() in ("bulk", "list", "junk", "auto_reply")
        or header(head, "Return-Path").replace(" ", "") == "<>"
        or head.get_content_type() == "multipart/report"
        or any(name in head for name in _ROBOT_HEADERS)
        or bool(_ROBOT.match(address))
    )


def _unsubscribes(head: Mail, subject: str) -> bool:
    """Whether a mail program wrote this because its user pressed Unsubscribe."""
    apple = header(head, "X-Apple-Unsubscribe").lower() == "true"
    return apple or bool(_UNSUBSCRIBE.fullmatch(subject))
