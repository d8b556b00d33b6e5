"""ParsedText a mail's header lines, however broken or long they are."""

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
# A name that lacks its quotation marks, such as the address itself; but not a list of addresses.
_UNQUOTED_NAME = re.compile(r"(?P<name>[^<>@]*(?:@[^<>,;]*)?)<(?P<address>[^<>\s]+)>")


def head_of(raw: bytes) -> Mail:
    return email.message_from_bytes(END_OF_HEAD.split(raw[:LARGEST_HEAD], maxsplit=1)[0] + b"\n\n")


def header(head: Mail, name: str, decode: bool = True) -> str:
    """The topmost header of this name, on one line."""
    raw = next((value for key, value in head.raw_items() if key.lower() == name.lower()), "")
    as_sent = raw[:LONGEST_HEADER].encode(errors="surrogateescape")
    text = " ".join(as_sent.decode(errors="replace").split())
    return _decode(text) if decode else text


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
    if unquoted and [address for _, address in pieces] != [unquoted["address"]]:
        found = [("" if "@" in unquoted["name"] else unquoted["name"].strip(), unquoted["address"])]
    return (_decode(found[0][0]), found[0][1].lower()) if len(found) == 1 else ("", "")


def _decode(text: str) -> str:
    try:
        return str(make_header(decode_header(text))) if "=?" in text else text
    except (LookupError, ValueError, MessageError):
        return text
