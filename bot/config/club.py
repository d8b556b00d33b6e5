"""The whole of the settings. A channel is on offer by having a section here."""

from typing import Annotated, get_args

from msgspec import Meta
from msgspec.structs import fields

from bot.config.discord import DiscordConfig
from bot.config.mail import MailConfig
from bot.config.section import ChannelConfig, Count, Section
from bot.config.web import WebConfig
from bot.locales import ENGLISH
from bot.message import Contact


class Limits(Section, frozen=True, kw_only=True):
    invitations_per_sender: Count = 10
    mails_per_stranger: Count = 10
    mails_to_strangers: Count = 200
    games_per_player: Count = 200
    leave_days: Annotated[int, Meta(ge=0)] = 30


class Config(Section, frozen=True, kw_only=True):
    database: str = "tivit.db"
    club: str = "Tivit"
    language: str = ENGLISH
    organisers: tuple[str | int, ...] = ()
    arbiters: tuple[str | int, ...] = ()
    members_only: bool = False
    public_ratings: bool = False
    mail: MailConfig | None = None
    discord: DiscordConfig | None = None
    web: WebConfig | None = None
    limits: Limits = Limits()

    @property
    def channels(self) -> dict[str, ChannelConfig]:
        """Those that are set up. Each is named after its package in `bot.channels`."""
        return {name: section for name in CHANNELS if (section := getattr(self, name))}

    def admits(self, contact: Contact) -> bool:
        """Whether the bot may write to someone whom a player names."""
        section = self.channels.get(contact.channel)
        return bool(section and section.may_write_to(contact.address))


CHANNELS: dict[str, type[ChannelConfig]] = {
    field.name: kind
    for field in fields(Config)
    for kind in get_args(field.type)
    if kind in ChannelConfig.__subclasses__()
}
