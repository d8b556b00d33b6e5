"""Commands about the other members."""

import engine
from bot.commands.declaration import Argument, Effect, Topic, command
from bot.commands.parsing.terms import game_named
from bot.commands.request import Request
from bot.referee.context import RefusalError
from bot.referee.people import members, ratings
from bot.store.rows import Rating

PLAYER = Argument("player", "A name or a mail address", person=True)
TOP = 20
LEAST_NAME_WIDTH = 20


@command(
    "standings",
    Argument("game", "Which game", r"[\w-]+", optional=True, choices=engine.GAMES),
    topic=Topic.CLUB,
    example="standings draughts",
    aliases=("ratings",),
)
def standings(request: Request, game: str = "") -> None:
    """See the ratings: the best twenty, and your own."""
    stored, tables, provisional = request.context.store.ratings, [], False
    for each in map(game_named, [game] if game else engine.GAMES):
        rows = stored.where("game = ? order by mean desc limit ?", each.name, TOP)
        own = stored.first("game = ? and person = ?", each.name, request.person.id)
        if own and own not in rows:
            rows.append(own)
        if rows:
            tables.append(_table(request, each.title, rows))
        provisional |= any(map(ratings.is_provisional, rows))
    news = "The standings." if tables else "No rated game has been finished yet."
    if provisional:
        news += " A rating with `?` is provisional: it rests on few games or few opponents."
    request.say(news, subject="Standings", listing="\n\n".join(tables))


def _table(request: Request, title: str, rows: list[Rating]) -> str:
    store = request.context.store
    names = [store.people[rating.person].name for rating in rows]
    width = max(LEAST_NAME_WIDTH, *map(len, names))
    lines = [f"{title:{width + 3}} Rating Games"]
    for name, rating in zip(names, rows, strict=True):
        place = 1 + store.ratings.count("game = ? and mean > ?", rating.game, rating.mean)
        lines.append(f"{place:>2} {name:{width}}  {ratings.shown(rating):<5} {rating.games:>5}")
    return "\n".join(lines)


@command(
    "block",
    PLAYER,
    topic=Topic.CLUB,
    effect=Effect.ACTION,
    example="block Bob",
    loose=True,
    private=True,
)
def block(request: Request, player: str) -> None:
    """Get no challenges or remarks from someone, and never be paired with them by `seek`."""
    other = members.named(request.context, player)
    if other is request.person:
        raise RefusalError("You cannot block yourself.")
    request.person.blocked = sorted({*request.person.blocked, other.id})
    request.context.store.people.save(request.person)
    request.say(f"`{player}` is blocked, and has not been told.", subject="Blocked")


@command(
    "unblock",
    PLAYER,
    topic=Topic.CLUB,
    effect=Effect.ACTION,
    example="unblock Bob",
    loose=True,
    private=True,
)
def unblock(request: Request, player: str) -> None:
    """Lift a block."""
    other = members.named(request.context, player)
    request.person.blocked = sorted({*request.person.blocked} - {other.id})
    request.context.store.people.save(request.person)
    request.say(f"`{player}` is not blocked.", subject="Unblocked")
