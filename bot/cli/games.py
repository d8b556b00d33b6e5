"""Shell commands that show a game."""

import re
from contextlib import suppress
from pathlib import Path
lazy from itertools import islice

import click

from bot.cli.archive_upkeep import finish_upgrade
from bot.cli.common import (
    config_option,
    opened,
    plain_errors,
    write_output,
)
lazy from bot.archive import numbers, stored
lazy from bot.notice import FileKind
lazy from bot.referee.matches.records import ending, record
lazy from bot.shell_words import listed
lazy from bot.views.boards import diagram, picture
lazy from bot.views.files import record_file
lazy from bot.views.reader import Reader
lazy from bot.views.record_scenes import record_scenes
lazy from engine import PositionError, Side, position
lazy from engine.records import Record
lazy from engine.records.candidates import games_for_position
lazy from engine.records.numbering import turns_until

_output = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("number")
@click.argument("form", type=click.Choice(["pdf", "gif"], case_sensitive=False), required=False)
@click.option("-o", "--output", type=_output, help="The file to write, or - for standard output.")
@config_option
def transcript(
    number: str, form: str | None, output: Path | None, config_file: Path | None
) -> None:
    """Print the record of a game, or write its score sheet (pdf) or replay (gif).

    An archived game's number begins with A. The files are game-NUMBER.pdf and game-NUMBER.gif,
    unless --output names another.
    """
    form = form or (output.suffix[1:].lower() if output else "")
    kind = FileKind(form) if form in ("pdf", "gif") else FileKind.RECORD
    record, ending = _stored(number, config_file)
    with plain_errors():
        file = record_file(record, kind, Reader(), ending, number.upper())
        _write(file.contents, output or Path(file.name if form else "-"), config_file)


@click.command()
@click.argument("what", nargs=-1, required=True, metavar="NUMBER [at MOVE] | [GAME] [POSITION]")
@click.option("--at", "move", metavar="MOVE", help="The move after which to show it: 23, or 23w.")
@click.option(
    "--side",
    type=click.Choice(["white", "black"], case_sensitive=False),
    default="white",
    help="Whose side to show it from.",
)
@click.option("-o", "--output", type=_output, help="Write a PNG picture there, and not text.")
@config_option
def board(
    what: tuple[str, ...],
    move: str | None,
    side: str,
    output: Path | None,
    config_file: Path | None,
) -> None:
    """Show a stored game after any move, or any position.

    \b
    tivit board 12 at 23
    tivit board A345
    tivit board draughts W:W32,K45:B9,10 -o problem.png
    """
    text, _, at = " ".join(what).partition(" at ")
    with plain_errors():
        record = _stored(text, config_file)[0] if _is_number(text) else _set_up(text)
        move = move or at
        after = turns_until(record.start, record.turns, move) if move else len(record.turns)
    scene = next(islice(record_scenes(record, Side[side.upper()]), after, None))
    if output:
        _write(picture(scene), output, config_file)
    else:
        click.echo(f"{diagram(scene)}\n\nPosition: {scene.position}")


def _is_number(text: str) -> bool:
    return text.isdecimal() or bool(re.fullmatch(numbers.PATTERN, text, re.IGNORECASE))


def _stored(text: str, config_file: Path | None) -> tuple[Record, str]:
    """A game's record, and the sentence on how it ended."""
    number = numbers.read(text) if re.fullmatch(numbers.PATTERN, text, re.IGNORECASE) else 0
    with opened(config_file) as (config, store):
        if number < 0:
            finish_upgrade(store)
            if archived := stored.record(store, number):
                return archived, ""
        match = store.matches.get(number)
        if not (match and match.started):
            raise click.ClickException(f"There is no game {text}.")
        how = Reader().write(ending(match)) if match.ended else ""
        return record(store, match, config.club), how


def _set_up(text: str) -> Record:
    name, _, rest = text.partition(" ")
    if ":" in text and (":" in name or len(name) == 1):
        name, rest = _game_of(text), text
    return Record(position(name, rest or None), (), {})


def _game_of(position: str) -> str:
    """The likeliest game that has the position. Where others have it too, the user is told."""
    games, fitting = games_for_position(position), []
    for game in games:
        with suppress(PositionError):
            fitting.append(game.position(position).game.name)
    first, *others = fitting or [games[0].name]
    if others:
        click.echo(
            f"This is shown as {first}, but could be {listed(others, 'or')}. "
            f"To choose, name the game: tivit board {others[0]} POSITION",
            err=True,
        )
    return first


def _write(contents: bytes, path: Path, config_file: Path | None) -> None:
    write_output(contents, path, config_file)
    if str(path) != "-":
        click.echo(f"Wrote {path}", err=True)
