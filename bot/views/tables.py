"""Laying out a table for a fixed-width font."""

from bot.notice import Table
from bot.views.reader import Reader


def lay_out(table: Table, reader: Reader) -> str:
    rows = [list(map(reader.write, row)) for row in table.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        " ".join(map("{:{}{}}".format, row, table.align, widths, strict=False)).rstrip()
        for row in rows
    )
    return "\n".join(filter(None, [reader.write(table.title), *lines, reader.write(table.footer)]))
