"""The life of the serving process, from its first log line to its stop."""

import asyncio
import logging
import signal
import sys
from contextlib import AsyncExitStack
from pathlib import Path
from random import SystemRandom

import click
from msgspec.structs import replace

from bot.clock import Clock, first_of
from bot.config import Config
from bot.service import exclusive_lock, serving
from bot.store.backups import keep_private
from bot.upkeep.recovery import recover


async def run(config: Config, smtp_port: int, imap_port: int) -> None:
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
        server, note = None, ""
        if not config.channels:
            from bot.trial.server import BOT, HOST, MailServer

            try:
                server = await stack.enter_async_context(
                    MailServer(clock).listening(smtp_port, imap_port)
                )
            except OSError as error:
                raise click.ClickException(
                    f"The trial cannot listen: {error.strerror}. Use --smtp-port and --imap-port."
                ) from None
            config = replace(
                config,
                mail=server.config(),
                organisers=("ann@tivit.test",),
                arbiters=("arbiter@tivit.test",),
            )
            note = (
                f". This is the trial: SMTP on {HOST}:{server.smtp_port}, IMAP on "
                f"{HOST}:{server.imap_port}.\nAny name@tivit.test is a mailbox with any password; "
                f"the referee is {BOT}."
            )
        service = await stack.enter_async_context(serving(config, clock, SystemRandom()))

        async def check_match() -> None:
            await service.ready()
            click.echo(f"Ready{note}")
            if server and prompting:
                from bot.trial.prompt import Prompt

                await Prompt(server).run()
            else:
                await stop.wait()

        for finished in await first_of(check_match(), stop.wait()):
            finished.result()
