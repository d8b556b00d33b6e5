"""`tivit doctor` for the web: whether a player's browser would get through to the pages."""

from collections.abc import AsyncIterator

import aiohttp

from bot.channels.interface import Finding
from bot.channels.web.guard import HEADERS
from bot.config import WebConfig
from bot.desk import Desk

POLICY = "Content-Security-Policy"


async def findings(desk: Desk, config: WebConfig, seconds: float) -> AsyncIterator[Finding]:
    if config.host not in ("127.0.0.1", "::1", "localhost"):
        yield Finding(f"web: plain HTTP on {config.host}. Let only your proxy reach that port.")
    proxy = f"Is `tivit serve` running, and does the proxy lead to {config.host}:{config.port}?"
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(seconds)) as session,
            session.get(config.origin, allow_redirects=False) as response,
        ):
            status, policy = response.status, response.headers.get(POLICY)
    except aiohttp.ClientSSLError:
        yield Finding(f"web: the certificate of {config.origin} is not trusted.", well=False)
    except aiohttp.ClientError, TimeoutError:
        yield Finding(f"web: {config.origin} does not answer. {proxy}", well=False)
    else:
        if status == 421:
            advice = f"Have it pass on the Host header, {config.authority}."
            yield Finding(f"web: the proxy changes the site's name. {advice}", well=False)
        elif status != 200 or policy != HEADERS[POLICY]:
            answer = f"answers with status {status}, and not as Tivit does"
            yield Finding(f"web: {config.origin} {answer}. {proxy}", well=False)
        else:
            yield Finding(f"web: {config.origin} shows the front page")
