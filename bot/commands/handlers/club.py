"""Commands about the other members."""

import engine
from bot.commands.arguments import ANY_GAME
from bot.commands.declaration import Argument, Effect, Topic, command
from bot.commands.request import Request
from bot.facts import name, typed
from bot.notice import Notice, Table
from bot.referee.context import RefusalError
from bot.referee.people import members, ratings
from bot.store.rows import Rating
from engine import Game
from engine.sentence import Sentence, joined

PLAYER = Argument("player", "about-player", person=True)
TOP = 20


@command("standings", ANY_GAME, topic=Topic.CLUB)
def standings(request: Request, game: Game | None = None) -> None:
    stored, tables, provisional = request.context.store.ratings, [], False
    for each in [game] if game else map(engine.find_game, engine.GAMES):
        rows, own = stored.best(each.name, TOP), stored.in_game(request.person.id, each.name)
        if own and own not in rows:
            rows.append(own)
        if rows:
            tables.append(_table(request, each, rows))
        provisional |= any(map(ratings.is_provisional, rows))
    news = [Sentence("standings" if tables else "standings-none")]
    news += [Sentence("standings-provisional")] * provisional
    request.reply(Notice(Sentence("subject-standings"), (joined(news),), tables=tuple(tables)))


def _table(request: Request, game: Game, rows: list[Rating]) -> Table:
    place = request.context.store.ratings.place
    head = "", "", Sentence("table-rating"), Sentence("table-games")
    lines = ((place(row), name(row.person), ratings.shown(row), row.games) for row in rows)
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
