"""`tivit archive`: listing and undoing imports, and merging the spellings of a name."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
lazy import sqlite3

import click

from bot.cli.common import config_option, opened, own_or_groups_config
from bot.shell_words import counted, listed
lazy from bot.archive import importer, merging, names, upgrade
lazy from bot.store import Store
lazy from bot.store.queries.archive_names import Name

MOST_NAMES = 200


def finish_upgrade(store: Store) -> None:
    """Whatever reads or changes the whole archive needs an earlier release's games in it."""
    if left := upgrade.remaining(store):
        with click.progressbar(length=left, label="Upgrading the archive", file=sys.stderr) as bar:
            while left:
                before, left = left, upgrade.step(store)
                bar.update(before - left)


@contextmanager
def _archive(config_file: Path | None) -> Iterator[Store]:
    with opened(own_or_groups_config(config_file)) as (_, store):
        try:
            finish_upgrade(store)
            yield store
        except sqlite3.OperationalError as error:
            raise click.ClickException(f"It stopped: {error}. Run it again.") from None


@click.group(invoke_without_command=True)
@config_option
def archive(config_file: Path | None) -> None:
    """List the archive's imports, undo one, or merge the spellings of a name."""
    if click.get_current_context().invoked_subcommand:
        return
    with _archive(config_file) as store:
        if imports := store.archive.imports():
            click.echo(f"{'Import':>6}  {'Date (UTC)':16}  {'Games':>9}  Files")
        for each in imports:
            when = f"{datetime.fromtimestamp(each.at, UTC):%Y-%m-%d %H:%M}" if each.at else "?"
            source = each.source or "all that was imported before the upgrade"
            click.echo(f"{each.id:6}  {when:16}  {each.games:9}  {source}")
        click.echo(f"The archive has {counted(sum(it.games for it in imports), 'game')}.")


@archive.command()
@click.argument("number", type=int)
@click.option("--yes", is_flag=True, help="Do not ask first.")
@config_option
def undo(number: int, yes: bool, config_file: Path | None) -> None:
    """Remove the games that an import added. The bot can go on running."""
    with _archive(config_file) as store:
        if not (found := next((it for it in store.archive.imports() if it.id == number), None)):
            raise click.ClickException(f"There is no import {number}. `tivit archive` lists them.")
        games = counted(found.games, "game")
        if not yes:
            click.confirm(f"Remove the {games} of {found.source or 'this import'}?", abort=True)
        with click.progressbar(length=found.games, label="Removing", file=sys.stderr) as bar:
            importer.undo(store, number, bar.update)
    click.echo(f"Removed {games}.")


@archive.command("names")
@click.argument("words", nargs=-1, required=True)
@config_option
def list_names(words: tuple[str, ...], config_file: Path | None) -> None:
    """List the players who have any of these letters in a row in their names."""
    with _archive(config_file) as store:
        players = store.archive.players
        found = names.containing(store, " ".join(words), MOST_NAMES + 1)
        for player in found[:MOST_NAMES]:
            _, *others = players.spellings(player.id).values()
            also = f"; also {' | '.join(others)}" if others else ""
            click.echo(f"{player.text}: {counted(len(players.games_of(player.id)), 'game')}{also}")
    if not found or found[MOST_NAMES:]:
        click.echo("There are more. Give more letters." if found else "No name has that.")


@archive.command()
@click.argument("name")
@click.argument("others", nargs=-1, required=True, metavar="OTHER...")
@config_option
def merge(name: str, others: tuple[str, ...], config_file: Path | None) -> None:
    """Count the games of each OTHER spelling as NAME's, in later imports too.

    \b
    tivit archive merge "Sijbrands, Ton" "Sybrands, T." "Сейбрандс, Тон"
    """
    with _archive(config_file) as store:
        player, *rest = (_player(store, each) for each in (name, *others))
        moved = sum(merging.merge(store, player, it) for it in dict.fromkeys(rest) if it != player)
        total = len(store.archive.players.games_of(player.id))
    click.echo(f"{player.text} has {counted(total, 'game')}, {moved} of them by this merge.")


@archive.command()
@click.argument("name")
@config_option
def split(name: str, config_file: Path | None) -> None:
    """Undo the merges of a name, so that each spelling is a player again."""
    with _archive(config_file) as store:
        spellings = merging.split(store, _player(store, name))
    quoted = listed(f'"{each}"' for each in spellings)
    click.echo(f"{quoted} now count apart." if spellings[1:] else f"{quoted} has one spelling.")


def _player(store: Store, text: str) -> Name:
    """Only a whole name will do, since a guess could join two people."""
    if found := names.exact(store, text):
        return found
    near = [f'"{each.text}"' for each in names.similar(store, text)[:6]]
    hint = f"It has {listed(near)}." if near else "`tivit archive names` finds spellings."
    raise click.ClickException(f'The archive has no player "{text}". {hint}')
