"""Telling a tournament's players its news, so few at a time that no move has to wait."""

from collections.abc import Iterable

from bot.notice import Notice
from bot.referee.context import Context
from bot.referee.notices import outbox
from bot.referee.tournaments import description
from bot.referee.tournaments.cross_table import CrossTable
from bot.referee.tournaments.formats.interface import Field
from bot.store.rows import Bulletin, Tournament
from engine.sentence import Item

AT_A_TIME = 40


def publish(
    context: Context,
    tournament: Tournament,
    *news: Item,
    readers: Iterable[int] | None = None,
    also: Iterable[int] = (),
    field: Field | None = None,
) -> None:
    """Send the table to the venue, the organiser and the readers: by default, all who are in."""
    store, tables = context.store, CrossTable(context, tournament, field).short()
    table = description.notice(tournament, *news, tables=tuple(tables))
    if readers is None:
        entries = store.entries.in_tournament(tournament.id)
        readers = (entry.person for entry in entries if not entry.withdrawn)
    everyone = list(dict.fromkeys([tournament.organiser, *readers, *also]))
    if venue := tournament.venue:
        people = [store.people[person] for person in everyone]
        outbox.post_at_venue(context, venue, table, people)
        everyone = [each.id for each in people if not outbox.is_at(context, each, venue)]
    send(context, tournament, table, everyone)


def send(context: Context, tournament: Tournament, notice: Notice, readers: Iterable[int]) -> None:
    """In private. `progress.step` sends what is left over."""
    send_some(context, Bulletin(tournament=tournament.id, notice=notice, readers=list(readers)))


def send_some(context: Context, bulletin: Bulletin) -> None:
    for person in bulletin.readers[:AT_A_TIME]:
        outbox.tell(context, context.store.people[person], bulletin.notice)
    del bulletin.readers[:AT_A_TIME]
    if bulletin.readers:
        context.store.bulletins.save(bulletin)
    else:
        context.store.bulletins.remove(bulletin)
