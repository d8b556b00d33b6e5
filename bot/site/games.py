"""The pages of the club's public games. Nothing here reads a match's dice."""

from typing import NamedTuple

from bot.facts import name
from bot.referee.matches import records
from bot.site import replay
from bot.site.visit import NEWEST, PAGE, Visit
from bot.store.rows import Match, State
from engine.records import Record
from engine.sentence import Sentence

STATES = State.RUNNING, State.FINISHED


class Listing(NamedTuple):
    state: State
    matches: list[Match]
    more: str


def listed(visit: Visit, state: State, before: int = NEWEST, most: int = PAGE) -> Listing:
    store = visit.context.store
    found = store.site.public_matches(state, before, most + 1)
    ids, more = visit.paged(found, f"games-{state}", int, most)
    return Listing(state, [store.matches[id] for id in ids], more)


async def overview(visit: Visit) -> str:
    return visit.render("games.html", games=[listed(visit, it, most=PAGE // 2) for it in STATES])


async def older(visit: Visit, state: State, before: int) -> str:
    return visit.render("games.html", games=[listed(visit, state, before)])


async def game(visit: Visit, number: int) -> str | None:
    store = visit.context.store
    if not store.site.is_public(number):
        return None
    match = store.matches[number]
    players = [visit.reader.write(name(id)) for id in match.players]
    status = Sentence("site-to-move", player=players[match.position.side])
    record = Record(match.start, store.turns.texts(number), {})
    return visit.render(
        "game.html",
        match=match,
        players=players,
        status=records.ending(match) if match.ended else status,
        result=records.result(match),
        tournament=store.tournaments.get(match.tournament),
        replay=await replay.of(record, visit.reader),
    )
