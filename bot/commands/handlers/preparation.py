"""Commands for preparing against an opponent."""

import re
from dataclasses import replace as with_fields
from typing import Any

from msgspec.structs import replace

import engine
from bot.archive import history, names, openings, player_lookup, tables
from bot.archive.career import Career
from bot.commands.arguments import ANY_GAME, notation
from bot.commands.declaration import Argument, Topic, command
from bot.commands.request import Request
from bot.facts import typed
from bot.locales import Vocabulary
from bot.notice import Notice
from bot.referee.context import RefusalError
from engine import EngineError, Game, Position
from engine.records import Record, RecordError, read_records
from engine.sentence import Sentence

# A name has few words, so that a sentence that begins alike is passed over.
_NAME = rf"[^ ]+?(?: [^ ]+?){{0,{names.MOST_WORDS - 1}}}?"


def _name(text: str, words: Vocabulary) -> str:
    """Empty for the sender."""
    return "" if words.which(text, ["me"]) else text


def _player(following: str) -> Argument:
    """With the name left out, the words that would follow it must not be taken for it."""
    pattern = f"(?!(?:{following})(?: |$)){_NAME}"
    return Argument("player", "about-archived", pattern, _name, optional=True, person=True)


@command(
    "history",
    _player("%against%"),
    Argument("rival", "about-rival", _NAME, _name, optional=True, lead="against"),
    topic=Topic.STUDY,
    loose=True,
)
def show_history(request: Request, player: str = "", rival: str = "") -> None:
    context, asker = request.context, request.person
    career = player_lookup.find_career(context, asker, player)
    against = player_lookup.career_of(context, asker, asker)
    if rival:
        against = player_lookup.find_career(context, asker, rival)
        request.private = any(against.games.kinds().values())
    found = history.history(career, against)
    told = [tables.summary(career.title, found)]
    if against.ids != career.ids:  # nobody has a score against themselves
        met = found.head_to_head
        told.append(
            Sentence(
                "history-against" if rival else "history-against-you",
                player=career.title,
                rival=against.title,
                score=tables.score_sentence(met) if met.games else Sentence("history-no-games"),
            )
        )
    subject = Sentence("subject-history", player=career.title)
    notice = Notice(subject, tuple(told), tables=tables.results(found), private=found.private)
    _answer(request, career, notice)


@command(
    "openings",
    _player("%games%|%from-line%"),
    with_fields(ANY_GAME, help="about-most-played", pattern="%games%"),
    Argument("line", "about-opening", read=notation, optional=True, lead="from-line"),
    topic=Topic.STUDY,
    loose=True,
)
def show_openings(
    request: Request, player: str = "", game: Game | None = None, line: str = ""
) -> None:
    career = player_lookup.find_career(request.context, request.person, player)
    played = career.games.kinds()
    # Even the choice of game, or a refusal that follows from it, can tell of private games.
    request.private = any(played.values())
    position = _reached(line, [game.name] if game else list(played))
    found = openings.choices(career, position)
    news = Sentence(
        "openings-found" if found else "openings-none",
        player=career.title,
        title=position.game.title_sentence,
        where="line" if line else "start",
        line=typed(line, 1000),
    )
    subject = Sentence("subject-openings", player=career.title)
    _answer(request, career, Notice(subject, (news,), tables=tables.choices(found)))


def _answer(request: Request, career: Career, notice: Notice) -> None:
    similar = names.similar(request.context.store, career.spelling)
    if others := [name for name in similar if -name.id not in career.ids]:
        also = Sentence("history-similar-names", names=player_lookup.offered(others))
        notice = replace(notice, paragraphs=(*notice.paragraphs, also))
    request.reply(notice)


def _reached(text: str, games: list[str]) -> Position[Any]:
    """The position that the text gives or leads to, in the first of the games that it fits."""
    errors: list[Exception] = []
    for game in games:
        try:
            if not text or re.match(r"[WB] ?:", text, re.IGNORECASE):
                return engine.position(game, text or None)
            match next(read_records([text], game)):
                case Record() as record:
                    return record.final()
                case RecordError() as error:
                    move = typed(error.move or text)
                    errors.append(RefusalError("openings-bad-line", move=move, reason=error.cause))
        except EngineError as error:
            errors.append(error)
    raise errors[0]
