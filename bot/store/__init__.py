"""The SQLite file, and the rows that it holds."""

from bot.store.database import Store, StoreError, is_temporary

__all__ = ["Store", "StoreError", "is_temporary"]
