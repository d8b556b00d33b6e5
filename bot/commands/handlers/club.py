"""Commands about the other members."""

from dataclasses import replace as with_fields

import engine
from bot.commands.arguments import ANY_GAME, PLAYER, choice
from bot.commands.declaration import Effect, Topic, command
from bot.commands.request import Request
from bot.facts import name, typed
from bot.notice import Notice, Table, button
from bot.referee.context import RefusalError
from bot.referee.people import members, ratings
from bot.store.rows import Rating
from engine import Game
from engine.sentence import Sentence, joined

TOP = 20


@command(
    "standings",
    with_fields(ANY_GAME, pattern=r"(?!(?:%this-server%|%share%)(?!\w))(?:%games%|[\w-]+)"),
    choice("where", "about-standings-where", {"this-server": True}, optional=True),
    choice("share", "about-share", {"share": True}, optional=True),
    topic=Topic.CLUB,
)
def standings(
    request: Request, game: Game | None = None, where: bool = False, share: bool = False
) -> None:
    venue, tables, provisional = request.message.venue, [], False
    if where and not venue:
        raise RefusalError("standings-no-server")
    for each in [game] if game else map(engine.find_game, engine.GAMES):
        if rows := _placed(request, each, venue.community if venue and where else ""):
            tables.append(_table(each, rows))
        provisional |= any(ratings.is_provisional(row) for _, row in rows)
    news = [Sentence("standings" if tables else "standings-none")]
    news += [Sentence("standings-of-server")] * where
    news += [Sentence("standings-provisional")] * provisional
    asked = {"game": game and game.name, "where": where and "this-server"}
    sharing = button("button-share", "standings", **asked, share="share")
    actions = (sharing,) if venue and tables and not share else ()
    (request.publish if share else request.reply)(
        Notice(Sentence("subject-standings"), (joined(news),), tables=(*tables,), actions=actions)
    )


def _placed(request: Request, game: Game, community: str) -> list[tuple[int, Rating]]:
    """The best and the asker, each with their place in the club or in one server."""
    stored = request.context.store.ratings
    own = stored.in_game(request.person.id, game.name)
    if community:
        placed = stored.placed_in(community, game.name)
        return placed[:TOP] + [(place, row) for place, row in placed[TOP:] if row == own]
    rows = stored.best(game.name, TOP)
    return [(stored.place(row), row) for row in rows + ([own] if own and own not in rows else [])]


def _table(game: Game, rows: list[tuple[int, Rating]]) -> Table:
    head = "", "", Sentence("table-rating"), Sentence("table-games")
    lines = ((place, name(row.person), ratings.shown(row), row.games) for place, row in rows)
    return Table((head, *lines), "><<>", game.title_sentence)


@command("block", PLAYER, topic=Topic.CLUB, effect=Effect.ACTION, loose=True, private=True)
def block(request: Request, player: str) -> None:
    other = members.named(request.context, player)
    if other is request.person:
        raise RefusalError("block-yourself")
    request.person.blocked = sorted({*request.person.blocked, other.id})
    request.context.store.people.save(request.person)
    request.say(Sentence("blocked", name=typed(player, 254)), subject="subject-blocked")


@command("unblock", PLAYER, topic=Topic.CLUB, effect=Effect.ACTION, loose=True, private=True)
def unblock(request: Request, player: str) -> None:
    other = members.named(request.context, player)
    request.person.blocked = sorted({*request.person.blocked} - {other.id})
    request.context.store.people.save(request.person)
    request.say(Sentence("unblocked", name=typed(player, 254)), subject="subject-unblocked")
