"""The [discord] section."""

import re
from typing import ClassVar

from bot.config.section import ChannelConfig, ConfigError


class DiscordConfig(ChannelConfig, frozen=True, kw_only=True):
    ACCOUNT: ClassVar = r"(?:role )?[0-9]{15,20}"
    ACCOUNTS: ClassVar = "Discord user ids or roles"
    SECRETS: ClassVar = ("token",)

    token: str = ""
    servers: tuple[int, ...] = ()
    message_content: bool = False

    def __post_init__(self) -> None:
        if not self.token:
            raise ConfigError("discord.token is missing. Set it, or TIVIT_DISCORD_TOKEN.")
        if not re.fullmatch(r"[!-~]+", self.token):
            raise ConfigError("discord.token must be the token alone, with no spaces.")
