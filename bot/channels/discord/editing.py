"""Keeping posted messages true. What is to be edited is stored, so a restart loses none of it."""

import logging
from functools import partial

import aiohttp
import discord
from msgspec.structs import replace

from bot.channels.discord import board_posts, errors, layout, phrasing, threads, tournament_posts
from bot.channels.wording import Worded
from bot.clock import MINUTE
from bot.desk import Desk
from bot.facts import name
from bot.notice import Notice, button
from bot.referee.context import Context
from bot.referee.matches import records
from bot.referee.notices import match_notices
from bot.store.rows import Match, State
from bot.store.rows.posts import Post, PostKind
from engine.sentence import Item, Sentence, joined

log = logging.getLogger(__name__)

PAUSE = 0.1  # between rounds, so that many changes at once make one edit
RETRY_AFTER = MINUTE


def keep(context: Context, post: Post) -> None:
    context.store.posts.watch(post.kind, post.subject, post.room)
    context.store.posts.save(post)


def watch_tournament(context: Context, number: int) -> None:
    for kind in (PostKind.POSTER, PostKind.INDEX):
        context.store.posts.watch(kind, number)


def remember(context: Context, worded: Worded, room: int, message: int, is_extra: bool) -> None:
    """Note a message that has just been posted, if it will have to change.

    An extra board was asked for by one reader, so the mover keeps the buttons of their own.
    """
    store, notice = context.store, worded.notice
    calls = {each.call.command: each.call for each in notice.actions}
    match = store.matches.get(notice.regarding.match)
    post = partial(Post, room=room, message=message, language=worded.reader.language)
    if "take-on" in calls:
        store.posts.save(post(kind=PostKind.SEEK, subject=int(calls["take-on"].arguments["offer"])))
    if not match:
        return
    if "accept" in calls:
        store.posts.save(post(kind=PostKind.CHALLENGE, subject=match.id))
    elif notice.board and board_posts.shows_game(notice):
        earlier = store.posts.of(PostKind.BOARD, match.id)
        if all(each.message != message for each in earlier):  # Discord knew it for a repeat
            revision, is_last = notice.regarding.revision or 0, bool(notice.board.result)
            for each in earlier:
                is_old = is_last or int(each.stamp or revision) < revision
                if is_old or (each.room == room and not is_extra):
                    store.posts.save(replace(each, watched=True))
            if not is_last:
                board = post(kind=PostKind.BOARD, subject=match.id, stamp=str(revision))
                store.posts.save(replace(board, watched=False))
    thread = store.threads.of(match.id)
    if thread and (match.ended or thread.subject != threads.name(context, match)):
        store.posts.remove(*store.posts.of(PostKind.THREAD, match.id))
        store.posts.save(Post(kind=PostKind.THREAD, subject=match.id, room=int(thread.first)))
        store.posts.watch(PostKind.CHALLENGE, match.id)
        watch_tournament(context, match.tournament)


class Editor:
    def __init__(self, desk: Desk, client: discord.Client) -> None:
        self._desk, self._client = desk, client
        self._wakeup = desk.wakeup("discord edits")
        self._put_off: dict[int, float] = {}  # by post, until when

    async def run(self) -> None:
        clock = self._desk.clock
        while True:
            self._wakeup.clear()
            self._put_off = {id: due for id, due in self._put_off.items() if due > clock.now()}
            for post in self._desk.store.posts.to_check():
                if post.id not in self._put_off:
                    await self._try(post)
            await clock.sleep(PAUSE)
            await clock.wait(self._wakeup.wait(), RETRY_AFTER)

    async def _try(self, post: Post) -> None:
        try:
            await self._update(post)
            return
        except discord.HTTPException as error:
            if not errors.is_temporary(error):  # deleted, or no longer ours to edit
                await self._settle(post, None)
                return
        except (aiohttp.ClientError, OSError) as error:
            log.warning("A message on Discord could not be edited: %s", type(error).__name__)
        except Exception:  # one message must never stop those behind it
            log.exception("A message on Discord could not be edited")
        self._put_off[post.id] = self._desk.clock.now() + RETRY_AFTER

    async def _update(self, post: Post) -> None:
        context = self._desk.context()
        if post.kind == PostKind.BOARD:
            await self._message(post).edit(view=None)
            await self._settle(post, None)
        elif post.kind == PostKind.THREAD:
            await self._rename(context, post)
        elif post.kind == PostKind.SEEK:
            closed = Notice(Sentence("subject-seek"), (Sentence("seek-gone"),))
            await self._show(post, closed)
            await self._settle(post, None)
        elif post.kind == PostKind.CHALLENGE:
            match = context.store.matches[post.subject]
            await self._show(post, _former_challenge(context, match))
            await self._settle(post, None if match.ended else replace(post, watched=False))
        else:
            await self._update_tournament(context, post)

    async def _rename(self, context: Context, post: Post) -> None:
        match = context.store.matches[post.subject]
        thread, title = context.store.threads.of(match.id), threads.name(context, match)
        assert thread
        # Discord allows few changes of name, so the same name is not sent again.
        renamed = {} if title == thread.subject else {"name": title}
        await self._client.http.edit_channel(
            post.room, reason=None, archived=bool(match.ended), **renamed
        )
        named = replace(thread, subject=title)
        await self._desk.transact(lambda context: context.store.threads.save(named), durable=False)
        await self._settle(post, None)

    async def _update_tournament(self, context: Context, post: Post) -> None:
        tournament = context.store.tournaments.get(post.subject)
        latest = context.store.posts.latest(post.kind, post.subject)
        if not (tournament and latest and latest.id == post.id):
            await self._message(post).delete()
            await self._settle(post, None)
            return
        stamp = tournament_posts.stamp(context, tournament)
        watched = tournament.state in (State.OFFERED, State.RUNNING)
        if stamp != post.stamp:
            make = (
                tournament_posts.poster if post.kind == PostKind.POSTER else tournament_posts.index
            )
            await self._show(post, make(context, tournament))
        if stamp != post.stamp or not watched:
            await self._settle(post, replace(post, stamp=stamp, watched=watched))

    async def _show(self, post: Post, notice: Notice) -> None:
        context = self._desk.context()
        notice = replace(phrasing.rephrase(context, notice), language=post.language)
        worded = await phrasing.word(context, notice)
        await self._message(post).edit(**layout.lay_out(worded).arguments("attachments"))

    def _message(self, post: Post) -> discord.PartialMessage:
        return self._client.get_partial_messageable(post.room).get_partial_message(post.message)

    async def _settle(self, post: Post, changed: Post | None) -> None:
        def work(context: Context) -> None:
            if changed:
                context.store.posts.save(changed)
            else:
                context.store.posts.remove(post)

        await self._desk.transact(work, durable=False)


def _former_challenge(context: Context, match: Match) -> Notice:
    """An archived thread takes no commands, so a finished game's buttons stand here as well."""
    if not match.started:
        return match_notices.note(match, Sentence("discord-challenge-off"))
    told: list[Item] = [
        Sentence("discord-colours", white=name(match.white), black=name(match.black))
    ]
    if match.ended:
        told += [records.ending(match), threads.score(match)]
    thread = context.store.threads.of(match.id)
    lines: list[Item] = [
        joined(filter(None, told)),
        *([phrasing.link(thread.first)] if thread else []),
    ]
    actions = button("button-transcript", "transcript"), button("button-rematch", "rematch")
    return replace(match_notices.note(match, *lines), actions=actions if match.ended else ())
