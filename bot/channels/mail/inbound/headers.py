"""Reading a mail's header lines, however broken or long they are."""

import email
import re
from email.errors import MessageError
from email.header import decode_header, make_header
from email.message import Message as Mail
from email.utils import getaddresses

LARGEST_HEAD = 200_000
LONGEST_HEADER = 2000
MOST_NESTED = 20  # comments and groups in an address, on which the parser recurses

END_OF_HEAD = re.compile(rb"\r?\n\r?\n")
MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,500}>")
# A name that lacks its quotation marks, such as the address itself.
_UNQUOTED_NAME = re.compile(r"(?P<name>[^<>]*)<(?P<address>[^<>\s]+)>(?: ?\([^()<>]*\))?")
_DOMAIN = re.compile(r"@.*\w\.\w")


def head_of(raw: bytes) -> Mail:
    return email.message_from_bytes(END_OF_HEAD.split(raw[:LARGEST_HEAD], maxsplit=1)[0] + b"\n\n")


def header(head: Mail, name: str, decode: bool = True) -> str:
    """The topmost header of this name, on one line."""
    raw = next((value for key, value in head.raw_items() if key.lower() == name.lower()), "")
    as_sent = raw[:LONGEST_HEADER].encode(errors="surrogateescape")
    text = " ".join(as_sent.decode(errors="replace").split())
    return _decode(text) if decode else text


def languages(head: Mail) -> list[str]:
    """Those that the sender reads come before that of the text, which is a spelling checker's."""
    return f"{header(head, 'Accept-Language')},{header(head, 'Content-Language')}".split(",")


def references(head: Mail) -> list[str]:
    """The last of the Message-IDs in References, oldest first."""
    return MESSAGE_ID.findall(str(head.get("References", ""))[-LONGEST_HEADER:])


def sender(head: Mail) -> tuple[str, str]:
    """The name and the lower-case address in From. Both are empty unless it names one sender."""
    line = header(head, "From", decode=False)
    if len(head.get_all("From", [])) > 1 or line.count("(") + line.count(":") >= MOST_NESTED:
        return "", ""
    pieces = getaddresses([line])
    found = [(name, address) for name, address in pieces if "@" in address]
    unquoted = _UNQUOTED_NAME.fullmatch(line)
    misread = unquoted and [address for _, address in pieces] != [unquoted["address"]]
    if unquoted and misread:
        if _lists_another(unquoted["name"], unquoted["address"]):
            return "", ""
        found = [("" if "@" in unquoted["name"] else unquoted["name"].strip(), unquoted["address"])]
    return (_decode(found[0][0]), found[0][1].lower()) if len(found) == 1 else ("", "")


def _lists_another(name: str, address: str) -> bool:
    """Whether what stands before the bracketed address is a list with another sender in it."""
    earlier = re.split("[,;]", name)[:-1]
    return any(_DOMAIN.search(each) and each.strip().lower() != address.lower() for each in earlier)


def _decode(text: str) -> str:
    try:
        return str(make_header(decode_header(text))) if "=?" in text else text
    except LookupError, ValueError, MessageError:
        return text
