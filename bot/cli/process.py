"""The life of the serving process, from its first log line to its stop."""

import asyncio
import logging
import signal
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack
from pathlib import Path
from random import SystemRandom
from typing import NamedTuple

import click
from msgspec.structs import replace

from bot.channels.interface import Channel
from bot.clock import Clock, first_of
from bot.config import Config, WebConfig
from bot.desk import Desk
from bot.service import exclusive_lock, serving
from bot.store.backups import keep_private
from bot.upkeep.recovery import recover
lazy from bot.channels.web import channel
lazy from bot.trial.prompt import Prompt
lazy from bot.trial.server import HOST, MailServer
lazy from bot.trial.web import TrialRoutes


class TrialOptions(NamedTuple):
    smtp_port: int
    imap_port: int
    web_port: int  # 0 for any free one
    opens_browser: bool


async def run(config: Config, options: TrialOptions) -> None:
    clock, stop = Clock(), asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    prompting = not config.channels and sys.stdin.isatty()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("bot").setLevel(logging.WARNING if prompting else logging.INFO)
    async with AsyncExitStack() as stack:
        stack.enter_context(exclusive_lock(config))
        keep_private(Path(config.database))
        await recover(config, clock, SystemRandom())
        server, web, note = None, None, ""
        if not config.channels:
            config, server, web = await _trial(stack, config, clock, options)
            note = _trial_note(config)
        service = await stack.enter_async_context(serving(config, clock, SystemRandom(), web))

        async def attend() -> None:
            await service.ready()
            click.echo(f"Ready{note}")
            if server and config.web and options.opens_browser:
                click.launch(config.web.origin)
            if server and prompting:
                await Prompt(server).run()
            else:
                await stop.wait()

        for finished in await first_of(attend(), stop.wait()):
            finished.result()


async def _trial(
    stack: AsyncExitStack, config: Config, clock: Clock, options: TrialOptions
) -> tuple[Config, MailServer, Callable[[Desk], Channel]]:
    """Listen on loopback. Returns the settings that go with that, and what makes the pages."""
    try:
        listening = MailServer(clock).listening(options.smtp_port, options.imap_port)
        server = await stack.enter_async_context(listening)
        listener = stack.enter_context(channel.listen(HOST, options.web_port))
    except OSError as error:
        raise click.ClickException(
            f"The trial cannot listen: {error.strerror}. "
            "Use --smtp-port and --imap-port, or --web-port."
        ) from None
    port = listener.getsockname()[1]
    # All its players come from one address.
    web = WebConfig(url=f"http://{HOST}:{port}", port=port, requests_per_minute=1_000_000)
    config = replace(
        config,
        mail=server.config(),
        web=web,
        organisers=("ann@tivit.test",),
        arbiters=("arbiter@tivit.test",),
    )

    def pages(desk: Desk) -> Channel:
        return channel.Channel(desk, web, TrialRoutes(desk, web, server), listener)

    return config, server, pages


def _trial_note(config: Config) -> str:
    mail, web = config.mail, config.web
    assert mail and web
    return (
        f". This is the trial: SMTP on {mail.smtp_host}:{mail.smtp_port}, IMAP on "
        f"{mail.imap_host}:{mail.imap_port}.\nAny name@tivit.test is a mailbox with any password; "
        f"the referee is {mail.address}.\nPlay in your browser at {web.origin}/"
    )
