"""The shell command that writes the club's pages."""

from pathlib import Path
lazy import asyncio

import click

from bot.cli.common import config_option, referee_context
lazy from bot.locales import LANGUAGES
lazy from bot.shell_words import counted
lazy from bot.site.folder import ForeignFileError, write


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--language",
    "languages",
    metavar="CODE",
    multiple=True,
    help="Only this language; give it again for more. By default all, with the club's first.",
)
@config_option
def site(folder: Path, languages: tuple[str, ...], config_file: Path | None) -> None:
    """Write the club's public pages to FOLDER, for any web host.

    Run it again to bring them up to date. It removes its own pages that are no longer public,
    and touches no other file. The bot can go on running.
    """
    asked = [code.lower() for code in languages]
    if not set(asked) <= set(LANGUAGES):
        raise click.BadParameter(f"Choose from {', '.join(LANGUAGES)}.", param_hint="--language")
    with referee_context(config_file) as context:
        chosen = list(dict.fromkeys(asked or (context.config.language, *LANGUAGES)))
        try:
            files, changed, removed = asyncio.run(write(context, folder, chosen))
        except ForeignFileError as error:
            raise click.ClickException(
                f"{error} was not made by this command, so nothing is written. "
                "Move it, or name another folder."
            ) from None
        except OSError as error:
            raise click.ClickException(f"{folder} cannot be written: {error.strerror}.") from None
    click.echo(
        f"{folder / 'index.html'} is up to date: {counted(files, 'file')}, "
        f"{changed} written, {removed} removed."
    )
