"""Shell commands that fill the archive, and write it out."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO
lazy import sqlite3
lazy import time
lazy from datetime import datetime

import click

from bot.cli.archive_upkeep import finish_upgrade
from bot.cli.common import config_option, opened, referee_context, require_safe_to_overwrite
from bot.cli.record_files import (
    encoding_option,
    fallback_option,
    files_argument,
    game_option,
)
lazy from bot.archive import stored
lazy from bot.archive.importer import Prepared, import_games
lazy from bot.archive.selection import Selection
lazy from bot.cli.parallel_reading import prepared_games
lazy from bot.referee.matches.records import record
lazy from bot.shell_words import counted
lazy from engine.records import Record, write_record

_FILES_NAMED = 3  # in the list of imports
_DATE = click.DateTime(["%Y-%m-%d", "%Y.%m.%d"])


@click.command("import")
@files_argument
@fallback_option
@encoding_option
@config_option
def import_(
    files: tuple[Path, ...], game: str | None, encoding: str, config_file: Path | None
) -> None:
    """Add games to the club's archive, where every member can see them.

    A game that is there already is passed over. One that does not hold is named and left out,
    and the exit status is then 1. The bot can go on running. `tivit archive` lists the imports.
    """
    refused = 0
    size = sum(path.stat().st_size for path in files if path.is_file())
    source = ", ".join(click.format_filename(path.name) for path in files[:_FILES_NAMED])
    source += f" and {len(files) - _FILES_NAMED} more" if files[_FILES_NAMED:] else ""

    def sound_games() -> Iterator[Prepared]:
        nonlocal refused
        with click.progressbar(length=size or 1, label="Importing", file=sys.stderr) as bar:
            for found in prepared_games(files, game, encoding, bar.update):
                if isinstance(found, str):
                    refused += 1
                    click.echo("\n" * sys.stderr.isatty() + found, err=True)  # below the bar
                else:
                    yield found

    with opened(config_file, create=True) as (_, store):
        try:
            finish_upgrade(store)
            added, known = import_games(store, sound_games(), source, time.time())
        except sqlite3.OperationalError as error:
            raise click.ClickException(
                f"The import stopped: {error}. Run it again to add the rest."
            ) from None
    click.echo(f"Added {counted(added, 'game')}; {known} already there; {refused} refused.")
    raise SystemExit(int(refused > 0))


@click.command()
@click.argument("file", type=click.File("wb", lazy=True), default="-")
@game_option(help="Only this game.")
@click.option("--tournament", metavar="NUMBER|NAME", help="Only this tournament's games.")
@click.option("--player", metavar="NAME", help="Only this player's games.")
@click.option("--since", type=_DATE, metavar="YYYY-MM-DD", help="Only games begun from this day.")
@click.option("--until", type=_DATE, metavar="YYYY-MM-DD", help="Only games begun up to this day.")
@click.option("--own", is_flag=True, help="Only the club's own games.")
@click.option("--imported", is_flag=True, help="Only imported games.")
@click.option("--private", is_flag=True, help="Also the club's games that are not public.")
@config_option
def export(
    file: BinaryIO,
    game: str | None,
    tournament: str | None,
    player: str | None,
    since: datetime | None,
    until: datetime | None,
    own: bool,
    imported: bool,
    private: bool,
    config_file: Path | None,
) -> None:
    """Write out the archive and the club's finished public games, to FILE or standard output."""
    if since and until and since > until:
        raise click.BadParameter("It is later than --until.", param_hint="--since")
    require_safe_to_overwrite(Path(file.name), config_file)
    written = withheld = 0

    def write(each: Record) -> None:
        nonlocal written
        file.write(f"{write_record(each)}\n".encode())
        written += 1

    with referee_context(config_file) as context:
        finish_upgrade(context.store)
        store, wanted = context.store, Selection(context, tournament, player, since, until)
        file.write(b"")  # an empty archive still makes its file
        if imported or not own:
            for each in filter(wanted.has_imported, stored.all_records(store, game)):
                write(each)
        if own or not imported:
            for match in filter(wanted.has_own, store.matches.finished(game)):
                if private or match.terms.public:
                    write(record(store, match, context.config.club))
                else:
                    withheld += 1
    rest = f" Left out {counted(withheld, 'club game')}, which --private adds." if withheld else ""
    click.echo(f"Wrote {counted(written, 'game')}.{rest}", err=True)
