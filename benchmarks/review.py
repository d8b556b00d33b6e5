"""From a mail with `review` to its answer, with `tivit serve` just started and nothing loaded."""

import asyncio
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import engine
from benchmarks.mail import Table, running_post
from benchmarks.measuring import Row, ms, show
from engine import Position, Roll
from tests.support.process import tivit, write_config

GAMES_OF_EACH = 5
MOST_TURNS = 110


class SensibleTable(Table):
    def choose(self, position: Position[Any], roll: Roll) -> str:
        return position.write_briefly(engine.best_turn(position, roll, 0.01, "normal"))

    async def play_out(self) -> int:
        """Returns the number of turns."""
        await self.begin()
        for turns in range(MOST_TURNS):
            if self.is_over:
                return turns
            await self.move()
        if not self.is_over:
            await self.say(0, "resign")
        return MOST_TURNS


async def _measure(folder: Path) -> list[Row]:
    async with running_post() as post:
        write_config(folder, mail=post.config())
        tables = [SensibleTable(post, number) for number in range(2 * GAMES_OF_EACH)]
        async with tivit(folder, "serve") as bot:
            await bot.says("Ready")
            turns = [await table.play_out() for table in tables]
        times = []
        for table in tables:
            async with tivit(folder, "serve") as bot:
                await bot.says("Ready")
                times.append(await table.say(0, "review", readers=(0,)))
    return [
        (
            f"a first `review` by mail, of {game} with {median(turns[at::2])} turns",
            f"median {ms(median(times[at::2]))}, {ms(max(times[at::2]))} at worst",
            "",
            "",
        )
        for at, game in enumerate(("draughts", "Chebache"))
    ]


def rows() -> list[Row]:
    with TemporaryDirectory() as folder:
        return asyncio.run(_measure(Path(folder)))


if __name__ == "__main__":
    show(rows())
