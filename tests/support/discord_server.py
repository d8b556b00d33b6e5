"""A stand-in for Discord on loopback, with its limits. discord.py talks to it unmodified."""

import asyncio
import copy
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

from tests.support import discord_limits

BOT, SERVER, OTHER_SERVER, ROOM, OTHER_ROOM = 1000, 2000, 2001, 3000, 3001
ADMIN_ROLE = 4000
TOKEN = "the.discord.token"
MESSAGE_CONTENT = 1 << 15
EPHEMERAL = 64
MANAGE_SERVER = 1 << 5
TOKEN_LIFE = 15 * 60
LONG_AGO = "2020-01-01T00:00:00+00:00"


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
    private: list = field(default_factory=list)  # messages that only one user sees, with that user


@dataclass
class Interaction:
    user: int
    room: Room
    kind: int
    at: float
    original: dict | None  # the message of its control, until it has a response of its own


@dataclass
class Posted:
    """One of the bot's messages, as it was at one time."""

    room: int
    payload: dict
    files: dict
    only_for: int | None = None

    @property
    def text(self):
        embeds = [embed.get("description", "") for embed in self.payload["embeds"]]
        return "\n".join([self.payload["content"], *embeds, *self.alt_texts])

    @property
    def alt_texts(self):
        return [each["description"] for each in self.payload["attachments"] if each["description"]]

    @property
    def picture(self):
        return next((data for name, data in self.files.items() if name.endswith(".png")), None)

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
        self.requests = []  # the method and path of each
        self.edit_failures = []  # statuses and codes with which the next edits are answered
        self.takes_answers = True  # to interactions that have been acknowledged
        self.admins, self.left, self.roles = set(), set(), {}  # users; and by user, their roles
        self.locales = {}  # by user
        self.joined_at = LONG_AGO
        self._interactions, self._nonces, self._files, self._missed = {}, {}, {}, []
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
                web.patch("/channels/{room}/messages/{message}", self._edit),
                web.delete("/channels/{room}/messages/{message}", self._delete),
                web.post("/channels/{room}/messages/{message}/threads", self._create_thread),
                web.get("/guilds/{server}/members/{user}", self._get_member),
                web.delete("/webhooks/{app}/{token}/messages/@original", self._delete_original),
                web.post("/interactions/{id}/{token}/callback", self._callback),
                web.post("/webhooks/{app}/{token}", self._follow_up),
                web.patch("/webhooks/{app}/{token}/messages/@original", self._edit_original),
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

    def screen(self, user, room):
        """The bot's messages that a user now sees in a room, the oldest first."""
        shared = [(each, None) for each in room.messages if each["author"]["bot"]]
        seen = shared + [(each, reader) for each, reader in room.private if reader == user]
        seen.sort(key=lambda each: int(each[0]["id"]))
        return [self._snapshot(room, message, reader) for message, reader in seen]

    def now(self, posted):
        """A message as it stands after any edits. None if it is deleted."""
        screen = self.screen(posted.only_for, self.rooms[posted.room])
        return next((each for each in screen if each.payload["id"] == posted.payload["id"]), None)

    async def join(self):
        self.joined_at = datetime.fromtimestamp(self.clock.now(), UTC).isoformat()
        await self.dispatch("GUILD_CREATE", self._server())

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
                "referenced_message": (self.now(reply_to) or reply_to).payload,
            }
        await self._add(room, message)
        return message["id"]

    async def interact(self, user, room, kind, data, message=None):
        id = str(self.snowflake())
        # One that is not here was posted before the test began, or has just been deleted.
        own = message and (self._lookup(room, message["id"]) or {"flags": 0} | message)
        self._interactions[id] = Interaction(user, room, kind, self.clock.now(), own)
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
            "locale": self.locales.get(user, "en-US"),
        }
        if room.server:
            member = self._member(user) | {
                "permissions": str(MANAGE_SERVER * (user in self.admins))
            }
            payload |= {"guild_id": str(room.server), "member": member}
        else:
            payload["user"] = self._user(user)
        await self.dispatch(
            "INTERACTION_CREATE", payload | ({"message": message} if message else {})
        )
        return id

    def offered(self, user, room):
        """The slash commands that a user is shown, by their whole names: `game resign`."""
        found = {}
        for name, command in self.commands.items():
            may = not command["default_member_permissions"] or user in self.admins
            if may and int(not room.server) in command["contexts"]:
                inner = [each for each in command["options"] if each["type"] == 1]
                found |= {f"{name} {each['name']}": each for each in inner} or {name: command}
        return found

    async def slash(self, user, room, name, /, focus=None, **values):
        """As in Discord's picker, a subcommand can be found by its own name."""
        offered = self.offered(user, room)
        (path,) = [name] if name in offered else [it for it in offered if it.endswith(f" {name}")]
        assert not room.archived
        declared = {option["name"]: option for option in offered[path]["options"]}
        assert focus or {key for key, it in declared.items() if it["required"]} <= set(values)
        assert not focus or declared[focus]["autocomplete"]
        options = []
        for key, value in values.items():
            kind, choices = declared[key]["type"], declared[key].get("choices", [])
            assert not choices or value in [each["value"] for each in choices]
            value = {4: int, 5: bool}.get(kind, str)(value)
            options.append({"name": key, "type": kind, "value": value, "focused": key == focus})
        users = [each["value"] for each in options if each["type"] == 6]
        top, _, inner = path.partition(" ")
        if inner:
            options = [{"name": inner, "type": 1, "options": options}]
        data = {"id": "1", "name": top, "type": 1, "resolved": self.resolved(users)}
        data |= {"options": options} if options else {}
        return await self.interact(user, room, 4 if focus else 2, data)

    def resolved(self, users):
        return {"users": {str(user): self._user(int(user)) for user in users}}

    async def fill_in(self, opened, text):
        """Send the form that an interaction has opened."""
        asked, form = self._interactions[opened], self.callbacks[opened]["data"]
        (label,) = form["components"]
        field = {"type": 4, "custom_id": label["component"]["custom_id"], "value": text}
        data = {"custom_id": form["custom_id"], "components": [{"type": 18, "component": field}]}
        return await self.interact(asked.user, asked.room, 5, data, asked.original)

    async def dispatch(self, event, data):
        if self.socket is None or self.socket.closed:
            self._missed.append((event, data))
            return
        self._sequence += 1
        await self.socket.send_json({"op": 0, "t": event, "s": self._sequence, "d": data})

    # What the bot does

    @web.middleware
    async def _errors(self, request, handler):
        self.requests.append((request.method, request.path))
        try:
            return await handler(request)
        except discord_limits.InvalidFormError as error:
            return _answer({"code": 50035, "message": str(error)}, 400)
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
            elif packet["op"] == 6:
                self.socket, missed, self._missed = socket, self._missed, []
                for event, data in missed:
                    await self.dispatch(event, data)
                await self.dispatch("RESUMED", {})
            elif packet["op"] == 2:
                self.socket, self._intents = socket, packet["d"]["intents"]
                self._missed = []  # only a resumed session is told them
                ready = {
                    "user": self._user(BOT),
                    "guilds": [{"id": str(SERVER), "unavailable": True}],
                    "session_id": "s",
                    "resume_gateway_url": self._gateway_url,
                }
                await self.dispatch("READY", ready)
                # Only this server gets into discord.py's cache, so both cases are met.
                await self.dispatch("GUILD_CREATE", self._server() | {"unavailable": False})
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
        discord_limits.check_commands(commands)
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

    async def _get_member(self, request):
        if (user := int(request.match_info["user"])) in self.left:
            raise ApiError(404, 10007)
        return _answer(self._member(user))

    async def _edit_room(self, request):
        room, changes = self._find(request), await request.json()
        discord_limits.check_thread(changes)
        if room.refusal or (room.archived and changes.get("archived") is not False):
            raise ApiError(*(room.refusal or (400, 50083)))
        room.archived, room.name = changes.get("archived", False), changes.get("name", room.name)
        return _answer(self._room(room))

    async def _create_thread(self, request):
        parent, wanted = self._find(request), await request.json()
        discord_limits.check_thread(wanted)
        if parent.refusal:
            raise ApiError(*parent.refusal)
        under = "message" in request.match_info and self._find_message(request)[1]
        id = int(under["id"]) if under else self.snowflake()
        if id in self.rooms:
            raise ApiError(400, 160004)
        self.rooms[id] = thread = Room(id, 11, parent.server, parent.id, name=wanted["name"])
        await self.dispatch("THREAD_CREATE", self._room(thread))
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
        if room.refusal:
            raise ApiError(*room.refusal)
        nonce = str(payload["nonce"])
        if not (payload["enforce_nonce"] and nonce in self._nonces):
            room.archived = False
            self._nonces[nonce] = await self._create(room, payload, files)
        return _answer(self._nonces[nonce])

    def _lookup(self, room, id):
        every = (*room.messages, *(message for message, _ in room.private))
        return next((each for each in reversed(every) if each["id"] == id), None)

    def _find_message(self, request):
        room = self._find(request)
        message = self._lookup(room, request.match_info["message"])
        if not message or message["flags"] & EPHEMERAL:
            raise ApiError(404, 10008)
        return room, message

    async def _edit(self, request):
        (room, message), (payload, files) = self._find_message(request), await self._read(request)
        if self.edit_failures:
            raise ApiError(*self.edit_failures.pop(0))
        if room.refusal or room.archived:
            raise ApiError(*(room.refusal or (400, 50083)))
        return _answer(self._change(message, payload, files))

    async def _delete(self, request):
        room, message = self._find_message(request)
        room.messages.remove(message)
        return web.Response(status=204)

    async def _callback(self, request):
        id = request.match_info["id"]
        asked, (callback, files) = self._interactions[id], await self._parts(request)
        if id in self.callbacks:
            raise ApiError(400, 40060)
        discord_limits.check_callback(callback, asked.kind, bool(asked.original))
        self.callbacks[id], self.acknowledged_at[id] = callback, time.perf_counter()
        kind, data = callback["type"], callback.get("data") or {}
        reader = asked.user if data.get("flags", 0) & EPHEMERAL else None
        if kind == 4:
            asked.original = await self._create(asked.room, data, files, reader)
        elif kind == 5:
            asked.original = self._message(BOT, asked.room, data | {"content": "Thinking…"})
            await self._add(asked.room, asked.original, reader)
        elif kind == 7:
            self._replace_original(asked, data, files)
        if kind != 5:
            self.answered[id].set()
        return _answer({"interaction": {"id": id, "type": asked.kind}})

    def _acknowledged(self, request):
        id = request.match_info["token"]
        asked = self._interactions[id]
        if id not in self.callbacks or not self.takes_answers:
            raise ApiError(404, 10015)
        if self.clock.now() > asked.at + TOKEN_LIFE:
            raise ApiError(401, 50027)
        return asked

    async def _follow_up(self, request):
        asked, (payload, files) = self._acknowledged(request), await self._read(request)
        reader = asked.user if payload.get("flags", 0) & EPHEMERAL else None
        return _answer(await self._create(asked.room, payload, files, reader))

    async def _edit_original(self, request):
        asked, (payload, files) = self._acknowledged(request), await self._read(request)
        self._replace_original(asked, payload, files)
        self.answered[request.match_info["token"]].set()
        return _answer(asked.original)

    def _replace_original(self, asked, payload, files):
        if not (asked.original and self._lookup(asked.room, asked.original["id"])):
            raise ApiError(404, 10008)
        self._change(asked.original, payload, files)
        reader = asked.user if asked.original["flags"] & EPHEMERAL else None
        self.posted.append(self._snapshot(asked.room, asked.original, reader))

    async def _delete_original(self, request):
        asked = self._acknowledged(request)
        room = asked.room
        if not (asked.original and self._lookup(room, asked.original["id"])):
            raise ApiError(404, 10008)
        room.messages[:] = [each for each in room.messages if each is not asked.original]
        room.private[:] = [each for each in room.private if each[0] is not asked.original]
        self.answered[request.match_info["token"]].set()
        return web.Response(status=204)

    async def _create(self, room, payload, files, reader=None):
        if not (files or any(map(payload.get, ("content", "embeds", "components")))):
            raise ApiError(400, 50006)
        message = self._change(self._message(BOT, room, payload), payload, files)
        self.posted.append(self._snapshot(room, message, reader))
        await self._add(room, message, reader)
        return message

    async def _add(self, room, message, reader=None):
        if reader:
            room.private.append((message, reader))
            return
        room.messages.append(message)
        member = self._member(int(message["author"]["id"]))
        where = {"guild_id": str(room.server), "member": member} if room.server else {}
        await self.dispatch("MESSAGE_CREATE", message | where)

    def _change(self, message, payload, files):
        """What the payload does not name stays as it is."""
        for part, empty in (("content", ""), ("embeds", []), ("components", [])):
            if part in payload:
                message[part] = payload[part] or empty
        if "attachments" in payload:
            self._files[message["id"]] = files
            message["attachments"] = [
                {"description": None, "size": 1, "url": "", "proxy_url": ""} | each
                for each in payload["attachments"]
            ]
        return message

    def _snapshot(self, room, message, reader):
        return Posted(room.id, copy.copy(message), self._files.get(message["id"], {}), reader)

    async def _read(self, request):
        payload, files = await self._parts(request)
        discord_limits.check_message(payload)
        return payload, files

    async def _parts(self, request):
        if request.content_type == "application/json":
            return await request.json(), {}
        form = await request.post()
        files = {each.filename: each.file.read() for each in form.values() if hasattr(each, "file")}
        return json.loads(form["payload_json"]), files

    def _server(self):
        rooms = [room for room in self.rooms.values() if room.server == SERVER]
        roles = {role: 0 for held in self.roles.values() for role in held}
        roles |= {SERVER: self.permissions, ADMIN_ROLE: MANAGE_SERVER}
        return {
            "id": str(SERVER),
            "channels": [self._room(room) for room in rooms if not room.kind],
            "threads": [self._room(room) for room in rooms if room.kind and not room.archived],
            "members": [self._member(BOT)],
            "roles": [
                {"id": str(id), "name": "role", "permissions": str(permissions)}
                for id, permissions in roles.items()
            ],
        }

    def _member(self, user):
        roles = [*self.roles.get(user, ()), *[ADMIN_ROLE] * (user in self.admins)]
        return {
            "user": self._user(user),
            "roles": list(map(str, roles)),
            "flags": 0,
            "joined_at": self.joined_at,
        }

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
            "last_message_id": room.messages[-1]["id"] if room.messages else None,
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
            "flags": payload.get("flags", 0),
            "mentions": [],
            "mention_roles": [],
        }
