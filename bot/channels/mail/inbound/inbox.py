"""Handing each new mail to the referee, once, whatever happens to the connection."""

import asyncio
import logging
from collections import Counter

from bot.channels.mail.authentication import Authentication
from bot.channels.mail.inbound.bookmark import BOOKMARK, Bookmark, place_in
from bot.channels.mail.inbound.imap import Fetched, Mailbox
from bot.channels.mail.inbound.imap_connection import ImapError
from bot.channels.mail.inbound.parsing import LARGEST_MAIL, Ignored, parse_mail
from bot.channels.mail.tokens import Tokens
from bot.clock import DAY, MINUTE, backoff
from bot.delivery import Bounce
from bot.desk import Desk
from bot.message import MAIL, Message
from bot.referee.context import Context
from bot.referee.notices import delivery_status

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
    def __init__(
        self, desk: Desk, authentication: Authentication, tokens: Tokens, ready: asyncio.Event
    ) -> None:
        self._desk, self._authentication, self._tokens, self._ready = (
            desk,
            authentication,
            tokens,
            ready,
        )
        self._failures = 0
        self._strikes: Counter[int] = Counter()
        self._retry_at: dict[int, float] = {}

    async def run(self) -> None:
        while True:
            try:
                async with Mailbox.opened(self._authentication, self._desk.clock) as mailbox:
                    await self._follow(mailbox)
            except Exception as error:
                log.warning("The mailbox cannot be read: %s", self._authentication.describe(error))
                # Providers hang up now and then, so the first new attempt comes at once.
                await self._desk.clock.sleep(backoff(self._failures, 2 * MINUTE) - 0.5)
                self._failures += 1

    async def _follow(self, mailbox: Mailbox) -> None:
        desk, reported = self._desk, 0.0
        bookmark = await place_in(
            mailbox, self._authentication.config, desk.store, desk.clock.now()
        )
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
            parsed = await self._parse_whole(mailbox, mails[uid])
            # A mail with one of our tokens cannot be older than we are, whatever its dates say.
            tokenless = isinstance(parsed, Message) and not parsed.token_of
            if tokenless and bookmark.predates(mails[uid]):
                parsed = Ignored("from before the first start")
            bookmark.passed(mails[uid], self._desk.clock.now())
            await self._hand_over(uid, parsed, bookmark)
            del self._strikes[uid]

    async def _parse_whole(self, mailbox: Mailbox, mail: Fetched) -> Message | Bounce | Ignored:
        if len(mail.raw) < USUAL_SIZE or mail.size > LARGEST_MAIL:
            return self._parse(mail)
        (whole,) = await mailbox.fetch([mail.uid], LARGEST_MAIL)
        return await asyncio.to_thread(self._parse, whole)

    def _parse(self, mail: Fetched) -> Message | Bounce | Ignored:
        try:
            config, club = self._authentication.config, self._desk.config.club
            return parse_mail(mail.raw, mail.size, mail.at, config, self._tokens, club)
        except Exception as error:  # one mail must never stop those behind it
            return Ignored(f"it cannot be parsed ({type(error).__name__})")

    async def _hand_over(
        self, uid: int, parsed: Message | Bounce | Ignored, bookmark: Bookmark
    ) -> None:
        def mark(context: Context) -> None:
            context.store.set(BOOKMARK, bookmark)
            if isinstance(parsed, Bounce) and context.store.mark_seen(MAIL, parsed.id):
                delivery_status.bounce_received(context, parsed)

        if isinstance(parsed, Message):
            await self._desk.receive(parsed, then=mark)
        else:
            await self._desk.transact(mark)
            if isinstance(parsed, Ignored):
                log.info("mail %d not answered: %s", uid, parsed.why)
            else:
                what = f"account {parsed.account} bounced ({parsed.failure})"
                log.info("mail %d: %s: %s", uid, what, parsed.detail)

    async def _save(self, bookmark: Bookmark) -> None:
        await self._desk.transact(lambda context: context.store.set(BOOKMARK, bookmark))
