"""A whole running bot, on a real database file, between real servers."""

import asyncio
import random

from msgspec.structs import replace

import engine
from bot.channels.mail.inbound.bookmark import BOOKMARK
from bot.clock import DAY, first_of
from bot.config import Config, DiscordConfig
from bot.service import serving
from tests.support.clock import eventually
from tests.support.database import create_database
from tests.support.discord_server import TOKEN
from tests.support.players import DiscordPlayer, MailPlayer


class Club:
    def __init__(self, folder, clock, mail=None, discord=None):
        self.folder, self.clock, self.mail, self.discord = folder, clock, mail, discord
        create_database(folder / "club.db")
        self.config = Config(
            database=str(folder / "club.db"),
            organisers=("olga@tivit.test",),
            arbiters=("arno@tivit.test",),
            mail=mail and mail.config(),
            discord=discord and DiscordConfig(token=TOKEN),
        )
        self.random = random.Random(1)
        self.players = []
        self._running = None

    async def start(self, **settings):
        self.config = replace(self.config, **settings)
        self._stopping, ready = asyncio.Event(), asyncio.Event()
        self._running = asyncio.create_task(self._serve(ready))
        await first_of(ready.wait(), asyncio.shield(self._running))
        if self._running.done():
            await self.stop()

    async def _serve(self, ready):
        async with serving(self.config, self.clock, self.random) as service:
            self.desk, self.store = service.desk, service.desk.store
            for task in await first_of(service.ready(), self._stopping.wait()):
                task.result()
            ready.set()
            await self._stopping.wait()

    async def stop(self):
        if running := self._running:
            self._running = None
            self._stopping.set()
            await running

    async def restart(self, **settings):
        await self.stop()
        await self.start(**settings)

    def by_mail(self, name):
        self.players.append(MailPlayer(self, name))
        return self.players[-1]

    def on_discord(self, name, **where):
        self.players.append(DiscordPlayer(self, name, **where))
        return self.players[-1]

    def messages_seen(self):
        return self.store.db["seen"].count

    def is_idle(self):
        unread = self.mail and self.store.setting(BOOKMARK)["uid"] < self.mail.newest.get("bot", 0)
        unsent = self.store.outbox.count("due <= ?", self.clock.now())
        return not (unread or unsent or self.store.jobs.count("1"))

    async def settle(self):
        """Wait until the bot has done all that it is going to, and let everyone read."""
        await eventually(self.is_idle, seconds=60)
        for player in self.players:
            await player.collect()

    async def wait(self, days):
        """Let time pass with the bot running."""
        self.clock.skip(days * DAY)
        now = self.clock.now()
        for channel in self.config.channels:
            await eventually(lambda name=channel: self.store.setting(f"heard {name}") >= now - 1)
        await self.desk.sweep()
        await self.settle()

    async def begin(self, white, black, game="draughts", terms=""):
        """Start a game, and return its number."""
        await white.do(f"challenge {game} {black.handle} as white {terms}")
        number = black.latest().game
        await black.do("accept", number)
        return number

    def turns(self, game):
        return [turn.text for turn in self.store.turns.where("match = ? order by number", game)]

    async def play(self, game, rules, white, black, turns=1000, choose=None):
        """Play from what the boards say, as people would. Returns the result, if there is one."""
        for _ in range(turns):
            board = white.board(game)
            if board.fact("Result"):
                break
            position = engine.position(rules, board.fact("Position"))
            mover = (white, black)[position.side]
            legal = position.turns(mover.board(game).roll)
            if rules in ("frisian", "frysk"):  # a position's text leaves out the kings' counts
                legal = self.store.matches[game].position.turns()
            turn = choose(position, legal) if choose else self.random.choice(legal)
            text = position.write(turn)
            assert text in await mover.do(text, game)
        return white.board(game).fact("Result")


def racing(position, turns):
    """A Chebache player who makes for Finish, so that a game ends."""

    def progress(turn):
        after = position.play(turn)
        return sum(space * len(after.stack(position.side, space)) for space in range(19))

    return max(list(turns)[:150], key=progress)
