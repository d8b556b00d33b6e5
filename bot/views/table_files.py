"""Tables as a file: CSV for a spreadsheet, HTML for a web site, and PDF for the notice board."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from importlib.resources import files
from typing import NamedTuple

lazy from jinja2 import Template

from bot.views.files import Attachment
lazy from bot.views.table_pdf import table_pdf  # ReportLab takes time and memory to load

FORMS = ("csv", "html", "pdf")
FORMULA = r"[=+\-@\t\r]"  # how a cell begins that a spreadsheet would calculate


class Written(NamedTuple):
    """A table in its reader's words. The first row has the headings."""

    title: str
    rows: list[list[str]]
    align: str


class Page(NamedTuple):
    title: str
    introduction: str
    tables: list[Written]
    language: str


def table_file(stem: str, page: Page, form: str) -> Attachment:
    page = page._replace(tables=list(map(_without_empty_columns, page.tables)))
    if form == "csv":
        return Attachment(f"{stem}.csv", "text/csv", as_csv(_one_below_another(page.tables)))
    if form == "html":
        return Attachment(f"{stem}.html", "text/html", _html(page))
    return Attachment(f"{stem}.pdf", "application/pdf", table_pdf(page))


def as_csv(rows: Iterable[Sequence[str]]) -> bytes:
    """With a byte order mark for Excel, and an apostrophe before whatever it would calculate."""
    text = io.StringIO()
    csv.writer(text).writerows([re.sub(f"^(?={FORMULA})", "'", it) for it in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _without_empty_columns(table: Written) -> Written:
    kept = [at for at, column in enumerate(zip(*table.rows, strict=True)) if any(column)]
    rows = [[row[at] for at in kept] for row in table.rows]
    return Written(table.title, rows, "".join(table.align[at] for at in kept))


def _one_below_another(tables: list[Written]) -> list[list[str]]:
    """A single table has no title, so that its headings are the file's first row."""
    rows: list[list[str]] = []
    for table in tables:
        rows += [[]] * bool(rows) + [[table.title]] * bool(table.title and len(tables) > 1)
        rows += table.rows
    return rows


def _html(page: Page) -> bytes:
    source = (files(__package__) / "tables.html").read_text(encoding="utf-8")
    template: Template = Template(source, autoescape=True, trim_blocks=True)
    return template.render(page=page).encode()
