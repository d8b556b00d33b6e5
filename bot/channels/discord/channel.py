"""The connection to Discord, and catching up on what was typed while it was down."""

import asyncio
import logging
from datetime import UTC, datetime
from functools import partial
from itertools import count

import discord
import msgspec

from bot.channels.discord import errors, servers, slash
from bot.channels.discord.editing import Editor
from bot.channels.discord.inbound import Inbound
from bot.channels.discord.interactions import Interactions, keep_dm
from bot.channels.discord.outbound import Outbound
from bot.channels.outbox_sender import OutboxSender
from bot.clock import MINUTE, backoff, first_of
from bot.config import ConfigError, DiscordConfig
from bot.desk import Desk
from bot.message import DISCORD
from bot.store import keys
from engine.dice import fingerprint

log = logging.getLogger(__name__)
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)
LANES = 8
REPORT_EVERY = 30
OVERLAP = 5 * MINUTE  # a connection is dead for a while before that is noticed
LONGEST_HISTORY = 2000


class Channel:
    def __init__(self, desk: Desk, config: DiscordConfig) -> None:
        self._desk, self._config = desk, config
        self.ready = asyncio.Event()

    async def run(self) -> None:
        for failures in count(1):
            try:
                async with Client(self._desk, self._config, self.ready) as client:
                    await client.login(self._config.token)
                    outbox_sender = OutboxSender(self._desk, DISCORD, client.outbound.send, LANES)
                    editor = Editor(self._desk, client)
                    for task in await first_of(
                        client.connect(), client.keep_up(), outbox_sender.run(), editor.run()
                    ):
                        task.result()
            except (discord.LoginFailure, discord.PrivilegedIntentsRequired) as error:
                # Trying again cannot help, and too many logins make Discord reset the token.
                key = "token" if isinstance(error, discord.LoginFailure) else "message_content"
                problem = f"Discord refuses discord.{key}. `tivit doctor` says how to mend it."
                if len(self._desk.config.channels) == 1:
                    raise ConfigError(problem) from None
                log.error(problem)
                self.ready.set()
                return
            except Exception as error:
                log.warning("Discord cannot be reached: %s", type(error).__name__)
            await self._desk.clock.sleep(backoff(failures))


class Client(discord.Client):
    def __init__(self, desk: Desk, config: DiscordConfig, caught_up: asyncio.Event) -> None:
        intents = discord.Intents(
            guilds=True, messages=True, message_content=config.message_content
        )
        super().__init__(
            intents=intents,
            max_messages=None,
            guild_ready_timeout=0.1,
            allowed_mentions=discord.AllowedMentions.none(),
        )
        self._desk, self._caught_up = desk, caught_up
        self._inbound = Inbound(desk, config)
        self._interactions = Interactions(desk, self._inbound)
        self.outbound = Outbound(desk, self, self._interactions)
        self._online = asyncio.Event()
        self._breaks = 0

    async def setup_hook(self) -> None:
        definitions = slash.definitions(has_web=bool(self._desk.config.web))
        application = self.application_id or 0
        version = fingerprint(f"{application} {msgspec.json.encode(definitions).decode()}")
        if self._desk.store.setting("slash commands") != version:
            await self.http.bulk_upsert_global_commands(application, definitions)
            await self._desk.transact(lambda context: context.store.set("slash commands", version))

    async def on_ready(self) -> None:
        self._online.set()

    on_resumed = on_ready

    async def on_disconnect(self) -> None:
        self._online.clear()
        self._breaks += 1

    async def on_message(self, message: discord.Message) -> None:
        # A server that is not yet in the cache has no `guild`, and must not pass for a DM.
        server = message.guild.id if message.guild else getattr(message.channel, "guild_id", None)
        await self._hear(message, server)

    async def _hear(self, message: discord.Message, server: int | None) -> None:
        if self.user and (heard := self._inbound.typed(message, server, self.user.id)):
            dm = partial(keep_dm, user=heard.sender.address, room=message.channel.id)
            await self._desk.receive(heard, then=None if server else dm)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self._interactions.handle(interaction, interaction.application_id)

    async def on_guild_available(self, server: discord.Guild) -> None:
        await servers.note_language(self._desk, server, server.preferred_locale)
        if self._inbound.serves(server.id):
            await servers.welcome(self._desk, server)

    on_guild_join = on_guild_available

    async def on_guild_update(self, _: discord.Guild, server: discord.Guild) -> None:
        await servers.note_language(self._desk, server, server.preferred_locale)

    async def keep_up(self) -> None:
        """Read back after every break, and report how far everything has been heard."""
        read_back_after = None
        done: dict[int, set[int]] = {}  # the places read back since the last break
        while True:
            await self._online.wait()
            now, breaks = self._desk.clock.now(), self._breaks
            if breaks != read_back_after:
                await self._desk.reconnected(DISCORD)
                done = {breaks: done.get(breaks, set())}
                read_back_after = breaks if await self._read_back(done[breaks]) else None
            if read_back_after is not None:
                await self._desk.heard(DISCORD, now)
            self._caught_up.set()
            await self._desk.clock.wait(self.wait_for("disconnect"), REPORT_EVERY)
            await asyncio.sleep(0)

    async def _read_back(self, done: set[int]) -> bool:
        """Read the places that are not `done`. False if Discord failed, so that some are left."""
        last = self._desk.store.setting(keys.heard(DISCORD))
        if not last:  # what was said before the first start is not answered
            return True
        whole = True
        for place, server in self._places_in_play().items():
            if place in done or self._is_quiet(place, last - OVERLAP):
                continue
            try:
                await self._read_history(place, server, last - OVERLAP)
            except discord.HTTPException as error:
                if errors.is_temporary(error):
                    whole = False
                    continue
            done.add(place)
        return whole

    def _is_quiet(self, place: int, since: float) -> bool:
        """Discord gives the last message of a channel or an active thread, but not of a DM."""
        known = self.get_channel(place)
        if not isinstance(known, discord.TextChannel | discord.Thread):
            return False
        return discord.utils.snowflake_time(known.last_message_id or 0).timestamp() < since

    async def _read_history(self, place: int, server: int | None, since: float) -> None:
        room = self.get_partial_messageable(place)
        async for message in room.history(
            after=datetime.fromtimestamp(since, UTC), limit=LONGEST_HISTORY
        ):
            try:
                await self._hear(message, server)
            except Exception:  # one message must never stop those behind it
                log.exception("A message could not be read back")

    def _places_in_play(self) -> dict[int, int | None]:
        """The rooms and the known DMs in which a move could lie, each with its server."""
        store = self._desk.store
        rooms: dict[int, int | None] = {
            int(room): int(venue.community)
            for venue, thread in store.matches.venues_in_play()
            for room in filter(None, (venue.room, thread))
        }
        return rooms | dict.fromkeys(map(int, store.accounts.rooms_in_play(DISCORD)))
