"""Commands for a Discord server: its admin's settings, its open challenges and its live games."""

from dataclasses import replace as with_fields
from enum import StrEnum

from bot.commands.arguments import choice, number
from bot.commands.declaration import COMMANDS, Argument, Audience, Effect, Role, Topic, command
from bot.commands.handlers import preferences  # noqa: F401 (it declares `language`)
from bot.commands.request import Request
from bot.facts import lines, name
from bot.notice import Notice, button
from bot.referee import venues
from bot.referee.matches import seeking, visibility
from bot.store import keys
from bot.store.rows import Match
from engine.sentence import Sentence, joined

MOST_LIVE = 20


class Where(StrEnum):
    """What an admin can say of a channel. Each is also a word of the vocabulary."""

    ON = "on"
    OFF = "off"
    ONLY = "only-here"
    ALL = "everywhere"


@command(
    "channel",
    choice("setting", "about-channel-setting", {each: each for each in Where}, optional=True),
    topic=Topic.OFFICERS,
    effect=Effect.ACTION,
    audience=Audience.ADMINS,
    loose=True,
)
def channel(request: Request, setting: Where | None = None) -> None:
    context, venue = request.context, venues.managed(request.message)
    decided = venues.rooms(context, venue)
    if setting in (Where.ONLY, Where.ALL):
        decided = venues.Rooms(by_default=setting == Where.ALL)
    if setting and setting != Where.ALL:
        decided.chosen[venue.room] = setting != Where.OFF
    venues.set_rooms(context, venue, decided)
    others = [plays for room, plays in decided.chosen.items() if room != venue.room]
    here = Sentence("channel-on" if venues.is_open_here(context) else "channel-closed")
    elsewhere = Sentence(
        "channels-all-but" if decided.by_default else "channels-only",
        count=others.count(not decided.by_default),
    )
    request.say(joined([here, elsewhere]), subject="subject-server")


@command(
    "speak",
    with_fields(COMMANDS["language"].arguments[0], optional=False),
    choice("where", "about-speak-where", {"only-here": True, "everywhere": False}, optional=True),
    topic=Topic.OFFICERS,
    effect=Effect.ACTION,
    audience=Audience.ADMINS,
    loose=True,
)
def speak(request: Request, language: str, where: bool = False) -> None:
    venue, store = venues.managed(request.message), request.context.store
    key = keys.chosen_languages(venue.channel, venue.community)
    earlier = store.setting(key) or {}
    store.set(key, earlier | {venue.room: language} if where else {venue.community: language})
    request.language = language
    request.say(Sentence("speak-here" if where else "speak-everywhere"), subject="subject-server")


@command(
    "take-on",
    Argument("offer", "about-open-challenge", r"\d{1,9}", number),
    topic=Topic.CLUB,
    effect=Effect.ACTION,
    role=Role.FINDS_OPPONENT,
)
def take_on(request: Request, offer: int) -> None:
    wanted = seeking.find(request.context, request.person, offer)
    if wanted.person != request.person.id:
        seeking.take(request.context, request.person, wanted)
        return
    withdraw = button("button-stop-seeking", "seek", game="none")
    request.reply(Notice(Sentence("subject-seek"), (Sentence("accept-own"),), actions=(withdraw,)))


@command("live", topic=Topic.CLUB, loose=True)
def live(request: Request) -> None:
    viewer = visibility.viewer(request.context, request.person)
    found = request.context.store.matches.running_in_public(viewer, MOST_LIVE)
    told = lines(map(_live_line, found)) if found else Sentence("live-none")
    request.say(told, subject="subject-live")


def _live_line(match: Match) -> Sentence:
    return Sentence(
        "live-line",
        number=match.id,
        title=match.game.title_sentence,
        white=name(match.white),
        black=name(match.black),
        turn=match.number,
    )
