"""From a page's name to the page."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from bot import locales
from bot.referee.context import Context
from bot.site import archive, assets, games, ratings, tournaments
from bot.site.visit import Visit
from bot.store import Store
from bot.store.rows import Person, State

HOME = "index.html"
ON_HOME = 6  # rows of each list

Maker = Callable[..., Awaitable[str | None]]

_locks = WeakKeyDictionary[Store, asyncio.Lock]()


class Response(NamedTuple):
    body: bytes
    media_type: str  # always in UTF-8


async def _home(visit: Visit) -> str:
    states = (State.RUNNING, State.OFFERED) if visit.sees_tournaments else ()
    return visit.render(
        "home.html",
        tournaments=[tournaments.listed(visit, state, most=ON_HOME) for state in states],
        games=[games.listed(visit, state, most=ON_HOME) for state in games.STATES],
    )


_NUMBER = "[1-9][0-9]{0,11}"
_BEFORE = f"before-(?P<before>{_NUMBER})"
_ROUTES: dict[str, Maker] = {
    "index": _home,
    "games": games.overview,
    **{f"games-{it}-{_BEFORE}": partial(games.older, state=it) for it in games.STATES},
    f"game-(?P<number>{_NUMBER})": games.game,
    "tournaments": tournaments.overview,
    **{
        f"tournaments-{it}-{_BEFORE}": partial(tournaments.older, state=it)
        for it in tournaments.STATES
    },
    f"tournament-(?P<number>{_NUMBER})(?:-{_BEFORE})?": tournaments.tournament,
    "ratings": ratings.overview,
    f"ratings-(?P<game>[a-z0-9-]+)-(?P<page>{_NUMBER})": ratings.rating_list,
    f"player-(?P<number>{_NUMBER})": ratings.player,
    f"archive(?:-player-(?P<player>{_NUMBER}))?": archive.listed,
    "archive-prepare": archive.preparation,
    f"archive-game-(?P<number>{_NUMBER})": archive.game,
}


def maker_of(page: str) -> Maker | None:
    for pattern, maker in _ROUTES.items():
        if found := re.fullmatch(rf"{pattern}\.html", page):
            given = {key: it for key, it in found.groupdict().items() if it}
            values = {key: it if key == "game" else int(it) for key, it in given.items()}
            return partial(maker, **values)
    return None


async def respond(
    context: Context, path: str, language: str, person: Person | None, query: Mapping[str, str]
) -> Response | None:
    """None if there is no such page for this reader. `path` starts from the pages' top folder.

    `language` is that of a path that names none. Long work gives way to the event loop, and
    pages are made one at a time, so that a crowd of visitors holds up a move no longer than one.
    """
    if path in assets.FILES:
        text, media_type = assets.FILES[path]
        return Response(text.encode(), media_type)
    folder, slash, page = path.rpartition("/")
    if (slash and folder not in locales.LANGUAGES) or not (maker := maker_of(page or HOME)):
        return None
    visit = Visit(context, page or HOME, folder or language, language, person=person, query=query)
    visit.top = "../" if folder else ""
    async with _locks.setdefault(context.store, asyncio.Lock()):
        await asyncio.sleep(0)
        html = await maker(visit)
    return Response(html.encode(), "text/html") if html else None
