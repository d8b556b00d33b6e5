"""The pages of `tivit serve`: their size, a tap, and what open pages cost a move by mail."""

import asyncio
import re
import resource
import socket
import time
from contextlib import closing
from html import unescape
from pathlib import Path
from random import Random, SystemRandom
from statistics import median
from tempfile import TemporaryDirectory

import aiohttp

from benchmarks.mail import Post, Table
from benchmarks.measuring import Row, ms, percentile, show
from bot.channels.web.rendering import STATIC
from bot.config import Config, WebConfig
from bot.message import MAIL, Contact
from bot.referee.context import Context
from bot.referee.people import members, web_sessions
from bot.store import Store
from bot.store.rows import State
from tests.support.process import tivit, write_config

PAGES = 1000  # each of another player; those who are not in the games below only wait
ROUNDS, MOVES = 5, 20  # with the pages open and closed by turns, so that noise falls on both
PAUSE = 0.25  # between moves, in which the two pages of the last game load its new board
LONG_GAMES, TURNS = 4, 30  # in which taps are timed
GAMES = LONG_GAMES + MOVES


class Page:
    """Does what the page's script does."""

    def __init__(self, client: aiohttp.ClientSession, game: int, secret: str) -> None:
        self._client, self.path = client, f"/game/{game}"
        self._cookie = {"Cookie": f"tivit={secret}"}
        self.reloads = 0

    async def get(self, path: str) -> str:
        async with self._client.get(path, headers=self._cookie) as response:
            return await response.text()

    async def stay_open(self, opened: asyncio.Barrier) -> None:
        async with self._client.get("/events", headers=self._cookie) as response:
            await opened.wait()
            async for line in response.content:
                if line.startswith(b"data:"):
                    await self.get(self.path)
                    self.reloads += 1

    async def build_turn(self, chance: Random) -> list[tuple[float, int]]:
        """The time and the bytes of each tap that adds a step."""
        html, taps = await self.get(self.path), []
        while steps := re.findall(r'data-to="\w+" href="([^"]*)"', html):
            start = time.perf_counter()
            html = await self.get(unescape(chance.choice(steps)))
            taps.append((time.perf_counter() - start, len(html.encode())))
        return taps


def _sign_everyone_in(database: Path) -> dict[str, tuple[int, str]]:
    """By mailbox, a player's game and their session's secret."""
    with closing(Store(database)) as store, store.transaction():
        context = Context(store, Config(), time.time(), SystemRandom())
        sessions = {
            account.address.partition("@")[0]: (match.id, web_sessions.begin(context, account, ""))
            for match in store.matches.in_state(State.RUNNING)
            for person in match.players
            for account in store.accounts.of(person)
        }
        for number in range(len(sessions), PAGES):
            account = members.account_of(context, Contact(MAIL, f"idle{number}@tivit.test"))
            sessions[account.address] = 0, web_sessions.begin(context, account, "")
        return sessions


async def _moves(tables: list[Table]) -> list[float]:
    times = []
    for table in tables:
        await asyncio.sleep(PAUSE)
        times.append(await table.move())
    await asyncio.sleep(PAUSE)
    return times


async def _with_pages(tables: list[Table], pages: dict[str, Page]) -> list[Row]:
    chance, taps, without, beside = Random(1), [], [], []
    for number in list(range(LONG_GAMES)) * TURNS:
        await tables[number].move()
        for side in ("white", "black"):
            taps += await pages[f"{side}{number}"].build_turn(chance)
    for _ in range(ROUNDS):
        without += await _moves(tables[LONG_GAMES:])
        opened = asyncio.Barrier(len(pages) + 1)
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(page.stay_open(opened)) for page in pages.values()]
            await opened.wait()
            beside += await _moves(tables[LONG_GAMES:])
            for task in tasks:
                task.cancel()
        await asyncio.sleep(1)  # for the server to close them
    assert sum(page.reloads for page in pages.values()) >= 2 * len(beside)
    times, largest = [tap[0] for tap in taps], max(tap[1] for tap in taps)

    def spread(times: list[float]) -> str:
        return f"median {ms(median(times))}, p95 {ms(percentile(times, 0.95))}"

    first_load = (largest + sum(map(len, STATIC.values()))) / 1000
    return [
        ("a first load of the largest page, uncompressed", f"{first_load:.0f} kB", "", ""),
        (f"a tap that adds a step, of {len(times)}", spread(times), "", ""),
        (
            f"a move by mail, with {len(pages):,} pages open",
            spread(beside),
            f"with none: {spread(without)}",
            f"{median(beside) / median(without):.2f}x",
        ),
    ]


async def _measure(folder: Path) -> list[Row]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    web = WebConfig(url=f"http://127.0.0.1:{port}", port=port, requests_per_minute=1_000_000)
    post = Post()
    async with post.listening():
        await post.smtp.connect(port=post.smtp_port)
        write_config(folder, mail=post.config(), web=web)
        async with (
            tivit(folder, "serve") as bot,
            aiohttp.ClientSession(
                web.origin,
                connector=aiohttp.TCPConnector(limit=0),
                timeout=aiohttp.ClientTimeout(),
                raise_for_status=True,
            ) as client,
        ):
            await bot.says("Ready")
            tables = [Table(post, number) for number in range(GAMES)]
            await asyncio.gather(*(table.begin() for table in tables))
            sessions = _sign_everyone_in(folder / "club.db")
            pages = {player: Page(client, *each) for player, each in sessions.items()}
            with closing(post.smtp):
                return await _with_pages(tables, pages)


def rows() -> list[Row]:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 4 * PAGES), most_files))
    with TemporaryDirectory() as folder:
        return asyncio.run(_measure(Path(folder)))


if __name__ == "__main__":
    show(rows())
