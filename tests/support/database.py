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
