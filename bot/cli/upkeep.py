"""Shell commands for looking after the bot."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
lazy import asyncio
lazy from random import SystemRandom

import click

from bot.cli.common import config_option, existing_database, load_config, opened, plain_errors
lazy from bot.channels.interface import Finding, examine
lazy from bot.channels.mail.authentication import Authentication, AuthenticationError
lazy from bot.clock import Clock
lazy from bot.desk import Desk
lazy from bot.service import exclusive_lock
lazy from bot.store import backups
lazy from bot.store.backups import back_up
lazy from bot.upkeep.health import findings


@click.command()
@config_option
@click.option("--wait", default=60.0, show_default=True, help="Seconds to wait for a test mail.")
def doctor(config_file: Path | None, wait: float) -> None:
    """Try the settings for real, and say how to mend what fails."""

    async def results(desk: Desk) -> list[bool]:
        return [_show(finding) async for finding in examine(desk, wait)]

    with _desk(config_file) as desk:
        sys.exit(not all(asyncio.run(results(desk))))


@click.command()
@config_option
def status(config_file: Path | None) -> None:
    """Show how the bot is doing. Exits with 1 if it is unwell."""
    with opened(config_file) as (config, store):
        results = [_show(each) for each in findings(store, config, time.time())]
    if not all(results):
        raise click.ClickException("The bot is unwell. Read its log, and run `tivit doctor`.")


@click.command()
@config_option
def login(config_file: Path | None) -> None:
    """Sign in to Gmail or Microsoft 365, for mail.oauth."""
    with suppress(ImportError):
        import readline  # noqa: F401 - without it a terminal cuts a long pasted line short

    with _desk(config_file) as desk:
        if not (desk.config.mail and desk.config.mail.oauth):
            raise click.ClickException("mail.oauth is not set, so there is nothing to sign in to.")
        authentication = Authentication(desk, desk.config.mail)
        page, verifier = authentication.begin_login()
        click.echo(
            f"Open this page in any browser, and sign in as {authentication.config.login}:\n\n"
            f"{page}\n\n"
            "You will land on a page at localhost that does not load. That is as it should be."
        )
        landed_on = click.prompt("Paste the address of that page")
        try:
            asyncio.run(authentication.finish_login(landed_on, verifier))
        except AuthenticationError as error:
            raise click.ClickException(f"Not signed in: {error}.") from None
    click.echo("Signed in. `tivit doctor` tries the mailbox.")


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@config_option
def backup(file: Path, force: bool, config_file: Path | None) -> None:
    """Copy the database to FILE. Safe while the bot runs."""
    with plain_errors():
        back_up(existing_database(load_config(config_file)), file, time.time(), force)
    click.echo(f"Saved to {file}. It holds the dice secrets, so keep it private.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@config_option
def restore(file: Path, config_file: Path | None) -> None:
    """Put a backup in the database's place. Stop the bot first."""
    config = load_config(config_file)
    with plain_errors(), exclusive_lock(config):
        kept = backups.restore(file, Path(config.database), time.time())
    if kept:
        click.echo(f"The database that was there is kept as {kept}.")
    click.echo("Restored. `tivit serve` will catch up on the mail that has come since.")


@contextmanager
def _desk(config_file: Path | None) -> Iterator[Desk]:
    if not load_config(config_file).channels:
        raise click.ClickException("There is no config.toml here. Start from config.example.toml.")
    with opened(config_file, create=True) as (config, store):
        yield Desk(store, config, Clock(), SystemRandom())


def _show(finding: Finding) -> bool:
    text = finding.text.replace("\n", "\n      ")
    click.echo(f"{'ok' if finding.well else 'FAIL':6}{text}")
    return finding.well
