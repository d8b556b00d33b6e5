"""What runs in a thinking process. It is given text, never a match, so it cannot see the dice."""

import multiprocessing
import os
import signal
import threading
from random import Random
from typing import NamedTuple

import engine
from engine import Roll
from engine.computer import thinker
from engine.sentence import Item, Sentence


class TurnReview(NamedTuple):
    best: str
    cost: float
    luck: float
    unit: str
    gain: Item  # of the best turn; empty unless the one played was a mistake


def begin() -> None:
    """Ignore Ctrl-C, take a lower priority, and exit when the bot does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.nice(5)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def choose(
    game: str, rules: str, snapshot: str, roll: Roll, seconds: float, level: str, seed: int
) -> str:
    position = engine.position(game, snapshot, rules)
    return position.write(engine.best_turn(position, roll, seconds, level, Random(seed)))


def appraise(game: str, rules: str, snapshot: str, text: str, seconds: float) -> TurnReview:
    position = engine.position(game, snapshot, rules)
    mind, turn = thinker(position), position.read(text)
    roll = turn.roll if position.game.dice else ()
    best, cost, luck, _ = mind.appraise(position, turn, roll, seconds)
    if cost < mind.NOISE:
        return TurnReview(position.write(best), 0, luck, mind.UNIT, "")
    return TurnReview(position.write(best), cost, luck, mind.UNIT, position.gain(best, turn))


def gain(game: str, rules: str, snapshot: str, text: str) -> Sentence:
    position = engine.position(game, snapshot, rules)
    return position.gain(position.read(text))
