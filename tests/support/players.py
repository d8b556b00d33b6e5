"""People, as the bot meets them: one kind writes mail, the other is on Discord."""

import asyncio
import re
from dataclasses import dataclass

from bot.channels.discord.controls import Control
from bot.channels.mail.tokens import SPELLING
from bot.trial.client import Correspondent
from tests.support.clock import eventually
from tests.support.discord_server import BOT, ROOM


@dataclass
class Seen:
    """A mail or a Discord post, as its reader sees it."""

    subject: str
    text: str
    files: dict
    source: object

    def fact(self, label):
        found = re.search(rf"^(?:-# )?{label}: `?([^`\r\n]*)", self.text, re.MULTILINE)
        return found and found[1]

    @property
    def game(self):
        found = re.search(r"(?:Game|Partij|Partie|Партия) (\d+)\s?:", self.subject)
        return found and int(found[1])

    @property
    def asks(self):
        """Whether it waits for a `yes`, which its token or its button shows in any language."""
        if controls := getattr(self.source, "controls", None):
            return bool(Control.read(controls[0]["custom_id"]).regarding.request)
        token = SPELLING.search(self.text)
        return bool(token and token[4] != "r0" and token[4][0] == "r")

    @property
    def roll(self):
        return tuple(map(int, re.findall(r"\d", self.fact("Roll") or "")))


class Player:
    def __init__(self, club, name):
        self.club, self.name = club, name
        self.seen = []

    def latest(self, game=None, board=False):
        fits = (each for each in reversed(self.seen) if game in (None, each.game))
        return next((each for each in fits if not board or each.fact("Position")), None)

    def board(self, game=None):
        return self.latest(game, board=True)

    async def _hear(self):
        """All the text that came of the last act."""
        before = len(self.seen)
        await self.club.settle()
        return "\n".join(each.text for each in self.seen[before:])


class MailPlayer(Player):
    def __init__(self, club, name):
        super().__init__(club, name)
        self.client = Correspondent(name, club.mail)
        self.address = self.handle = self.client.address
        self._newest = None

    async def collect(self):
        if (newest := self.club.mail.newest.get(self.name.lower())) != self._newest:
            self._newest = newest
            for mail in await self.client.collect():
                files = {
                    part.get_filename(): part.get_payload(decode=True)
                    for part in mail.walk()
                    if part.get_filename()
                }
                text = mail.get_body("plain").get_content().replace("\r\n", "\n")
                self.seen.append(Seen(mail["Subject"], text, files, mail))

    async def write(self, text):
        """A fresh mail."""
        return await self.answer(None, text)

    async def answer(self, seen, text):
        self.client.answering = seen and seen.source
        await self.client.write(text)
        return await self._hear()

    async def send(self, mail):
        """A mail that the test has put together itself."""
        await self.club.mail.deliver(self.club.config.mail.address, mail)
        return await self._hear()

    async def do(self, text, game=None):
        """Answer the last mail about a game, or write afresh; and confirm where asked to."""
        heard = await self.answer(game and self.latest(game), text)
        return await self.answer(self.latest(), "yes") if heard and self.latest().asks else heard


class DiscordPlayer(Player):
    def __init__(self, club, name, room=ROOM):
        super().__init__(club, name)
        self.server = club.discord
        self.id = max(self.server.names) + 1
        self.server.names[self.id] = name
        self.address, self.handle = self.id, f"<@{self.id}>"
        self.dm = self.server.dm(self.id)
        self.room = self.server.rooms[room] if room else self.dm
        self._read = 0

    async def collect(self):
        for post in self.server.posted[self._read :]:
            room = self.server.rooms.get(post.room)
            if post.only_for in (None, self.id) and room and room.user in (None, self.id):
                self.seen.append(Seen(post.text.partition("\n")[0], post.text, post.files, post))
        self._read = len(self.server.posted)

    async def type(self, text, room=None, **how):
        room = room or self.room
        count = self.club.messages_seen()
        await self.server.type(self.id, room, text, **how)
        await eventually(lambda: self.club.messages_seen() > count)
        return await self._hear()

    async def answer(self, seen, text):
        return await self.type(text, self.server.rooms[seen.source.room], reply_to=seen.source)

    async def slash(self, command, room=None, /, **values):
        return await self._answered(
            await self.server.slash(self.id, room or self.room, command, **values)
        )

    async def suggest(self, command, room=None, /, **values):
        id = await self.server.slash(
            self.id, room or self.room, command, focus=list(values)[-1], **values
        )
        await self._answered(id)
        return [choice["value"] for choice in self.server.callbacks[id]["data"]["choices"]]

    async def press(self, seen, label):
        for control in seen.source.controls:
            chosen = [
                each["value"] for each in control.get("options", []) if each["label"] == label
            ]
            if chosen or control.get("label") == label:
                data = {"custom_id": control["custom_id"], "component_type": control["type"]}
                data |= {"values": chosen} if chosen else {}
                room = self.server.rooms[seen.source.room]
                return await self.tap(
                    self.server.interact(self.id, room, 3, data, seen.source.payload)
                )
        raise AssertionError(f"Nothing is labelled {label}: {seen.source.controls}")

    async def do(self, text, game=None):
        if game:
            heard = await self.answer(self.latest(game), text)
        else:
            heard = await self.type(f"<@{BOT}> {text}")
        if heard and (question := self.latest()).asks:
            return await self.press(question, question.source.controls[0]["label"])
        return heard

    async def tap(self, interacting):
        """A tap may get nothing but its acknowledgement, which comes before it is handled."""
        count, id = self.club.messages_seen(), await interacting
        await eventually(lambda: id in self.server.callbacks)
        if self.server.callbacks[id]["type"] == 6:
            await eventually(lambda: self.club.messages_seen() > count)
        return await self._answered(id)

    async def _answered(self, id):
        async with asyncio.timeout(20):
            await self.server.answered[id].wait()
        return await self._hear()
