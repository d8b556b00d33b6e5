"""Getting an item to its readers: as an answer, in the match's thread or channel, or by DM."""

import asyncio
from functools import partial

import aiohttp
import discord
from msgspec.structs import replace

from bot.channels import wording
from bot.channels.discord import (
    board_posts,
    editing,
    errors,
    layout,
    phrasing,
    threads,
    tournament_posts,
)
from bot.channels.discord.board_posts import View
from bot.channels.discord.interactions import Interactions, keep_dm
from bot.channels.discord.layout import Layout
from bot.channels.outbox_sender import ChannelDownError, PostponedError, UnreachableError
from bot.desk import Desk
from bot.message import DISCORD
from bot.referee import venues
from bot.referee.notices import outbox as posting
from bot.store.rows import Match, OutboxItem, State, Tournament
from bot.store.rows.posts import Post, PostKind
from engine.dice import fingerprint

PINGS_IN_A_MESSAGE = 50


class Outbound:
    def __init__(self, desk: Desk, client: discord.Client, interactions: Interactions) -> None:
        self._desk, self._client, self._interactions = desk, client, interactions
        self._tournaments = asyncio.Lock()  # so that no poster or index is put up twice
        self._threads = asyncio.Lock()  # a file has a lane of its own, beside its match's

    async def send(self, item: OutboxItem) -> None:
        try:
            await (self._post_at_venue(item) if item.venue else self._answer(item))
        except discord.HTTPException as error:
            failure = UnreachableError if error.code in errors.DMS_CLOSED else PostponedError
            raise failure(f"Discord said {error.status}, code {error.code}") from None
        except (aiohttp.ClientError, OSError) as error:
            raise ChannelDownError(type(error).__name__) from None

    async def _lay_out(self, item: OutboxItem, view: View = View.NONE) -> Layout:
        context = self._desk.context()
        notice = phrasing.rephrase(context, board_posts.adapt(context, item.notice, view))
        called = [int(item.readers[account]) for account in item.called if item.venue]
        worded = await wording.word(context, replace(item, notice=notice))
        return layout.lay_out(worded, called, as_text=view == View.TEXT)

    async def _answer(self, item: OutboxItem) -> None:
        room, _, server, view, tapped, *_ = f"{item.reply_to}::::".split(":")
        post = await self._lay_out(item, View(view))
        sent = await self._interactions.answer(item.reply_to, post)
        would_leak = server and (item.notice.private or tapped)
        if not sent and room and not would_leak:
            sent = await self._post(int(room), item.key, post)
            if sent and server:
                await self._remember(post, sent, is_extra=True)
        if not sent:
            await self._send_by_dm(item, post, int(room) if server else 0)
        elif not (server or view):
            await self._remember(post, sent)

    async def _send_by_dm(self, item: OutboxItem, post: Layout, asked_in: int) -> None:
        try:
            dms = self._client.get_partial_messageable(await self._dm_with(item))
            await self._remember(post, await dms.send(**post.arguments(), nonce=item.key))
        except discord.HTTPException as error:
            if not (asked_in and errors.is_shut(error)):
                raise
            advice = post.worded.reader.sentence("discord-dms-closed")
            await self._client.get_partial_messageable(asked_in).send(advice, nonce=item.key)

    async def _dm_with(self, item: OutboxItem) -> int:
        """The id of the DMs with its reader. It is kept, since Discord throttles opening them."""
        user = item.readers[item.recipient]
        account = self._desk.store.accounts.at(DISCORD, user)
        if account and account.room:
            return int(account.room)
        room = (await self._client.create_dm(discord.Object(int(user)))).id
        await self._desk.transact(partial(keep_dm, user=user, room=room), durable=False)
        return room

    async def _post_at_venue(self, item: OutboxItem) -> None:
        store = self._desk.store
        match = store.matches.get(item.notice.regarding.match)
        if match and match.started:
            item = await self._without_leavers(item)
        if tournament := store.tournaments.get(item.notice.tournament if not match else 0):
            posted = await self._post_about_tournament(item, tournament)
        elif match and self._only_begins_tournament_game(item, match):
            posted = await self._put_up_index(item, match)
        else:
            posted = await self._post_in_thread_or_channel(item, match)
        if not posted:
            await self._desk.transact(partial(posting.send_to_each_reader, item=item))

    async def _without_leavers(self, item: OutboxItem) -> OutboxItem:
        """Discord tells of a member who leaves only under a privileged intent, so it is asked."""
        assert item.venue
        for account in item.called:
            try:
                await self._client.http.get_member(item.venue.community, item.readers[account])
            except discord.HTTPException as error:
                if errors.is_temporary(error):
                    raise
                if error.code == errors.UNKNOWN_MEMBER:
                    left = partial(venues.reader_has_left, number=item.id, account_id=account)
                    await self._desk.transact(left)
        return self._desk.store.outbox.get(item.id) or item

    async def _post_in_thread_or_channel(self, item: OutboxItem, match: Match | None) -> bool:
        assert item.venue
        room, post = int(item.venue.room), await self._lay_out(item)
        thread = await self._thread(match, room) if match and match.started else None
        sent = thread and await self._post(thread, item.key, post)
        if sent := sent or await self._post(room, item.key, post):
            await self._remember(post, sent)
        return bool(sent)

    async def _thread(self, match: Match, room: int) -> int | None:
        if not self._desk.store.threads.of(match.id):
            async with self._threads:
                if not self._desk.store.threads.of(match.id):
                    await threads.open_thread(self._desk, self._client, match, room)
        known = self._desk.store.threads.of(match.id)
        return int(known.first) if known else None

    def _only_begins_tournament_game(self, item: OutboxItem, match: Match) -> bool:
        """The index tells of that, and the thread waits until something happens in the game."""
        notice, store = item.notice, self._desk.store
        is_first = notice.regarding.revision == 1 and notice.board and not notice.board.result
        begins = is_first and phrasing.key_of(notice.paragraphs[0]) == "round-begun"
        return bool(begins and match.tournament and not store.threads.of(match.id))

    async def _post_about_tournament(self, item: OutboxItem, tournament: Tournament) -> bool:
        assert item.venue
        room, notice = int(item.venue.room), item.notice
        async with self._tournaments:
            context = self._desk.context()
            poster = tournament_posts.poster(context, tournament)
            if not context.store.posts.latest(PostKind.POSTER, tournament.id):
                stamp = tournament_posts.stamp(context, tournament)
                post = await self._lay_out(replace(item, notice=poster, called=[]))
                if not (sent := await self._post(room, f"p{item.key}", post)):
                    return False
                row = Post(kind=PostKind.POSTER, subject=tournament.id, room=room, stamp=stamp)
                await self._keep(row, post, sent)
        await self._desk.transact(partial(editing.watch_tournament, number=tournament.id), False)
        if any(each.call.command == "join" for each in notice.actions) and not item.called:
            return True  # the poster says the same
        if tournament.state == State.RUNNING and notice.tables == poster.tables:
            item = replace(item, notice=replace(notice, tables=()))
        return await self._post_in_thread_or_channel(item, None)

    async def _put_up_index(self, item: OutboxItem, match: Match) -> bool:
        """An edit alerts nobody, so for new games the index is posted anew."""
        assert item.venue
        room, tournament = int(item.venue.room), self._desk.store.tournaments[match.tournament]
        async with self._tournaments:
            context = self._desk.context()
            old = context.store.posts.latest(PostKind.INDEX, tournament.id)
            if old and old.last_match >= match.id:
                return True
            stamp = tournament_posts.stamp(context, tournament)
            users, last = tournament_posts.newcomers(
                context, tournament, old.last_match if old else 0
            )
            first, *others = list(discord.utils.as_chunks(users, PINGS_IN_A_MESSAGE)) or [[]]
            worded = await phrasing.word(
                context, tournament_posts.index(context, tournament), item.venue
            )
            nonce = fingerprint(f"index {tournament.id} {room} {last}")[:20]
            post = layout.lay_out(worded, first)
            if not (sent := await self._post(room, nonce, post)):
                return False
            for number, more in enumerate(others):
                await sent.channel.send(
                    " ".join(layout.mentions(more)),
                    allowed_mentions=layout.pinging(more),
                    nonce=f"{nonce}-{number}",
                )
            row = Post(kind=PostKind.INDEX, subject=tournament.id, room=room, stamp=stamp)
            await self._keep(replace(row, last_match=max(last, match.id)), post, sent)
            return True

    async def _keep(self, row: Post, post: Layout, sent: discord.Message) -> None:
        """It takes the place of any earlier one of its kind."""
        row = replace(row, message=sent.id, language=post.worded.reader.language)
        await self._desk.transact(partial(editing.keep, post=row))

    async def _remember(self, post: Layout, sent: discord.Message, is_extra: bool = False) -> None:
        note = partial(editing.remember, worded=post.worded, room=sent.channel.id, message=sent.id)
        await self._desk.transact(partial(note, is_extra=is_extra), durable=False)

    async def _post(self, room: int, nonce: str, post: Layout) -> discord.Message | None:
        """None if the place is gone, or shut to us. A post opens an archived thread by itself."""
        try:
            place = self._client.get_partial_messageable(room)
            sent: discord.Message = await place.send(**post.arguments(), nonce=nonce)
        except discord.HTTPException as error:
            if not errors.is_shut(error):
                raise
            return None
        return sent
