"""The addresses that the server answers. A GET only reads; every change is a POST."""

import asyncio
import mimetypes
from contextlib import suppress
from typing import Annotated

import msgspec
from aiohttp import web
from msgspec import Meta

from bot import courses, site
from bot.channels.web import answers, explorer, links, live, pages
from bot.channels.web.guard import Guard
from bot.channels.web.live import OpenPages
from bot.channels.web.rendering import STATIC, Visit, reader_for, render
from bot.config import WebConfig
from bot.courses import puzzles
from bot.desk import Desk
from bot.message import MAIL, Contact, Message
from bot.notice import Call, Notice, Regarding
from bot.referee.context import Context
from bot.referee.daily_limits import within_daily_limit
from bot.referee.people import roll, web_sessions
from bot.store.rows import Account
from engine.registry import FAMILIES
from engine.sentence import Sentence

PAGES_PER_PERSON = 20
LINKS_A_DAY = 5  # that visitors may have sent to one account
MAIL_FIRST = 0.15  # seconds for which a page's news waits, so that its reload holds up no mail
HEARTBEAT = 45  # seconds; proxies end a connection that is silent for a minute
_LARGEST_ID = 10**9
_BROWSERS = (
    ("Edg", "Firefox", "Chrome", "Safari"),
    ("Android", "iPhone", "iPad", "Windows", "Mac", "Linux"),
)


class Act(msgspec.Struct):
    id: Annotated[str, Meta(min_length=16, max_length=64)]  # so that a repeat does nothing
    command: str
    arguments: dict[str, str] = {}
    game: Annotated[int, Meta(ge=0, lt=_LARGEST_ID)] = 0
    regarding: Regarding = Regarding()

    def __post_init__(self) -> None:
        if not all(0 <= (it or 0) < _LARGEST_ID for it in msgspec.structs.astuple(self.regarding)):
            raise ValueError("No such number")


class Fields(msgspec.Struct):
    """Of the forms that sign in."""

    token: str = ""
    address: str = ""


class Routes:
    trial_players: tuple[str, ...] = ()

    def __init__(self, desk: Desk, config: WebConfig) -> None:
        self.desk, self.guard, self.open_pages = desk, Guard(config, desk.clock), OpenPages()

    def table(self) -> list[web.RouteDef]:
        return [
            web.get("/", self.home),
            web.get("/b/{token}", self.link),
            web.get("/game/{number:[0-9]{1,9}}", self.game),
            web.get("/learn/{family}/{number:[0-9]{1,3}}", self.lesson),
            web.get("/puzzle/{number:[0-9]{1,4}}/{turn:[0-9]{1,2}}", self.puzzle),
            web.get("/signin/{token}", self.invitation),
            web.get("/club{path:(/.*)?}", self.club),
            web.get(explorer.PATH, self.explorer),
            web.get("/events", self.events, allow_head=False),
            web.get("/static/{version}/{name}", self.static),
            web.post("/signin", self.sign_in),
            web.post("/signin-link", self.send_link),
            web.post("/act", self.act),
        ]

    def visit(self, request: web.Request) -> Visit:
        context, secret = self.desk.context(), self.guard.secret(request)
        session = web_sessions.find(context, secret) if secret else None
        store = context.store
        person = store.people[store.accounts[session.account].person] if session else None
        reader = reader_for(context, person, request.headers.get("Accept-Language", ""))
        token = self.guard.csrf_token(request)
        return Visit(context, reader, session, person, token, self.trial_players)

    async def home(self, request: web.Request) -> web.Response:
        return page(pages.home(self.visit(request)))

    async def link(self, request: web.Request) -> web.Response:
        visit, token = self.visit(request), request.match_info["token"]
        if not (link := links.read(visit.context, token)):
            return _missing(visit, "web-link-unknown")
        held = visit.reading(link.language)._replace(person=None, trial_players=())
        if isinstance(link.subject, str):
            asked = courses.exercise(link.subject, Regarding.from_numbers(0, link.place, 0))
            if not asked:
                return _missing(held, "web-link-unknown")
            if visit.person:
                raise web.HTTPSeeOther(pages.exercise_path(asked))
            return page(pages.exercise(held, asked, request.query, (link, token)))
        if not (match := visit.context.store.matches.get(link.subject)):
            return _missing(held, "web-link-unknown")
        if visit.person and visit.person.id in match.players:
            raise web.HTTPSeeOther(f"/game/{match.id}" if match.started else "/")
        html = pages.linked_game(held, link, token, request.query)
        return page(html) if html else _missing(held, "web-link-taken-back")

    async def game(self, request: web.Request) -> web.Response:
        visit = self.visit(request)
        if not visit.person:
            return page(pages.home(visit), status=403)
        match = visit.context.store.matches.get(int(request.match_info["number"]))
        if not (match and match.started and visit.person.id in match.players):
            return _missing(visit, "web-no-page")
        return page(pages.game(visit, visit.person, match, request.query))

    async def lesson(self, request: web.Request) -> web.Response:
        visit, family = self.visit(request), request.match_info["family"]
        if not visit.person:
            return page(pages.home(visit), status=403)
        course = courses.course(family) if family in FAMILIES else ()
        if not 1 <= (number := int(request.match_info["number"])) <= len(course):
            return _missing(visit, "web-no-page")
        return page(pages.exercise(visit, course[number - 1], request.query))

    async def puzzle(self, request: web.Request) -> web.Response:
        visit, (number, turn) = self.visit(request), map(int, request.match_info.values())
        if not visit.person:
            return page(pages.home(visit), status=403)
        if not (asked := puzzles.turn_of(number, turn - 1)):
            return _missing(visit, "web-no-page")
        return page(pages.exercise(visit, asked, request.query))

    async def explorer(self, request: web.Request) -> web.Response:
        visit = self.visit(request)
        if not visit.person:
            return page(pages.home(visit), status=403)
        html = roll.may_play(visit.context, visit.person) and explorer.page(visit, request.query)
        return page(html) if html else _missing(visit, "web-no-page")

    async def club(self, request: web.Request) -> web.Response:
        """These pages are compressed, except for a search, whose answer may be private."""
        if not (path := request.match_info["path"]):
            raise web.HTTPSeeOther("/club/")
        visit = self.visit(request)
        language = visit.reader.language
        found = await site.respond(visit.context, path[1:], language, visit.person, request.query)
        if not found:
            return _missing(visit, "web-no-page")
        response = web.Response(body=found.body, content_type=found.media_type, charset="utf-8")
        if found.media_type != "text/html":  # its address has its version
            response.headers["Cache-Control"] = "max-age=31536000, immutable"
        if found.media_type != "text/html" or not request.query:
            response.enable_compression()
        return response

    async def invitation(self, request: web.Request) -> web.Response:
        """Only its button uses the link up, since mail scanners open every link."""
        visit, token = self.visit(request), request.match_info["token"]
        if not (account := web_sessions.invited(visit.context, token)):
            return _missing(visit, "web-sign-in-expired")
        invited = visit.context.store.people[account.person]
        visit = visit._replace(reader=reader_for(visit.context, invited, ""), trial_players=())
        return page(render(visit, "sign_in.html", token=token, invited=invited))

    async def sign_in(self, request: web.Request) -> web.Response:
        token, browser = (await body(request, Fields)).token, browser_of(request)
        secret = await self.desk.transact(lambda it: web_sessions.use_link(it, token, browser))
        if not secret:
            return self._say(request, Sentence("web-sign-in-expired"))
        return self.signed_in(secret)

    def signed_in(self, secret: str) -> web.Response:
        response = web.json_response({"url": "/", "html": ""})
        self.guard.set_secret(response, secret)
        return response

    async def send_link(self, request: web.Request) -> web.Response:
        """The answer is the same for every address, so that it tells nobody who plays here."""
        fields = await body(request, Fields)

        def send(context: Context) -> None:
            account = _asked_for(context, fields)
            if account and within_daily_limit(context, "sign in by page", account.id, LINKS_A_DAY):
                web_sessions.send_link(context, account)

        await self.desk.transact(send, durable=False)
        return self._say(request, Sentence("web-link-sent", most=LINKS_A_DAY))

    async def act(self, request: web.Request) -> web.Response:
        act, visit = await body(request, Act), self.visit(request)
        if not (session := visit.session):
            raise web.HTTPForbidden()
        account, notices = visit.context.store.accounts[session.account], list[Notice]()
        arguments = {key: " ".join(it.split()) for key, it in act.arguments.items() if it.strip()}
        message = Message(
            id=f"web {act.id}",
            sender=Contact(account.channel, account.address),
            text="",
            calls=(Call(act.command, arguments, act.game),),
            at=visit.context.now,
            regarding=act.regarding,
            vouched=True,
            tapped=True,
            on_page=True,
        )

        def collect(context: Context) -> None:
            notices[:] = live.take_answers(context)
            if used := context.store.web_sessions.get(session.id):
                used.used = context.now
                context.store.web_sessions.save(used)

        reported = (await self.desk.receive(message, collect)).reported
        after = self.visit(request)
        if not after.person:  # they have signed out, or been forgotten
            answer = answers.answer(visit._replace(person=None), notices)._replace(url="/")
        else:
            answer = answers.answer(after, notices, reported)
        return web.json_response(answer._asdict())

    async def events(self, request: web.Request) -> web.StreamResponse:
        """Server-sent events: one for each change to a game of the visitor's."""
        if not (person := self.visit(request).person):
            raise web.HTTPForbidden()
        if self.open_pages.count(person.id) >= PAGES_PER_PERSON:
            raise web.HTTPTooManyRequests()
        response = web.StreamResponse(
            headers={"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}
        )
        with self.open_pages.opened(person.id) as changes, suppress(ConnectionError):
            await response.prepare(request)
            await response.write(b"retry: 3000\n\n")
            while True:
                try:
                    async with asyncio.timeout(HEARTBEAT):
                        change = await changes.get()
                except TimeoutError:
                    await response.write(b":\n\n")
                    continue
                if not change.notices:
                    await asyncio.sleep(MAIL_FIRST)
                visit = self.visit(request)
                if not (visit.person and visit.person.id == person.id):
                    break
                event = {"match": change.match, "url": "", "html": ""}
                if change.notices:
                    event |= answers.answer(visit, change.notices)._asdict()
                await response.write(b"data: %s\n\n" % msgspec.json.encode(event))
        return response

    async def static(self, request: web.Request) -> web.Response:
        """The version in the address changes with the files, so a browser may keep them."""
        if (name := request.match_info["name"]) not in STATIC:
            raise web.HTTPNotFound()
        kept = {"Cache-Control": "max-age=31536000, immutable"}
        kind = mimetypes.guess_type(name)[0]
        return web.Response(body=STATIC[name], content_type=kind, charset="utf-8", headers=kept)

    def _say(self, request: web.Request, told: Sentence) -> web.Response:
        answer = answers.answer(self.visit(request), [Notice("", (told,))])
        return web.json_response(answer._asdict())


def page(html: str, status: int = 200) -> web.Response:
    """It is not compressed, as its length would then tell of the secrets in it."""
    return web.Response(text=html, content_type="text/html", status=status)


async def body[Body](request: web.Request, kind: type[Body]) -> Body:
    try:
        return msgspec.json.decode(await request.read(), type=kind)
    except msgspec.DecodeError, UnicodeError, RecursionError:
        raise web.HTTPBadRequest() from None


def browser_of(request: web.Request) -> str:
    """Enough for its owner to tell it from their others, and no more."""
    agent = request.headers.get("User-Agent", "")
    found = (next((word for word in words if word in agent), "") for words in _BROWSERS)
    return ", ".join(filter(None, found)).replace("Edg", "Edge") or "?"


def _missing(visit: Visit, key: str) -> web.Response:
    return page(render(visit, "missing.html", why=key), status=404)


def _asked_for(context: Context, fields: Fields) -> Account | None:
    """The reader of a link, or a member by their address."""
    accounts = context.store.accounts
    if link := links.read(context, fields.token):
        account = accounts.get(link.account)
    else:
        account = accounts.at(MAIL, fields.address.strip().lower())
        account = account if account and account.member else None
    if not account or account.paused or context.store.people[account.person].banned:
        return None
    return account
