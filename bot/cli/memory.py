"""Keeping the serving process small."""

import ctypes
import platform
import sys
from importlib import import_module

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8
MEGABYTE = 1 << 20


def economise() -> None:
    """Call this before the bot is imported."""
    # sqlite-utils would bring NumPy, and 20 MB, into a process that leaves all thinking to others.
    if "numpy" not in sys.modules:
        sys.modules["numpy"] = None  # type: ignore[assignment]
        import_module("sqlite_utils")
        del sys.modules["numpy"]
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        # Each thread would have a heap of its own, as large as the most that it ever held.
        mallopt(M_ARENA_MAX, 1)
        # The canvas of a long arrow would go on the heap, and leave a gap that small things split,
        # so that the next one needs more. A page is smaller, and is quicker to reuse than to map.
        mallopt(M_MMAP_THRESHOLD, MEGABYTE)
        mallopt(M_TRIM_THRESHOLD, 4 * MEGABYTE)
