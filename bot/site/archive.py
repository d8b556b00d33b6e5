"""The pages of imported games and of preparation, which are for members."""

from typing import Any
from urllib.parse import urlencode

import engine
from bot.archive import archived_game, briefing, player_lookup, search, tables, upgrade_note
from bot.archive.career import Career
from bot.archive.game_lists import GameLine
from bot.commands.arguments import LONGEST_COMMAND
from bot.commands.parsing.lines import plain
from bot.commands.parsing.search_terms import read_search
from bot.locales import vocabulary
from bot.referee.context import RefusalError
from bot.site import replay
from bot.site.visit import PAGE, Visit
from bot.store.rows import Person
from engine import EngineError
from engine.records import write_record


def _member(visit: Visit) -> Person | None:
    return visit.person if visit.sees_archive else None


def _asked(visit: Visit, field: str) -> str:
    return " ".join(plain(visit.query.get(field, "")[:LONGEST_COMMAND]).split())


def _render(visit: Visit, template: str, **values: Any) -> str:
    def explorer(**query: object) -> str:
        given = urlencode({key: value for key, value in query.items() if value})
        return f"{visit.top}../openings{'?' * bool(given)}{given}"

    def page_of(line: GameLine) -> str:
        """Empty for another's private game, which has no page."""
        row = line.row
        if row.id < 0 or not row.private:
            return visit.link("archive-game" if row.id < 0 else "game", abs(row.id))
        is_own = visit.person and visit.person.id in (row.white, row.black)
        return f"{visit.top}../game/{row.id}" if is_own else ""

    upgrading = upgrade_note.note(visit.context.store)
    return visit.render(template, explorer=explorer, page_of=page_of, upgrading=upgrading, **values)


async def listed(visit: Visit, player: int = 0) -> str | None:
    """The games that the search `q` finds, or those of a name in the archive, or all."""
    if not (person := _member(visit)):
        return None
    context, text, asked_page = visit.context, _asked(visit, "q"), _asked(visit, "page")
    career = None
    if player:
        if not (name := context.store.archive.players.with_id(player)):
            return None
        career, text = Career(context, person, None, name), ""
    query = read_search(text, vocabulary(visit.language, context.config.language))
    if asked_page.isdecimal():
        query = query._replace(page=max(1, int(asked_page)))
    try:
        finder = search.Finder(context, person, query, career)
        (lines, has_more), career = finder.page(PAGE), finder.career
        notes = player_lookup.counted_apart(career) if career else ()
    except (RefusalError, EngineError) as refusal:
        lines, has_more, notes = [], False, (refusal.sentence,)
    following = urlencode({"q": text, "page": query.page + 1})
    return _render(
        visit,
        "archive.html",
        title=career.title if career and player else "",
        career=career,
        text=text,
        notes=notes,
        lines=lines,
        has_games=bool(context.store.archive.kinds()),
        more=f"{visit.page}?{following}" if has_more else "",
    )


async def game(visit: Visit, number: int) -> str | None:
    if not (_member(visit) and (found := archived_game.find(visit.context.store, -number))):
        return None
    record = found.record
    return _render(
        visit,
        "archived_game.html",
        line=found.line,
        players=list(map(visit.reader.write, found.line.players)),
        result=found.line.result,
        replay=await replay.of(record, visit.reader),
        start="" if record.start == record.start.game.position() else str(record.start),
        turns=record.turns,
        text=write_record(record),
    )


async def preparation(visit: Visit) -> str | None:
    """For the player `name`, in the `game` or else in their most played."""
    if not (person := _member(visit)):
        return None
    name, kind = _asked(visit, "name"), _asked(visit, "game")
    try:
        game = engine.find_game(kind) if kind else None
        found = briefing.briefing(visit.context, person, name, game)
    except (RefusalError, EngineError) as refusal:
        return _render(visit, "prepare.html", found=None, told=[refusal.sentence])
    told = [*tables.briefing_sentences(found), *player_lookup.counted_apart(found.career)]
    games = list(map(engine.find_game, found.summary.results))
    values = {"found": found, "told": told, "tables": tables, "games": games, "asked": name}
    values["has_explorer"] = found.game.name in visit.context.store.archive.kinds()
    return _render(visit, "prepare.html", **values)
