"""Putting a notice into its reader's words, just before it is sent. Every channel does this."""

import asyncio
from collections import defaultdict
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from bot.archive import numbers, stored
from bot.channels.web import links
from bot.commands import spelling
from bot.notice import Action, File, FileKind, Notice
from bot.referee.context import Context
from bot.referee.matches import records
from bot.referee.people import data_export, languages, member_file
from bot.referee.tournaments import result_files
from bot.store.rows import OutboxItem, State
from bot.views import scenes, tables
from bot.views.annotations import annotated
from bot.views.boards import Scene
from bot.views.files import Attachment, record_file
from bot.views.reader import Reader
from bot.views.render_pool import render
from engine.records import write_record


class Button(NamedTuple):
    label: str
    typed: str  # its command, as the reader would type it
    action: Action


class Worded(NamedTuple):
    """A notice with nothing left to look up."""

    notice: Notice
    reader: Reader
    subject: str
    paragraphs: list[str]
    scene: Scene | None
    facts: list[tuple[str, str]]
    buttons: list[Button]
    listing: str
    files: list[Attachment]
    parts: tuple[Worded, ...] = ()
    link: str = ""


def reader_of(context: Context, item: OutboxItem) -> Reader:
    """A place that several read has its own language, and the zone of whoever is alerted."""
    store = context.store
    accounts = filter(None, map(store.accounts.get, (*item.called, *item.readers)))
    person = next((store.people[account.person] for account in accounts), None)
    if item.venue:
        language = languages.of_venue(context, item.venue)
    else:
        language = languages.of_person(context, person) if person else context.config.language
    reader = Reader(item.notice.language or language, person.zone if person else "UTC", store)
    return spelling.add_writers(reader)


async def word(context: Context, item: OutboxItem) -> Worded:
    return await _word(context, item.notice, reader_of(context, item), item.recipient)


async def _word(context: Context, notice: Notice, reader: Reader, account: int) -> Worded:
    if notice.language:
        reader = spelling.add_writers(Reader(notice.language, reader.zone, context.store))
    if graph := notice.graph:  # it is drawn in another thread, which cannot look names up
        white, black = map(reader.write, graph.names)
        notice = replace(notice, graph=replace(graph, names=(white, black)))
    made = [await _attachments(context, file, reader) for file in notice.files]
    listings = [notice.listing, *(tables.lay_out(table, reader) for table in notice.tables)]
    listings += [
        files[0].contents.decode()
        for file, files in zip(notice.files, made, strict=True)
        if files and file.kind == FileKind.RECORD
    ]
    return Worded(
        notice,
        reader,
        subject=reader.write(notice.subject),
        paragraphs=list(map(reader.write, filter(None, (*notice.paragraphs, notice.tip)))),
        scene=scenes.scene(notice.board, reader) if notice.board else None,
        facts=[(reader.write(label), reader.write(value)) for label, value in notice.facts],
        buttons=[
            Button(reader.write(each.label), spelling.spell(each.call, reader.vocabulary), each)
            for each in notice.actions
        ],
        listing="\n\n".join(filter(None, listings)),
        files=[file for files in made for file in files],
        parts=tuple([await _word(context, part, reader, account) for part in notice.parts]),
        link=notice.link or links.address(context, notice, account, reader.language),
    )


async def _attachments(context: Context, file: File, reader: Reader) -> list[Attachment]:
    store = context.store
    if file.kind == FileKind.MEMBERS:
        return [Attachment("members.csv", "text/csv", member_file.write(context))]
    if file.kind == FileKind.PERSONAL_DATA:
        held = data_export.export(context, store.people[file.of])
        return [Attachment("your-data.json", "text/plain", held)]
    if file.kind == FileKind.ALL_RECORDS:
        return await _all_records(context, file.of, reader)
    if file.kind in result_files.KINDS:
        return [await result_files.make(context, file, reader)]
    if file.of < 0:
        record, ending = stored.record(store, file.of), ""
    else:
        match = store.matches[file.of]
        record = records.record(store, match, context.config.club, reader)
        ending = reader.write(records.ending(match)) if match.ended else ""
    if not record:  # its import has just been undone
        return []
    record = annotated(record, file.annotations, reader)
    number = numbers.written(file.of)
    return [await render(partial(record_file, record, file.kind, reader, ending, number))]


async def _all_records(context: Context, person: int, reader: Reader) -> list[Attachment]:
    """Each family of games has its own kind of file."""
    texts: dict[str, str] = defaultdict(str)
    for match in reversed(context.store.matches.of(person, *State)):
        if match.started:
            record = records.record(context.store, match, context.config.club, reader)
            texts[f"games{match.game.suffix}"] += f"{write_record(record)}\n"
            await asyncio.sleep(0)
    return [Attachment(name, "text/plain", text.encode()) for name, text in texts.items()]
