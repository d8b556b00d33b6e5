"""Choosing how many of the notices that wait for a person fit in one mail."""

import math

from bot.channels import wording
from bot.notice import Notice
from bot.referee.context import Context
from bot.referee.notices import bundles
from bot.store.rows import OutboxItem
from bot.views.reader import Reader
from engine.language import CatalogueError

MOST_PICTURES = 32  # about 1.5 MB
MOST_FILES = 5
LARGEST_HTML = 90_000  # Gmail hides what follows 102 kB
# What encoding and markup add to the words, in bytes.
ENCODING, A_NOTICE, A_PICTURE, A_BUTTON = 1.4, 450, 300, 650


def pack(context: Context, waiting: list[OutboxItem]) -> list[OutboxItem]:
    """The first, with all that can go with it. A mail that a restart cut short stays as it was."""
    if begun := next((item.bundle for item in waiting if item.bundle), None):
        return [item for item in waiting if item.bundle == begun]
    if len(waiting) == 1:
        return waiting
    reader = wording.reader_of(context, waiting[0])
    packed: list[OutboxItem] = []
    size, pictures, files = 0.0, 0, 0
    for item in waiting:
        if not all(bundles.may_share(item, other) for other in packed):
            continue
        notices = (item.notice, *item.notice.parts)
        size += sum(_size(notice, reader) for notice in notices)
        pictures += sum(bool(it.board) and it.on_turn is not False for it in notices)
        files += len(item.notice.files)
        if packed and (size > LARGEST_HTML or pictures > MOST_PICTURES or files > MOST_FILES):
            break
        packed.append(item)
    return packed


def _size(notice: Notice, reader: Reader) -> float:
    texts = [notice.subject, *notice.paragraphs, notice.quote]
    texts += [item for fact in notice.facts for item in fact]
    texts += [cell for table in notice.tables for row in table.rows for cell in row]
    try:
        letters = sum(len(reader.write(text).encode()) + 1 for text in texts)
    except CatalogueError:
        return math.inf  # so that it goes by itself, and its failure holds up no other notice
    buttons = sum(not (each.listed or each.routine) for each in notice.actions)
    picture = bool(notice.board) and notice.on_turn is not False
    return ENCODING * letters + A_NOTICE + A_PICTURE * picture + A_BUTTON * buttons
