"""Handing each new mail to the referee, once, whatever happens to the connection."""

import asyncio
import logging
from collections import Counter

from bot.clock import DAY, MINUTE, backoff
from bot.delivery import Bounce
from bot.desk import Desk
from bot.mail.access import Access
from bot.mail.bookmark import BOOKMARK, Bookmark, place_in
from bot.mail.imap import Fetched, Mailbox
from bot.mail.letters import LARGEST_MAIL, Ignored, open_letter
from bot.mail.tokens import Tokens
from bot.mail.wire import ImapError
from bot.message import MAIL, Message
from bot.referee import reach
from bot.referee.sitting import Sitting

log = logging.getLogger(__name__)

BATCH = 20
USUAL_SIZE = 2**18  # a larger mail is fetched by itself, and read off the event loop
LOOK_EVERY = 30  # even with IDLE, as only a question shows that the server is still there
REPORT_EVERY = 10

# A mail that fails so often is set aside, so that those behind it are read, and tried again later.
STRIKES = 3
RETRY_EVERY = 10 * MINUTE
RETRY_FOR = 5 * DAY


class Inbox:
    def __init__(self, desk: Desk, access: Access, tokens: Tokens, ready: asyncio.Event) -> None:
        self._desk, self._access, self._tokens, self._ready = desk, access, tokens, ready
        self._failures = 0
        self._strikes: Counter[int] = Counter()
        self._retry_at: dict[int, float] = {}

    async def run(self) -> None:
        while True:
            try:
                async with Mailbox.opened(self._access, self._desk.clock) as mailbox:
                    await self._follow(mailbox)
            except Exception as error:
                log.warning("The mailbox cannot be read: %s", self._access.describe(error))
                # Providers hang up now and then, so the first new attempt comes at once.
                await self._desk.clock.sleep(backoff(self._failures, 2 * MINUTE) - 0.5)
                self._failures += 1

    async def _follow(self, mailbox: Mailbox) -> None:
        desk, reported = self._desk, 0.0
        bookmark = await place_in(mailbox, self._access.config, desk.store, desk.clock.now())
        await self._save(bookmark)
        await desk.reconnected(MAIL)
        while True:
            asked_at = desk.clock.now()
            uids = await mailbox.uids_after(bookmark.uid)
            while unread := [uid for uid in uids if uid > bookmark.uid]:
                singly = any(uid in self._strikes for uid in unread[:BATCH])
                await self._read(mailbox, unread[: 1 if singly else BATCH], bookmark)
            if abs(asked_at - reported) > REPORT_EVERY:
                await desk.heard(MAIL, asked_at)
                reported = asked_at
                self._ready.set()
            if not uids:
                await self._retry(mailbox, bookmark)
                await mailbox.wait_for_mail(until=asked_at + LOOK_EVERY)
                self._failures = 0

    async def _read(self, mailbox: Mailbox, uids: list[int], bookmark: Bookmark) -> None:
        if self._strikes[uids[0]] >= STRIKES:
            now = self._desk.clock.now()
            log.warning("mail %d is set aside, and will be tried again", uids[0])
            bookmark.uid, bookmark.set_aside[uids[0]] = uids[0], now
            self._retry_at[uids[0]] = now + RETRY_EVERY
            self._failures = 0
            del self._strikes[uids[0]]
            await self._save(bookmark)
        else:
            self._strikes.update(uids)
            await self._fetch(mailbox, uids, bookmark)

    async def _retry(self, mailbox: Mailbox, bookmark: Bookmark) -> None:
        now = self._desk.clock.now()
        for uid, since in list(bookmark.set_aside.items()):
            if self._retry_at.get(uid, 0) > now:
                continue
            self._retry_at[uid] = now + RETRY_EVERY
            if now < since + RETRY_FOR and await mailbox.uids(f"UID {uid}"):
                await self._fetch(mailbox, [uid], bookmark)
            else:
                log.warning("mail %d not answered: it never became readable", uid)
                del bookmark.set_aside[uid]
                await self._save(bookmark)

    async def _fetch(self, mailbox: Mailbox, uids: list[int], bookmark: Bookmark) -> None:
        mails = {mail.uid: mail for mail in await mailbox.fetch(uids, USUAL_SIZE)}
        for uid in uids:
            if uid not in mails:  # if someone has just deleted it, the next search leaves it out
                raise ImapError(f"the server did not hand over mail {uid}")
            letter = await self._letter(mailbox, mails[uid])
            # A mail with one of our tokens cannot be older than we are, whatever its dates say.
            tokenless = isinstance(letter, Message) and not letter.token_of
            if tokenless and bookmark.predates(mails[uid]):
                letter = Ignored("from before the first start")
            bookmark.passed(mails[uid], self._desk.clock.now())
            await self._hand_over(uid, letter, bookmark)
            del self._strikes[uid]

    async def _letter(self, mailbox: Mailbox, mail: Fetched) -> Message | Bounce | Ignored:
        if len(mail.raw) < USUAL_SIZE or mail.size > LARGEST_MAIL:
            return self._open(mail)
        (whole,) = await mailbox.fetch([mail.uid], LARGEST_MAIL)
        return await asyncio.to_thread(self._open, whole)

    def _open(self, mail: Fetched) -> Message | Bounce | Ignored:
        try:
            return open_letter(mail.raw, mail.size, mail.at, self._access.config, self._tokens)
        except Exception as error:  # one mail must never stop those behind it
            return Ignored(f"it cannot be parsed ({type(error).__name__})")

    async def _hand_over(
        self, uid: int, letter: Message | Bounce | Ignored, bookmark: Bookmark
    ) -> None:
        def mark(sitting: Sitting) -> None:
            sitting.store.set(BOOKMARK, bookmark)
            if isinstance(letter, Bounce) and sitting.store.first_sight(MAIL, letter.id):
                reach.bounce_received(sitting, letter)

        if isinstance(letter, Message):
            await self._desk.receive(letter, then=mark)
        else:
            await self._desk.transact(mark)
            if isinstance(letter, Ignored):
                log.info("mail %d not answered: %s", uid, letter.why)
            else:
                what = f"account {letter.account} bounced ({letter.failure})"
                log.info("mail %d: %s: %s", uid, what, letter.detail)

    async def _save(self, bookmark: Bookmark) -> None:
        await self._desk.transact(lambda sitting: sitting.store.set(BOOKMARK, bookmark))
