"""Results as files: cross tables, score sheets, the rating list and a player's rating over time."""

import asyncio
from functools import partial

import engine
from bot.facts import name, typed
from bot.notice import File, FileKind, Table
from bot.referee.context import Context, RefusalError
from bot.referee.matches import records
from bot.referee.people import rating_history, ratings
from bot.referee.tournaments import description, game_lists
from bot.referee.tournaments.cross_table import CrossTable
from bot.store.rows import Person
from bot.views import rating_graph, table_files
from bot.views.files import Attachment, score_sheets_file
from bot.views.reader import Reader
from bot.views.render_pool import render
from engine.sentence import Item, Sentence


def games_with_sheets(context: Context, tournament: int, round: int) -> list[int]:
    """Of one round or, for 0, of all."""
    if not (games := context.store.pairings.games_with_a_record(tournament, round)):
        raise RefusalError("sheets-none")
    return games


def require_ratings(context: Context, only: str) -> None:
    if not _rated_games(context, only):
        raise RefusalError("standings-none")


def _rated_games(context: Context, only: str) -> list[str]:
    rated = context.store.ratings.games()
    return [game for game in engine.GAMES if game in rated and only in ("", game)]


def game_to_draw(context: Context, person: Person, asked: str) -> str:
    """By default, the one that they have played most."""
    own = [it for it in context.store.ratings.of(person.id) if it.games and asked in ("", it.game)]
    if not own:
        raise RefusalError("graph-none", player=typed(person.name))
    return max(own, key=lambda rating: rating.games).game


async def _cross_table(context: Context, file: File, reader: Reader) -> Attachment:
    tournament = context.store.tournaments[file.of]
    table = CrossTable(context, tournament)
    tables = table.whole()
    if table.field.games:
        await asyncio.sleep(0)
        tables.append(game_lists.results(table, table.field.games))
    heading = description.title(tournament), description.in_full(context, tournament)
    return await _tables(f"tournament-{file.of}", heading, tables, file.form, reader)


async def _rating_list(context: Context, file: File, reader: Reader) -> Attachment:
    store, tables = context.store, []
    for game in _rated_games(context, file.game):
        head: tuple[Item, ...] = (
            "",
            "",
            *map(Sentence, ("table-rating", "table-games", "table-provisional")),
        )
        rows, places = [], dict[float, int]()
        for at, it in enumerate(store.ratings.best(game, -1), 1):
            place, mark = places.setdefault(it.mean, at), "?" * ratings.is_provisional(it)
            rows.append((place, name(it.person), round(it.mean), it.games, mark))
        tables.append(Table((head, *rows), "><>><", engine.find_game(game).title_sentence))
    heading = Sentence("rating-list-title", club=context.config.club), ""
    return await _tables("ratings", heading, tables, file.form, reader)


async def _tables(
    stem: str, heading: tuple[Item, Item], tables: list[Table], form: str, reader: Reader
) -> Attachment:
    title, introduction = (reader.write(each).replace("`", "") for each in heading)
    written = []
    for table in tables:
        rows = []
        for row in table.rows:
            rows.append(list(map(reader.write, row)))
            await asyncio.sleep(0)
        rows[0][1] = rows[0][1] or reader.sentence("table-name")
        written.append(table_files.Written(reader.write(table.title), rows, table.align))
    page = table_files.Page(title, introduction, written, reader.language)
    return await render(partial(table_files.table_file, stem, page, form))


async def _sheets(context: Context, file: File, reader: Reader) -> Attachment:
    store, games = context.store, []
    for number in store.pairings.games_with_a_record(file.of, file.round):
        match = store.matches[number]
        ending = reader.write(records.ending(match)) if match.ended else ""
        games.append((records.record(store, match, context.config.club, reader), ending))
        await asyncio.sleep(0)
    title = reader.write(description.title(store.tournaments[file.of]))
    stem = f"tournament-{file.of}-sheets"
    return await render(partial(score_sheets_file, stem, title, games, reader))


async def _rating_graph(context: Context, file: File, reader: Reader) -> Attachment:
    person = context.store.people[file.of]
    rating = context.store.ratings.in_game(person.id, file.game)
    points = await rating_history.points(context.store, rating) if rating else []
    # Since it was asked for, their only game may have been made void.
    points = points or [(context.now, ratings.current(context, person, file.game))]
    title = reader.write(name(person.id))
    game = reader.write(engine.find_game(file.game).title_sentence)
    picture = await render(partial(rating_graph.draw, points, title, game, reader.language))
    return Attachment("rating.png", "image/png", picture)


KINDS = {
    FileKind.CROSS_TABLE: _cross_table,
    FileKind.SHEETS: _sheets,
    FileKind.RATING_LIST: _rating_list,
    FileKind.RATING_GRAPH: _rating_graph,
}


async def make(context: Context, file: File, reader: Reader) -> Attachment:
    """It gives way between rows and games, so that a large file holds up nobody's move."""
    return await KINDS[file.kind](context, file, reader)
