"""What every request must pass, and the headers of every answer."""

import hmac
import logging
from collections import Counter
from ipaddress import ip_address

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.clock import DAY, MINUTE, Clock
from bot.config import WebConfig

log = logging.getLogger(__name__)

LARGEST_BODY = 8192  # bytes
CSRF_HEADER = "X-Tivit-CSRF"
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
    "Server": "Tivit",
}
_COOKIE_LIFE = 400 * DAY  # the most that browsers allow; the session's own life is shorter


class Guard:
    def __init__(self, config: WebConfig, clock: Clock) -> None:
        self._config, self._clock = config, clock
        self._cookie = "__Host-tivit" if config.is_secure else "tivit"
        self._minute, self._requests = 0.0, Counter[str]()

    def secret(self, request: web.Request) -> str:
        """Of the browser's session, if it has one."""
        return request.cookies.get(self._cookie, "")

    def csrf_token(self, request: web.Request) -> str:
        return hmac.digest(self.secret(request).encode(errors="replace"), b"csrf", "sha256").hex()

    def set_secret(self, response: web.Response, secret: str) -> None:
        response.set_cookie(
            self._cookie,
            secret,
            max_age=int(_COOKIE_LIFE),
            secure=self._config.is_secure,
            httponly=True,
            samesite="Lax",  # so that a link in a mail opens signed in
        )

    @web.middleware
    async def check(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.headers.get("Host", "").lower() != self._config.authority:
            raise web.HTTPMisdirectedRequest(text=f"This is {self._config.origin}.")
        self._count(request)
        if request.method not in ("GET", "HEAD") and not self._is_from_own_page(request):
            raise web.HTTPForbidden()
        try:
            return await handler(request)
        except web.HTTPException, ConnectionError:
            raise
        except Exception:
            log.exception("A page could not be made")  # without its address, which may hold a token
            raise web.HTTPInternalServerError() from None

    async def add_headers(self, _: web.Request, response: web.StreamResponse) -> None:
        response.headers.pop("Server", None)
        for name, value in HEADERS.items():
            response.headers.setdefault(name, value)
        if self._config.is_secure:
            response.headers["Strict-Transport-Security"] = "max-age=31536000"

    def _is_from_own_page(self, request: web.Request) -> bool:
        sent = request.headers.get(CSRF_HEADER, "").encode(errors="replace")
        same_origin = request.headers.get("Origin") == self._config.origin
        return same_origin and hmac.compare_digest(sent, self.csrf_token(request).encode())

    def _count(self, request: web.Request) -> None:
        if (minute := self._clock.now() // MINUTE) != self._minute:
            self._minute, self._requests = minute, Counter()
        self._requests[visitor := _visitor(request)] += 1
        if self._requests[visitor] > self._config.requests_per_minute:
            raise web.HTTPTooManyRequests(headers={"Retry-After": "60"})


def _visitor(request: web.Request) -> str:
    """The proxy names the visitor last. Only a peer on a private network can be that proxy."""
    peer = request.remote or "::1"
    forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()[:45]
    return forwarded if forwarded and ip_address(peer).is_private else peer
