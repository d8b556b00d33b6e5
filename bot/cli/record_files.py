"""Reading files of records for the shell commands."""

import codecs
from collections.abc import Callable, Iterator
from functools import partial
from io import BufferedReader, RawIOBase, TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, cast

import click

if TYPE_CHECKING:
    from engine.records import Record


def _game(_: click.Context, __: click.Parameter, name: str | None) -> str | None:
    from engine import UnknownGameError, find_game

    try:
        return name and find_game(name).name
    except UnknownGameError as error:
        raise click.BadParameter(str(error)) from None


def _encoding(_: click.Context, __: click.Parameter, name: str) -> str:
    try:
        "".encode(name)
    except LookupError, ValueError:
        raise click.BadParameter(f"There is no text encoding called {name}.") from None
    return name


files_argument = click.argument(
    "files", nargs=-1, required=True, metavar="FILE...", type=click.Path(path_type=Path)
)
game_option = partial(click.option, "--game", metavar="NAME", callback=_game)
fallback_option = game_option(help="The game of those records that do not name theirs.")
encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    default="utf-8",
    callback=_encoding,
    help="That of files with no byte order mark, where it is not UTF-8: cp1252, cp1251.",
)


def read_file(
    path: Path, game: str | None, encoding: str, advance: Callable[[int], None] | None = None
) -> Iterator[Record | str]:
    """Each game, or what is wrong with it or with the file. `advance` is told of bytes read."""
    from engine.records import RecordError, read_records

    try:
        lines = _mail(path) if path.suffix.lower() == ".eml" else _lines(path, encoding, advance)
        for found in read_records(lines, game):
            yield f"{path}: {found}" if isinstance(found, RecordError) else found
    except OSError as error:
        yield f"{path}: It cannot be read: {error.strerror}."
    except UnicodeError:
        yield (
            f"{path}: It is not in {encoding.upper()}, or is damaged, so reading stopped. Name its "
            "encoding: --encoding cp1252 for Western Europe, cp1250 for Central Europe, or cp1251 "
            "for Cyrillic."
        )


def _mail(path: Path) -> list[str]:
    """The plain text of a mail that was saved whole."""
    from email import message_from_bytes, policy

    body = message_from_bytes(path.read_bytes(), policy=policy.default).get_body(("plain",))
    try:
        return str(body.get_content(errors="strict")).splitlines() if body else []
    except LookupError, UnicodeError:
        raise OSError(0, "its text is not in the encoding that it names") from None


def _lines(path: Path, encoding: str, advance: Callable[[int], None] | None) -> Iterator[str]:
    """A byte order mark says more of one file than `encoding`, which is given for all."""
    import webencodings

    from engine.records.scanner import MOST_CHARACTERS

    with click.open_file(path, "rb") as file:
        raw = BufferedReader(cast("RawIOBase", file))  # which can look ahead, even in a pipe
        given = webencodings.Encoding(encoding, codecs.lookup(encoding))
        _, found = webencodings.decode(raw.peek(3)[:3], given)
        text, done = TextIOWrapper(raw, found.codec_info.name), 0
        counted = advance if raw.seekable() else None
        while line := text.readline(MOST_CHARACTERS):
            yield line
            if counted and (read := raw.tell()) > done:
                counted(read - done)
                done = read
