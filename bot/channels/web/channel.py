"""The web server, from its socket to its stop."""

import asyncio
import logging
import resource
import socket
from contextlib import closing

from aiohttp import web

from bot.channels.web.guard import LARGEST_BODY
from bot.channels.web.routes import Routes
from bot.config import ConfigError, WebConfig
from bot.desk import Desk

IDLE_CONNECTION = 75  # seconds
SPARE_FILES = 512  # for mail, Discord and the database, however many pages are open

# aiohttp quotes a request that it cannot parse, and so perhaps a token. `Guard` logs our faults.
_silent = logging.getLogger(f"{__name__}.server")
_silent.disabled = True


class _Refusal(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.WriteTransport)
        transport.write(b"HTTP/1.1 503 Service Unavailable\r\nContent-Length: 0\r\n\r\n")
        transport.close()


def listen(host: str, port: int) -> socket.socket:
    return socket.create_server(
        (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
    )


class Channel:
    def __init__(
        self,
        desk: Desk,
        config: WebConfig,
        routes: Routes | None = None,
        listener: socket.socket | None = None,
    ) -> None:
        """The trial brings more `routes`, and a `listener` whose port it has had to know."""
        self._config, self._listener = config, listener
        self._routes = routes or Routes(desk, config)
        self.ready = asyncio.Event()
        desk.observers.append(self._routes.open_pages.observe)

    def application(self) -> web.Application:
        guard = self._routes.guard
        application = web.Application(middlewares=[guard.check], client_max_size=LARGEST_BODY)
        application.on_response_prepare.append(guard.add_headers)
        application.add_routes(self._routes.table())
        return application

    async def run(self) -> None:
        most = _make_room(self._config.connections)
        runner = web.AppRunner(
            self.application(),
            access_log=None,
            logger=_silent,
            handler_cancellation=True,
            keepalive_timeout=IDLE_CONNECTION,
            shutdown_timeout=0.1,
        )
        await runner.setup()

        def protocol() -> asyncio.BaseProtocol:
            assert runner.server
            return runner.server() if len(runner.server.connections) < most else _Refusal()

        try:
            loop = asyncio.get_running_loop()
            with closing(await loop.create_server(protocol, sock=self._listener or self._listen())):
                self.ready.set()
                await asyncio.Future()
        finally:
            await runner.cleanup()

    def _listen(self) -> socket.socket:
        host, port = self._config.host, self._config.port
        try:
            return listen(host, port)
        except OSError as error:
            raise ConfigError(
                f"Nothing can listen on {host}:{port}: {error.strerror}. "
                "Change web.host or web.port."
            ) from None


def _make_room(connections: int) -> int:
    """Raise the limit on open files, often 1,024. Returns how many connections it has room for."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = connections + SPARE_FILES
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return max(1, wanted - SPARE_FILES)
