"""What runs in a thinking process. It is given text, never a match, so it cannot see the dice."""

import multiprocessing
import os
import signal
import threading
from random import Random
from typing import Any, NamedTuple

import engine
from engine import Position, Roll
from engine.computer import thinker
from engine.sentence import Item, Sentence

LONGEST_LINE = 7  # turns
BLUNDER = 4  # the least that one costs, in multiples of the estimate's error


class Verdict(NamedTuple):
    """The computer's opinion of a turn that was played."""

    chance: float  # the score that the mover can expect after it
    luck: float
    cost: float = 0  # what follows is only for a mistake
    better: tuple[str, ...] = ()  # the best turn, and how the game could go on from it
    gain: Item = ""  # of the best turn
    lapse: str = ""  # how the endgame tables' verdict fell: "win-draw", "win-loss" or "draw-loss"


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


def judge(
    game: str, rules: str, turns: list[tuple[str, str]], seconds: float, closely: bool
) -> list[Verdict]:
    """Each turn comes as the position before it and its text, and is given so many seconds."""
    return [_judge(engine.position(game, at, rules), text, seconds, closely) for at, text in turns]


def _judge(position: Position[Any], text: str, seconds: float, closely: bool) -> Verdict:
    mind, turn = thinker(position), position.read(text)
    roll = turn.roll if position.game.dice else ()
    for_line = seconds / 4 if closely and not roll else 0
    best, cost, luck, chance = mind.appraise(position, turn, roll, seconds - for_line)
    if lapse := _lapse(position, turn):
        sound = (each for each in (best, *position.turns()) if not _lapse(position, each))
        best, cost = next(sound), max(cost, BLUNDER * mind.NOISE)
    if cost < mind.NOISE:
        return Verdict(chance, luck)
    line = [position.write(best), *(_sequel(position.play(best), for_line) if for_line else ())]
    return Verdict(chance, luck, float(cost), tuple(line), position.gain(best, turn), lapse)


def _lapse(position: Position[Any], turn: Any) -> str:
    """What a turn throws away by the endgame tables, if anything."""
    before, theirs = engine.solve(position), engine.solve(position.play(turn))
    if not (before and theirs):
        return ""
    after = {"win": "loss", "draw": "draw", "loss": "win"}[theirs]
    return "" if after == before else f"{before}-{after}"


def _sequel(position: Position[Any], seconds: float) -> list[str]:
    """The best reply and the answer to it, and then whatever is forced."""
    line: list[str] = []
    while (turns := position.turns()) and len(line) + 1 < LONGEST_LINE:
        if len(line) >= 2 and len(turns) > 1:
            break
        turn = engine.best_turn(position, (), seconds / 2)
        line.append(position.write(turn))
        position = position.play(turn)
    return line


def gain(game: str, rules: str, snapshot: str, text: str) -> Sentence:
    position = engine.position(game, snapshot, rules)
    return position.gain(position.read(text))
