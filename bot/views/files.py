"""Making a notice's attachments."""

from bot.notice import File
from bot.views.replay import replay
from engine.records import RecordError, read_records


def contents(file: File) -> tuple[bytes, str]:
    """The file's bytes, and their media type."""
    if not file.name.endswith((".gif", ".pdf")):
        return file.text.encode(), "text/plain"
    [record] = read_records(file.text.splitlines())
    if isinstance(record, RecordError):
        raise record
    if file.name.endswith(".gif"):
        return replay(record), "image/gif"
    # ReportLab takes time and memory to load, and many clubs never ask for a score sheet.
    from bot.views.score_sheet import score_sheet

    return score_sheet(record), "application/pdf"
