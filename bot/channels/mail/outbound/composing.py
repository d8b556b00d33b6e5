"""From a notice to a mail, with text, HTML and the picture inline."""

import hashlib
import quopri
from email.encoders import encode_base64
from email.header import Header
from email.message import Message as Mail
from email.policy import compat32
from email.utils import formataddr, formatdate
from typing import NamedTuple
from urllib.parse import quote

from jinja2 import Environment, PackageLoader
from markupsafe import Markup, escape

from bot.channels.mail.tokens import NOTICE_HEADER
from bot.channels.wording import Worded
from bot.config import MailConfig
from bot.store.rows import OutboxItem
from bot.views import boards, markup

LONGEST_ENCODED_LINE = 76  # RFC 2047

# The newer policies parse each header that is set, which is slow, and encode a long In-Reply-To.
_POLICY = compat32.clone(max_line_length=998)
_CODE = '<code style="padding:1px 4px;border-radius:4px;background:#f4f1ea">{}</code>'


class Envelope(NamedTuple):
    to: str
    token: str
    subject: str
    thread: str  # the Message-ID of the reader's first mail about this game
    plus_addressing: bool = False


def _marked_up(paragraph: str) -> Markup:
    return Markup(markup.render(paragraph, escape, Markup(_CODE).format).replace("\n", "<br>"))


_templates = Environment(loader=PackageLoader(__package__, "."), autoescape=True, trim_blocks=True)
_templates.filters["marked_up"] = _marked_up
_TEMPLATE = _templates.get_template("notice.html")


def message_id(item: OutboxItem, token: str, config: MailConfig) -> str:
    return f"<{token}.{item.key}@{config.address.partition('@')[2]}>"


def compose(
    item: OutboxItem, worded: Worded, envelope: Envelope, config: MailConfig, club: str
) -> bytes:
    token = envelope.token
    answer_to = (
        config.address.replace("@", f"+{token}@") if envelope.plus_addressing else config.address
    )
    mail = _body(item, worded, envelope, answer_to)
    if worded.files:
        attached = [
            _file(file.contents, file.media_type, "attachment", file.name) for file in worded.files
        ]
        mail = _multipart("mixed", [mail, *attached])
    parents = [each for each in (envelope.thread, item.reply_to) if each]
    headers = {
        "From": _from_line(club, config.address),
        "To": envelope.to,
        "Reply-To": answer_to,
        "Subject": _encoded(envelope.subject, "Subject"),
        "Date": formatdate(item.at, usegmt=True),
        "Message-ID": message_id(item, token, config),
        NOTICE_HEADER: f"{token}.{item.key}",
        "In-Reply-To": parents[-1] if parents else "",
        "References": " ".join(parents),
        "Auto-Submitted": "auto-replied" if item.reply_to else "auto-generated",
        "X-Auto-Response-Suppress": "OOF, AutoReply",
        "List-Unsubscribe": f"<mailto:{config.address}?subject=stop%20{token}>",
        "Content-Language": worded.reader.language,
        "MIME-Version": "1.0",
    }
    for name, value in headers.items():
        if value:
            mail[name] = value
    return mail.as_bytes(policy=_POLICY)  # aiosmtplib gives the lines their CRLF


def _encoded(text: str, header: str) -> str:
    text = " ".join(text.split())
    if text.isascii() and "=?" not in text:  # a reader would decode what only looks encoded
        return text
    return Header(text, "utf-8", LONGEST_ENCODED_LINE, header).encode()


def _from_line(club: str, address: str) -> str:
    """`formataddr` would make one encoded word of a name, however long."""
    name = _encoded(club, "From")
    return f"{name}\n <{address}>" if name.startswith("=?") else formataddr((name, address))


def _text(content: str, subtype: str) -> Mail:
    part = Mail()
    part.add_header("Content-Type", f"text/{subtype}", charset="utf-8")
    part["Content-Transfer-Encoding"] = "quoted-printable"
    part.set_payload(quopri.encodestring(content.encode()))
    return part


def _file(content: bytes, media_type: str, disposition: str, name: str) -> Mail:
    part = Mail()
    part["Content-Type"] = media_type + "; charset=utf-8" * media_type.startswith("text/")
    part.add_header("Content-Disposition", disposition, filename=name)
    part.set_payload(content)
    encode_base64(part)
    return part


def _multipart(subtype: str, parts: list[Mail], **parameters: str) -> Mail:
    """No encoded part can hold `=_`, so the generator need not search for a free boundary."""
    mail = Mail()
    mail.add_header("Content-Type", f"multipart/{subtype}", boundary=f"=_{subtype}", **parameters)
    for part in parts:
        mail.attach(part)
    return mail


def _body(item: OutboxItem, worded: Worded, envelope: Envelope, answer_to: str) -> Mail:
    scene, token = worded.scene, envelope.token
    diagram = boards.diagram(scene) if scene else ""
    # The key makes a bounce believed, so it must not be passed on with a forwarded board.
    picture = f"board.{hashlib.sha256(item.key.encode()).hexdigest()[:20]}@tivit" if scene else ""
    start = f"mailto:{quote(answer_to, '@')}?subject={quote(f'Re: {envelope.subject}')}&body="
    html = _TEMPLATE.render(
        mail=worded,
        say=worded.reader.sentence,
        token=token,
        picture=picture,
        diagram=diagram,
        link=lambda command: start + quote(f"{command}\r\n\r\n-- \r\nRef: {token}", ""),
    )
    rich = _text(html, "html")
    if scene:
        image = _file(boards.picture(scene), "image/png", "inline", "board.png")
        image["Content-ID"] = f"<{picture}>"
        rich = _multipart("related", [rich, image], type="text/html")
    return _multipart("alternative", [_text(_plain(worded, diagram, token), "plain"), rich])


def _plain(worded: Worded, diagram: str, token: str) -> str:
    def code(text: str) -> str:
        return (
            f'"{text}"' if text[:2].isalpha() and text[:2].islower() else text
        )  # a command, not notation

    blocks = [
        worded.reader.vocabulary.shown("marker"),
        *(markup.render(paragraph, str, code) for paragraph in worded.paragraphs),
        worded.notice.quote and f'"{worded.notice.quote}"',
        diagram,
        "\n".join(f"{label}: {value}" for label, value in worded.facts),
        worded.listing,
        worded.reader.sentence("mail-footer") + f"\nRef: {token}",
    ]
    return "\n\n".join(block.rstrip() for block in blocks if block) + "\n"
