"""The page on which a member clicks through the archive's openings."""

from typing import NamedTuple

import engine
from bot.archive import game_lists, numbers, openings, search, tables, upgrade_note
from bot.archive.openings import Continuation
from bot.channels.web import board_view, pages
from bot.channels.web.board_view import Address
from bot.channels.web.rendering import Visit
from bot.referee.matches.position_index import position_hash
from bot.store.queries.archive_search import Conditions
from bot.views.boards import Scene
from engine import PositionError, Side
from engine.records import write_turns
from engine.sentence import Sentence

PATH = "/openings"
LONGEST_LINE = 300  # turns
MOST_MOVES = 30
GAMES_SHOWN = 5
_BETWEEN_TURNS = "|"  # a turn of Chebache has spaces in it


class Move(NamedTuple):
    found: Continuation
    url: str


def page(visit: Visit, query: pages.Query) -> str | None:
    """The query names the `game`, a `position` to begin from, and a `line` from there."""
    store = visit.context.store
    kinds = list(store.archive.kinds())
    name = query.get("game") or next(iter(kinds), "")
    try:
        start = engine.position(name, query.get("position") or None) if name in kinds else None
    except PositionError:
        start = None
    if not start:
        return None
    viewer = Side.BLACK if query.get("side") == Side.BLACK.key else Side.WHITE
    kept = {"game": name, "position": query.get("position", ""), "side": query.get("side", "")}
    address, scene = Address(PATH, {**kept}), Scene(start, viewer, language=visit.reader.language)
    asked = query.get("line", "").split(_BETWEEN_TURNS)[:LONGEST_LINE]
    view, line = board_view.line_view(scene, asked, address, _BETWEEN_TURNS)
    position = view.scene.position
    found = openings.explore(store, position, MOST_MOVES)

    def after(*turns: str, **query: str) -> str:
        return address.with_query(line=_BETWEEN_TURNS.join([*line, *turns]), **query)

    here = Conditions(name, position=position_hash(position))
    latest = game_lists.lines(store, search.in_archive(store, here, GAMES_SHOWN))
    return pages.board_page(
        visit,
        "explorer.html",
        view._replace(scene=view.scene._replace(trying=None), draft=""),
        title=Sentence("subject-explorer"),
        notes=upgrade_note.note(store),
        played=" ".join(write_turns(start, line).splitlines()),
        found=found,
        moves=[Move(each, after(*each.turns)) for each in found.commonest],
        percentage=tables.percentage,
        latest=latest,
        all_games=Address("/club/archive.html", {}).with_query(q=f"{name} from {position}"),
        first=address.with_query(),
        written=numbers.written,
        flipped=after(side=viewer.other.key),
        kinds=[(engine.find_game(it), Address(PATH, {}).with_query(game=it)) for it in kinds],
    )
