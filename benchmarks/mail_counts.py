"""How many mails play costs. Mail is bundled by the mail channel's own code, and then counted."""

import asyncio
import tempfile
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from itertools import product
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from benchmarks.measuring import Row
from bot.referee.context import Context
from bot.referee.matches import challenges, clocks
from bot.store.rows import State, Terms
from engine import Side
from tests.support.bundling import BundlingClub

GAMES_OF_A_PAIR = 15
PLAYERS, GAMES_EACH = 200, 26  # on digests; each moves once a day in each game


def rows() -> Iterator[Row]:
    for scenario in (_round, _tournament, _digests):
        yield asyncio.run(_in_new_club(scenario))


async def _in_new_club(scenario: Callable[[Any], Awaitable[Row]]) -> Row:
    with tempfile.TemporaryDirectory() as folder:
        club = BundlingClub(Path(folder))
        try:
            return await scenario(club)
        finally:
            club.store.close()


def _players(club: Any, count: int) -> list[Any]:
    names = ("".join(letters) for letters in product(ascii_lowercase, repeat=2))
    return [club.player(f"Player{next(names)}") for _ in range(count)]


async def _round(club: Any) -> Row:
    ann, bob = _players(club, 2)
    for _ in range(GAMES_OF_A_PAIR):
        await club.begin(ann, bob)
    await ann.write("games")
    before = club.mails
    for player in (ann, bob):
        await club.answer_all(player, player.latest())
    assert club.store.turns.count("1") == 2 * GAMES_OF_A_PAIR
    work = f"a round of {GAMES_OF_A_PAIR} games between two players"
    return work, f"2 mails in, {club.mails - before} out", "", ""


async def _tournament(club: Any) -> Row:
    await club.player("Olga").do("open draughts Cup, double, 30 players")
    *others, last = _players(club, 30)
    for player in others:
        await player.do("join 1")
    await last.write("join 1")
    before = club.mails
    await last.answer(last.latest(), "yes")
    assert club.store.matches.count_in(State.RUNNING) == 30 * 29
    largest = max(len(player.latest().raw) for player in others[:5])
    size = f"{largest / 1e6:.1f} MB each"
    return "the start of a double round robin of 30", f"{club.mails - before} mails", size, ""


async def _digests(club: Any) -> Row:
    """Everyone answers their digest, with a receipt. Half get it at 8:30, and half at 20:30."""
    players = _players(club, PLAYERS)
    early, late = players[::2], players[1::2]
    for group, hour in ((early, "8:30"), (late, "20:30")):
        for player in group:
            await player.do(f"digest {hour}")
    await club.desk.transact(partial(_pair, early, late))
    await club.wait(days=1 / 24)
    moves = mails = 0
    for _ in range(2):  # the second day is counted
        moves, mails = club.store.turns.count("1"), club.mails
        for group in (early, late):
            for player in group:
                await club.answer_all(player, player.latest())
            await club.wait(days=0.5)
    moves, mails = club.store.turns.count("1") - moves, club.mails - mails
    return f"a day of {PLAYERS} players on digests", f"{moves:,} moves, {mails} mails out", "", ""


def _pair(whites: list[Any], blacks: list[Any], context: Context) -> None:
    terms = Terms("draughts", clocks.DEFAULT_TIME_CONTROL, Side.WHITE)
    for at, step in product(range(len(whites)), range(GAMES_EACH)):
        pair = whites[at].person, blacks[(at + step) % len(blacks)].person
        challenges.begin(context, challenges.offer(context, terms, *pair, None))
