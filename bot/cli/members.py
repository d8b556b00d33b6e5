"""Shell commands for the secretary: the members, announcements and the officers' log."""

import codecs
from collections import Counter
from contextlib import suppress
from pathlib import Path

import click
lazy import webencodings

from bot.cli.common import (
    config_option,
    opened,
    own_or_groups_config,
    plain_errors,
    referee_context,
    write_output,
)
from bot.shell_words import counted
lazy import engine
lazy from bot.referee import announcements, officer_log
lazy from bot.referee.people import member_file
lazy from bot.referee.people.member_file import MemberRow
lazy from bot.referee.people.member_import import Imported, RowStatus, import_rows
lazy from bot.views.reader import Reader

LARGEST_FILE = 2_000_000
SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .xlsx and .ods begin, and .xls


class _PreviewError(Exception):
    """Undoes an import that was only tried."""


@click.group(invoke_without_command=True)
@config_option
def members(config_file: Path | None) -> None:
    """List the club's members, or import or export them."""
    if click.get_current_context().invoked_subcommand:
        return
    with referee_context(config_file) as context:
        _show(member_file.table(context))


@members.command("export")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), default="-")
@config_option
def export_members(file: Path, config_file: Path | None) -> None:
    """Write the members as CSV, to FILE or to standard output."""
    with referee_context(config_file := own_or_groups_config(config_file)) as context:
        contents = member_file.write(context)
    write_output(contents, file, config_file)


@members.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--game", default="draughts", show_default=True, help="What the ratings are for.")
@click.option("--encoding", default="utf-8", show_default=True, help="Such as cp1252 or cp1251.")
@click.option("-n", "--dry-run", is_flag=True, help="Only show what would be done.")
@click.option("-y", "--yes", is_flag=True, help="Do not ask before doing it.")
@config_option
def import_members(
    file: Path, game: str, encoding: str, dry_run: bool, yes: bool, config_file: Path | None
) -> None:
    """Enrol the people in a CSV file with the columns name, address, language and rating.

    It shows what it would do, and asks. Bad rows are left out, and make it exit with 1.
    """
    with plain_errors():
        game = engine.find_game(game).name
    rows, unused = _read(file, encoding, game)
    with referee_context(own_or_groups_config(config_file), create=True) as context:
        with suppress(_PreviewError), context.store.transaction():
            done = import_rows(context, rows, game)
            raise _PreviewError
        _show([["line", "", "name", "address", "language", f"{game} rating", ""], *map(_row, done)])
        if unused:
            click.echo(f"\nThese columns are not read: {', '.join(unused)}.")
        counts = Counter(each.status for each in done)
        click.echo(
            f"\n{counts[RowStatus.NEW]} to add and welcome, {counts[RowStatus.CHANGED]} to change, "
            f"{counts[RowStatus.SAME]} already there, {counted(counts[RowStatus.BAD], 'bad row')}."
        )
        if dry_run or not (counts[RowStatus.NEW] or counts[RowStatus.CHANGED]):
            click.echo("Nothing was changed.")
        elif yes or click.confirm("Go ahead?", abort=True):
            with context.store.transaction():
                added = sum(it.status == RowStatus.NEW for it in import_rows(context, rows, game))
            click.echo(f"Added {counted(added, 'member')}. `tivit serve` sends the welcomes.")
    if counts[RowStatus.BAD]:
        raise click.ClickException("Bad rows are left out. Mend them, and import the file again.")


def _read(file: Path, encoding: str, game: str) -> tuple[list[MemberRow], list[str]]:
    """Its rows, and the headings of the columns that are not read."""
    with file.open("rb") as source:
        raw = source.read(LARGEST_FILE + 1)
    try:
        if raw.startswith(SPREADSHEETS):
            raise member_file.MemberFileError('Save it as "CSV UTF-8" first.')
        if len(raw) > LARGEST_FILE:
            raise member_file.MemberFileError(f"It has more than {LARGEST_FILE // 10**6} MB.")
        given = webencodings.Encoding(encoding, codecs.lookup(encoding))
        text, unused = webencodings.decode(raw, given, "strict")[0], list[str]()
        return member_file.read(text, game, unused.append), unused
    except member_file.MemberFileError as error:
        raise click.ClickException(f"{file} cannot be imported. {error}") from None
    except UnicodeError:
        raise click.ClickException(
            f'{file} is not in {encoding}. Save it as "CSV UTF-8", or name its encoding: '
            "--encoding cp1252 for Excel in western Europe, cp1251 for Russian."
        ) from None
    except LookupError:
        raise click.ClickException(f"There is no encoding called {encoding}.") from None


def _row(done: Imported) -> list[str]:
    row = done.row
    rating = "" if row.rating is None else f"{row.rating:.0f}"
    return [str(row.line), done.status, row.name, row.address, row.language, rating, done.note]


def _show(rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(str.ljust, row, widths, strict=False)).rstrip())


@click.command()
@click.argument("text")
@click.option("--tournament", type=click.IntRange(1, 10**9), help="Write only to its players.")
@config_option
def announce(text: str, tournament: int | None, config_file: Path | None) -> None:
    """Send TEXT to the club's members."""
    with referee_context(config_file) as context, context.store.transaction():
        count = announcements.announce(context, None, text, tournament)
    click.echo(f"`tivit serve` sends it to {counted(count, 'member')}.")


@click.command()
@config_option
def log(config_file: Path | None) -> None:
    """Print what the officers have done, the oldest first."""
    with opened(config_file) as (_, store):
        reader = Reader(store=store)
        for act in store.officer_log.all():
            click.echo(" ".join(reader.write(officer_log.line(act)).split()))
