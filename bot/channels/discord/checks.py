"""Trying the Discord settings for real."""

from collections.abc import AsyncIterator, Iterator

import aiohttp
import discord

from bot.channels.discord.channel import PERMISSIONS
from bot.channels.interface import Finding
from bot.config import DiscordConfig
from bot.desk import Desk

PORTAL = "https://discord.com/developers/applications"
MOST_SERVERS = 200  # as many as Discord lists at once


async def findings(desk: Desk, config: DiscordConfig, seconds: float) -> AsyncIterator[Finding]:
    try:
        async with discord.Client(intents=discord.Intents.none()) as client:
            await client.login(config.token)
            application = await client.application_info()
            servers = await client.http.get_guilds(MOST_SERVERS)
    except discord.LoginFailure:
        advice = f"At {PORTAL}, under Bot, press Reset Token, and put the new one in discord.token."
        yield Finding(f"Discord: the token was refused.\n{advice}", well=False)
        return
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        advice = "Check this machine's connection to discord.com, and try again."
        yield Finding(f"Discord: no answer ({type(error).__name__}).\n{advice}", well=False)
        return
    yield Finding(f"Discord: logged in as {application.name}")
    link = discord.utils.oauth_url(application.id, permissions=PERMISSIONS)
    yield Finding(f"Discord: the invite link is {link}")
    for finding in _settings(application, config):
        yield finding
    joined = {int(server["id"]): server for server in servers}
    if not joined and not config.servers:
        yield Finding("Discord: the bot is in no server.\nOpen the invite link.", well=False)
    for number in config.servers or joined:
        if server := joined.get(number):
            yield _permissions(server["name"], int(server.get("permissions", 0)))
        else:
            advice = "Check discord.servers, or open the invite link."
            yield Finding(f"Discord: the bot is not in server {number}.\n{advice}", well=False)


def _settings(application: discord.AppInfo, config: DiscordConfig) -> Iterator[Finding]:
    flags = application.flags
    if not config.message_content:
        yield Finding("Discord: discord.message_content is off, so no special intent is needed")
    elif flags.gateway_message_content or flags.gateway_message_content_limited:
        yield Finding("Discord: the Message Content intent is granted")
    else:
        advice = f"Switch it on at {PORTAL}, under Bot, or set discord.message_content = false."
        yield Finding(f"Discord: the Message Content intent is off.\n{advice}", well=False)
    if application.interactions_endpoint_url:
        advice = f"Empty the Interactions Endpoint URL at {PORTAL}, under General Information."
        yield Finding(f"Discord: slash commands go elsewhere.\n{advice}", well=False)


def _permissions(server: str, bits: int) -> Finding:
    granted = discord.Permissions(bits)
    missing = [name for name, needed in PERMISSIONS if needed and not getattr(granted, name)]
    if granted.administrator or not missing:
        return Finding(f"Discord: {server} grants every permission needed")
    names = ", ".join(missing).replace("read_messages", "view_channel").replace("_", " ")
    advice = "Open the invite link again, or give these to the bot's role."
    return Finding(f"Discord: {server} does not grant: {names}.\n{advice}", well=False)
