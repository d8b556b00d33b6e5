"""`make bench`: every table of docs/performance.md. Name some benchmarks to run only those."""

import sys
from importlib import import_module

from benchmarks.measuring import show

BENCHMARKS = (
    "draughts_speed",
    "chebache_speed",
    "pictures",
    "replays",
    "mail",
    "mail_counts",
    "review",
    "discord_speed",
    "web_speed",
    "commands",
    "scale",
    "tournaments",
    "archive",
    "startup",
)

if __name__ == "__main__":
    for name in sys.argv[1:] or BENCHMARKS:
        print(f"\n{name}\n\n| work | Tivit | beside | ratio |\n|---|---|---|---|")
        show(import_module(f"benchmarks.{name}").rows())
