"""Shell commands for tournaments: entering many players, and writing results to a file."""

from pathlib import Path
lazy import asyncio

import click

from bot.cli.common import config_option, referee_context, write_output
from bot.cli.record_files import game_option
lazy from bot.notice import File, FileKind
lazy from bot.referee.context import Context
lazy from bot.referee.people import members
lazy from bot.referee.tournaments import admission, result_files
lazy from bot.shell_words import counted
lazy from bot.store.rows import State
lazy from bot.views.reader import Reader
lazy from bot.views.table_files import FORMS

tournament_argument = click.argument("tournament", type=click.IntRange(1, 10**9))
file_argument = click.argument("file", type=click.Path(dir_okay=False, path_type=Path))


def _form(file: Path, *forms: str) -> str:
    form = file.suffix.lower().removeprefix(".")
    if form not in forms:
        raise click.BadParameter(f"Its name must end in .{' or .'.join(forms)}.", param_hint="FILE")
    return form


def _write(context: Context, wanted: File, file: Path, config_file: Path | None) -> None:
    """In the club's language, since the file is for its members."""
    reader = Reader(context.config.language, store=context.store)
    made = asyncio.run(result_files.make(context, wanted, reader))
    write_output(made.contents, file, config_file)
    click.echo(f"Wrote {file}.")


@click.command()
@tournament_argument
@click.argument("players", nargs=-1, required=True)
@click.option("--team", default="", help="In a team match, the team that they play for.")
@config_option
def enter(tournament: int, players: tuple[str, ...], team: str, config_file: Path | None) -> None:
    """Enter members in a tournament, each by name or mail address: all of them, or none."""
    with referee_context(config_file) as context, context.store.transaction():
        found = admission.taking_entries(context, tournament)
        people = {it.id: it for it in (members.named(context, each) for each in players)}
        side = admission.team_named(found, team)
        admission.enter_all(context, found, list(people.values()), side, None)
        admission.begin_if_full(context, found)
    click.echo(f"Entered {counted(len(people), 'player')} in {found.name}.")


@click.command()
@tournament_argument
@file_argument
@config_option
def results(tournament: int, file: Path, config_file: Path | None) -> None:
    """Write a tournament's cross table and results to FILE: .csv, .html or .pdf."""
    wanted = File(FileKind.CROSS_TABLE, tournament, _form(file, *FORMS))
    with referee_context(config_file) as context:
        admission.find(context, tournament, *State)
        _write(context, wanted, file, config_file)


@click.command()
@tournament_argument
@file_argument
@click.option("--round", type=click.IntRange(1, 10**9), help="Only this round.")
@config_option
def sheets(tournament: int, file: Path, round: int | None, config_file: Path | None) -> None:
    """Write all the score sheets of a tournament to FILE, which is one .pdf."""
    wanted = File(FileKind.SHEETS, tournament, _form(file, "pdf"), round=round or 0)
    with referee_context(config_file) as context:
        admission.find(context, tournament, *State)
        result_files.games_with_sheets(context, tournament, wanted.round)
        _write(context, wanted, file, config_file)


@click.command()
@file_argument
@game_option(help="Only this game.")
@config_option
def ratings(file: Path, game: str | None, config_file: Path | None) -> None:
    """Write the whole rating list to FILE: .csv, .html or .pdf."""
    wanted = File(FileKind.RATING_LIST, 0, _form(file, *FORMS), game or "")
    with referee_context(config_file) as context:
        result_files.require_ratings(context, wanted.game)
        _write(context, wanted, file, config_file)


@click.command()
@click.argument("player")
@file_argument
@game_option(help="By default, the one that they have played most.")
@config_option
def graph(player: str, file: Path, game: str | None, config_file: Path | None) -> None:
    """Draw a player's rating over time in FILE, which is a .png."""
    form = _form(file, "png")
    with referee_context(config_file) as context:
        with context.store.transaction():  # a refusal undoes the account of an unknown address
            person = members.named(context, player)
            shown = result_files.game_to_draw(context, person, game or "")
        _write(context, File(FileKind.RATING_GRAPH, person.id, form, shown), file, config_file)
