"""The organiser's settings. config.example.toml explains each of them."""

from bot.config.club import CHANNELS, Config, Limits
from bot.config.discord import DiscordConfig
from bot.config.loading import KEYS, load
from bot.config.mail import ADDRESS, MailConfig
from bot.config.section import ConfigError
from bot.config.web import WebConfig

__all__ = [
    "ADDRESS",
    "CHANNELS",
    "KEYS",
    "Config",
    "ConfigError",
    "DiscordConfig",
    "Limits",
    "MailConfig",
    "WebConfig",
    "load",
]
