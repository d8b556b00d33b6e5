"""Tournaments of 500 players: how long a round takes to pair and start, and what moves notice."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.measuring import Row, ms, random_turn
from bot.clock import Clock
from bot.config import Config
from bot.desk import Desk
from bot.message import MAIL, Contact, Message
from bot.referee.context import Context
from bot.referee.matches import endings
from bot.store import Store
from bot.store.rows import Ending, State
from engine import Side

PLAYERS = 500
ROUNDS = 9
MOVE_EVERY = 0.02
OUTSIDERS = (PLAYERS + 1, PLAYERS + 2)


class Club:
    """Two people play on while a tournament of the others is at work."""

    def __init__(self, store: Store) -> None:
        self.store, self.random, self._ids = store, Random(1), count()
        self.desk = Desk(store, Config(organisers=("p0@example.org",)), Clock(), self.random)
        self._game = 0

    async def say(self, player: int, text: str) -> None:
        sender = Contact(MAIL, f"p{player}@example.org", f"Player {player}x")
        id = str(next(self._ids))
        await self.desk.receive(
            Message(id=id, sender=sender, text=text, at=time.time(), vouched=True)
        )

    async def _next_move(self) -> tuple[int, str]:
        match = self.store.matches.get(self._game)
        if not match or match.ended:
            white, black = OUTSIDERS
            await self.say(black, "games")
            await self.say(white, f"challenge draughts Player {black}x as white")
            self._game = self.store.matches.in_state(State.OFFERED)[0].id
            await self.say(black, f"accept {self._game}")
            match = self.store.matches[self._game]
        turn = random_turn(match.position, (), self.random)
        return OUTSIDERS[match.position.side], f"game {match.id} {turn}"

    async def moves_during(self, work: asyncio.Task[None]) -> list[float]:
        """For each move, the time from its arrival to its commit."""
        waits = []
        while not work.done():
            move = await self._next_move()
            arrives = time.perf_counter() + MOVE_EVERY
            await asyncio.sleep(MOVE_EVERY)
            await self.say(*move)
            waits.append(time.perf_counter() - arrives)
        await work
        return waits

    async def attend(self, number: int, first: str = "") -> tuple[float, float, list[float]]:
        """Seconds until the first game is running and until all are, and the moves' times."""

        async def work() -> None:
            await asyncio.sleep(0)
            if first:
                await self.say(0, first)
            await self.desk.tournaments.attend()

        began = time.time()
        waits = await self.moves_during(asyncio.create_task(work()))
        games = self.store.matches.of_tournament(number, State.RUNNING)
        starts = [(match.started or 0) - began for match in games]
        return min(starts), max(starts), waits

    def end_round(self, context: Context, number: int) -> None:
        for match in self.store.matches.of_tournament(number, State.RUNNING):
            endings.finish(context, match, self.random.choice([*Side, None]), Ending.ARBITER)
        context.news.clear()


async def _measure(club: Club) -> list[Row]:
    quiet = await club.moves_during(asyncio.create_task(asyncio.sleep(2)))
    rows = [("a move, with nothing else going on", _spread(quiet), "", "")]
    for number, format in enumerate((f"swiss, {ROUNDS} rounds", "knock-out", "groups"), 1):
        await club.say(0, f"open draughts Open {number}, {format}, starts 2099-01-01")
        for player in range(1, PLAYERS + 1):
            await club.say(player, f"join {number}")
        figures = [await club.attend(number, f"begin {number}")]
        games = len(club.store.matches.of_tournament(number, State.RUNNING))
        for _ in range(ROUNDS - 1 if number == 1 else 0):
            await club.desk.transact(partial(club.end_round, number=number))
            figures.append(await club.attend(number))
        rows += _rows(format, games, figures, quiet)
    return rows


def _rows(
    format: str, games: int, figures: list[tuple[float, float, list[float]]], quiet: list[float]
) -> Iterator[Row]:
    paired, started, waits = zip(*figures, strict=True)
    moves = [wait for round in waits for wait in round]
    yield f"{format}: until a round is paired, at worst", f"{max(paired):.1f} s", "", ""
    yield f"{format}: until its {games} games run, at worst", f"{max(started):.1f} s", "", ""
    ratio = f"{median(moves) / median(quiet):.1f}x"
    yield f"{format}: a move meanwhile", _spread(moves), _spread(quiet), ratio


def _spread(times: list[float]) -> str:
    return f"{ms(median(times))}, at worst {ms(max(times))}"


def rows() -> list[Row]:
    with TemporaryDirectory() as folder, closing(Store(Path(folder, "club.db"))) as store:
        return asyncio.run(_measure(Club(store)))
