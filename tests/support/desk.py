"""A club at the desk: a real database file, but no sockets, no polling and no real time."""

import random
from dataclasses import dataclass
from functools import partial
from itertools import count

from msgspec.structs import replace

import engine
from bot.channels import wording
from bot.clock import DAY, Clock
from bot.config import Config, MailConfig
from bot.delivery import Bounce, Failure
from bot.desk import Desk
from bot.message import MAIL, Contact, Message
from bot.referee.matches import clocks
from bot.referee.notices import delivery_status
from bot.store import Store, keys
from bot.store.rows import OutboxItem
from tests.engine.sentences import says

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

    @property
    def text(self):
        words = self.worded
        facts = (f"{label}: {value}" for label, value in words.facts)
        return "\n".join(
            [words.subject, *words.paragraphs, self.notice.quote, *facts, words.listing]
        )


class DeskClub:
    def __init__(self, folder, seed=1):
        self.path, self.clock = folder / "club.db", StillClock()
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

    def configure(self, **settings):
        self.config = self.desk.config = replace(self.config, **settings)

    def player(self, name):
        return self.players.setdefault(f"{name.lower()}@tivit.test", DeskPlayer(self, name))

    async def settle(self):
        """Deliver all that is due."""
        await self.desk.heard(MAIL, self.clock.now())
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
            self.player(address.partition("@")[0].title()).seen.append(read)

    def _delivered(self, item, context):
        self.store.set(keys.sent(MAIL), context.now)
        delivery_status.delivered(context, item.id)

    async def wait(self, days):
        """Let time pass with the bot running."""
        self.clock.time += days * DAY
        await self.desk.heard(MAIL, self.clock.now())
        await self.desk.sweep()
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
        await white.do(f"challenge {game} {black.address} as white {terms}")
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
    """Someone who plays by mail."""

    def __init__(self, club, name):
        self.club, self.name, self.address = club, name, f"{name.lower()}@tivit.test"
        self.seen = []

    @property
    def account(self):
        return self.club.store.accounts.at(MAIL, self.address)

    def latest(self, game=None):
        return next((each for each in reversed(self.seen) if game in (None, each.game)), None)

    async def write(self, text, heading=""):
        """A fresh mail."""
        return await self.answer(None, text, heading)

    async def answer(self, read, text, heading=""):
        """Returns all the text that came back."""
        club, before = self.club, len(self.seen)
        message = Message(
            id=str(next(club.ids)),
            sender=Contact(MAIL, self.address, self.name),
            text=text,
            heading=heading,
            at=club.clock.now(),
        )
        if read:
            regarding, token_of = read.notice.regarding, read.item.recipient
            message = replace(message, regarding=regarding, token_of=token_of)
        self.handled = await club.desk.receive(message)
        await club.settle()
        return "\n".join(each.text for each in self.seen[before:])

    async def do(self, text, game=None):
        """Answer the last notice about a game, or write afresh; and confirm where asked to."""
        heard = await self.answer(game and self.latest(game), text)
        asked = heard and self.latest().notice.regarding.request
        return await self.answer(self.latest(), "yes") if asked else heard
