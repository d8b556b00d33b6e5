"""The schema, in steps that run in the order of their names. A released one is never edited."""

from importlib import import_module
from pkgutil import iter_modules

from bot.store.migrations.registry import migrations

__all__ = ["migrations"]

for _step in sorted(each.name for each in iter_modules(__path__) if each.name.startswith("step_")):
    import_module(f"{__name__}.{_step}")
