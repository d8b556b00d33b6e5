"""Reading files of records for the shell commands."""

import codecs
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from io import BufferedReader, RawIOBase, TextIOWrapper
from pathlib import Path
from typing import cast
lazy from email import message_from_bytes, policy

import click
lazy import webencodings

lazy from engine import UnknownGameError, find_game
lazy from engine.records import Record, RecordError, read_records
lazy from engine.records.scanner import MOST_CHARACTERS

_LINES_TO_A_COUNT = 1000  # asking for the place in a file is a system call


def _game(_: click.Context, __: click.Parameter, name: str | None) -> str | None:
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


def read_file(path: Path, game: str | None, encoding: str) -> Iterator[Record | str]:
    """Each game, or what is wrong with it or with the file."""
    for found in read_file_with(partial(read_records, game=game), path, encoding):
        yield f"{path}: {found}" if isinstance(found, RecordError) else found


def read_file_with[Found](
    read: Callable[[Iterable[str]], Iterable[Found]],
    path: Path,
    encoding: str,
    advance: Callable[[int], None] | None = None,
) -> Iterator[Found | str]:
    """What `read` finds in its lines, or what is wrong with it. `advance` is told of bytes read."""
    try:
        is_mail = path.suffix.lower() == ".eml"
        yield from read(_mail(path) if is_mail else _lines(path, encoding, advance))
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
    body = message_from_bytes(path.read_bytes(), policy=policy.default).get_body(("plain",))
    try:
        return str(body.get_content(errors="strict")).splitlines() if body else []
    except LookupError, UnicodeError:
        raise OSError(0, "its text is not in the encoding that it names") from None


def _lines(path: Path, encoding: str, advance: Callable[[int], None] | None) -> Iterator[str]:
    """A byte order mark says more of one file than `encoding`, which is given for all."""
    with click.open_file(path, "rb") as file:
        raw = BufferedReader(cast("RawIOBase", file))  # which can look ahead, even in a pipe
        given = webencodings.Encoding(encoding, codecs.lookup(encoding))
        _, found = webencodings.decode(raw.peek(3)[:3], given)
        text, done = TextIOWrapper(raw, found.codec_info.name), 0
        counted = advance if raw.seekable() else None
        for count, line in enumerate(iter(partial(text.readline, MOST_CHARACTERS), ""), 1):
            yield line
            if counted and not count % _LINES_TO_A_COUNT:
                counted(raw.tell() - done)
                done = raw.tell()
        if counted:
            counted(raw.tell() - done)
