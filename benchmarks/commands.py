"""Every command on every channel, in a club of the usual size and in one of ten times that.

A figure is this process's CPU time from the command until all its notices are delivered. So it
takes in the local mail server and the stand-in for Discord, but not the computer's thinking.
"""

import asyncio
import logging
import re
import shutil
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack
from email import message_from_bytes
from html import unescape
from logging.handlers import BufferingHandler
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

import aiohttp
import msgspec

from benchmarks import stocked_club
from benchmarks.measuring import Row, ms, random_turn
from benchmarks.stocked_club import FIRST_DISCORD_ID, address
from bot import locales
from bot.channels.discord import editing, groups, options
from bot.channels.web.guard import CSRF_HEADER
from bot.clock import Clock
from bot.commands import COMMANDS
from bot.commands.parsing import parser
from bot.commands.parsing.syntax import Syntax
from bot.config import WebConfig
from bot.message import DISCORD, MAIL
from bot.notice import Call
from bot.referee.people import web_sessions
from bot.trial.server import BOT, MailServer
from engine.registry import games
from tests.support.club import Club
from tests.support.discord_server import ROOM, DiscordServer

TIMES = 10
PATIENCE = 600  # seconds for one command
STEPS = [
    line
    for line in Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()
    if not line.startswith("#")
]

Figures = list[float | None]  # by step; None where the channel refuses the command


class Mailboxes(MailServer):
    """Of the players' mail it keeps only the latest."""

    def __init__(self) -> None:
        super().__init__(Clock())
        self.latest: dict[str, bytes] = {}

    async def deliver(self, address: str, mail: bytes) -> None:
        if address.startswith("bot"):
            await super().deliver(address, mail)
        self.latest[address] = mail


class ByMail:
    """A fresh mail, which the bot runs once to try it and once more at the `yes`."""

    channel = MAIL

    def __init__(self, club: Any, client: aiohttp.ClientSession) -> None:
        self.club, self.client, self.name = club, client, ""

    async def become(self, name: str) -> None:
        self.name = name

    async def give(self, call: Call, text: str) -> None:
        await self._write(BOT, text)

    async def confirm(self) -> None:
        question = message_from_bytes(self.club.mail.latest[address(self.name)])
        await self._write(question["Reply-To"], "yes")

    async def _write(self, to: str, text: str) -> None:
        head = f"From: {address(self.name)}\nTo: {to}\nMessage-ID: <{uuid4()}@tivit.test>\n"
        mail = f"{head}Content-Type: text/plain; charset=utf-8\n\n{text}\n"
        await self.club.mail.deliver(BOT, mail.replace("\n", "\r\n").encode())


def _user(server: Any, name: str) -> int:
    return next(int(id) for id, known in server.names.items() if known == name)


class OnDiscord(ByMail):
    """A slash command in a server's channel."""

    channel = DISCORD

    async def give(self, call: Call, text: str) -> None:
        server, command = self.club.discord, COMMANDS[call.command]
        offered = {each.name: each for each in options.of(command)}
        # Two options take their words as they are typed.
        names = {"game": "variant", "terms": options.CLOCK, "details": "name"}
        names |= {each.name: options.BY_NAME for each in command.arguments if each.person}
        values = {names.get(key, key): value for key, value in call.arguments.items() if value}
        values |= {options.MATCH: str(call.game)} if call.game else {}
        assert values.keys() <= offered.keys(), values
        name = groups.RENAMED.get(command.name, [command.name])[0]
        await server.slash(_user(server, self.name), server.rooms[ROOM], name, **values)

    async def confirm(self) -> None:
        server, user = self.club.discord, _user(self.club.discord, self.name)
        question = next(each for each in reversed(server.posted) if each.only_for == user)
        data = {"custom_id": question.controls[0]["custom_id"], "component_type": 2}
        await server.interact(user, server.rooms[question.room], 3, data, question.payload)


class OnWeb(ByMail):
    """What a button sends, and then the page that goes with the answer. News goes by mail."""

    async def become(self, name: str) -> None:
        await super().become(name)
        account = self.club.store.accounts.at(MAIL, address(name))
        secret = await self.club.desk.transact(lambda it: web_sessions.begin(it, account, ""))
        self._headers = {"Cookie": f"tivit={secret}", "Origin": self.club.config.web.origin}
        self._headers[CSRF_HEADER] = re.findall(r'data-csrf="(\w+)"', await self._get("/"))[0]

    async def give(self, call: Call, text: str) -> None:
        act = {"command": call.command, "arguments": call.arguments, "game": call.game}
        match = self.club.store.matches.get(call.game)
        await self._act(
            act | ({"regarding": msgspec.to_builtins(match.regarding)} if match else {})
        )

    async def confirm(self) -> None:
        button = re.findall(r'data-body="([^"]*)"', self._answer["html"])[0]
        await self._act(msgspec.json.decode(unescape(button)))

    async def _act(self, act: dict[str, Any]) -> None:
        act["id"] = uuid4().hex
        async with self.client.post("/act", json=act, headers=self._headers) as response:
            self._answer = await response.json()
        if self._answer["url"]:
            await self._get(self._answer["url"])

    async def _get(self, path: str) -> str:
        async with self.client.get(path, headers=self._headers) as response:
            return await response.text()


CHANNELS = {"mail": ByMail, "Discord": OnDiscord, "web": OnWeb}


def _call(text: str) -> Call:
    parsed = parser.parse(text, Syntax(list(games()), locales.vocabulary(locales.ENGLISH)), "")
    assert parsed.instructions, f"`{text}` is no command"
    return msgspec.structs.replace(parsed.instructions[0].call, game=parsed.number)


def _filled_in(club: Any, step: str, channel: str) -> tuple[str, str]:
    """Who gives the command, and its text."""
    who, text = step.split(": ", 1)
    long, context = club.store.matches[1], club.desk.context()
    mover = context.mover(long)
    who = {"Mover": mover.name, "Waiter": context.opponent(long, mover).name}.get(who, who)
    return who, text.format(
        move="{move}" in text and random_turn(long.position, long.roll, club.random),
        new=club.store.matches.first("1 order by id desc").id,
        other=address(who) if channel == DISCORD else club.store.people.all()[-1].name,
    )


async def _settled(club: Any, log: BufferingHandler) -> str:
    """What the desk made of the message, once all has been sent."""
    async with asyncio.timeout(PATIENCE):
        while not (log.buffer and club.is_idle()) or club.desk.tournaments.has_work():  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    outcome = log.buffer[0].getMessage()
    log.flush()
    return outcome


async def _walk(club: Any, door: ByMail, log: BufferingHandler) -> Figures:
    figures: Figures = []
    for step in STEPS:
        who, text = _filled_in(club, step, door.channel)
        call = _call(text)
        await door.become(who)
        with club.store.transaction():  # so many questions in a row would be met with silence
            club.store.db.execute("update accounts set idle_messages = '{}'")
        start = time.process_time()
        await door.give(call, text)
        if "asked for a yes" in (outcome := await _settled(club, log)):
            await door.confirm()
            outcome = await _settled(club, log)
        await asyncio.sleep(editing.PAUSE * (door.channel == DISCORD))
        refused = re.search("refused|no command|not answered|asked for", outcome)
        figures.append(None if refused else time.process_time() - start)
    return figures


async def measure(stocked: Path, kind: type[ByMail]) -> Figures:
    """In a copy of the stocked club, where everyone's notices go by that channel."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    web = WebConfig(url=f"http://127.0.0.1:{port}", port=port, requests_per_minute=1_000_000)
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        shutil.copy(stocked, folder / "club.db")
        mail = await stack.enter_async_context(Mailboxes().listening())
        server = await stack.enter_async_context(DiscordServer(Clock()).listening())
        club = Club(folder, Clock(), mail, server)
        await club.start(web=web, arbiters=club.config.organisers)
        stack.push_async_callback(club.stop)
        with club.store.transaction():
            for account in club.store.accounts.where("channel = ?", kind.channel):
                person = club.store.people[account.person]
                person.main_account = account.id
                server.names[FIRST_DISCORD_ID + person.id] = club.store.people.save(person).name
        server.admins.add(_user(server, "Olga"))
        client = aiohttp.ClientSession(web.origin, raise_for_status=True)
        desk_log, log = logging.getLogger("bot.desk"), BufferingHandler(sys.maxsize)
        desk_log.setLevel(logging.INFO)
        desk_log.addHandler(log)
        stack.callback(desk_log.removeHandler, log)
        return await _walk(club, kind(club, await stack.enter_async_context(client)), log)


def _table(usual: list[Figures], large: list[Figures]) -> Iterator[Row]:
    def cell(figures: tuple[float | None, ...]) -> str:
        named = zip(CHANNELS, figures, strict=True)
        return ", ".join(f"{name} {ms(it) if it else 'refused'}" for name, it in named)

    steps = list(zip(STEPS, zip(*usual, strict=True), zip(*large, strict=True), strict=True))
    refused = [step for step, few, many in steps if not (any(few) and any(many))]
    assert not refused, f"No channel carried out {refused}"
    for step, few, many in sorted(steps, key=lambda each: -max(filter(None, each[2]))):
        ratio = max(filter(None, many)) / max(filter(None, few))
        yield f"`{step.partition(': ')[2]}`", cell(few), f"ten times: {cell(many)}", f"{ratio:.1f}x"


def rows() -> Iterator[Row]:
    """The large club goes first, so that it bears the cost of loading what is loaded only once."""
    texts = (step.partition(": ")[2].format(move="32-28", new=1, other="Dee") for step in STEPS)
    missing = COMMANDS.keys() - {"yes", *(_call(text).command for text in texts)}
    assert not missing, f"commands.txt has no line for {missing}"
    figures = {}
    with TemporaryDirectory() as folder:
        for times in (TIMES, 1):
            asyncio.run(stocked_club.stock(path := Path(folder, f"{times}.db"), times))
            figures[times] = [asyncio.run(measure(path, kind)) for kind in CHANNELS.values()]
    return _table(figures[1], figures[TIMES])
