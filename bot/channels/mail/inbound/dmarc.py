"""Whether our own provider vouches for a mail's sender, in Authentication-Results."""

import re
from email.message import Message as Mail

from bot.channels.mail.inbound.headers import LONGEST_HEADER, header

MICROSOFT = "mx.microsoft.com"

_RESULTS = "Authentication-Results"


def passed(head: Mail, address: str, trusted_server: str) -> bool:
    """Only the topmost result is our own server's. A forger can write any of the others."""
    server, verdicts = _topmost(head)
    return (
        bool(trusted_server)
        and server == trusted_server.lower()
        and len(verdicts) == 1
        and verdicts[0][0] == "dmarc=pass"
        and f"header.from={address.rpartition('@')[2]}" in verdicts[0]
    )


def checking_server(head: Mail) -> str:
    """The server that last checked this mail for DMARC, if any did."""
    server, verdicts = _topmost(head)
    return server if verdicts else ""


def _topmost(head: Mail) -> tuple[str, list[list[str]]]:
    """The server's name, and the words of each of its DMARC verdicts."""
    if len(str(head.get(_RESULTS, ""))) > LONGEST_HEADER:  # the true verdict may lie past the cut
        return "", []
    # Comments and quoted strings repeat what the sender chose, so they are not evidence.
    line = re.sub(r'"(?:\\.|[^"\\])*"|\([^()]*\)', " ", header(head, _RESULTS, decode=False))
    results = [words for part in line.lower().split(";") if (words := part.split())]
    first = results[0][0] if results else ""
    # Microsoft mostly leaves its name out, and begins with the result for SPF.
    server = MICROSOFT if first.startswith("spf=") else "" if "=" in first else first
    return server, [words for words in results[1:] if words[0].startswith("dmarc=")]
