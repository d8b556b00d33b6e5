"""Commands about the player rather than a game."""

from datetime import UTC, datetime
from difflib import get_close_matches
from functools import cache
from zoneinfo import available_timezones

from bot.clock import DAY
from bot.commands.declaration import Argument, Effect, Topic, command
from bot.commands.request import Request
from bot.referee.context import RefusalError
from bot.referee.matches import clocks
from bot.referee.notices import match_notices, outbox
from bot.referee.people import members, names
from bot.store.rows import State
from bot.views.words import moment
from engine.words import counted


@command("yes", topic=Topic.YOU, aliases=("yes please", "yes, please"), loose=True)
def yes(request: Request) -> None:
    """Confirm what I asked you about."""
    # A `yes` that stands alone never gets here: the request that it confirms runs in its place.
    raise RefusalError("Nothing was done: please send `yes` by itself.")


@command(
    "name",
    Argument("name", "How others see you", r"(?!(?:the|a|of|is|it|your) )[^!?]{1,80}"),
    topic=Topic.YOU,
    effect=Effect.ACTION,
    example="name Ada Lovelace",
    loose=True,
)
def name(request: Request, name: str) -> None:
    """Choose the name that others see. Your address is never shown."""
    wish = names.tidy(name)
    if not names.is_free(request.context.store, wish, request.person.id):
        raise RefusalError(f"`{wish or name}` is taken, or too like a name that is. Try another.")
    members.rename(request.context, request.person, wish)
    request.say(f"You now play as {wish}.", subject="Your name")


@cache
def _zones() -> dict[str, str]:
    zones = sorted(available_timezones(), key=len, reverse=True)
    return {
        key.lower().replace("_", " "): zone
        for zone in zones
        for key in (zone.rpartition("/")[2], zone)
    }


@command(
    "timezone",
    Argument("city", "Such as Amsterdam or America/New_York"),
    topic=Topic.YOU,
    effect=Effect.ACTION,
    example="timezone Amsterdam",
    aliases=("time zone",),
    loose=True,
)
def timezone(request: Request, city: str) -> None:
    """Have deadlines shown in your own time."""
    key = city.lower().replace("_", " ")
    if key not in _zones():
        near = get_close_matches(key[:40], _zones(), n=1)
        example = _zones()[near[0]] if near else "London"
        raise RefusalError(f"I do not know that zone. Name a large city: `timezone {example}`.")
    request.person.zone = _zones()[key]
    request.context.store.people.save(request.person)
    now = moment(request.context.now, request.person.zone)
    request.say(
        f"Your time zone is {request.person.zone}, where it is {now}.", subject="Your time zone"
    )


@command(
    "forced",
    Argument("setting", "on or off", "on|off", choices=("on", "off")),
    topic=Topic.YOU,
    effect=Effect.ACTION,
    example="forced on",
)
def forced(request: Request, setting: str) -> None:
    """Have your move played for you whenever it is the only legal one."""
    person = request.person
    person.plays_forced = setting.lower() == "on"
    request.context.store.people.save(person)
    verb = "play" if person.plays_forced else "wait for"
    request.say(f"From your next turn on, I will {verb} your only legal move.")


@command(
    "leave",
    Argument("days", "Such as: 10 days", r"\d{1,3}(?: ?days?)?"),
    topic=Topic.YOU,
    effect=Effect.ACTION,
    example="leave 10 days",
)
def leave(request: Request, days: str) -> None:
    """Stop all your clocks for some days, out of a yearly allowance."""
    context, person = request.context, request.person
    wanted = int(days.lower().rstrip(" days"))
    year = str(datetime.fromtimestamp(context.now, UTC).year)
    left = context.config.limits.leave_days - person.leave_taken.get(year, 0)
    if not 0 < wanted <= left:
        raise RefusalError(
            f"No leave was taken. You have {counted(max(left, 0), 'day')} of leave left this year."
        )
    person.leave_taken[year] = person.leave_taken.get(year, 0) + wanted
    person.away_until = max(person.away_until, context.at) + wanted * DAY
    context.store.people.save(person)
    for match in context.matches_of(person, State.RUNNING):
        if context.mover(match) is person and not clocks.is_overdue(context, match):
            clocks.hold(context, match, context.at, person.away_until)
        opponent = context.opponent(match, person)
        news = f"{person.name} is on leave until {moment(person.away_until, opponent.zone)}."
        outbox.tell_players(context, match, match_notices.note(context, match, news), opponent)
    request.say(
        f"Your clocks stand still until {moment(person.away_until, person.zone)}. "
        f"You have {counted(left - wanted, 'day')} of leave left this year.",
        subject="Your leave",
    )
