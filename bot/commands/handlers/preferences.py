"""Commands about the player rather than a game."""

from difflib import get_close_matches
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import get_timezone_location

from bot.clock import DAY
from bot.commands.arguments import SWITCH, choice, number, seconds
from bot.commands.declaration import Argument, Effect, Role, Topic, command
from bot.commands.parsing import dates
from bot.commands.request import Request
from bot.facts import moment, other_languages, typed
from bot.locales import Vocabulary
from bot.referee.context import RefusalError
from bot.referee.people import languages, leave, members
from engine.sentence import Sentence

USUAL_DIGEST = 18 * 60


@command("yes", topic=Topic.YOU, role=Role.CONFIRMATION, loose=True, any_language=True)
def yes(request: Request) -> None:
    # A `yes` that stands alone never gets here: the request that it confirms runs in its place.
    raise RefusalError("yes-not-alone")


@command(
    "name",
    Argument("name", "about-name", r"(?!%not-a-name% )[^!?]{1,80}"),
    topic=Topic.YOU,
    effect=Effect.ACTION,
    loose=True,
)
def name(request: Request, name: str) -> None:
    members.choose_name(request.context, request.person, name)
    request.say(Sentence("name-changed", name=typed(request.person.name)), subject="subject-name")


def _language(text: str, _: Vocabulary) -> str:
    if code := languages.named(text):
        return code
    raise RefusalError("language-unknown", name=typed(text), others=other_languages())


@command(
    "language",
    Argument("language", "about-language", r"[^\W\d]{2,20}", _language, optional=True),
    topic=Topic.YOU,
    effect=Effect.ACTION,
    loose=True,
    private=True,
    any_language=True,
    # A stranger has nothing to lose by it, and may not be able to read the question.
    needs_no_proof=lambda request: not request.account.member,
)
def language(request: Request, language: str = "") -> None:
    if not language:
        raise RefusalError("language-which", others=other_languages())
    request.language = language
    languages.choose(request.context, request.person, language)
    request.say(Sentence("language-changed"), subject="subject-language")


@cache
def _zones(code: str) -> dict[str, str]:
    """By their own names, and by their cities in a language."""
    zones = sorted(available_timezones(), key=len, reverse=True)
    cities = [(get_timezone_location(ZoneInfo(it), code, True), it) for it in zones if "/" in it]
    names = [(key, zone) for zone in zones for key in (zone.rpartition("/")[2], zone)]
    return {key.lower().replace("_", " "): zone for key, zone in cities + names}


def _zone(city: str, words: Vocabulary) -> str:
    key, zones = city.lower().replace("_", " "), _zones(words.codes[0])
    if key not in zones:
        near = get_close_matches(key[:40], zones, n=1)
        raise RefusalError("zone-unknown", zone=zones[near[0]] if near else "London")
    return zones[key]


@command(
    "timezone", Argument("city", "about-city"), topic=Topic.YOU, effect=Effect.ACTION, loose=True
)
def timezone(request: Request, city: str) -> None:
    request.person.zone = zone = _zone(city, request.words)
    request.context.store.people.save(request.person)
    told = Sentence("zone-changed", zone=zone, now=moment(request.context.now, zone))
    request.say(told, subject="subject-zone")


@command("forced", SWITCH, topic=Topic.YOU, effect=Effect.ACTION)
def forced(request: Request, setting: bool) -> None:
    request.person.plays_forced = setting
    _save(request, Sentence("forced-on" if setting else "forced-off"))


@command("receipts", SWITCH, topic=Topic.YOU, effect=Effect.ACTION)
def receipts(request: Request, setting: bool) -> None:
    request.person.wants_receipts = setting
    _save(request, Sentence("receipts-on" if setting else "receipts-off"))


@command("chat", SWITCH, topic=Topic.YOU, effect=Effect.ACTION)
def chat(request: Request, setting: bool) -> None:
    request.person.passes_chat = setting
    _save(request, Sentence("chat-on" if setting else "chat-off"))


@command(
    "boards",
    choice("form", "about-boards", {"text": True, "picture": False}),
    topic=Topic.YOU,
    effect=Effect.ACTION,
)
def boards(request: Request, form: bool) -> None:
    request.person.wants_text_boards = form
    _save(request, Sentence("boards-text" if form else "boards-picture"))


def _digest_minute(text: str, words: Vocabulary) -> int | None:
    switch = words.which(text, ["on", "off"])
    return {"on": USUAL_DIGEST, "off": None}[switch] if switch else dates.minute_of_day(text)


@command(
    "digest",
    Argument("time", "about-digest", f"%on%|%off%|{dates.TIME_OF_DAY}", _digest_minute),
    topic=Topic.YOU,
    effect=Effect.ACTION,
)
def digest(request: Request, time: int | None) -> None:
    request.person.digest_at = time
    if time is None:
        _save(request, Sentence("digest-off"))
    else:
        at = "{}:{:02}".format(*divmod(time, 60))
        _save(request, Sentence("digest-on", time=at, zone=request.person.zone))


def _save(request: Request, told: Sentence) -> None:
    request.context.store.people.save(request.person)
    request.say(told, subject="subject-settings")


@command(
    "leave",
    Argument("days", "about-leave", rf"%end%|\d{{1,3}}(?: ?(?:%days%|%weeks%))?|{dates.DATES}"),
    topic=Topic.YOU,
    effect=Effect.ACTION,
)
def take_leave(request: Request, days: str) -> None:
    context, person, words = request.context, request.person, request.words
    key, since = "leave-taken", context.now
    if words.which(days, ["end"]):
        key = "leave-ended"
        leave.end(context, person)
    elif words.pattern(dates.DATES).fullmatch(days):
        since, until = dates.span_of_days(days, words, context.now, ZoneInfo(person.zone))
        leave.plan(context, person, since, until)
    else:
        leave.take(context, person, number(days) and round(seconds(days, words) / DAY))
    is_planned = since == person.leave_from
    told = Sentence(
        "leave-planned" if is_planned else key,
        since=moment(since),
        until=moment(person.leave_until if is_planned else person.away_until),
        days=leave.days_left(context, person),
    )
    request.say(told, subject="subject-leave")
