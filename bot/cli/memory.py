"""Keeping the serving process small."""

import ctypes
import platform
import sys
from importlib import import_module

M_ARENA_MAX = -8


def economise() -> None:
    """Call this before the bot is imported."""
    # sqlite-utils would bring NumPy, and 20 MB, into a process that leaves all thinking to others.
    if "numpy" not in sys.modules:
        sys.modules["numpy"] = None  # type: ignore[assignment]
        import_module("sqlite_utils")
        del sys.modules["numpy"]
    # glibc would give each thread a heap of its own, as large as the most that it ever held.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
