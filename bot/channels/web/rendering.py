"""From templates to pages, for one visitor."""

from functools import cache, lru_cache
from hashlib import sha256
from importlib.resources import files
from typing import Any, NamedTuple

import msgspec
from jinja2 import Environment

from bot import locales
from bot.commands import spelling
from bot.notice import Call, Regarding, call
from bot.referee.context import Context
from bot.referee.people import languages
from bot.store.rows import Person, WebSession
from bot.views import page_templates
from bot.views.reader import Reader
from engine.sentence import Item

STATIC = {
    file.name: file.read_bytes()
    for file in (files(__package__) / "static").iterdir()
    if file.is_file()
}
VERSION = sha256(b"".join(STATIC[name] for name in sorted(STATIC))).hexdigest()[:10]


class Visit(NamedTuple):
    """Who is asking for a page."""

    context: Context
    reader: Reader
    session: WebSession | None
    person: Person | None
    csrf_token: str
    trial_players: tuple[str, ...] = ()

    def reading(self, language: str) -> Visit:
        known = language if language in locales.LANGUAGES else self.reader.language
        return self._replace(reader=spelling.add_writers(Reader(known, store=self.context.store)))


def reader_for(context: Context, person: Person | None, accepted: str) -> Reader:
    """`accepted` is the browser's list of languages."""
    if person:
        language, zone = languages.of_person(context, person), person.zone
    else:
        language, zone = locales.first_known(accepted.split(",")) or context.config.language, "UTC"
    return spelling.add_writers(Reader(language, zone, context.store))


@lru_cache(maxsize=4096)
def _worded(language: str, _spelt_out: str, item: Item) -> str:
    """A sentence's hash leaves out its facts, so the cache is given them spelt out."""
    return locales.language(language).write(item)


def _posted(asked: Call, regarding: Regarding | None = None) -> str:
    """What a button posts to /act."""
    body = {"command": asked.command, "arguments": asked.arguments, "game": asked.game}
    return msgspec.json.encode(body | {"regarding": regarding or Regarding()}).decode()


@cache
def _templates() -> Environment:
    templates = page_templates.environment(__package__)
    templates.globals |= {"call": call, "posted": _posted, "version": VERSION}
    return templates


def render(visit: Visit, template: str, **values: Any) -> str:
    return (
        _templates()
        .get_template(template)
        .render(
            visit=visit,
            say=visit.reader.sentence,
            write=visit.reader.write,
            # For the many labels of a board, which name nobody and come back on every page.
            label=lambda item: _worded(visit.reader.language, repr(item), item),
            club=visit.context.config.club,
            **values,
        )
    )
