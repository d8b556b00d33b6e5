"""A club at the desk: a real database file, but no sockets, no polling and no real time."""

import random
import re
from dataclasses import dataclass
from functools import partial
from itertools import count

from msgspec.structs import replace

import engine
from bot.channels import wording
from bot.clock import DAY, Clock
from bot.computer.job_runner import JobRunner
from bot.config import Config, DiscordConfig, MailConfig
from bot.delivery import Bounce, Failure
from bot.desk import Desk
from bot.facts import name
from bot.message import DISCORD, MAIL, Contact, Message
from bot.notice import POSITION, RESULT, ROLL
from bot.referee.matches import clocks
from bot.referee.notices import delivery_status
from bot.store import Store, keys
from bot.store.rows import OutboxItem
from engine.records import read_records
from tests.engine.sentences import parts, says
from tests.support.database import create_database

MAILBOX = MailConfig(address="bot@tivit.test", imap_host="-", smtp_host="-", password="-")


class StillClock(Clock):
    def __init__(self):
        self.time = 1_800_000_000.0

    def now(self):
        return self.time


@dataclass
class Read:
    """A notice that has reached its reader."""

    item: OutboxItem
    worded: wording.Worded

    @property
    def notice(self):
        return self.item.notice

    @property
    def game(self):
        return self.item.match

    def says(self, key, **facts):
        """Whether a sentence of it has that key, and at least those facts."""
        return says((self.notice.subject, *self.notice.paragraphs), key, **facts)

    def facts_of(self, key):
        """Those of its first sentence with that key."""
        return next(each.facts for each in parts(self.notice.paragraphs) if each.key == key)

    def fact(self, label):
        """The value under the board that has this label, or a label with this key."""
        found = (it for name, it in self.notice.facts if getattr(name, "key", name) == label)
        return next(found, None)

    @property
    def position(self):
        return self.fact(POSITION)

    @property
    def result(self):
        return self.fact(RESULT)

    @property
    def roll(self):
        return tuple(map(int, re.findall(r"\d", self.fact(ROLL) or "")))

    @property
    def files(self):
        return {file.name: file.contents for file in self.worded.files}

    @property
    def record(self):
        (contents,) = self.files.values()
        return next(read_records(contents.decode().splitlines()))

    @property
    def rows(self):
        """Of its first table, without the head, and with names written out."""
        return [tuple(map(self.worded.reader.write, row)) for row in self.notice.tables[0].rows[1:]]

    @property
    def text(self):
        words = self.worded
        facts = (f"{label}: {value}" for label, value in words.facts)
        return "\n".join(
            [words.subject, *words.paragraphs, self.notice.quote, *facts, words.listing]
        )


class Heard(str):
    """All the text that came back for a message, and the notices that it was written from."""

    def __new__(cls, reads):
        heard = super().__new__(cls, "\n".join(each.text for each in reads))
        heard.reads = reads
        return heard

    def says(self, key, **facts):
        return any(each.says(key, **facts) for each in self.reads)


class _ThinkingHere(JobRunner):
    """The computer, with no process of its own."""

    async def _think(self, thought):
        return thought()


class DeskClub:
    def __init__(self, folder, seed=1):
        self.folder, self.path, self.clock = folder, folder / "club.db", StillClock()
        create_database(self.path)
        self.config = Config(
            database=str(self.path),
            organisers=("olga@tivit.test",),
            arbiters=("arno@tivit.test",),
            mail=MAILBOX,
        )
        self.random, self.ids, self.players = random.Random(seed), count(1), {}
        self.refuse = lambda item: None  # returns the Failure with which an item is refused
        self.open()

    def open(self):
        self.store = Store(self.path)
        self.desk = Desk(self.store, self.config, self.clock, self.random)

    def restart(self):
        self.store.close()
        self.open()

    def configure(self, **settings):
        self.config = self.desk.config = replace(self.config, **settings)

    def player(self, name):
        return self.players.setdefault(f"{name.lower()}@tivit.test", DeskPlayer(self, name))

    def on_discord(self, name):
        """Someone who plays by DM."""
        self.configure(discord=DiscordConfig(token="-"))
        player = DeskPlayer(self, name, DISCORD, str(5000 + len(self.players)))
        return self.players.setdefault(player.address, player)

    async def _hear_channels(self):
        for channel in self.config.channels:
            await self.desk.heard(channel, self.clock.now())

    async def settle(self):
        """Deliver all that is due."""
        await self._hear_channels()
        for item in self.store.outbox.where("due <= ? order by id", self.clock.now()):
            if self.store.outbox.get(item.id):
                await self._deliver(item)

    async def _deliver(self, item):
        if failure := self.refuse(item):
            refused = partial(
                delivery_status.failed, number=item.id, failure=failure, error="refused"
            )
            await self.desk.transact(refused, durable=False)
            return
        read = Read(item, await wording.word(self.desk.context(), item))
        await self.desk.transact(partial(self._delivered, item), durable=False)
        for address in item.readers.values():
            reader = self.players.get(address) or self.player(address.partition("@")[0].title())
            reader.seen.append(read)

    def _delivered(self, item, context):
        self.store.set(keys.sent(item.channel), context.now)
        delivery_status.delivered(context, item.id)

    async def wait(self, days):
        """Let time pass with the bot running."""
        self.clock.time += days * DAY
        await self._hear_channels()
        await self.desk.sweep()
        await self.settle()

    async def go_down(self, days):
        """Let time pass with the bot stopped, and start it. Returns the time when it stopped."""
        stopped = self.clock.now()
        self.clock.time += days * DAY
        for channel in self.config.channels:
            await self.desk.reconnected(channel)
        return stopped

    async def think(self):
        """Let the computer do its jobs."""
        while jobs := self.store.jobs.all():
            runner = _ThinkingHere(self.desk)
            runner._busy.add(jobs[0].id)
            await runner._work(jobs[0])
        await self.settle()

    async def bounce(self, player, read, failure, **evidence):
        """Report that a notice never arrived."""
        player.seen.remove(read)
        evidence = evidence or {"keys": (read.item.key,)}
        report = Bounce(id="", failure=failure, detail="bounced", at=self.clock.now(), **evidence)
        await self.desk.transact(partial(delivery_status.bounce_received, bounce=report))
        await self.settle()

    def block(self):
        self.refuse = lambda _: Failure.OWN_ACCOUNT

    def unblock(self):
        self.refuse = lambda _: None

    async def begin(self, white, black, game="draughts", terms=""):
        """Start a game, and return its number."""
        await white.do(f"challenge {game} {black.handle} as white {terms}")
        number = black.latest().game
        await black.do("accept", number)
        return number

    def match(self, game):
        return self.store.matches[game]

    def turns(self, game):
        return [turn.text for turn in self.store.turns.where("match = ? order by number", game)]

    def mover(self, game):
        main_account = self.desk.context().mover(self.match(game)).main_account
        return self.players[self.store.accounts[main_account].address]

    def some_move(self, game):
        match = self.match(game)
        position = engine.position(match.game.name, match.current, match.rules)
        return position.write(self.random.choice(position.turns(match.roll)))

    async def play(self, game, turns):
        for _ in range(turns):
            await self.mover(game).do(self.some_move(game), game)

    def days_left(self, game):
        due = clocks.deadline(self.desk.context(), self.match(game))
        return round((due - self.clock.now()) / DAY, 2)


class DeskPlayer:
    """Someone who plays by mail, unless another channel is given."""

    def __init__(self, club, name, channel=MAIL, address=""):
        self.club, self.name, self.channel = club, name, channel
        self.address = address or f"{name.lower()}@tivit.test"
        self.handle = self.address if channel == MAIL else name
        self.seen = []

    @property
    def account(self):
        return self.club.store.accounts.at(self.channel, self.address)

    @property
    def person(self):
        return self.club.store.people[self.account.person]

    @property
    def named(self):
        """The fact that stands for their name in a sentence."""
        return name(self.account.person)

    def latest(self, game=None):
        return next((each for each in reversed(self.seen) if game in (None, each.game)), None)

    def board(self, game=None):
        boards = (each for each in reversed(self.seen) if each.position)
        return next((each for each in boards if game in (None, each.game)), None)

    async def write(self, text, heading="", **fields):
        """A fresh mail."""
        return await self.answer(None, text, heading, **fields)

    async def answer(self, read, text, heading="", **fields):
        """Returns what was `Heard`. The fields are any others of the `Message`."""
        club, before = self.club, len(self.seen)
        message = Message(
            id=str(next(club.ids)),
            sender=Contact(self.channel, self.address, self.name),
            text=text,
            heading=heading,
            at=club.clock.now(),
            vouched=self.channel != MAIL,
        )
        if read:
            regarding = read.notice.regarding
            token_of = read.item.recipient if self.channel == MAIL else 0
            message = replace(message, regarding=regarding, token_of=token_of)
        self.handled = await club.desk.receive(replace(message, **fields))
        await club.settle()
        return Heard(self.seen[before:])

    async def do(self, text, game=None):
        """Answer the last notice about a game, or write afresh; and confirm where asked to."""
        heard = await self.answer(game and self.latest(game), text)
        asked = heard and self.latest().notice.regarding.request
        return await self.answer(self.latest(), "yes") if asked else heard
