"""Lets the computer of another checkout of Tivit play, in a process of its own.

That process runs this file with the other checkout's engine, so only the public API is used here.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any

import engine


@contextmanager
def computer_in(
    checkout: Path, level: str, seconds: float
) -> Iterator[Callable[[engine.Position[Any], engine.Roll, Random], Any]]:
    """A player that asks the checkout for each turn. Our own referee reads the answer."""
    with subprocess.Popen(
        [sys.executable, "-P", __file__],
        env=os.environ | {"PYTHONPATH": str(checkout)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def player(position: engine.Position[Any], roll: engine.Roll, random: Random) -> Any:
            assert process.stdin and process.stdout
            question = position.game.name, str(position), roll, seconds, level, random.random()
            print(json.dumps(question), file=process.stdin, flush=True)
            return position.read(json.loads(process.stdout.readline()), roll)

        yield player


def _answer() -> None:
    for line in sys.stdin:
        game, text, roll, seconds, level, seed = json.loads(line)
        position = engine.position(game, text)
        turn = engine.best_turn(position, tuple(roll), seconds, level, Random(seed))
        print(json.dumps(position.write(turn)), flush=True)


if __name__ == "__main__":
    _answer()
