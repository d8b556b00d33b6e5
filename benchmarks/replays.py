"""Animated replays of 150 turns, beside the time that they are allowed."""

import time
from random import Random
from statistics import median

import engine
from benchmarks.measuring import Row, ms
from bot.views.reader import Reader
from bot.views.replay import replay
from engine.records import Record

TURNS = 150
GAMES = 5
TARGET = 0.5


def rows() -> list[Row]:
    chance, found = Random(1), []
    for game in ("draughts", "chebache"):
        times, sizes = [], []
        for record in [_played(game, chance) for _ in range(GAMES)]:
            began = time.process_time()
            sizes.append(len(replay(record, Reader())))
            times.append(time.process_time() - began)
        usual = median(times)
        figure = f"{ms(usual)} of CPU, the first {ms(times[0])}, at most {max(sizes) / 1e3:.0f} kB"
        work = f"a {game} replay of {TURNS} turns"
        found.append((work, figure, f"the limit: {ms(TARGET)}", f"{usual / TARGET:.2f}x"))
    return found


def _played(game: str, chance: Random) -> Record:
    """A random game from the outset, the first that lasts long enough."""
    start = position = engine.position(game)
    turns: list[str] = []
    while len(turns) < TURNS:
        roll = tuple(chance.randint(1, 6) for _ in range(start.game.dice))
        if legal := position.turns(roll):
            turn = chance.choice(legal)
            turns.append(position.write(turn))
            position = position.play(turn)
        else:
            position, turns = start, []
    return Record(start, tuple(turns), {"White": "Ada", "Black": "Bob"})
