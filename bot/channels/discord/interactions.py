"""Taps and slash commands: acknowledged at once, handed to the desk, and answered in place."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord
from msgspec.structs import replace

from bot.channels.discord import (
    board_posts,
    cards,
    controls,
    layout,
    phrasing,
    servers,
    slash,
    suggestions,
)
from bot.channels.discord.inbound import Inbound
from bot.channels.discord.layout import Layout
from bot.clock import MINUTE
from bot.desk import Desk
from bot.locales import first_known
from bot.message import DISCORD
from bot.referee.context import Context
from bot.referee.people import languages
from bot.store.rows import Person, State
from bot.views.reader import Reader

ANSWERABLE_FOR = 14 * MINUTE


def keep_dm(context: Context, user: str, room: int) -> None:
    account = context.store.accounts.at(DISCORD, user)
    if account and account.room != str(room):
        account.room = str(room)
        context.store.accounts.save(account)


@dataclass
class _Waiting:
    interaction: discord.Interaction
    at: float
    replaces: bool  # the next answer takes the place of "thinking", or of a step of a dialogue


class Interactions:
    def __init__(self, desk: Desk, inbound: Inbound) -> None:
        self._desk, self._inbound = desk, inbound
        self._waiting: dict[str, _Waiting] = {}

    async def handle(self, interaction: discord.Interaction, me: int) -> None:
        admitted = self._inbound.admits(interaction.user, interaction.guild_id)
        control = controls.pressed(interaction)
        if interaction.type == discord.InteractionType.autocomplete:
            await interaction.response.autocomplete(self._suggest(interaction) if admitted else [])
        elif not admitted:
            refusal = self._reader(interaction).sentence("discord-other-server")
            await interaction.response.send_message(refusal, ephemeral=True)
        elif control and control.meaning == board_posts.FORM:
            game = self._desk.store.matches[control.regarding.match].game
            form = cards.move_form(control, game, self._reader(interaction))
            await interaction.response.send_modal(form)
        elif control and control.meaning.startswith(controls.CARD):
            await self._show_card(interaction, control.meaning, control.passing)
        elif not control and self._is_bare_help(interaction):
            await self._show_card(interaction, cards.HELP, in_place=False)
        else:
            await self._hand_in(interaction, control, me)

    async def answer(self, reply_to: str, post: Layout) -> discord.Message | None:
        """None if it answers no interaction, or Discord no longer takes an answer to it."""
        waiting = self._waiting.get(reply_to)
        if not waiting or self._desk.clock.now() >= waiting.at + ANSWERABLE_FOR:
            return None
        interaction = waiting.interaction
        if waiting.replaces:
            with suppress(discord.NotFound):  # a second tap may find its message gone
                edited = await interaction.edit_original_response(**post.arguments("attachments"))
                waiting.replaces = False
                return edited
        with suppress(discord.NotFound):
            sent: discord.Message = await interaction.followup.send(
                **post.arguments(), ephemeral=bool(interaction.guild_id), wait=True
            )
            return sent
        return None

    async def _hand_in(
        self, interaction: discord.Interaction, control: controls.Control | None, me: int
    ) -> None:
        # First, as Discord allows three seconds. If it fails the player sees so: nothing is done.
        await interaction.response.defer(ephemeral=bool(interaction.guild_id), thinking=not control)
        if interaction.guild and interaction.guild_locale:
            await servers.note_language(self._desk, interaction.guild, interaction.guild_locale)
        heard, now = self._inbound.tapped(interaction, me), self._desk.clock.now()
        while self._waiting and next(iter(self._waiting.values())).at < now - ANSWERABLE_FOR:
            del self._waiting[next(iter(self._waiting))]
        waiting = _Waiting(interaction, now, replaces=not control or control.passing)
        self._waiting[heard.reply_to] = waiting
        dm = partial(keep_dm, user=heard.sender.address, room=interaction.channel_id or 0)
        handled = await self._desk.receive(heard, then=None if interaction.guild_id else dm)
        if handled.answered:
            return
        reader = self._reader(interaction)
        text = reader.sentence("discord-silenced") if handled.silenced else ""
        if not (text or control) and (thread := self._thread_elsewhere(interaction, handled)):
            text = reader.sentence("discord-see-thread", thread=f"<#{thread}>")
        if text and waiting.replaces:
            await interaction.edit_original_response(
                content=text, embeds=[], attachments=[], view=None
            )
        elif text:
            await interaction.followup.send(text, ephemeral=bool(interaction.guild_id))
        elif waiting.replaces:  # the news itself is the answer
            with suppress(discord.NotFound):
                await interaction.delete_original_response()

    def _thread_elsewhere(self, interaction: discord.Interaction, handled: Context) -> str:
        """The thread in which the news of a command appears, if it was given in another place."""
        heard, store = handled.message, self._desk.store
        if not (heard and heard.calls and (person := self._person(interaction))):
            return ""
        running = store.matches.of(person.id, State.RUNNING)
        meant = [each.id for each in running if each.changed == handled.now or len(running) == 1]
        command, _ = slash.chosen(interaction.data)
        number = heard.calls[0].game or heard.regarding.match or next(iter(meant), 0)
        is_in_play = bool(command and State.RUNNING in command.states)
        thread = store.threads.of(number) if is_in_play else None
        return thread.first if thread and thread.first != str(interaction.channel_id) else ""

    @staticmethod
    def _is_bare_help(interaction: discord.Interaction) -> bool:
        command, given = slash.chosen(interaction.data)
        return bool(command and command.name == "help" and not given)

    async def _show_card(
        self, interaction: discord.Interaction, meaning: str, in_place: bool
    ) -> None:
        notice = replace(cards.card(meaning), language=self._reader(interaction).language)
        post = layout.lay_out(await phrasing.word(self._desk.context(), notice))
        if in_place:
            await interaction.response.edit_message(**post.arguments("attachments"))
        else:
            hidden = bool(interaction.guild_id)
            await interaction.response.send_message(**post.arguments(), ephemeral=hidden)

    def _suggest(self, interaction: discord.Interaction) -> list[discord.app_commands.Choice[str]]:
        heard = self._inbound.context_of(interaction)
        context = self._desk.context()
        account = context.store.accounts.at(DISCORD, heard.sender.address)
        context.message, context.sender = heard, account.id if account else 0
        person, reader = self._person(interaction), self._reader(interaction)
        return suggestions.suggest(context, interaction.data, person, heard.regarding.match, reader)

    def _person(self, interaction: discord.Interaction) -> Person | None:
        account = self._desk.store.accounts.at(DISCORD, str(interaction.user.id))
        return self._desk.store.people[account.person] if account else None

    def _reader(self, interaction: discord.Interaction) -> Reader:
        context, person = self._desk.context(), self._person(interaction)
        language = first_known([interaction.locale.value]) or context.config.language
        if person and person.language is not None:
            language = languages.of_person(context, person)
        return Reader(language, store=context.store)
