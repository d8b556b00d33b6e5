"""The rating lists, and a player's graphs."""

import math
from typing import NamedTuple

import engine
from bot.referee.people import rating_history, ratings
from bot.site.visit import PAGE, Visit
from bot.store.rows import Rating

TOP = 10
MOST_POINTS = 200
MOST_STEPS = 5
LEFT, RIGHT, HIGH, LOW = 44, 352, 12, 172  # the graph's edges, in the units of its template


class Listing(NamedTuple):
    game: engine.Game
    rows: list[tuple[int, Rating]]  # each with its place
    more: str


class Graph(NamedTuple):
    line: list[tuple[int, int]]
    levels: list[tuple[int, int]]  # a rating and its height
    since: float
    until: float
    first: int
    lowest: int
    highest: int


def _listed(visit: Visit, game: str, skipped: int, most: int) -> Listing:
    store = visit.context.store
    ids = store.site.ratings(game, skipped, most + 1)
    rows: list[tuple[int, Rating]] = []
    for place, id in enumerate(ids[:most], skipped + 1):
        rating = store.ratings[id]
        if not rows:
            rows.append((store.ratings.place(rating), rating))
        else:
            rows.append((rows[-1][0] if rows[-1][1].mean == rating.mean else place, rating))
    more = visit.link("ratings", game, (skipped + most) // PAGE + 1) if ids[most:] else ""
    return Listing(engine.find_game(game), rows, more)


async def overview(visit: Visit) -> str | None:
    if not visit.sees_ratings:
        return None
    lists = [each for game in engine.GAMES if (each := _listed(visit, game, 0, TOP)).rows]
    return visit.render("ratings.html", listings=lists, shown=ratings.shown)


async def rating_list(visit: Visit, game: str, page: int) -> str | None:
    if not (visit.sees_ratings and game in engine.GAMES):
        return None
    found = _listed(visit, game, (page - 1) * PAGE, PAGE)
    return (
        visit.render("ratings.html", listings=[found], shown=ratings.shown) if found.rows else None
    )


async def player(visit: Visit, number: int) -> str | None:
    store, graphs = visit.context.store, []
    for rating in store.ratings.of(number) if visit.sees_ratings else ():
        if rating.games and (points := await rating_history.points(store, rating)):
            graphs.append((engine.find_game(rating.game), rating, _graph(points)))
    if not graphs:
        return None
    graphs.sort(key=lambda each: -each[1].games)
    return visit.render("player.html", person=number, graphs=graphs, shown=ratings.shown)


def _graph(points: list[tuple[float, float]]) -> Graph:
    """Games are evenly spaced, since those of a tournament often end on one day."""
    times, means = [at for at, _ in points], [mean for _, mean in points]
    lowest, highest = min(means), max(means)
    step = next((it for it in (10, 20, 50, 100, 200) if highest - lowest <= it * MOST_STEPS), 500)
    low, high = step * math.floor(lowest / step), step * (int(highest // step) + 1)

    def height(rating: float) -> int:
        return round(LOW - (rating - low) / (high - low) * (LOW - HIGH))

    last = len(means) - 1
    drawn = [*range(0, last, math.ceil(last / MOST_POINTS)), last]
    line = [(round(LEFT + at / last * (RIGHT - LEFT)), height(means[at])) for at in drawn]
    levels = [(level, height(level)) for level in range(low, high + 1, step)]
    figures = round(means[0]), round(lowest), round(highest)
    return Graph(line, levels, min(times), max(times), *figures)
