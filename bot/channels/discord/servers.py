"""What is done on meeting a server: noting its language, and greeting it."""

from functools import partial

import discord

from bot.channels.discord import cards
from bot.clock import DAY
from bot.desk import Desk
from bot.locales import first_known
from bot.message import DISCORD, Venue
from bot.referee import venues
from bot.store import keys

WELCOME_WITHIN = 7 * DAY


async def note_language(desk: Desk, server: discord.Guild, locale: discord.Locale) -> None:
    """Only a Community server can choose its language. Any other says American English."""
    chosen = locale != discord.Locale.american_english or "COMMUNITY" in server.features
    key = keys.language(DISCORD, str(server.id))
    code = first_known([locale.value]) if chosen else ""
    if code != (desk.store.setting(key) or ""):
        await desk.transact(lambda context: context.store.set(key, code))


async def welcome(desk: Desk, server: discord.Guild) -> None:
    """The bot is often invited before its first start, and then Discord tells of no joining."""
    joined = server.me and server.me.joined_at
    if not joined or joined.timestamp() < desk.clock.now() - WELCOME_WITHIN:
        return
    for room in filter(None, [server.system_channel, *server.text_channels]):
        allowed = room.permissions_for(server.me)
        if allowed.view_channel and allowed.send_messages:
            venue = Venue(DISCORD, str(server.id), str(room.id))
            await desk.transact(partial(venues.welcome, venue=venue, notice=cards.welcome()))
            return
