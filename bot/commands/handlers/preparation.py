"""Commands for preparing against an opponent."""

import re
from typing import Any

from msgspec.structs import replace

import engine
from bot.archive import history, names, openings, player_lookup, tables
from bot.archive.career import Career
from bot.commands.declaration import Argument, Topic, command
from bot.commands.request import Request
from bot.notice import Notice
from bot.referee.context import RefusalError
from engine import EngineError, Position
from engine.records import Record, RecordError, read_records
from engine.registry import games as all_games

# A name has few words, so that a sentence that begins alike is passed over.
_NAME = rf"[^ ]+?(?: [^ ]+?){{0,{names.MOST_WORDS - 1}}}?"
_GAMES = "|".join(name for game in all_games() for name in (game.name, *game.aliases))


def _player(following: str) -> Argument:
    """With the name left out, the words that would follow it must not be taken for it."""
    pattern = f"(?!(?:{following})(?: |$)){_NAME}"
    return Argument("player", "A member, or a name in the archive", pattern, True, person=True)


@command(
    "history",
    _player("against"),
    Argument("rival", "For the head to head; yourself unless given", _NAME, True, lead="against"),
    topic=Topic.STUDY,
    example="history Ton Sijbrands",
    loose=True,
)
def show_history(request: Request, player: str = "", rival: str = "") -> None:
    """See a player's results, their score against you, and their recent games."""
    context, asker = request.context, request.person
    career = player_lookup.find_career(context, asker, player)
    against = player_lookup.career_of(context, asker, asker)
    if rival:
        against = player_lookup.find_career(context, asker, rival)
        request.private = any(openings.games_played(against).values())
    found = history.history(career, against)
    rival = against.title if rival else "you"
    if against.ids == career.ids:
        rival = ""  # nobody has a score against themselves
    _answer(
        request,
        career,
        Notice(
            f"History of {career.title}",
            tables.summary(career.title, found, rival),
            listing=tables.results(found),
            private=found.private,
        ),
    )


@command(
    "openings",
    _player(f"{_GAMES}|from"),
    Argument(
        "game",
        "Which game; their most played unless given",
        _GAMES,
        optional=True,
        choices=engine.GAMES,
    ),
    Argument("line", "A position, or moves from the start", optional=True, lead="from"),
    topic=Topic.STUDY,
    example="openings Ton Sijbrands from 32-28 18-23",
    loose=True,
)
def show_openings(request: Request, player: str = "", game: str = "", line: str = "") -> None:
    """See what a player chose at the start, or from a position or line, and how it scored."""
    player, *after = re.split("(?:^| )after ", player, maxsplit=1, flags=re.IGNORECASE)
    line = " ".join([*after, line]).strip()
    career = player_lookup.find_career(request.context, request.person, player)
    played = openings.games_played(career)
    # Even the choice of game, or a refusal that follows from it, can tell of private games.
    request.private = any(played.values())
    position = _reached(line, [game] if game else list(played))
    found = openings.choices(career, position)
    where = f"from `{line}`" if line else "at the start"
    news = (
        f"What {career.title} chose {where} in {position.game.title}."
        if found
        else f"I have no game of {position.game.title} in which {career.title} chose {where}."
    )
    _answer(
        request,
        career,
        Notice(f"Openings of {career.title}", (news,), listing=tables.choices(found)),
    )


def _answer(request: Request, career: Career, notice: Notice) -> None:
    similar = names.similar(request.context.store, career.title)
    if others := [name for name in similar if -name.id not in career.ids]:
        also = f"Counted apart, the archive also has {player_lookup.offered(others)}."
        notice = replace(notice, paragraphs=(*notice.paragraphs, also))
    request.reply(notice)


def _reached(text: str, games: list[str]) -> Position[Any]:
    """The position that the text gives or leads to, in the first of the games that it fits."""
    reasons = []
    for game in games:
        try:
            if not text or re.match(r"[WB] ?:", text, re.IGNORECASE):
                return engine.position(game, text or None)
            match next(read_records([text], game)):
                case Record() as record:
                    return record.final()
                case RecordError() as error:
                    reasons.append(f"I cannot follow `{error.move or text}`. {error.cause}")
        except EngineError as error:
            reasons.append(str(error))
    raise RefusalError(reasons[0])
