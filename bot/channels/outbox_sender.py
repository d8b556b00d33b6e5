"""Draining one channel's outbox, so that no item or recipient holds up another."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from bot.channels.sending_rate import SendingRate
from bot.clock import HOUR, MINUTE, backoff
from bot.delivery import Failure
from bot.desk import Desk
from bot.referee.context import Context
from bot.referee.notices import bundles, delivery_status
from bot.store import keys
from bot.store.queries.outbox import Lane
from bot.store.rows import OutboxItem, Priority

log = logging.getLogger(__name__)


class Sending(NamedTuple):
    item: OutboxItem
    ids: list[int]  # of the items in the outbox that it stands for


class ChannelDownError(Exception):
    """Nothing can be sent just now."""


class AccountBlockedError(ChannelDownError):
    """The provider has blocked or capped the bot's own account."""


class PostponedError(Exception):
    """This item was not taken, but may be later."""


class RecipientBusyError(PostponedError):
    """The recipient takes nothing just now, so the items behind this one wait too."""


class UnreachableError(Exception):
    """The recipient does not exist, or takes no messages from us."""


class OutboxSender:
    def __init__(
        self,
        desk: Desk,
        channel: str,
        send: Callable[[OutboxItem], Awaitable[None]],
        lanes: int,
        per_minute: int | None = None,
        pack: Callable[[Context, list[OutboxItem]], list[OutboxItem]] | None = None,
    ) -> None:
        """`pack` chooses, of all that waits for one reader, the notices that go as one."""
        self._pack = pack
        self._desk, self._channel, self._send, self._lanes = desk, channel, send, lanes
        self._rate = SendingRate(desk.clock, per_minute)
        self._wakeup = desk.wakeup(channel)
        self._busy: set[Lane] = set()
        self._outages: Counter[Lane] = Counter()  # that each lane has met, since it last worked
        self._failures = 0  # of the whole channel, in a row
        self._resume_at = 0.0

    async def run(self) -> None:
        clock = self._desk.clock
        async with asyncio.TaskGroup() as group:
            while True:
                self._wakeup.clear()
                now = clock.now()
                if now < self._resume_at:
                    await clock.sleep_until(self._resume_at)
                    continue
                held = self._held()
                for has_files in (False, True):
                    while self._has_room(has_files) and (lane := self._next(now, has_files, held)):
                        self._busy.add(lane)
                        group.create_task(self._drain(lane))
                await clock.wait(self._wakeup.wait(), self._next_look(now) - clock.now())

    def _has_room(self, has_files: bool) -> bool:
        if self._failures:  # one lane is enough to see if the channel is back
            return not self._busy
        alike = sum(lane.has_files == has_files for lane in self._busy)
        return alike < (1 if has_files else self._lanes)

    def _held(self) -> Priority | None:
        """A round starts in steps. Its boards wait for the last, to be told all at once."""
        return Priority.BULK if self._desk.tournaments.has_work() else None

    def _next(self, now: float, has_files: bool, held: Priority | None) -> Lane | None:
        allowed = [it for it in Priority if it != held and self._rate.free_at(it) <= now]
        outbox, by_match = self._desk.store.outbox, not self._pack
        return outbox.next_lane(self._channel, has_files, allowed, now, self._busy, by_match)

    def _next_look(self, now: float) -> float:
        due = self._desk.store.outbox.next_due(self._channel, now)
        times = [due, now + MINUTE, *map(self._rate.free_at, Priority)]
        return float(min(time for time in times if time > now))

    async def _drain(self, lane: Lane) -> None:
        """Try each item in turn, due or not: none overtakes another that would now go through."""
        desk = self._desk
        try:
            left = {item.id for item in desk.store.outbox.in_lane(self._channel, lane)}
            while left and desk.clock.now() >= self._resume_at:
                await self._rate.wait()
                # Meanwhile `stop` may have discarded some, or `forget` have changed them.
                if self._pack:
                    taken = await desk.transact(partial(self._take, lane, left), durable=False)
                else:
                    taken = self._take(lane, left, desk.context())
                if not taken:
                    break
                left -= set(taken.ids)
                await self._send_item(taken, lane, behind=left)
        except Exception:
            log.exception("A %s notice could not be attended to", self._channel)
            await self._put_off(lane, HOUR, Failure.NONE, "a fault in Tivit; see the log")
        finally:
            self._busy.remove(lane)
            self._wakeup.set()

    def _take(self, lane: Lane, left: set[int], context: Context) -> Sending | None:
        waiting = [it for it in context.store.outbox.in_lane(self._channel, lane) if it.id in left]
        if not (waiting and self._pack):
            return Sending(waiting[0], [waiting[0].id]) if waiting else None
        items = self._pack(context, waiting)
        return Sending(bundles.bundle(context, items), [item.id for item in items])

    async def _send_item(self, sending: Sending, lane: Lane, behind: set[int]) -> None:
        item, ids = sending
        label = f"{self._channel} to accounts {list(item.readers)}"
        try:
            await self._send(item)
        except ChannelDownError as error:
            log.warning("%s: %s", label, error)
            self._failures += 1
            self._outages[lane] += 1
            self._resume_at = self._desk.clock.now() + backoff(self._failures)
            blocked = isinstance(error, AccountBlockedError)
            failure = Failure.OWN_ACCOUNT if blocked else Failure.TRY_LATER
            # In case this lane is the cause, another is tried before it.
            await self._put_off(lane, backoff(self._outages[lane] + 1), failure, str(error))
        except Exception as error:
            dead = isinstance(error, UnreachableError)
            log.warning(
                "%s: %s", label, error, exc_info=not (dead or isinstance(error, PostponedError))
            )
            failure = Failure.DEAD_ADDRESS if dead else Failure.TRY_LATER
            busy = isinstance(error, RecipientBusyError)
            if busy:
                ids = [*ids, *behind]
                behind.clear()
            refused = partial(self._refused, ids, failure, str(error), not busy)
            await self._desk.transact(refused, durable=False)
        else:
            log.info("%s: sent", label)
            self._failures = 0
            del self._outages[lane]
            await self._desk.transact(partial(self._arrived, ids), durable=False)

    def _arrived(self, ids: list[int], context: Context) -> None:
        context.store.set(keys.sent(self._channel), context.now)
        for id in ids:
            delivery_status.delivered(context, id)

    def _refused(
        self, ids: list[int], failure: Failure, error: str, for_content: bool, context: Context
    ) -> None:
        for id in ids:
            delivery_status.failed(context, id, failure, error, for_content)

    async def _put_off(self, lane: Lane, seconds: float, failure: Failure, why: str) -> None:
        await self._desk.transact(
            lambda context: context.store.outbox.put_off_lane(
                self._channel, lane, context.now + seconds, failure, why
            ),
            durable=False,
        )
