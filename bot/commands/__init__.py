"""Every command, declared once."""

from importlib import import_module
from pkgutil import iter_modules

from bot.commands import handlers
from bot.commands.declaration import COMMANDS

__all__ = ["COMMANDS"]

# Importing a module puts its commands on offer, and `help` lists them in that order.
_FIRST = ("starting", "playing", "viewing", "learning", "help", "analysis", "preparation", "club")

for _module in (*_FIRST, *(each.name for each in iter_modules(handlers.__path__))):
    import_module(f"{handlers.__name__}.{_module}")
