"""Commands with 100,000 games stored beside the same with 100."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.measuring import Row, ms, random_turn, timed
from bot.clock import DAY, Clock
from bot.commands.spelling import add_writers
from bot.config import Config, Limits
from bot.desk import Desk
from bot.message import MAIL, Contact, Message
from bot.store import Store
from bot.trial.server import MailServer
from bot.views.reader import Reader
from tests.support.process import tivit, write_config

FEW, MANY = 100, 100_000
TURNS = 40
RUNS = 200


class Club:
    """People who type commands, with no channel in between."""

    def __init__(self, folder: Path, runner: asyncio.Runner) -> None:
        folder.mkdir()
        self.folder, self.store, self.run = folder, Store(folder / "club.db"), runner.run
        config = Config(limits=Limits(games_per_player=MANY))
        self.desk = Desk(self.store, config, Clock(), Random())
        self._ids = count()

    def say(self, player: int, text: str) -> float:
        sender = Contact(MAIL, f"p{player}@example.org", f"Player {player}x")
        message = Message(
            id=str(next(self._ids)), sender=sender, text=text, at=time.time(), vouched=True
        )
        seconds = timed(lambda: self.run(self.desk.receive(message)))
        reader = add_writers(Reader(store=self.store))
        for item in self.store.outbox.all():
            assert not any("othing was" in reader.write(it) for it in item.notice.paragraphs), item
        with self.store.transaction(durable=False):
            self.store.outbox.delete("1")
        return seconds

    def begin(self, number: int, game: str) -> None:
        white, black = 2 * (number % 10), 2 * (number % 10) + 1
        self.say(black, "games")
        self.say(white, f"challenge {game} Player {black}x as white")
        self.say(black, f"accept {number}")

    def move(self, number: int) -> float:
        match = self.store.matches[number]
        if match.ended:
            return 0
        typed = random_turn(match.position, match.roll, self.desk.random)
        return self.say(2 * (number % 10) + match.position.side, f"game {number} {typed}")

    def multiply(self, copies: int) -> None:
        """Copy every person, game and turn. Every other copy of a game has ended."""
        shifts = {
            "people": "id main_account",
            "accounts": "id person",
            "matches": "id white black challenger",
            "turns": "id match",
        }
        with self.store.transaction():
            sizes = {table: self.store.db[table].count for table in shifts}
            for table, shifted in shifts.items():
                terms = {column: f'"{column}"' for column in self.store.db[table].columns_dict}
                for column in shifted.split():
                    step = sizes[
                        table if column == "id" else "matches" if column == "match" else "people"
                    ]
                    terms[column] += f" + n * {step}"
                terms |= {
                    key: f"n || ' ' || {key}" for key in ("name_key", "address") if key in terms
                }
                terms |= {"state": "iif(n % 2, 'finished', state)"} if table == "matches" else {}
                self.store.db.execute(
                    "with recursive copy(n) as (values (1) union select n + 1 from copy limit ?) "
                    f"insert into {table} select {', '.join(terms.values())} "
                    f"from copy, {table} order by 1",
                    [copies],
                )

    async def start_up(self) -> float:
        """After a day's rest, which every running clock is owed."""
        await self.desk.heard(MAIL, time.time() - DAY)
        async with MailServer(Clock()).listening() as server:
            write_config(self.folder, mail=server.config())
            start = time.perf_counter()
            async with tivit(self.folder, "serve") as bot:
                await bot.says("Ready")
                return time.perf_counter() - start


def _stocked(folder: Path, runner: asyncio.Runner, games: int) -> Club:
    club = Club(folder, runner)
    for number in range(1, FEW + 1):
        club.begin(number, ("draughts", "chebache")[number % 2])
        for _ in range(TURNS):
            club.move(number)
    if games > FEW:
        club.multiply(games // FEW - 1)
    return club


def _flatness(few: Club, many: Club) -> Iterator[Row]:
    works: dict[str, tuple[int, Callable[[Club, int], float]]] = {
        "a move": (RUNS, lambda club, run: club.move(run % FEW + 1)),
        "`games`": (RUNS // 2, lambda club, run: club.say(run % 20, "games")),
        "`transcript`": (
            RUNS // 2,
            lambda club, run: club.say(2 * (run % 10), f"transcript {run % 10 + 10}"),
        ),
        "the clock sweep": (RUNS, lambda club, _: timed(lambda: club.run(club.desk.sweep()))),
        "start-up": (7, lambda club, _: club.run(club.start_up())),
    }
    for name, (runs, work) in works.items():
        pairs = [(work(few, run), work(many, run)) for run in range(runs)]
        small, large = (median(filter(None, times)) for times in zip(*pairs, strict=True))
        yield (
            f"{name}, with {MANY:,} games",
            ms(large),
            f"with {FEW}: {ms(small)}",
            f"{large / small:.2f}x",
        )


def rows() -> list[Row]:
    with TemporaryDirectory() as name, asyncio.Runner() as runner:
        folder = Path(name)
        few, many = _stocked(folder / "few", runner, FEW), _stocked(folder / "many", runner, MANY)
        with closing(few.store), closing(many.store):
            return list(_flatness(few, many))
