"""Moves by mail, to `tivit serve` in a process of its own, through the trial's mail server.

`python -m benchmarks.mail 50000` plays that many moves, to see whether memory stays level.
"""

import asyncio
import binascii
import re
import sys
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from aiosmtplib import SMTP

import engine
from benchmarks.measuring import Row, ms, percentile, random_turn, show
from bot.clock import Clock
from bot.config import Limits
from bot.trial.server import BOT, DOMAIN, HOST, MailServer
from tests.support.process import tivit, write_config

GAMES = 500
SINGLE_MOVES = 300
MOVES = 4000
PAUSE = 0.03  # between single moves, so that each finds the bot idle


class Post(MailServer):
    """Hands the players' mail straight to them, so that their reading is not measured."""

    def __init__(self) -> None:
        super().__init__(Clock())
        self.boxes: dict[str, asyncio.Queue[bytes]] = defaultdict(asyncio.Queue)
        self.smtp = SMTP(hostname=HOST, start_tls=False, local_hostname=DOMAIN)
        self._ids = count()

    async def deliver(self, address: str, mail: bytes) -> None:
        if address.startswith(("white", "black")):
            self.boxes[address.partition("@")[0]].put_nowait(mail)
        else:
            await super().deliver(address, mail)

    async def send(self, player: str, to: str, text: str) -> None:
        head = f"From: {player}@{DOMAIN}\r\nTo: {to}\r\nMessage-ID: <{next(self._ids)}@{DOMAIN}>"
        await self.smtp.sendmail(f"{player}@{DOMAIN}", [to], f"{head}\r\n\r\n{text}\r\n")


class Table:
    """Two players who play one game after another."""

    def __init__(self, post: Post, number: int) -> None:
        self._post, self._chance = post, Random()
        self._game = ("draughts", "chebache")[number % 2]
        self._players = f"white{number}", f"black{number}"
        self._latest = ["", ""]

    async def say(self, side: int, text: str, readers: tuple[int, ...] = (0, 1)) -> float:
        to = _fact("Reply-To", self._latest[side]) or BOT
        start = time.perf_counter()
        await self._post.send(self._players[side], to, text)
        for reader in readers:
            mail = await self._post.boxes[self._players[reader]].get()
            self._latest[reader] = binascii.a2b_qp(mail[: mail.find(b"<!doctype")]).decode(
                errors="replace"
            )
        return time.perf_counter() - start

    async def begin(self) -> None:
        challenge = f"challenge {self._game} {self._players[1]}@{DOMAIN} as white"
        if not self._latest[0]:
            await self.say(0, challenge, readers=(0,))
            challenge = "yes"
        await self.say(0, challenge)
        await self.say(1, "accept")

    @property
    def is_over(self) -> bool:
        return bool(_fact("Result", self._latest[0]))

    def choose(self, position: engine.Position[Any], roll: engine.Roll) -> str:
        return random_turn(position, roll, self._chance)

    async def move(self) -> float:
        if self.is_over:
            await self.begin()
        position = engine.position(self._game, _fact("Position", self._latest[0]))
        roll = tuple(map(int, re.findall(r"\d", _fact("Roll", self._latest[position.side]))))
        typed = self.choose(position, roll)
        seconds = await self.say(position.side, typed)
        # The position would not tell: a turn can go there and back, and be answered by a pass.
        news = rf" played \S+ {re.escape(position.write(position.read(typed, roll)))}\r"
        assert all(re.search(news, mail) for mail in self._latest), (typed, *self._latest)
        return seconds


def _fact(label: str, mail: str) -> str:
    found = re.search(f"\n{label}: (.*)\r", mail)
    return found[1] if found else ""


def _cpu(process: psutil.Process) -> float:
    times = process.cpu_times()
    return float(times.user + times.system)


@asynccontextmanager
async def running_post() -> AsyncIterator[Post]:
    post = Post()
    async with post.listening():
        await post.smtp.connect(port=post.smtp_port)
        yield post
        post.smtp.close()


async def _echoes() -> list[float]:
    times = []
    async with running_post() as post:
        command = [
            sys.executable,
            "-m",
            "benchmarks.echo",
            str(post.smtp_port),
            str(post.imap_port),
        ]
        echo = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
        await asyncio.sleep(2)
        for _ in range(SINGLE_MOVES):
            await asyncio.sleep(PAUSE)
            start = time.perf_counter()
            await post.send("white0", f"echo@{DOMAIN}", "32-28")
            await asyncio.gather(post.boxes["white0"].get(), post.boxes["black0"].get())
            times.append(time.perf_counter() - start)
        echo.kill()
        await echo.wait()
    return times


async def _measure(folder: Path, moves: int) -> list[Row]:
    echoes = await _echoes()
    async with running_post() as post:
        write_config(folder, mail=post.config(), limits=Limits(mails_to_strangers=2 * GAMES))
        async with tivit(folder, "serve") as bot:
            await bot.says("Ready")
            tables = [Table(post, number) for number in range(GAMES)]
            await asyncio.gather(*(table.begin() for table in tables))
            single = []
            for table in tables[:SINGLE_MOVES]:
                await asyncio.sleep(PAUSE)
                single.append(await table.move())
            process = psutil.Process(bot.pid)
            rates, costs, sizes = [], [], []
            for _ in range(moves // GAMES):
                start, spent = time.perf_counter(), _cpu(process)
                await asyncio.gather(*(table.move() for table in tables))
                rates.append(GAMES / (time.perf_counter() - start))
                costs.append((_cpu(process) - spent) / GAMES)
                sizes.append(process.memory_info().rss / 1e6)
    ours, bare = percentile(single, 0.95), percentile(echoes, 0.95)
    marks = ", ".join(
        f"{sizes[int(share * (len(sizes) - 1))]:.0f}" for share in (0, 0.25, 0.5, 0.75, 1)
    )
    return [
        (
            "a move by mail, to both boards delivered",
            f"median {ms(median(single))}, p95 {ms(ours)}",
            f"a bare echo: median {ms(median(echoes))}, p95 {ms(bare)}",
            f"{ours / bare:.1f}x",
        ),
        (
            f"{GAMES} games at once",
            f"{median(rates):.0f} moves a second, {min(rates):.0f} at worst",
            "",
            "",
        ),
        ("Tivit's CPU for each move", f"{ms(median(costs))}, {ms(max(costs))} at worst", "", ""),
        (f"memory at each quarter of {moves:,} moves", f"{marks} MB", "", ""),
    ]


def rows(moves: int = MOVES) -> list[Row]:
    with TemporaryDirectory() as folder:
        return asyncio.run(_measure(Path(folder), moves))


if __name__ == "__main__":
    show(rows(*map(int, sys.argv[1:])))
