"""How far the mailbox has been read. This, and not the read flag, says what is new."""

from contextlib import suppress
from datetime import UTC, datetime
from email.parser import BytesHeaderParser
from email.utils import parsedate_to_datetime

import msgspec

from bot.channels.mail.inbound.imap import Fetched, Mailbox
from bot.clock import DAY, HOUR
from bot.config import MailConfig
from bot.store import Store

BOOKMARK = "mail bookmark"
OVERLAP = 2 * DAY  # IMAP searches by whole days, in the server's time zone


class Bookmark(msgspec.Struct, kw_only=True):
    address: str
    numbering: str  # the mailbox and its UIDVALIDITY: the numbers below mean nothing in another
    uid: int
    first_start: float
    read_until: float
    renumbered_below: int = 0
    set_aside: dict[int, float] = {}  # mail that could not be read, and since when

    def passed(self, mail: Fetched, now: float) -> None:
        self.uid = max(self.uid, mail.uid)
        self.read_until = max(self.read_until, min(mail.at, now))
        self.set_aside.pop(mail.uid, None)

    def predates(self, mail: Fetched) -> bool:
        """Whether a mail was there before the first start, and has only got a new number."""
        if mail.uid >= self.renumbered_below:
            return mail.at < self.first_start - HOUR  # the server's clock may be behind ours
        written = mail.at  # copying a mailbox can reset this, but not the Date line
        with suppress(ValueError, OverflowError):
            date = BytesHeaderParser().parsebytes(mail.raw)["Date"]
            written = parsedate_to_datetime(str(date)).timestamp()
        return min(written, mail.at) < self.first_start


def stored(store: Store) -> Bookmark | None:
    return msgspec.convert(store.setting(BOOKMARK), Bookmark | None, str_keys=True)


async def place_in(mailbox: Mailbox, config: MailConfig, store: Store, now: float) -> Bookmark:
    numbering = f"{config.login} {config.imap_host} {config.mailbox} {mailbox.validity}"
    bookmark, address = stored(store), config.address.lower()
    if not bookmark or bookmark.address != address:
        last = mailbox.next_uid - 1
        return Bookmark(
            address=address, numbering=numbering, uid=last, first_start=now, read_until=now
        )
    if bookmark.numbering != numbering or bookmark.uid >= mailbox.next_uid:
        # Read the last days again. The referee passes over what it has seen.
        since = min([bookmark.read_until, *bookmark.set_aside.values()]) - OVERLAP
        recent = await mailbox.uids(f"SINCE {datetime.fromtimestamp(since, UTC):%d-%b-%Y}")
        bookmark.numbering, bookmark.uid = numbering, min([mailbox.next_uid, *recent]) - 1
        bookmark.renumbered_below, bookmark.set_aside = mailbox.next_uid, {}
    return bookmark
