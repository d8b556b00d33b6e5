"""A game's record as a file: the text, a score sheet or a replay."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.notice import FileKind
from bot.views.reader import Reader
from bot.views.replay import replay
from engine.records import Record, write_record
lazy from bot.views.score_sheet import score_sheet, score_sheets


class Attachment(NamedTuple):
    name: str
    media_type: str
    contents: bytes


def record_file(
    record: Record, kind: FileKind, reader: Reader, ending: str = "", number: str = ""
) -> Attachment:
    """`ending` is the sentence on how the game ended. `number` is by default its `GameId`."""
    number = number or record.tags.get("GameId", "")
    stem = f"game-{number}"
    if kind == FileKind.REPLAY:
        return Attachment(f"{stem}.gif", "image/gif", replay(record, reader))
    if kind == FileKind.SCORE_SHEET:
        # ReportLab takes time and memory to load, and many clubs never ask for a score sheet.
        record = record._replace(tags={**record.tags, "GameId": number})
        return Attachment(f"{stem}.pdf", "application/pdf", score_sheet(record, reader, ending))
    return Attachment(stem + record.start.game.suffix, "text/plain", write_record(record).encode())


def score_sheets_file(
    stem: str, title: str, games: Sequence[tuple[Record, str]], reader: Reader
) -> Attachment:
    """Each game comes with the sentence on how it ended."""
    return Attachment(f"{stem}.pdf", "application/pdf", score_sheets(games, reader, title))
