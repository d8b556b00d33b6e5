"""From Discord's messages and interactions to messages for the referee."""

import re

import discord
from msgspec.structs import replace

from bot.channels.discord import controls, slash
from bot.config import DiscordConfig
from bot.locales import first_known
from bot.message import DISCORD, Contact, Message, Venue
from bot.notice import Regarding
from bot.store import Store
from bot.store.rows import Match
from engine.sentence import Sentence

User = discord.User | discord.Member


def _contact(user: User) -> Contact:
    return Contact(DISCORD, str(user.id), user.global_name or user.name)


def _answered(message: discord.Message, me: int) -> discord.Message | None:
    """The message of ours that this one replies to."""
    earlier = message.reference and message.reference.resolved
    return earlier if isinstance(earlier, discord.Message) and earlier.author.id == me else None


class Inbound:
    def __init__(self, store: Store, config: DiscordConfig) -> None:
        self._store, self._config = store, config

    def match_in(self, room: int | None) -> Match | None:
        thread = self._store.threads.shared_in(str(room))
        return self._store.matches[thread.match] if thread else None

    def admits(self, user: User, server: int | None) -> bool:
        """Where servers are listed, a DM counts from those who have been met in one."""
        listed = set(map(str, self._config.servers))
        if user.bot:
            return False
        if not listed:
            return True
        if server:
            return str(server) in listed
        account = self._store.accounts.at(DISCORD, str(user.id))
        return bool(account and listed.intersection(account.communities))

    def typed(self, message: discord.Message, server: int | None, me: int) -> Message | None:
        """None for talk that is not meant for the bot."""
        if message.is_system() or not self.admits(message.author, server):
            return None
        heard = self._base(message, message.author, server, message.channel.id)
        unquoted = re.sub(r"(?ms)^>>> .*|^> [^\n]*", "", message.content)
        text = re.sub(rf"<@!?{me}>[,:]?", "", unquoted)
        others = [user for user in message.mentions if not user.bot]
        heard = replace(
            heard,
            text=text.replace("<@!", "<@").strip(),
            mentions={user.mention: _contact(user) for user in others},
        )
        if message.edited_at:
            heard = replace(heard, problem=Sentence("discord-edited"))
        answered = _answered(message, me)
        if answered:
            heard = replace(heard, regarding=controls.regarding_of(answered) or heard.regarding)
        if not server or any(user.id == me for user in message.mentions):
            return heard
        match = self._store.matches.get(heard.regarding.match)
        account = self._store.accounts.at(DISCORD, heard.sender.address)
        if not (match and account and account.person in match.players):
            return None
        if answered:
            return (
                heard
                if message.content
                else replace(heard, problem=Sentence("discord-reply-hidden"))
            )
        return heard if match.game.is_notation(heard.text.strip("`")) else None

    def tapped(self, interaction: discord.Interaction) -> Message:
        heard = self._base(
            interaction, interaction.user, interaction.guild_id, interaction.channel_id or 0
        )
        heard = replace(heard, tapped=True, language=first_known([interaction.locale.value]))
        if control := controls.pressed(interaction):
            heard, call = (
                replace(heard, regarding=control.regarding),
                controls.decode(control.meaning),
            )
            return replace(heard, calls=(call,)) if call else replace(heard, text=control.meaning)
        return slash.with_call(heard, interaction.data)

    def _base(
        self,
        source: discord.Message | discord.Interaction,
        user: User,
        server: int | None,
        room: int,
    ) -> Message:
        match = self.match_in(room)
        venue = Venue(DISCORD, str(server), str(room)) if server else None
        return Message(
            id=str(source.id),
            sender=_contact(user),
            text="",
            at=source.created_at.timestamp(),
            regarding=Regarding(match.id if match else 0),
            vouched=True,
            venue=match.venue if match else venue,
            reply_to=f"{room}:{source.id}:{server or ''}",
        )
