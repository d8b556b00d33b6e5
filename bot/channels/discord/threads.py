"""A match's thread: its name, and opening it."""

import discord

from bot import facts
from bot.channels.discord import errors
from bot.desk import Desk
from bot.referee.context import Context
from bot.referee.people import languages
from bot.store.rows import Match, State, Thread
from bot.store.rows.posts import PostKind
from bot.views.reader import Reader
from engine.sentence import joined

LONGEST_NAME = 100


def score(match: Match) -> str:
    return "-".join(match.game.points(match.winner)) if match.state == State.FINISHED else ""


def name(context: Context, match: Match) -> str:
    """White is named first, so that the score can be read."""
    assert match.venue
    reader = Reader(languages.of_venue(context, match.venue), store=context.store)
    ending = score(match) or reader.sentence("discord-no-result")
    result = f" · {ending}" if match.ended else ""
    players = joined(map(facts.name, match.players), " – ")
    title = match.game.title_sentence
    subject = reader.sentence("subject-game", number=match.id, title=title, players=players)
    return subject[: LONGEST_NAME - len(result)] + result


async def open_thread(desk: Desk, client: discord.Client, match: Match, room: int) -> int | None:
    """None where the bot cannot make one."""
    title = name(desk.context(), match)
    challenge = desk.store.posts.latest(PostKind.CHALLENGE, match.id)
    try:
        channel = client.get_channel(room) or await client.fetch_channel(room)
        if not isinstance(channel, discord.TextChannel):
            return None
        under = challenge.message if challenge and challenge.room == room else 0
        thread = await _create(channel, title, under)
    except discord.HTTPException as error:
        if errors.is_temporary(error):
            raise
        return None
    row = Thread(match=match.id, subject=title, first=str(thread))
    await desk.transact(lambda context: context.store.threads.save(row))
    return thread


async def _create(channel: discord.TextChannel, title: str, under: int) -> int:
    """Under the challenge, unless someone has deleted that or begun a thread of their own there."""
    try:
        thread = await channel.create_thread(
            name=title,
            message=discord.Object(under) if under else None,
            type=discord.ChannelType.public_thread,
            auto_archive_duration=10080,  # a week, the longest
        )
    except discord.HTTPException as error:
        if under and error.code in (errors.HAS_A_THREAD, errors.UNKNOWN_MESSAGE):
            return await _create(channel, title, 0)
        raise
    return thread.id
