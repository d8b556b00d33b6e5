"""How soon a busy bot acknowledges a move on Discord, and what a turn by taps costs."""

import asyncio
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import discord
import psutil

from benchmarks.measuring import Row, ms, percentile, random_turn
from bot.clock import Clock
from bot.desk import Desk
from bot.store import Store
from bot.trial.server import MailServer
from tests.support.clock import eventually
from tests.support.club import Club
from tests.support.discord_server import DiscordServer
from tests.support.process import write_config
from tests.support.tapping import tap_game

MOVES = 400
REPLAYED_TURNS = 150
TAPPED_TURNS = 100

# `tivit serve`, with discord.py pointed at the stand-in.
_SERVE = """
import sys, discord, yarl, bot.cli
discord.http.Route.BASE = sys.argv[1]
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(sys.argv[2])
bot.cli.main(["serve"])
"""


async def _acknowledged(club: Any, player: Any, command: str, **values: object) -> float:
    start = time.perf_counter()
    interaction = await club.discord.slash(player.id, player.room, command, **values)
    await club.discord.answered[interaction].wait()
    return float(club.discord.acknowledged_at[interaction] - start)


async def _move(club: Any, game: int) -> float | None:
    """A random move for the person on turn, if it is a person's turn."""
    match = club.store.matches[game]
    name = club.desk.context().mover(match).name
    player = next((each for each in club.players if each.name == name), None)
    if match.ended or not player:
        return None
    typed = random_turn(match.position, match.roll, club.random)
    return await _acknowledged(club, player, "move", move=typed, game=game)


async def _keep_busy(club: Any, watcher: Any, games: list[int], replayed: int) -> None:
    while True:
        for game in games:
            await _move(club, game)
        await _acknowledged(club, watcher, "transcript", form="gif", game=replayed)


async def _play(club: Any) -> list[float]:
    ann, bob, cy = map(club.on_discord, ("Ann", "Bob", "Cy"))
    games = [await club.begin(ann, bob, game) for game in ("chebache", "draughts") * 5]
    for _ in range(REPLAYED_TURNS):
        await _move(club, games[0])
    for game in ("chebache", "draughts") * 2:
        await cy.do(f"challenge {game} computer hard as white")
    against = [games[-1] + number for number in (1, 2, 3, 4)]
    busy = asyncio.create_task(_keep_busy(club, cy, against, games[0]))
    times: list[float] = []
    while len(times) < MOVES:
        await asyncio.sleep(0.05)
        times += filter(None, [await _move(club, club.random.choice(games[1:]))])
    busy.cancel()
    return times


async def _measure(folder: Path) -> list[Row]:
    clock = Clock()
    async with MailServer(clock).listening() as mail, DiscordServer(clock).listening() as stand_in:
        club = Club(folder, clock, mail, stand_in)
        write_config(folder, mail=club.config.mail, discord=club.config.discord)
        urls = discord.http.Route.BASE, str(discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY)
        bot = await asyncio.create_subprocess_exec(
            sys.executable,
            "-c",
            _SERVE,
            *urls,
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        try:
            assert bot.stdout
            await bot.stdout.readline()
            with closing(Store(Path(club.config.database))) as club.store:
                club.desk = Desk(club.store, club.config, clock, Random())
                times = await _play(club)
            process = psutil.Process(bot.pid)
            size, *children = (
                each.memory_info().rss / 1e6 for each in (process, *process.children())
            )
        finally:
            bot.terminate()
            await bot.wait()
    return [
        (
            "a move on Discord, acknowledged",
            f"median {ms(median(times))}, p99 {ms(percentile(times, 0.99))}",
            "",
            "",
        ),
        (
            "memory then, with both channels",
            f"{size:.0f} MB",
            f"the computer's processes: {sum(children):.0f} MB",
            "",
        ),
    ]


async def _tapped_turn(club: Any, players: list[Any], game: int, rules: str) -> tuple[int, ...]:
    """Its taps, the messages that it leaves, and the requests; nothing if the game is over."""
    server, thread = club.discord, club.discord.thread(game)

    def counts() -> tuple[int, int]:
        return len(thread.messages) + len(thread.private), len(server.requests)

    messages, requests = counts()
    taps = await tap_game(players, thread, rules, club.random, turns=1)
    await eventually(lambda: not (club.store.posts.to_check() or thread.private))
    return (*taps, counts()[0] - messages, counts()[1] - requests) if taps else ()


async def _count_taps(folder: Path, rules: str) -> Row:
    clock = Clock()
    turns: list[tuple[int, ...]] = []
    async with DiscordServer(clock).listening() as stand_in:
        club = Club(folder, clock, None, stand_in)
        await club.start(database=str(folder / f"{rules}.db"))
        players = list(map(club.on_discord, ("Ann", "Bob")))
        while len(turns) < TAPPED_TURNS:
            game = await club.begin(*players, rules)
            while len(turns) < TAPPED_TURNS and (
                turn := await _tapped_turn(club, players, game, rules)
            ):
                turns.append(turn)
        await club.stop()
    taps = [turn[0] for turn in turns]
    medians = map(median, zip(*turns, strict=True))
    return (
        f"a turn of {rules} by taps",
        "median {:g} taps, {:g} message, {:g} requests".format(*medians),
        f"at most {max(taps)} taps, and over 4 in {sum(each > 4 for each in taps)} of {len(taps)}",
        "",
    )


def rows() -> list[Row]:
    with TemporaryDirectory() as folder:
        tapped = [asyncio.run(_count_taps(Path(folder), it)) for it in ("draughts", "chebache")]
        return asyncio.run(_measure(Path(folder))) + tapped
