"""Writing the public pages to a folder, which may hold other files too."""

from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from typing import NamedTuple

from bot import locales
from bot.referee.context import Context
from bot.site import assets
from bot.site.routes import HOME, maker_of
from bot.site.visit import Visit

_SIGNED_WITHIN = 400  # bytes


class ForeignFileError(Exception):
    """A file that is not ours has the name of one that may be written."""


class Counts(NamedTuple):
    files: int
    changed: int
    removed: int


async def write(context: Context, folder: Path, languages: Sequence[str]) -> Counts:
    """The first language goes in the folder itself, and each other in a folder within it."""
    places = [folder, *(folder / code for code in locales.LANGUAGES)]
    named = [
        path
        for place in places
        if place.is_dir()
        for path in sorted(place.iterdir())
        if maker_of(path.name) or path.name in assets.FILES
    ]
    stale = set(filter(_is_ours, named))
    written_to = {folder, *(folder / code for code in languages[1:])}
    for path in named:
        if path not in stale and path.parent in written_to:
            raise ForeignFileError(path)
    files = changed = 0
    async for name, text in _files(context, languages):
        path, contents = folder / name, text.encode()
        if path not in stale or path.read_bytes() != contents:
            _replace(path, contents)
            changed += 1
        stale.discard(path)
        files += 1
    for path in stale:
        path.unlink()
    return Counts(files, changed, len(stale))


async def _files(context: Context, languages: Sequence[str]) -> AsyncIterator[tuple[str, str]]:
    """All that a stranger can reach from the first page."""
    for name, (text, _) in assets.FILES.items():
        yield name, text
    waiting, seen = [HOME], {HOME}
    while waiting:
        page = waiting.pop()
        for language in languages:
            top = "" if language == languages[0] else "../"
            visit = Visit(context, page, language, languages[0], languages, None, top, False)
            if (maker := maker_of(page)) and (html := await maker(visit)):
                yield visit.path_in(language), html
                waiting += visit.linked - seen
                seen |= visit.linked


def _is_ours(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return assets.SIGNATURE.encode() in file.read(_SIGNED_WITHIN)


def _replace(path: Path, contents: bytes) -> None:
    """A visitor never gets half a page."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.tivit")
    partial.write_bytes(contents)
    partial.replace(path)
