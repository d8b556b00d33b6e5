"""Importing, `history` and `openings` with a large archive; score sheets and replays."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from msgspec.structs import replace

import engine
from benchmarks.measuring import Row
from bot.commands import dispatch
from bot.config import Config
from bot.message import MAIL, Contact, Message
from bot.notice import FileKind
from bot.referee.context import Context
from bot.referee.matches import challenges, endings
from bot.referee.people import members
from bot.store import Store
from bot.store.rows import Ending, Terms
from bot.views.files import record_file
from bot.views.reader import Reader
from engine import Side
from engine.records import Record, write_turns

GAMES = 100_000
USUAL_IMPORT = 1_000
DIFFERENT_GAMES = 2_000  # by their moves; each comes again between other players
PLAYERS = 20_000
BUSIEST = "Veteran, Vera"  # plays one imported game in twenty, and every game of the club
CLUB_GAMES = 2_000
USUAL_TURNS = 150
TARGET = 0.1
QUESTIONS = (
    "history Vera Veteran",
    "openings Vera Veteran",
    "openings Vera Veteran from 32-28 18-23",
    "history Given Surname77",
)
# A child's peak counts from its parent's size, so a small process stands between.
_MEASURE = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


def rows() -> list[Row]:
    chance = Random(1)
    return [*_files(chance), *_archive(chance)]


def _files(chance: Random) -> Iterator[Row]:
    for game in ("draughts", "chebache"):
        records = [long_game(game, USUAL_TURNS * times, chance) for times in (1, 10)]
        for form in ("pdf", "gif"):
            makers = [partial(record_file, each, FileKind(form), Reader()) for each in records]
            sizes = [len(make().contents) / 1000 for make in makers]
            usual, large = (_seconds(make, 1) for make in makers)
            yield (
                f"{form.upper()} of {game}, {USUAL_TURNS} turns",
                f"{usual * 1000:.0f} ms, {sizes[0]:.0f} kB",
                f"ten times the turns: {large * 1000:.0f} ms, {sizes[1]:.0f} kB",
                f"{large / usual:.1f}x",
            )


def _archive(chance: Random) -> Iterator[Row]:
    pool = [_random_game(chance) for _ in range(DIFFERENT_GAMES)]
    with TemporaryDirectory() as folder:
        usual, least = _import(Path(folder, "usual"), USUAL_IMPORT, pool, chance)
        large, _ = _import(Path(folder, "large"), USUAL_IMPORT * 10, pool, chance)
        yield (
            f"import {USUAL_IMPORT:,} games",
            f"{usual:.1f} s",
            f"ten times as many: {large:.1f} s",
            f"{large / usual:.1f}x",
        )
        whole, most = _import(Path(folder, "whole"), GAMES, pool, chance)
        yield (
            f"import {GAMES:,} games, peak memory",
            f"{most:.0f} MB, in {whole:.0f} s",
            f"{USUAL_IMPORT:,} games: {least:.0f} MB",
            f"{most / least:.2f}x",
        )
        with closing(Store(Path(folder, "whole", "tivit-trial.db"))) as store:
            _play_in_club(store, pool, chance)
            for question in QUESTIONS:
                taken = _seconds(partial(_ask, store, question, chance), 15)
                yield (
                    f"`{question}`, {GAMES:,} games stored",
                    f"{taken * 1000:.0f} ms",
                    f"the limit: {TARGET * 1000:.0f} ms",
                    f"{taken / TARGET:.2f}x",
                )


def _seconds(work: Callable[[], object], runs: int) -> float:
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return median(times)


def _random_game(chance: Random) -> Record:
    start = position = engine.position("draughts")
    turns = []
    while legal := position.turns():
        turn = chance.choice(legal)
        turns.append(position.write(turn))
        position = position.play(turn)
    outcome = position.outcome()
    return Record(start, tuple(turns), {"Result": start.game.score(outcome and outcome.winner)})


def long_game(game: str, length: int, chance: Random) -> Record:
    """Draughts comes to an end too soon, so there kings wander on past the draw."""
    dice = engine.find_game(game).dice
    start = engine.position(game, None if dice else "W:WK46,K47,K48,K49,K50:BK1,K2,K3,K4,K5")
    positions: list[Any] = [start]
    turns: list[str] = []
    while len(turns) < length:
        position = positions[-1]
        roll = tuple(chance.randint(1, 6) for _ in range(dice))
        legal = position.turns(roll) if dice else position.moves()
        for turn in chance.sample(legal, len(legal)):
            after = position.play(turn)
            if not (after.outcome() if dice else after.routes()):
                turns.append(position.write(turn))
                positions.append(after)
                break
        else:  # every turn would end the game, so go back a little
            del turns[-4:], positions[len(turns) + 1 :]
    return Record(start, tuple(turns), {"White": "Ada", "Black": "Bob"})


def _import(folder: Path, count: int, pool: list[Record], chance: Random) -> tuple[float, float]:
    """Seconds and megabytes, for the real command."""
    folder.mkdir()
    texts = [(game.tags["Result"], write_turns(game.start, game.turns)) for game in pool]
    with (folder / "games.pdn").open("w") as file:
        for number in range(count):
            pair = [
                f"Surname{each}, Given" for each in (number % PLAYERS, chance.randrange(PLAYERS))
            ]
            if number % 20 == 0:
                pair[chance.randrange(2)] = BUSIEST
            result, moves = chance.choice(texts)
            file.write(
                f'[White "{pair[0]}"]\n[Black "{pair[1]}"]\n[Round "{number}"]\n'
                f'[Date "{chance.randint(1950, 2025)}.05.01"]\n[Result "{result}"]\n{moves} *\n\n'
            )
    command = [sys.executable, "-c", _MEASURE, sys.executable, "-m", "bot", "import", "games.pdn"]
    began = time.perf_counter()
    said = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout
    assert f"Added {count} games" in said, said
    per_megabyte = 1024**2 if sys.platform == "darwin" else 1024
    return time.perf_counter() - began, int(said.split()[-1]) / per_megabyte


def _play_in_club(store: Store, pool: list[Record], chance: Random) -> None:
    with store.transaction():
        context = Context(store, Config(), time.time(), chance)
        veteran, *others = (
            store.people[members.account_of(context, Contact(MAIL, f"{n}@tivit.test", name)).person]
            for n, name in enumerate(["Vera Veteran", *["Member"] * 200])
        )
        for game in chance.choices(pool, k=CLUB_GAMES):
            terms = Terms("draughts", None, turns=game.turns, public=True)
            match = challenges.offer(context, terms, veteran, chance.choice(others), None)
            challenges.begin(context, match)
            match.terms = replace(terms, turns=())  # as if the turns had been played here
            endings.finish(context, match, chance.choice([*Side, None]), Ending.ARBITER)


def _ask(store: Store, question: str, chance: Random) -> None:
    """The whole of a message's transaction."""
    asker = Contact(MAIL, f"{chance.randint(1, 200)}@tivit.test")
    message = Message(id=str(chance.random()), sender=asker, text=question, at=0, vouched=True)
    with store.transaction():
        outcome = dispatch.handle(Context(store, Config(), time.time(), chance), message)
    assert outcome == question.split()[0], outcome
