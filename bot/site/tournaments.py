"""The pages of tournaments, with their cross tables."""

import asyncio
import re
from typing import NamedTuple

from bot.notice import Table
from bot.referee.tournaments import description, game_lists
from bot.referee.tournaments.cross_table import CrossTable
from bot.site.visit import NEWEST, PAGE, Visit
from bot.store.rows import State, Tournament
from engine import find_game
from engine.sentence import Item, Sentence

STATES = State.RUNNING, State.OFFERED, State.FINISHED

_NUMBERED_SCORE = re.compile(r"(\S+) #(\d+)")  # as a cross table gives a game


class Listing(NamedTuple):
    state: State
    tournaments: list[tuple[Tournament, Sentence]]  # each with its game's title
    more: str


class Piece(NamedTuple):
    """A part of a cell."""

    text: str
    match: int = 0


class Grid(NamedTuple):
    title: str
    head: list[str]
    rows: list[list[list[Piece]]]
    align: list[str]


def listed(visit: Visit, state: State, before: int = NEWEST, most: int = PAGE) -> Listing:
    store = visit.context.store
    found = store.site.tournaments(state, before, most + 1)
    ids, more = visit.paged(found, f"tournaments-{state}", int, most)
    rows = [store.tournaments[id] for id in ids]
    return Listing(state, [(it, find_game(it.terms.game).title_sentence) for it in rows], more)


async def overview(visit: Visit) -> str | None:
    if not visit.sees_tournaments:
        return None
    return visit.render("tournaments.html", tournaments=[listed(visit, it) for it in STATES])


async def older(visit: Visit, state: State, before: int) -> str | None:
    if not visit.sees_tournaments:
        return None
    return visit.render("tournaments.html", tournaments=[listed(visit, state, before)])


async def tournament(visit: Visit, number: int, before: int = NEWEST) -> str | None:
    """The tables and the latest games. A page of earlier games has no tables."""
    context = visit.context
    if not (visit.sees_tournaments and (found := context.store.tournaments.get(number))):
        return None
    table = CrossTable(context, found)
    await asyncio.sleep(0)
    games = table.field.games
    earlier = list(range(min(len(games), before - 1), 0, -1))
    places, more = visit.paged(earlier, f"tournament-{number}", int)
    results = game_lists.results(table, [games[place - 1] for place in places]).rows[1:]
    matches = {game.match for game in games}
    tables = table.whole() if before == NEWEST else []
    return visit.render(
        "tournament.html",
        tournament=found,
        about=description.in_short(context, found),
        rules=description.rules(found),
        grids=[await _grid(visit, each, matches) for each in tables],
        results=results,
        more=more,
    )


async def _grid(visit: Visit, table: Table, matches: set[int]) -> Grid:
    write, (head, *body) = visit.reader.write, table.rows
    shown = [
        at
        for at, column in enumerate(zip(*table.rows, strict=True))
        if any(column) and (visit.sees_ratings or not _is_rating(column[0]))
    ]
    rows = []
    for row in body:
        # The first two cells are the place and the name, which is a user's text.
        rows.append([_pieces(write(row[at]), matches if at > 1 else set()) for at in shown])
        await asyncio.sleep(0)
    headings = ["#", visit.reader.sentence("table-name"), *map(write, head[2:])]
    align = [table.align[at] for at in shown]
    return Grid(write(table.title), [headings[at] for at in shown], rows, align)


def _is_rating(heading: Item) -> bool:
    return isinstance(heading, Sentence) and heading.key == "table-rating"


def _pieces(cell: str, matches: set[int]) -> list[Piece]:
    pieces, start = [], 0
    for found in _NUMBERED_SCORE.finditer(cell):
        if int(found[2]) in matches:
            pieces += [Piece(cell[start : found.start()]), Piece(found[1], int(found[2]))]
            start = found.end()
    return [*pieces, Piece(cell[start:])]
