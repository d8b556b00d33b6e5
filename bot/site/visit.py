"""Who reads a page, what they may see, and how a page is put into their words."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache, cached_property
from typing import Any

from babel import Locale
from babel.dates import format_date
from jinja2 import Environment

from bot import locales
from bot.commands import spelling
from bot.facts import moment
from bot.referee.context import Context
from bot.referee.people import roll
from bot.site import assets
from bot.store.rows import Person
from bot.views import page_templates
from bot.views.reader import Reader

PAGE = 50  # rows of a list
NEWEST = 10**12  # above every id


@dataclass
class Visit:
    context: Context
    page: str  # the file's name
    language: str
    top_language: str  # its pages are in the top folder; each other language has a folder
    languages: Sequence[str] = locales.LANGUAGES
    person: Person | None = None
    top: str = ""  # the way from this page to the top folder
    is_served: bool = True  # and not written to a file
    query: Mapping[str, str] = field(default_factory=dict)  # of the address
    linked: set[str] = field(default_factory=set)  # the pages that this one leads to

    @cached_property
    def reader(self) -> Reader:
        zone = self.person.zone if self.person else "UTC"
        return spelling.add_writers(Reader(self.language, zone, self.context.store))

    @cached_property
    def sees_archive(self) -> bool:
        return self.person is not None and roll.may_play(self.context, self.person)

    @property
    def sees_tournaments(self) -> bool:
        """A club for members only tells a stranger nothing of them by mail either."""
        return self.sees_archive or not self.context.config.members_only

    @property
    def sees_ratings(self) -> bool:
        return self.context.config.public_ratings and self.sees_tournaments

    def link(self, *parts: object) -> str:
        page = "-".join(map(str, parts)) + ".html"
        self.linked.add(page)
        return page

    def path_in(self, language: str) -> str:
        """Of this page, from the top folder."""
        return self.page if language == self.top_language else f"{language}/{self.page}"

    def day(self, at: float) -> str:
        return format_date(
            datetime.fromtimestamp(at, UTC), "d MMM y", locale=self.language
        ).replace(" ", "\u00a0")

    def paged[Listed](
        self, rows: list[Listed], stem: str, id_of: Callable[[Listed], int], most: int = PAGE
    ) -> tuple[list[Listed], str]:
        """The first so many rows and, if there are more, the page that goes on from there."""
        more = len(rows) > most
        return rows[:most], self.link(stem, "before", id_of(rows[most - 1])) if more else ""

    def render(self, template: str, **values: Any) -> str:
        words = {"say": self.reader.sentence, "write": self.reader.write, "link": self.link}
        page = _templates().get_template(template)
        return page.render(visit=self, club=self.context.config.club, **words, **values)


@cache
def _templates() -> Environment:
    templates = page_templates.environment(__package__)
    templates.filters["own_name"] = lambda code: Locale(code).display_name
    templates.globals |= {"moment": moment}
    templates.globals |= {"version": assets.VERSION, "signature": assets.SIGNATURE}
    return templates
