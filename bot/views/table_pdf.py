"""Tables as a PDF on A4, which is turned on its side for a wide one."""

import re
from io import BytesIO
from typing import Any

from reportlab.lib.pagesizes import A4, landscape
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import CondPageBreak, Flowable, LongTable, Spacer

from bot.views import pdf
from bot.views.table_files import Page, Written

_SIZE = 9.0
_SPARE = 0.9  # beside a cell's text, in font sizes
_HEADING = ParagraphStyle("heading", pdf.TEXT, fontSize=12, leading=15, spaceAfter=1.5 * mm)


def table_pdf(page: Page) -> bytes:
    file = BytesIO()
    with pdf.ONE_AT_A_TIME:
        is_wide = any(_SIZE * sum(_widths(it.rows)) > pdf.width(A4) for it in page.tables)
        size = landscape(A4) if is_wide else A4
        story: list[Flowable] = [pdf.text(page.title, pdf.TITLE), pdf.text(page.introduction)]
        for table in page.tables:
            story += [Spacer(0, 5 * mm), CondPageBreak(35 * mm), pdf.text(table.title, _HEADING)]
            story.append(_table(table, pdf.width(size)))
        pdf.document(file, page.title, size=size).build(story)
    return file.getvalue()


def _widths(rows: list[list[str]]) -> list[float]:
    """In font sizes."""
    return [
        _SPARE + max(pdf.FONT.stringWidth(line, 1) for cell in column for line in cell.split("\n"))
        for column in zip(*rows, strict=True)
    ]


def _table(table: Written, room: float) -> LongTable:
    """Where it is too wide, a game's number goes below its score, and then the letters shrink."""
    rows = [list(map(pdf.printable, row)) for row in table.rows]
    if _SIZE * sum(_widths(rows)) > room:
        rows = [[re.sub(r" (#\d+) ?", r"\n\1\n", it).rstrip("\n") for it in row] for row in rows]
    widths = _widths(rows)
    size = min(_SIZE, room / sum(widths))
    style: list[Any] = [
        *pdf.RULED,
        ("FONT", (0, 0), (-1, -1), pdf.FONT.fontName, size, size * 1.25),
        *((edge, (0, 0), (-1, -1), size * _SPARE / 2) for edge in ("LEFTPADDING", "RIGHTPADDING")),
        ("BACKGROUND", (0, 0), (-1, 0), pdf.SHADE),
        *(("ALIGN", (at, 0), (at, -1), "RIGHT") for at, it in enumerate(table.align) if it == ">"),
    ]
    return LongTable(rows, [size * it for it in widths], style=style, repeatRows=1, hAlign="LEFT")
