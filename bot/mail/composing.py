"""From a notice to a mail, with text, HTML and the picture inline."""

import hashlib
import re
from email.header import Header
from email.utils import formataddr, formatdate
from typing import NamedTuple
from urllib.parse import quote

from jinja2 import Environment, PackageLoader
from markupsafe import Markup, escape

from bot.config import MailConfig
from bot.mail import mime
from bot.mail.quoting import MARKER
from bot.mail.tokens import NOTICE_HEADER
from bot.notice import Notice
from bot.store.rows import Parcel
from bot.views import boards, files, markup, scenes

FOOTER = 'Reply "help" for the commands, or "stop" for no more mail.'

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


def message_id(parcel: Parcel, token: str, config: MailConfig) -> str:
    return f"<{token}.{parcel.key}@{config.address.partition('@')[2]}>"


def compose(parcel: Parcel, envelope: Envelope, config: MailConfig, club: str) -> bytes:
    notice, token = parcel.notice, envelope.token
    answer_to = (
        config.address.replace("@", f"+{token}@") if envelope.plus_addressing else config.address
    )
    mail = _body(parcel, envelope, answer_to)
    if notice.files:
        attached = [
            mime.file(*files.contents(file), "attachment", file.name) for file in notice.files
        ]
        mail = mime.multipart("mixed", [mail, *attached])
    parents = [each for each in (envelope.thread, parcel.reply_to) if each]
    subject = " ".join(envelope.subject.split())
    if not subject.isascii() or "=?" in subject:  # a reader would decode what only looks encoded
        subject = Header(subject, "utf-8").encode()
    headers = {
        "From": formataddr((" ".join(club.split()), config.address)),
        "To": envelope.to,
        "Reply-To": answer_to,
        "Subject": subject,
        "Date": formatdate(parcel.at, usegmt=True),
        "Message-ID": message_id(parcel, token, config),
        NOTICE_HEADER: f"{token}.{parcel.key}",
        "In-Reply-To": parents[-1] if parents else "",
        "References": " ".join(parents),
        "Auto-Submitted": "auto-replied" if parcel.reply_to else "auto-generated",
        "X-Auto-Response-Suppress": "OOF, AutoReply",
        "List-Unsubscribe": f"<mailto:{config.address}?subject=stop%20{token}>",
        "MIME-Version": "1.0",
    }
    return mime.with_headers(headers, mail)  # aiosmtplib gives the lines their CRLF


def _body(parcel: Parcel, envelope: Envelope, answer_to: str) -> bytes:
    notice, token = parcel.notice, envelope.token
    scene = notice.board and scenes.scene(notice.board)
    diagram = boards.diagram(scene) if scene else ""
    # The key makes a bounce believed, so it must not be passed on with a forwarded board.
    picture = f"board.{hashlib.sha256(parcel.key.encode()).hexdigest()[:20]}@tivit" if scene else ""
    start = f"mailto:{quote(answer_to, '@')}?subject={quote(f'Re: {envelope.subject}')}&body="
    html = _TEMPLATE.render(
        notice=notice,
        marker=MARKER,
        footer=FOOTER,
        token=token,
        picture=picture,
        diagram=diagram,
        link=lambda command: start + quote(f"{command}\r\n\r\n-- \r\nRef: {token}", ""),
    )
    rich = mime.text(html, "html")
    if scene:
        image = mime.file(boards.picture(scene), "image/png", "inline", "board.png")
        image = mime.with_headers({"Content-ID": f"<{picture}>"}, image)
        rich = mime.multipart('related; type="text/html"', [rich, image])
    plain = mime.text(_plain(notice, diagram, token), "plain")
    return mime.multipart("alternative", [plain, rich])


def _plain(notice: Notice, diagram: str, token: str) -> str:
    def code(text: str) -> str:
        return f'"{text}"' if re.match("[a-z]{2}", text) else text  # a command, not notation

    blocks = [
        MARKER,
        *(markup.render(paragraph, str, code) for paragraph in notice.paragraphs),
        notice.quote and f'"{notice.quote}"',
        diagram,
        "\n".join(f"{label}: {value}" for label, value in notice.facts),
        notice.listing,
        f"{FOOTER}\nRef: {token}",
    ]
    return "\n\n".join(block.rstrip() for block in blocks if block) + "\n"
