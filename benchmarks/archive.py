"""Importing, and asking questions of a large archive; score sheets and replays."""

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
from benchmarks import archive_games
from benchmarks.measuring import Row
from bot.archive.importer import import_games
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
from engine.records import Record

GAMES = 1_000_000
IMPORTS = (10_000, 100_000)  # by the real command
CLUB_GAMES = 200  # all of them the busiest player's
USUAL_TURNS = 150
TARGET = 0.05
IMPORT_TARGET = 0.0004
# A child's peak counts from its parent's size, so a small process stands between.
_MEASURE = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
    "used = resource.getrusage(resource.RUSAGE_CHILDREN); "
    "print(used.ru_utime + used.ru_stime, used.ru_maxrss)"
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
    pool = [archive_games.random_game(chance) for _ in range(archive_games.MOST_DIFFERENT)]
    with TemporaryDirectory() as folder:
        for count in IMPORTS:
            wall, cpu, megabytes = _import(Path(folder, str(count)), count, pool, chance)
            yield (
                f"import {count:,} games, for each",
                f"{wall / count * 1000:.2f} ms, with {cpu / count * 1000:.2f} ms of CPU; "
                f"{megabytes:.0f} MB in the largest process",
                f"the limit: {IMPORT_TARGET * 1000:.1f} ms",
                f"{wall / count / IMPORT_TARGET:.2f}x",
            )
        with closing(Store(path := Path(folder, "whole.db"))) as store:
            import_games(store, archive_games.prepared(GAMES, pool, chance), "", time.time())
            yield (
                f"disk, {GAMES:,} games",
                f"{path.stat().st_size / GAMES:.0f} bytes a game",
                "",
                "",
            )
            _play_in_club(store, pool, chance)
            for name, question in _questions(pool[0]).items():
                taken = _seconds(partial(_ask, store, question, chance), 15)
                yield (
                    f"`{name}`, {GAMES:,} games stored",
                    f"{taken * 1000:.0f} ms",
                    f"the limit: {TARGET * 1000:.0f} ms",
                    f"{taken / TARGET:.2f}x",
                )


def _questions(game: Record) -> dict[str, str]:
    """By what the table calls them. Vera Veteran has 10,000 games."""
    plain = (
        *("history Vera Veteran", "history Given Surname77", "openings Vera Veteran", "openings"),
        *("find Vera Veteran", "find Vera Veteran lost 1972", "find Town77", "find 1972 1-1"),
        *("find event Open", "prepare Vera Veteran"),
    )
    with_line = {
        f"{asked} from {length} turns": f"{asked} from {' '.join(game.turns[:length])}"
        for asked in ("openings Vera Veteran", "openings", "find Vera Veteran", "find")
        for length in (2, 6, 30)
    }
    return dict(zip(plain, plain, strict=True)) | with_line


def _seconds(work: Callable[[], object], runs: int) -> float:
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return median(times)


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


def _import(folder: Path, count: int, pool: list[Record], chance: Random) -> list[float]:
    """Seconds on the clock, seconds of CPU and megabytes, for the real command."""
    folder.mkdir()
    with (folder / "games.pdn").open("w") as file:
        archive_games.write(file, count, pool, chance)
    command = [sys.executable, "-c", _MEASURE, sys.executable, "-m", "bot", "import", "games.pdn"]
    began = time.perf_counter()
    said = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout
    assert f"Added {count} games" in said, said
    cpu, peak = map(float, said.split()[-2:])
    per_megabyte = 1024**2 if sys.platform == "darwin" else 1024
    return [time.perf_counter() - began, cpu, peak / per_megabyte]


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
