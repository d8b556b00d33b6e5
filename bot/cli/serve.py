"""`tivit serve`."""

from pathlib import Path
lazy import asyncio

import click

from bot.cli.common import config_option, load_config, plain_errors
lazy from bot.cli.process import TrialOptions, run


@click.command()
@config_option
@click.option("--smtp-port", default=2525, show_default=True, help="The trial's SMTP port.")
@click.option("--imap-port", default=1143, show_default=True, help="The trial's IMAP port.")
@click.option(
    "--web-port",
    default=0,
    type=click.IntRange(0, 65535),
    help="The trial's web port. By default any free one.",
)
@click.option("--open", "opens", is_flag=True, help="Open the trial's page in a browser.")
def serve(
    config_file: Path | None, smtp_port: int, imap_port: int, web_port: int, opens: bool
) -> None:
    """Run the referee. With no config.toml, run the trial."""
    with plain_errors():
        asyncio.run(
            run(load_config(config_file), TrialOptions(smtp_port, imap_port, web_port, opens))
        )
