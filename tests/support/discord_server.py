"""A stand-in for Discord on loopback, with its limits. discord.py talks to it unmodified."""

import asyncio
import json
import re
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from unittest import mock

import discord
from aiohttp import web
from yarl import URL

BOT, SERVER, OTHER_SERVER, ROOM, OTHER_ROOM = 1000, 2000, 2001, 3000, 3001
TOKEN = "the.discord.token"
MESSAGE_CONTENT = 1 << 15
EPHEMERAL = 64


class ApiError(Exception):
    def __init__(self, status, code=0):
        self.status, self.code = status, code


@dataclass
class Room:
    id: int
    kind: int  # 0 a channel, 1 a DM, 11 a thread
    server: int | None = None
    parent: int | None = None
    user: int | None = None
    name: str = "room"
    archived: bool = False
    refusal: tuple[int, int] | None = None  # the status and code with which posts are refused
    messages: list = field(default_factory=list)


@dataclass
class Posted:
    """One of the bot's messages."""

    room: int
    payload: dict
    files: dict
    only_for: int | None = None

    @property
    def text(self):
        embeds = [embed.get("description", "") for embed in self.payload["embeds"]]
        return "\n".join([self.payload["content"] or "", *embeds])

    @property
    def pings(self):
        allowed = self.payload.get("allowed_mentions", {})
        assert not allowed.get("parse")
        mentioned = map(int, re.findall(r"(?<!\\)<@(\d+)>", self.payload["content"] or ""))
        return [user for user in mentioned if user in map(int, allowed.get("users", []))]

    @property
    def controls(self):
        return [each for row in self.payload["components"] for each in row["components"]]


def _answer(body, status=200):
    headers = {"Content-Type": "application/json", "Via": "1.1 google"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


class DiscordServer:
    def __init__(self, clock):
        self.clock = clock
        self.names = {BOT: "Tivit"}
        self.rooms = {ROOM: Room(ROOM, 0, SERVER), OTHER_ROOM: Room(OTHER_ROOM, 0, OTHER_SERVER)}
        self.posted = []
        self.commands, self.syncs, self.logins = {}, 0, 0
        self.failures = []  # statuses with which the next posts are answered
        self.callbacks, self.acknowledged_at = {}, {}  # by interaction
        self.answered = defaultdict(asyncio.Event)
        self.permissions = 309237763072
        self.socket = None
        self.strangers = set()  # users with whom no DM can be opened
        self.dms_opened, self.dm_throttle = 0, None  # the status with which opening one is put off
        self._interactions, self._nonces = {}, {}
        self._sequence = self._last_id = self._intents = 0

    @asynccontextmanager
    async def listening(self):
        app = web.Application(middlewares=[self._errors], client_max_size=2**24)
        app.add_routes(
            [
                web.get("/gateway", self._gateway),
                web.get("/users/@me", self._me),
                web.get("/users/@me/guilds", self._servers),
                web.get("/oauth2/applications/@me", self._application),
                web.put("/applications/{app}/commands", self._sync),
                web.post("/users/@me/channels", self._open_dm),
                web.get("/channels/{room}", self._get_room),
                web.patch("/channels/{room}", self._edit_room),
                web.post("/channels/{room}/threads", self._create_thread),
                web.get("/channels/{room}/messages", self._history),
                web.post("/channels/{room}/messages", self._post),
                web.post("/interactions/{id}/{token}/callback", self._callback),
                web.post("/webhooks/{app}/{token}", self._follow_up),
                web.patch("/webhooks/{app}/{token}/messages/@original", self._follow_up),
            ]
        )
        runner = web.AppRunner(app, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        host = f"127.0.0.1:{runner.addresses[0][1]}"
        self._gateway_url = f"ws://{host}/gateway"
        with (
            mock.patch.object(discord.http.Route, "BASE", f"http://{host}"),
            mock.patch.object(
                discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", URL(self._gateway_url)
            ),
        ):
            try:
                yield self
            finally:
                await runner.cleanup()

    # What users do

    def snowflake(self):
        now = datetime.fromtimestamp(self.clock.now(), UTC)
        self._last_id = max(self._last_id + 1, discord.utils.time_snowflake(now))
        return self._last_id

    def dm(self, user):
        return self.rooms.setdefault(user + 10**6, Room(user + 10**6, 1, user=user))

    def thread(self, game):
        return next(room for room in self.rooms.values() if room.name.startswith(f"Game {game}:"))

    async def type(self, user, room, text, reply_to=None, ping=True):
        mentioned = {*map(int, re.findall(r"<@!?(\d+)>", text)), *[BOT] * bool(reply_to and ping)}
        message = self._message(user, room, {"content": text})
        message["mentions"] = [self._user(each) for each in mentioned]
        if room.server and BOT not in mentioned and not self._intents & MESSAGE_CONTENT:
            message["content"] = ""
        if reply_to:
            reference = {"message_id": reply_to.payload["id"], "channel_id": str(room.id)}
            message |= {
                "type": 19,
                "message_reference": reference,
                "referenced_message": reply_to.payload,
            }
        room.messages.append(message)
        await self.dispatch(
            "MESSAGE_CREATE", message | ({"guild_id": str(room.server)} if room.server else {})
        )
        return message["id"]

    async def interact(self, user, room, kind, data, message=None):
        id = str(self.snowflake())
        self._interactions[id] = user, room
        payload = {
            "id": id,
            "token": id,
            "application_id": str(BOT),
            "type": kind,
            "version": 1,
            "data": data,
            "channel": self._room(room),
            "channel_id": str(room.id),
            "attachment_size_limit": 10**7,
        }
        if room.server:
            member = {"user": self._user(user), "roles": [], "flags": 0, "permissions": "0"}
            payload |= {"guild_id": str(room.server), "member": member}
        else:
            payload["user"] = self._user(user)
        await self.dispatch(
            "INTERACTION_CREATE", payload | ({"message": message} if message else {})
        )
        return id

    async def slash(self, user, room, name, /, focus=None, **values):
        declared = {option["name"]: option for option in self.commands[name]["options"]}
        assert focus or {key for key, option in declared.items() if option["required"]} <= set(
            values
        )
        assert not focus or declared[focus]["autocomplete"]
        options = [
            {
                "name": key,
                "type": declared[key]["type"],
                "value": str(value),
                "focused": key == focus,
            }
            for key, value in values.items()
        ]
        users = {
            each["value"]: self._user(int(each["value"])) for each in options if each["type"] == 6
        }
        data = {
            "id": "1",
            "name": name,
            "type": 1,
            "options": options,
            "resolved": {"users": users},
        }
        return await self.interact(user, room, 4 if focus else 2, data)

    async def dispatch(self, event, data):
        if self.socket is not None and not self.socket.closed:
            self._sequence += 1
            await self.socket.send_json({"op": 0, "t": event, "s": self._sequence, "d": data})

    # What the bot does

    @web.middleware
    async def _errors(self, request, handler):
        try:
            return await handler(request)
        except ApiError as error:
            return _answer({"code": error.code, "message": "no", "retry_after": 0.01}, error.status)

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            packet = frame.json()
            if packet["op"] == 1:
                await socket.send_json({"op": 11})
            elif packet["op"] == 6:  # events that were missed are not replayed
                self.socket = socket
                await self.dispatch("RESUMED", {})
            elif packet["op"] == 2:
                self.socket, self._intents = socket, packet["d"]["intents"]
                channels = [self._room(self.rooms[ROOM])] if ROOM in self.rooms else []
                ready = {
                    "user": self._user(BOT),
                    "guilds": [],
                    "session_id": "s",
                    "resume_gateway_url": self._gateway_url,
                }
                await self.dispatch("READY", ready)
                # Only this server gets into discord.py's cache, so both cases are met.
                await self.dispatch("GUILD_CREATE", {"id": str(SERVER), "channels": channels})
        return socket

    async def _me(self, request):
        self.logins += 1
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            raise ApiError(401)
        return _answer(self._user(BOT))

    async def _servers(self, _):
        return _answer(
            [{"id": str(SERVER), "name": "The club", "permissions": str(self.permissions)}]
        )

    async def _application(self, _):
        application = {
            "id": str(BOT),
            "name": "Tivit",
            "description": "",
            "icon": None,
            "verify_key": "",
        }
        return _answer(
            application
            | {
                "bot_public": True,
                "bot_require_code_grant": False,
                "owner": self._user(BOT),
                "flags": 0,
            }
        )

    async def _sync(self, request):
        commands = await request.json()
        for command in commands:
            names = [option["name"] for option in command["options"]]
            required = [option["required"] for option in command["options"]]
            fits = all(
                re.fullmatch(r"[-_a-z]{1,32}", each["name"])
                and 0 < len(each["description"]) <= 100
                and len(each.get("choices", [])) <= 25
                for each in (command, *command["options"])
            )
            if (
                not fits
                or len(set(names)) < len(names)
                or required != sorted(required, reverse=True)
            ):
                raise ApiError(400, 50035)
        self.commands, self.syncs = (
            {command["name"]: command for command in commands},
            self.syncs + 1,
        )
        return _answer([])

    async def _open_dm(self, request):
        if self.dm_throttle:
            raise ApiError(self.dm_throttle, 40003)
        self.dms_opened += 1
        if (user := int((await request.json())["recipient_id"])) in self.strangers:
            raise ApiError(400, 50033)
        return _answer(self._room(self.dm(user)))

    def _find(self, request):
        if room := self.rooms.get(int(request.match_info["room"])):
            return room
        raise ApiError(404, 10003)

    async def _get_room(self, request):
        return _answer(self._room(self._find(request)))

    async def _edit_room(self, request):
        room = self._find(request)
        room.archived = (await request.json())["archived"]
        return _answer(self._room(room))

    async def _create_thread(self, request):
        parent, name = self._find(request), (await request.json())["name"]
        if parent.refusal:
            raise ApiError(*parent.refusal)
        thread = Room(self.snowflake(), 11, parent.server, parent.id, name=name)
        self.rooms[thread.id] = thread
        return _answer(self._room(thread))

    async def _history(self, request):
        later = [
            each
            for each in self._find(request).messages
            if int(each["id"]) > int(request.query["after"])
        ]
        return _answer(later[: int(request.query["limit"])][::-1])

    async def _post(self, request):
        room, (payload, files) = self._find(request), await self._read(request)
        if self.failures:
            raise ApiError(self.failures.pop(0))
        if room.refusal or room.archived:
            raise ApiError(*(room.refusal or (400, 50083)))
        nonce = str(payload["nonce"])
        assert len(nonce) <= 25
        if not (payload["enforce_nonce"] and nonce in self._nonces):
            self._nonces[nonce] = message = self._message(BOT, room, payload)
            room.messages.append(message)
            self.posted.append(Posted(room.id, message, files))
        return _answer(self._nonces[nonce])

    async def _callback(self, request):
        id = request.match_info["id"]
        self.callbacks[id], self.acknowledged_at[id] = await request.json(), time.perf_counter()
        if self.callbacks[id]["type"] in (4, 8):
            self.answered[id].set()
        return _answer({"interaction": {"id": id, "type": 2}})

    async def _follow_up(self, request):
        id = request.match_info["token"]
        (user, room), (payload, files) = self._interactions[id], await self._read(request)
        first = request.method == "PATCH"
        flags = (self.callbacks[id].get("data") or {} if first else payload).get("flags", 0)
        hidden = flags & EPHEMERAL or (first and self.callbacks[id]["type"] == 6)
        message = self._message(BOT, room, payload)
        self.posted.append(Posted(room.id, message, files, only_for=user if hidden else None))
        self.answered[id].set()
        return _answer(message)

    async def _read(self, request):
        if request.content_type == "application/json":
            payload, files = await request.json(), {}
        else:
            form = await request.post()
            payload = json.loads(form["payload_json"])
            files = {
                each.filename: each.file.read() for each in form.values() if hasattr(each, "file")
            }
        embeds = [len(embed.get("description", "")) for embed in payload.get("embeds") or []]
        rows = payload.get("components") or []
        controls = [each for row in rows for each in row["components"]]
        options = [option for each in controls for option in each.get("options", [])]
        ids = [each["custom_id"] for each in controls]
        if (
            len(payload.get("content") or "") > 2000
            or max(embeds, default=0) > 4096
            or sum(embeds) > 6000
            or len(rows) > 5
            or len(set(ids)) < len(ids)
            or any(len(each) > 100 for each in ids)
            or any(
                len(each.get("options", [])) > 25 or len(each.get("label", "")) > 80
                for each in controls
            )
            or any(max(len(option["label"]), len(option["value"])) > 100 for option in options)
        ):
            raise ApiError(400, 50035)
        return payload, files

    def _user(self, id):
        return {
            "id": str(id),
            "username": self.names[id],
            "discriminator": "0",
            "avatar": None,
            "bot": id == BOT,
        }

    def _room(self, room):
        plain = {"id": str(room.id), "type": room.kind, "name": room.name}
        if not room.server:
            return plain | {"recipients": [self._user(room.user)]}
        metadata = {
            "archived": room.archived,
            "auto_archive_duration": 10080,
            "archive_timestamp": "2027-01-01T00:00:00+00:00",
        }
        return plain | {
            "guild_id": str(room.server),
            "position": 0,
            "parent_id": room.parent and str(room.parent),
            "owner_id": str(BOT),
            "message_count": 0,
            "member_count": 0,
            "thread_metadata": metadata,
        }

    def _message(self, author, room, payload):
        return {
            "id": str(self.snowflake()),
            "channel_id": str(room.id),
            "author": self._user(author),
            "type": 0,
            "content": payload.get("content") or "",
            "embeds": payload.get("embeds") or [],
            "components": payload.get("components") or [],
            "allowed_mentions": payload.get("allowed_mentions", {}),
            "attachments": [],
            "mentions": [],
            "mention_roles": [],
        }
