"""From a notice to a mail, with text, HTML and the picture inline."""

import hashlib
import quopri
from email.encoders import encode_base64
from email.header import Header
from email.message import Message as Mail
from email.policy import compat32
from email.utils import formataddr, formatdate
from functools import partial
from typing import NamedTuple
from urllib.parse import quote

from jinja2 import Environment, PackageLoader

from bot.channels.mail.tokens import NOTICE_HEADER
from bot.channels.wording import Worded
from bot.config import MailConfig
from bot.notice import LINK
from bot.store.rows import OutboxItem
from bot.views import boards, chance_graph, markup

LONGEST_ENCODED_LINE = 76  # RFC 2047
MOSTLY_ASCII = 1.08  # bytes a letter, up to which quoted-printable is the shorter encoding

# The newer policies parse each header that is set, which is slow, and encode a long In-Reply-To.
_POLICY = compat32.clone(max_line_length=998)
_CODE = '<code style="padding:1px 4px;border-radius:4px;background:#f4f1ea">{}</code>'


class Envelope(NamedTuple):
    to: str
    token: str
    subject: str
    thread: str  # the Message-ID of the reader's first mail about this game
    plus_addressing: bool = False
    text_boards: bool = False  # the reader wants the board in letters in the HTML too


class MailPart(NamedTuple):
    """One notice of a mail."""

    words: Worded
    heading: str
    picture: str  # its Content-ID
    diagram: str


_templates = Environment(loader=PackageLoader(__package__, "."), autoescape=True, trim_blocks=True)
_templates.filters["marked_up"] = partial(markup.to_html, code=_CODE)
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
    if files := [file for part in (worded, *worded.parts) for file in part.files]:
        attached = [
            _file(file.contents, file.media_type, "attachment", file.name) for file in files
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
    raw = content.encode()
    if len(raw) > MOSTLY_ASCII * len(content):  # quoted-printable would triple Cyrillic
        part.set_payload(raw)
        encode_base64(part)
    else:
        part["Content-Transfer-Encoding"] = "quoted-printable"
        part.set_payload(quopri.encodestring(raw))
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


def _sections(worded: Worded, key: str) -> list[MailPart]:
    """A game's heading stands once, and only where the mail's subject is not that heading."""
    # The key makes a bounce believed, so it must not be passed on with a forwarded board.
    stem = hashlib.sha256(key.encode()).hexdigest()[:20]
    sections, above = [], worded.subject
    for number, part in enumerate((worded, *worded.parts)):
        heading = part.subject if part.subject != above and part.notice.regarding.match else ""
        picture = f"board{number or ''}.{stem}@tivit" if part.scene or part.notice.graph else ""
        sections.append(MailPart(part, heading, picture, _diagram(part)))
        above = heading or above
    return sections


def _diagram(worded: Worded) -> str:
    if graph := worded.notice.graph:
        return chance_graph.bars(graph, worded.reader)
    return boards.diagram(worded.scene) if worded.scene else ""


def _picture(worded: Worded) -> bytes:
    if graph := worded.notice.graph:
        return chance_graph.picture(graph, worded.reader)
    assert worded.scene
    return boards.picture(worded.scene)


def _body(item: OutboxItem, worded: Worded, envelope: Envelope, answer_to: str) -> Mail:
    sections, token = _sections(worded, item.key), envelope.token
    start = f"mailto:{quote(answer_to, '@')}?subject={quote(f'Re: {envelope.subject}')}&body="
    game = worded.reader.vocabulary.shown("game")
    waiting = [part.notice.regarding.match for part in worded.parts if part.notice.on_turn]
    html = _TEMPLATE.render(
        reader=worded.reader,
        say=worded.reader.sentence,
        sections=sections,
        token=token,
        text_boards=envelope.text_boards,
        lines_to_fill_in=worded.notice.regarding.overview
        and "\r\n".join(f"{game} {number} " for number in waiting),
        link=lambda command: start + quote(f"{command}\r\n\r\n-- \r\nRef: {token}", ""),
    )
    rich, images = _text(html, "html"), list[Mail]()
    for each in sections:
        if each.picture:
            name = f"{each.picture.partition('.')[0]}.png" if images else "board.png"
            images.append(_file(_picture(each.words), "image/png", "inline", name))
            images[-1]["Content-ID"] = f"<{each.picture}>"
    if images:
        rich = _multipart("related", [rich, *images], type="text/html")
    return _multipart("alternative", [_text(_plain(worded, sections, token), "plain"), rich])


def _plain(worded: Worded, sections: list[MailPart], token: str) -> str:
    def code(text: str) -> str:
        is_command = text[:2].isalpha() and text[:2].islower()
        return f'"{text}"' if is_command else text

    blocks = [worded.reader.vocabulary.shown("marker")]
    for words, heading, _, diagram in sections:
        blocks += [
            heading,
            *(markup.render(paragraph, str, code) for paragraph in words.paragraphs),
            words.notice.quote and f'"{words.notice.quote}"',
            diagram,
            words.link and f"{LINK}: {words.link}",
            "\n".join(f"{label}: {value}" for label, value in words.facts),
            words.listing,
        ]
    blocks.append(worded.reader.sentence("mail-footer") + f"\nRef: {token}")
    return "\n\n".join(block.rstrip() for block in blocks if block) + "\n"
