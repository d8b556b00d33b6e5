"""A mail as it arrives, made into a message with no server between."""

from email.message import EmailMessage

from bot.channels.mail.inbound.parsing import parse_mail
from bot.channels.mail.tokens import Tokens
from tests.support.desk import MAILBOX

TOKENS = Tokens("key")


def received(text, subtype="plain", **headers):
    mail = EmailMessage()
    mail.set_content(text, subtype)
    for name, value in ({"From": "Ann <ann@tivit.test>", "To": MAILBOX.address} | headers).items():
        mail[name.replace("_", "-")] = value
    raw = mail.as_bytes()
    return parse_mail(raw, len(raw), 0, MAILBOX, TOKENS, "Tivit")
