"""Getting an item to its readers: as an answer, in the match's thread or channel, or by DM."""

from functools import partial

import aiohttp
import discord

from bot.channels import wording
from bot.channels.discord.layout import Post, lay_out
from bot.channels.outbox_sender import ChannelDownError, PostponedError, UnreachableError
from bot.clock import MINUTE
from bot.desk import Desk
from bot.message import DISCORD
from bot.referee.context import Context
from bot.referee.notices import outbox as posting
from bot.store.rows import OutboxItem, Thread

ANSWERABLE_FOR = 14 * MINUTE
LONGEST_THREAD_NAME = 100
ARCHIVED, LOCKED = 50083, 160005
DMS_CLOSED = (10013, 50007, 50033, 50278)
TOO_MANY_DMS = 40003
_THROTTLES = (TOO_MANY_DMS, 40004)  # the second: sending is switched off for a while


def is_temporary(error: discord.HTTPException) -> bool:
    """Whether Discord is in trouble or in a hurry, so that the same call can work later."""
    return error.status >= 500 or error.status == 429 or error.code in _THROTTLES


def _is_shut(error: discord.HTTPException) -> bool:
    refused = isinstance(error, discord.Forbidden | discord.NotFound) and not is_temporary(error)
    return refused or error.code in (ARCHIVED, LOCKED, *DMS_CLOSED)


def keep_dm(context: Context, user: str, room: int) -> None:
    account = context.store.accounts.at(DISCORD, user)
    if account and account.room != str(room):
        account.room = str(room)
        context.store.accounts.save(account)


class Outbound:
    def __init__(self, desk: Desk, client: discord.Client) -> None:
        self._desk, self._client = desk, client
        self._asked: dict[str, tuple[discord.Interaction, float]] = {}

    def expect_answer(self, reply_to: str, interaction: discord.Interaction) -> None:
        now = self._desk.clock.now()
        while self._asked and next(iter(self._asked.values()))[1] < now - ANSWERABLE_FOR:
            del self._asked[next(iter(self._asked))]
        self._asked[reply_to] = interaction, now

    async def dm_with(self, user: str) -> int:
        """The id of the DMs with a user. It is kept, since Discord throttles opening them."""
        account = self._desk.store.accounts.at(DISCORD, user)
        if account and account.room:
            return int(account.room)
        room = (await self._client.create_dm(discord.Object(int(user)))).id
        await self._desk.transact(partial(keep_dm, user=user, room=room), durable=False)
        return room

    async def send(self, item: OutboxItem) -> None:
        called = [int(item.readers[account]) for account in item.called if item.venue]
        shared = bool(item.venue) and len(item.readers) > 1
        post = lay_out(await wording.word(self._desk.context(), item), called, shared)
        try:
            if item.venue:
                await self._post_at_venue(item, post)
            else:
                await self._answer(item, post)
        except discord.HTTPException as error:
            failure = UnreachableError if error.code in DMS_CLOSED else PostponedError
            raise failure(f"Discord said {error.status}, code {error.code}") from None
        except (aiohttp.ClientError, OSError) as error:
            raise ChannelDownError(type(error).__name__) from None

    async def _answer_interaction(self, item: OutboxItem, post: Post) -> bool:
        """False if the item answers none, or Discord no longer takes an answer to it."""
        interaction, asked_at = self._asked.get(item.reply_to, (None, 0))
        if not interaction or self._desk.clock.now() >= asked_at + ANSWERABLE_FOR:
            return False
        try:
            if interaction.extras.get("answered"):
                in_server = bool(interaction.guild_id)
                await interaction.followup.send(**post.arguments(), ephemeral=in_server)
            else:
                await interaction.edit_original_response(**post.arguments(files_as="attachments"))
                interaction.extras["answered"] = True
        except discord.NotFound:
            return False
        return True

    async def _answer(self, item: OutboxItem, post: Post) -> None:
        if await self._answer_interaction(item, post):
            return
        room, _, server = item.reply_to.split(":") if item.reply_to else ("", "", "")
        would_leak = server and item.notice.private
        if room and not would_leak and await self._post(int(room), item, post):
            return
        try:
            dms = await self.dm_with(item.readers[item.recipient])
            await self._client.get_partial_messageable(dms).send(**post.arguments(), nonce=item.key)
        except discord.HTTPException as error:
            if not (server and _is_shut(error)):
                raise
            advice = post.worded.reader.sentence("discord-dms-closed")
            await self._client.get_partial_messageable(int(room)).send(advice, nonce=item.key)

    async def _post_at_venue(self, item: OutboxItem, post: Post) -> None:
        assert item.venue
        room = int(item.venue.room)
        thread = await self._thread(item, room, post.worded.subject)
        if thread and await self._post(thread, item, post):
            return
        if not await self._post(room, item, post):
            await self._desk.transact(partial(posting.send_to_each_reader, item=item))

    async def _thread(self, item: OutboxItem, room: int, name: str) -> int | None:
        store = self._desk.store
        match = store.matches.get(item.notice.regarding.match)
        if not (match and match.started):
            return None
        if known := store.threads.of(match.id):
            return int(known.first)
        try:
            channel = self._client.get_channel(room) or await self._client.fetch_channel(room)
            if not isinstance(channel, discord.TextChannel):
                return None
            thread = await channel.create_thread(
                name=name[:LONGEST_THREAD_NAME],
                type=discord.ChannelType.public_thread,
                auto_archive_duration=10080,  # a week, the longest
            )
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            return None
        row = Thread(match=match.id, first=str(thread.id))
        await self._desk.transact(lambda context: context.store.threads.save(row))
        return thread.id

    async def _post(self, room: int, item: OutboxItem, post: Post, reopen: bool = False) -> bool:
        """False if the place is gone, or shut to us."""
        try:
            if reopen:
                await self._client.http.edit_channel(room, archived=False)
            await self._client.get_partial_messageable(room).send(
                **post.arguments(), nonce=item.key
            )
        except discord.HTTPException as error:
            if not _is_shut(error):
                raise
            if error.code == ARCHIVED and not reopen:
                return await self._post(room, item, post, reopen=True)
            return False
        return True
