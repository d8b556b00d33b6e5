"""From Discord's messages and interactions to messages for the referee."""

import re
from typing import Any

import discord
from msgspec.structs import replace

from bot.channels.discord import controls, slash
from bot.channels.discord.board_posts import View
from bot.commands import overheard
from bot.commands.parsing.syntax import every_vocabulary
from bot.config import DiscordConfig
from bot.desk import Desk
from bot.locales import first_known
from bot.message import DISCORD, Contact, Message, Venue
from bot.notice import Regarding
from bot.store.rows import Match, State
from engine.sentence import Sentence

User = discord.User | discord.Member


def _contact(user: User) -> Contact:
    return Contact(DISCORD, str(user.id), user.global_name or user.name)


def _member(user: User) -> discord.Member | None:
    """None in a DM, in a message that is read back, and while its server is not yet known."""
    return user if isinstance(user, discord.Member) and user.guild else None


def _answered(message: discord.Message, me: int) -> discord.Message | None:
    """The message of ours that this one replies to."""
    earlier = message.reference and message.reference.resolved
    return earlier if isinstance(earlier, discord.Message) and earlier.author.id == me else None


def _own_words(content: str, me: int) -> str:
    """Without quotations, and without the mention of the bot, unless that is who is challenged."""
    text = re.sub(r"(?ms)^>>> .*|^> [^\n]*", "", content).replace("<@!", "<@")
    challenged = r"(%command-challenge% (?:%games% (?:%against% )?)?)<@(\d+)>"
    text = (
        every_vocabulary()
        .pattern(challenged)
        .sub(lambda found: f"{found[1]}computer" if int(found[2]) == me else found[0], text)
    )
    return re.sub(rf"<@{me}>[,:]?", "", text).strip()


def _picked(data: Any) -> dict[str, Contact]:
    """The people who were chosen in an option or a menu, by their mentions."""
    return {
        f"<@{id}>": Contact(DISCORD, id, user.get("global_name") or user["username"])
        for id, user in data.get("resolved", {}).get("users", {}).items()
        if not user.get("bot")
    }


class Inbound:
    def __init__(self, desk: Desk, config: DiscordConfig) -> None:
        self._desk, self._store, self._config = desk, desk.store, config

    def match_in(self, room: int | None) -> Match | None:
        thread = self._store.threads.shared_in(str(room))
        return self._store.matches[thread.match] if thread else None

    def serves(self, server: int) -> bool:
        return not self._config.servers or server in self._config.servers

    def admits(self, user: User, server: int | None) -> bool:
        """Where servers are listed, a DM counts from those who are in one or still have a game."""
        if user.bot:
            return False
        if server or not self._config.servers:
            return self.serves(server or 0)
        account = self._store.accounts.at(DISCORD, str(user.id))
        return bool(
            account
            and (
                any(self.serves(int(each)) for each in account.communities)
                or self._store.matches.of(account.person, State.RUNNING, most=1)
            )
        )

    def typed(self, message: discord.Message, server: int | None, me: int) -> Message | None:
        """None for talk that is not meant for the bot."""
        if message.is_system() or not self.admits(message.author, server):
            return None
        author, answered = message.author, _answered(message, me)
        heard = self._base(message, author, server, message.channel.id)
        heard = replace(
            heard,
            text=_own_words(message.content, me),
            mentions={user.mention: _contact(user) for user in message.mentions if not user.bot},
            regarding=(answered and controls.regarding_of(answered)) or heard.regarding,
            by_admin=bool((member := _member(author)) and member.guild_permissions.manage_guild),
            problem=Sentence("discord-edited") if message.edited_at else None,
        )
        if not server:
            return heard
        context, by_name = self._desk.context(), bool(re.search(rf"<@!?{me}>", message.content))
        if answered and not (message.content or message.attachments or message.stickers):
            hidden = replace(heard, problem=Sentence("discord-reply-hidden"))
            return hidden if overheard.is_awaited(context, heard) else None
        if answered or by_name:
            return heard if overheard.is_meant(context, heard, by_name) else None
        return heard if overheard.is_bare_move(context, heard) else None

    def context_of(self, interaction: discord.Interaction) -> Message:
        """Who has interacted and where, without what they did."""
        room = interaction.channel_id or 0
        return replace(
            self._base(interaction, interaction.user, interaction.guild_id, room),
            tapped=True,
            language=first_known([interaction.locale.value]),
            mentions=_picked(interaction.data),
            by_admin=interaction.permissions.manage_guild,
        )

    def tapped(self, interaction: discord.Interaction, me: int) -> Message:
        heard, control = self.context_of(interaction), controls.pressed(interaction)
        view = View.NONE
        if control and control.meaning.startswith(controls.VIEW):
            view = View(control.meaning.removeprefix(controls.VIEW))
        heard = replace(heard, reply_to=f"{heard.reply_to}:{view}:tapped")
        if not control:
            return slash.with_call(heard, interaction.data, me)
        heard = replace(heard, regarding=control.regarding)
        if view:
            return replace(heard, calls=(view.call,))
        call = controls.decode(control.meaning.replace(f"|<@{me}>", "|computer"))
        return replace(heard, calls=(call,)) if call else replace(heard, text=control.meaning)

    def _base(
        self,
        source: discord.Message | discord.Interaction,
        user: User,
        server: int | None,
        room: int,
    ) -> Message:
        match, place = self.match_in(room), source.channel
        venue = Venue(DISCORD, str(server), str(room)) if server else None
        member = _member(user)
        return Message(
            id=str(source.id),
            sender=_contact(user),
            text="",
            at=source.created_at.timestamp(),
            regarding=Regarding(match.id if match else 0),
            vouched=True,
            venue=match.venue if match else venue,
            parent_room=str(place.parent_id) if isinstance(place, discord.Thread) else "",
            roles=tuple(f"role {role.id}" for role in member.roles) if member else (),
            reply_to=f"{room}:{source.id}:{server or ''}",
        )
