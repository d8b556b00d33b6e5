"""Reading the club's pages, and a club that has something on each."""

import re
from html import unescape
from posixpath import dirname, join, normpath
from urllib.parse import parse_qsl

from bot import site
from bot.archive.importer import import_games, prepare
from bot.referee.matches.records import record
from bot.store.rows import State

MARKED_UP = "<b>Spring & Co"


async def get(club, path, person=None, language="en"):
    path, _, query = unescape(path).partition("?")
    found = await site.respond(club.desk.context(), path, language, person, dict(parse_qsl(query)))
    return found and found.body.decode()


def links(path, html):
    """Those within the pages' folder, as paths from its top."""
    found = (unescape(it) for it in re.findall(r'(?:href|src)="([^"#?]+)', html))
    whole = (normpath(join(dirname(path), each)) for each in found)
    return {each for each in whole if not each.startswith("..")}


async def crawl(club, person=None):
    pages, waiting = {}, {"index.html"}
    while waiting:
        path = waiting.pop()
        pages[path] = await get(club, path, person)
        assert pages[path], path
        if path.endswith(".html"):
            waiting |= links(path, pages[path]) - pages.keys()
    return pages


async def finish(club, game, turns=4):
    await club.play(game, turns)
    await club.mover(game).do("resign", game)


def archive_copy(club, game, **tags):
    own = record(club.store, club.match(game), "Elsewhere")
    tags = {"White": "Old, Otto", "Black": "Elder, Eva", "Result": own.tags["Result"]} | tags
    import_games(club.store, [prepare(own._replace(tags=tags, remarks=()), own.positions())], "", 0)


async def season(club):
    """Game 1 is public Chebache in play, and game 2 is private. Then a tournament's."""
    ann, bob, cy, dee, olga = map(club.player, ("Ann", "Bob", "Cy", "Dee", "Olga"))
    await club.play(await club.begin(ann, bob, "chebache", "public"), 12)
    await finish(club, await club.begin(ann, bob), 30)
    archive_copy(club, 2, Event=MARKED_UP, Date="1974.05.01")
    await olga.do("open draughts Spring Open, 4 players")
    for player in (ann, bob, cy, dee):
        await player.do("join 1")
    for turns, match in enumerate(club.store.matches.of_tournament(1, State.RUNNING)[:4], 20):
        await finish(club, match.id, turns)
    await olga.do("open chebache Summer Cup, swiss, 8 players")
    await ann.do("join 2")
