"""A club in mid-season, with a multiple of the usual amount of all that can grow.

Game 1 is a long game of Chebache, and game 2 a new one of draughts, both of Ann against Bob. In
game 3 Bob's time is up. Tournament 1 is a Swiss in its second round, 2 is a Swiss that takes
entries, and 3 is a ladder. Olga holds every office. Everyone has mail and a Discord account.
"""

import time
from contextlib import closing
from itertools import cycle
from pathlib import Path
from random import Random

from msgspec.structs import replace

from benchmarks import archive_games
from benchmarks.archive import long_game
from bot.archive.importer import import_games
from bot.clock import DAY, Clock
from bot.config import Config
from bot.desk import Desk
from bot.message import DISCORD, MAIL, Contact, Message
from bot.referee.context import Context
from bot.referee.matches import challenges, endings
from bot.referee.people import members
from bot.store import Store
from bot.store.rows import Account, Ending, Match, Person, PlayedTurn, State, Terms, TimeControl
from engine import Side
from engine.records import Record

MEMBERS = 30
FIELD = 16
TURNS = 60  # of game 1
RUNNING, FINISHED = 6, 30  # the other games of Ann, and as many of Bob
ARCHIVED = 1000
FIRST_DISCORD_ID = 10_000
CAST = ("Olga", "Ann", "Bob", "Cy", "Dee")


def address(name: str) -> str:
    return f"{name.lower()}@tivit.test"


async def stock(path: Path, times: int) -> None:
    chance = Random(1)
    pool = [archive_games.random_game(chance) for _ in range(20)]
    names = [*CAST, *(f"Member{number}" for number in range(MEMBERS * times - len(CAST)))]
    with closing(Store(path)) as store:
        import_games(store, archive_games.prepared(ARCHIVED * times, pool, chance), "", time.time())
        desk = Desk(store, Config(organisers=(address("Olga"),)), Clock(), chance)
        await desk.transact(lambda context: _play(context, names, pool, times))
        field = ["Ann", "Bob", *names[len(CAST) :]][: FIELD * times]
        await _hold_tournaments(desk, field, pool)
        await desk.transact(lambda _: store.outbox.delete("1"))


def _enrol(context: Context, name: str) -> Person:
    account = members.account_of(context, Contact(MAIL, address(name), name))
    members.welcome(context, account, name)
    user = str(FIRST_DISCORD_ID + account.person)
    other = Account(person=account.person, channel=DISCORD, address=user, member=True)
    context.store.accounts.save(other)
    person = context.store.people[account.person]
    person.on_roll = True
    return context.store.people.save(person)


def _play(context: Context, names: list[str], pool: list[Record], times: int) -> None:
    _, ann, bob, _, _, *others = (_enrol(context, name) for name in names)

    def begin(white: Person, black: Person, game: str = "draughts") -> Match:
        terms = Terms(game, TimeControl(3 * DAY), Side.WHITE, public=True)
        match = challenges.offer(context, terms, white, black, None)
        challenges.begin(context, match)
        match.timer.since = context.now
        return context.store.matches.save(match)

    long = long_game("chebache", TURNS * times, context.random)
    _put_turns(context, begin(ann, bob, "chebache"), long)
    begin(ann, bob)
    late = begin(bob, ann)
    late.timer.since, late.next_check = context.now - 4 * DAY, None
    context.store.matches.save(late)
    rivals, games = cycle(others), cycle(pool)
    for player in (ann, bob):
        for _ in range(FINISHED * times):
            _finish(context, begin(player, next(rivals)), next(games))
        for _ in range(RUNNING * times):
            begin(player, next(rivals))
    context.news.clear()


def _put_turns(context: Context, match: Match, record: Record) -> None:
    *positions, last = record.positions()
    blank = PlayedTurn(
        match=match.id, number=0, revision=0, side=Side.WHITE, before="", text="", at=0
    )
    for number, (before, text) in enumerate(zip(positions, record.turns, strict=True), 1):
        place = {"number": number, "revision": number, "side": before.side, "at": context.now}
        context.store.turns.save(
            replace(blank, **place, before=before.snapshot(), text=text, chosen=True)
        )
    match.current = last.snapshot()
    match.number = match.revision = len(positions) + 1
    context.store.matches.save(match)


def _finish(context: Context, match: Match, record: Record) -> None:
    _put_turns(context, match, record._replace(turns=record.turns[:-1]))
    endings.finish(context, match, context.random.choice([*Side, None]), Ending.ARBITER)


async def _hold_tournaments(desk: Desk, field: list[str], pool: list[Record]) -> None:
    async def say(name: str, text: str) -> None:
        sender = Contact(MAIL, address(name))
        await desk.receive(Message(id=text, sender=sender, text=text, at=time.time(), vouched=True))
        await desk.tournaments.attend()

    def end_round(context: Context) -> None:
        for match in context.store.matches.of_tournament(1, State.RUNNING):
            _finish(context, match, context.random.choice(pool))
        context.news.clear()

    for number, terms in enumerate(("swiss, 5 rounds", "swiss, 5 rounds", "ladder"), 1):
        await say("Olga", f"open draughts Cup {number}, {terms}, starts 2099-01-01")
        for name in field:
            await say(name, f"join {number}")
    await say("Olga", "begin 1")
    await desk.transact(end_round)
    await say("Olga", "begin 3")
