"""An empty database for each test, without running the migrations each time."""

import tempfile
from functools import cache
from pathlib import Path

from bot.store import Store


@cache
def _empty():
    with tempfile.TemporaryDirectory() as folder:
        Store(path := Path(folder, "empty.db")).close()
        return path.read_bytes()


def create_database(path):
    """One that the test has put there is left alone."""
    if not path.exists():
        path.touch(mode=0o600)
        path.write_bytes(_empty())


def without_fsync(open_store):
    """Only a power cut could tell. The tests that kill the bot run it in a process of its own."""

    def opened(store, *arguments, **named):
        open_store(store, *arguments, **named)
        execute = store.db.execute
        execute("pragma synchronous = off")

        def executing(sql, *values):
            return None if sql.startswith("pragma synchronous =") else execute(sql, *values)

        store.db.execute = executing

    return opened
