"""The token in every mail that we send. Only its reader has it, so it shows who is answering."""

import hmac
import re
from typing import NamedTuple

from bot.notice import Regarding

SPELLING = re.compile(
    r"t(\d{1,9})g(\d{1,9})v(\d{1,6})(r\d{1,9}|n\d{1,9})k([0-9a-f]{20})", re.IGNORECASE
)
NOTICE_HEADER = (
    "X-Tivit-Notice"  # repeats the Message-ID's token and key, as a provider may replace it
)


class Token(NamedTuple):
    account: int
    regarding: Regarding


class Tokens:
    """Signs tokens rather than storing them, so that their number costs nothing."""

    def __init__(self, key: str) -> None:
        self._key = key.encode()

    def write(self, token: Token) -> str:
        match, place, last = token.regarding.numbers
        claim = f"t{token.account}g{match}v{place}{'n' if last < 0 else 'r'}{abs(last)}"
        return f"{claim}k{hmac.digest(self._key, claim.encode(), 'sha256').hex()[:20]}"

    def find(self, *places: str) -> Token | None:
        """The first genuine token in the first of the places that has one."""
        for place in places:
            for found in SPELLING.finditer(place):
                last = found[4].lower().replace("n", "-").lstrip("r")
                account, *numbers = map(int, (*found.groups()[:3], last))
                token = Token(account, Regarding.from_numbers(*numbers))
                if hmac.compare_digest(self.write(token).encode(), found[0].lower().encode()):
                    return token
        return None
