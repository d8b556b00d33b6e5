"""Every command, declared once."""

from importlib import import_module

from bot.commands.declaration import COMMANDS

__all__ = ["COMMANDS"]

# Importing a module puts its commands on offer, and `help` lists them in this order.
for _module in (
    "starting",
    "playing",
    "viewing",
    "learning",
    "help",
    "analysis",
    "preparation",
    "club",
    "tournaments",
    "preferences",
    "accounts",
    "arbiters",
):
    import_module(f"{__name__}.handlers.{_module}")
