"""The trial's additions to the pages: becoming any of its players, and reading their mail."""

import base64
import email
import email.policy
from email.message import EmailMessage
from typing import cast

from aiohttp import web

from bot.channels.web.rendering import Visit, render
from bot.channels.web.routes import Fields, Routes, body, browser_of, page
from bot.config import WebConfig
from bot.desk import Desk
from bot.message import MAIL, Contact
from bot.referee.context import Context
from bot.referee.matches import challenges
from bot.referee.people import members, web_sessions
from bot.trial.server import DOMAIN, PLAYERS, MailServer

# A mail has styles and pictures of its own. It may run nothing, and only our pages may frame it.
_MAIL_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'; "
    "sandbox allow-top-navigation-by-user-activation allow-top-navigation-to-custom-protocols"
)


class TrialRoutes(Routes):
    trial_players = tuple(name.title() for name in PLAYERS)

    def __init__(self, desk: Desk, config: WebConfig, server: MailServer) -> None:
        super().__init__(desk, config)
        self._server = server

    def table(self) -> list[web.RouteDef]:
        return [
            *super().table(),
            web.post("/trial/player", self.become),
            web.get("/trial/mail", self.mailbox),
            web.get("/trial/mail/{number:[0-9]{1,9}}", self.mail),
        ]

    async def become(self, request: web.Request) -> web.Response:
        name, browser = (await body(request, Fields)).address, browser_of(request)
        if name not in self.trial_players:
            raise web.HTTPBadRequest()

        def begin(context: Context) -> str:
            if earlier := web_sessions.find(context, self.guard.secret(request)):
                context.store.web_sessions.remove(earlier)
            account = members.account_of(context, Contact(MAIL, f"{name.lower()}@{DOMAIN}", name))
            challenges.recognise(context, account, name)
            return web_sessions.begin(context, account, browser)

        return self.signed_in(await self.desk.transact(begin))

    async def mailbox(self, request: web.Request) -> web.Response:
        visit = self.visit(request)
        mails = {number: _parsed(raw) for number, raw in reversed(self._mails(visit).items())}
        subjects = {
            number: str(mail["Subject"]).partition(" [")[0] for number, mail in mails.items()
        }
        asked = (number for number in mails if str(number) == request.query.get("open"))
        opened = next(asked, next(iter(mails), 0))
        return page(render(visit, "trial_mail.html", subjects=subjects, opened=opened))

    async def mail(self, request: web.Request) -> web.Response:
        raw = self._mails(self.visit(request)).get(int(request.match_info["number"]))
        if not (raw and (part := (mail := _parsed(raw)).get_body(("html",)))):
            raise web.HTTPNotFound()
        html = part.get_content().replace("<head>", '<head><base target="_top">', 1)
        for picture in (each for each in mail.walk() if each["Content-ID"]):
            encoded = base64.b64encode(cast(bytes, picture.get_payload(decode=True))).decode()
            cid = picture["Content-ID"].strip("<>")
            html = html.replace(f"cid:{cid}", f"data:image/png;base64,{encoded}")
        response = page(html)
        response.headers["Content-Security-Policy"] = _MAIL_POLICY
        return response

    def _mails(self, visit: Visit) -> dict[int, bytes]:
        if not visit.session:
            raise web.HTTPSeeOther("/")
        return self._server.recent(visit.context.store.accounts[visit.session.account].address)


def _parsed(raw: bytes) -> EmailMessage:
    return email.message_from_bytes(raw, policy=email.policy.default)
