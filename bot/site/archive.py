"""The pages of imported games, which are for members."""

from typing import NamedTuple

from bot.archive.importer import as_record
from bot.site import replay
from bot.site.visit import NEWEST, PAGE, Visit
from bot.store.queries.site import Archived
from engine import Side, find_game
from engine.sentence import Sentence


class Line(NamedTuple):
    row: Archived
    players: list[str]
    title: Sentence
    result: str


def _line(visit: Visit, row: Archived) -> Line:
    game, archive = find_game(row.game), visit.context.store.archive
    players = [archive.name(id) if id else "?" for id in (row.white, row.black)]
    winner = None if row.winner is None else Side(row.winner)
    return Line(row, players, game.title_sentence, game.score(winner) if row.decided else "*")


async def listed(visit: Visit, player: int = 0, before: int = NEWEST) -> str | None:
    if not visit.sees_archive:
        return None
    store = visit.context.store
    found = store.site.archived(player, before, PAGE + 1)
    if player and not found:
        return None
    stem = f"archive-player-{player}" if player else "archive"
    rows, more = visit.paged(found, stem, lambda row: row.id)
    return visit.render(
        "archive.html",
        player=store.archive.name(player) if player else "",
        lines=[_line(visit, row) for row in rows],
        more=more,
    )


async def game(visit: Visit, number: int) -> str | None:
    if not (visit.sees_archive and (found := visit.context.store.site.archived_game(number))):
        return None
    row, text = found
    line = _line(visit, row)
    return visit.render(
        "archived_game.html",
        line=line,
        players=line.players,
        result=line.result,
        event=text.tags.get("Event", "").strip("?"),
        replay=await replay.of(as_record(row.game, text), visit.reader),
    )
