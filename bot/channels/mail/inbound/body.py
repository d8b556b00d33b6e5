"""The text of a mail, out of its MIME parts."""

import re
from collections.abc import Iterator
from email.message import Message as Mail
from itertools import chain
from typing import NamedTuple

import lxml.html
import webencodings
from inscriptis.html_engine import Inscriptis
from lxml import etree

from engine.sentence import Sentence

DEEPEST_HTML = 200
MOST_HTML_TAGS = 20_000
LONGEST_TEXT = 1_000_000  # what lies past it can only be quotation, and is not read
SHORTEST_FLOWED = 30  # a shorter line was ended by its writer, whatever space trails it
RECORD_FILES = (".pdn", ".txt")

_QUOTES = etree.XPath("//blockquote | //*[contains(@class, 'yahoo_quoted')]")
_RULES = etree.XPath("//hr")
_ENDINGS = etree.XPath(
    "//*[contains(@id, 'divRplyFwdMsg') or contains(@class, 'gmail_signature') "
    "or contains(@class, 'moz-signature') or @id = 'Signature']"
)
_STRUCK = etree.XPath("//s | //del | //strike | //*[contains(@style, 'line-through')]")
_CLOSING_TAG = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)  # lxml drops what follows one


class TooComplexError(Exception):
    """The mail is past a limit."""

    def __init__(self, limit: str, most: int, lines: int = 0) -> None:
        self.sentence = Sentence("mail-too-complex", limit=limit, most=most, lines=lines)


class Texts(NamedTuple):
    plain: str
    html: list[str]  # the source of each document


def parts(mail: Mail) -> Iterator[Mail]:
    """The mail's own parts. A mail that is attached to it is one part, and stays closed."""
    if mail.get_content_maintype() == "multipart" and mail.is_multipart():
        for part in mail.get_payload():
            assert isinstance(part, Mail)
            yield from parts(part)
    else:
        yield mail


def texts_of(mail: Mail) -> Texts:
    inline = [part for part in parts(mail) if part.get_content_disposition() != "attachment"]
    plain = "\n".join(_plain(part) for part in inline if part.get_content_type() == "text/plain")
    html = [decoded(part) for part in inline if part.get_content_type() == "text/html"]
    return Texts(plain, html)


def attached_record(mail: Mail) -> str:
    named = (
        part for part in parts(mail) if (part.get_filename() or "").lower().endswith(RECORD_FILES)
    )
    return next(map(decoded, named), "")


def decoded(part: Mail) -> str:
    # The web's table of labels knows that "Latin-1" from a mail program means Windows-1252.
    encoding = webencodings.lookup(part.get_content_charset() or "")
    payload = part.get_payload(decode=True)
    text, _ = webencodings.decode(payload or b"", encoding or webencodings.UTF8)
    return re.sub(r";base64,[\w+/=]+", "", text)[:LONGEST_TEXT]


def _plain(part: Mail) -> str:
    if str(part.get_param("format")).lower() == "flowed":
        return _unflow(decoded(part), str(part.get_param("delsp")).lower() == "yes")
    return decoded(part)


def _unflow(text: str, delete_space: bool) -> str:
    """Undo format=flowed, in which a space at a line's end joins it to the next."""
    lines = [line.removeprefix(" ") for line in text.splitlines()]
    pieces = []
    for line, following in zip(lines, chain(lines[1:], [""]), strict=False):
        soft = (
            line.endswith(" ")
            and len(line) > SHORTEST_FLOWED
            and not ({line[:1], following[:1]} & {">"})
        )
        pieces.append(line[: len(line) - delete_space] if soft else f"{line}\n")
    return "".join(pieces)


def html_as_texts(documents: list[str]) -> list[str]:
    """The text of each, with quotations and signatures marked as plain mail marks them."""
    if sum(html.count("<") for html in documents) > MOST_HTML_TAGS:
        raise TooComplexError("tags", MOST_HTML_TAGS)
    return [_html_as_text(_CLOSING_TAG.sub("<br>", html)) for html in documents]


def _html_as_text(html: str) -> str:
    parser = lxml.html.HTMLParser(encoding="utf-8", huge_tree=True)
    root = etree.fromstring(html.encode(errors="replace"), parser)
    if root is None:
        return ""
    if root.xpath("boolean(" + "/*" * DEEPEST_HTML + ")"):
        raise TooComplexError("depth", DEEPEST_HTML)
    for find, mark in ((_QUOTES, ">"), (_RULES, "___"), (_ENDINGS, "--"), (_STRUCK, None)):
        for element in find(root):
            element.clear(keep_tail=True)
            element.tag, element.text = ("div" if mark else "span"), mark
    for element in root.iter("table", "tr", "td", "th", "ul", "ol", "li", "dl", "dt", "dd"):
        element.tag = "div"  # laid out, they would gain bullets and padding, and be slow
    for element in root.iter("sup"):
        element.text = f"^{element.text or ''}"  # autocorrect raises the end of a jump
    for element in root.xpath("//*[@style]"):
        hidden = re.search(r"display: ?none", element.attrib.pop("style"))
        element.attrib.update({"style": "display:none"} if hidden else {})
    return str(Inscriptis(root).get_text())
