"""ParsedText the terms of a game: `draughts bob as white 3 days public from POSITION`."""

import difflib
import re

import engine
from bot.clock import DAY, HOUR
from bot.commands.declaration import Argument
from bot.referee.context import RefusalError
from bot.referee.matches import clocks
from bot.store.rows import Terms, TimeControl
from engine import Game, Side
from engine.records import Record, RecordError, read_records

SPAN = r"\d{1,3} ?(?:days?|d|hours?|h)"
TIME = Argument("time", "Such as: 3 days", SPAN)
TERMS = Argument(
    "terms", "Such as: as white, 3 days, 30+1, no clock, public, from POSITION", optional=True
)
LONGEST_TIME_CONTROL = 365 * DAY

_CLOCK = (
    r"(?P<none>no clock)|(?P<bank>\d{1,3}) ?\+ ?(?P<gain>\d{1,3})"
    rf"|(?P<span>{SPAN})(?: (?:a|per) move)?"
)


def game_named(word: str) -> Game:
    word = word.rstrip(",:")
    try:
        return engine.find_game(word)
    except engine.UnknownGameError:
        near = difflib.get_close_matches(word.lower(), engine.GAMES, n=1)
        hint = f"Did you mean `{near[0]}`?" if near else f"The games: {', '.join(engine.GAMES)}."
        raise RefusalError(f"There is no game called `{word[:40]}`. {hint}") from None


def seconds(span: str) -> float:
    number, unit = re.findall(r"(\d+) ?(\w)", span.lower())[0]
    if not int(number):
        raise RefusalError(f"`{span}` is no time at all.")
    return int(number) * (DAY if unit == "d" else HOUR)


def read_terms(game: Game, text: str) -> tuple[Terms, str]:
    """The terms, and the words that are left over."""
    text, origin = _split_origin(text)

    def take(pattern: str) -> re.Match[str] | None:
        nonlocal text
        found = re.search(rf"(?<![^\s,])(?:{pattern})(?:,|(?!\S))", text, re.IGNORECASE)
        if found:
            text = text[: found.start()] + text[found.end() :]
        return found

    colour, public, clock = take("as (white|black)"), take("public"), take(_CLOCK)
    start, turns = ("", ()) if origin is None else _beginning(game, origin)
    side = Side[colour[1].upper()] if colour else None
    if turns and side is None:
        raise RefusalError("To carry on a game, say which side you had: `as white` or `as black`.")
    terms = Terms(game.name, _pace(clock), side, start, turns, public=bool(public))
    return terms, " ".join(text.split()).strip(",")


def _split_origin(text: str) -> tuple[str, str | None]:
    """The other terms, and the position or the record that follows `from`."""
    before, *after = re.split(r"(?:^|[ ,])from\b:?", text, maxsplit=1, flags=re.IGNORECASE)
    if not after:
        return text, None
    if _is_record(after[0].strip()):
        return before, after[0].strip()
    # Terms may follow a position as well as come before it.
    position, *more = re.split(
        r",? (?=as |public|no clock|\d+ ?[dh+])", after[0], maxsplit=1, flags=re.IGNORECASE
    )
    return " ".join([before, *more]), position.strip(", ")


def _is_record(origin: str) -> bool:
    return origin.lower().startswith("record")


def _pace(clock: re.Match[str] | None) -> TimeControl | None:
    if not clock:
        return clocks.DEFAULT_TIME_CONTROL
    if clock["none"]:
        return None
    if clock["bank"]:
        time_control = TimeControl(int(clock["gain"]) * DAY, seconds(f"{clock['bank']} days"))
    else:
        time_control = TimeControl(seconds(clock["span"]))
    if max(time_control.per_move, time_control.bank) > LONGEST_TIME_CONTROL:
        raise RefusalError("A clock can give a year at most. For longer, use `no clock`.")
    return time_control


def _beginning(game: Game, origin: str) -> tuple[str, tuple[str, ...]]:
    """The `start` and the `turns` of the terms."""
    if _is_record(origin):
        record = _only_record(game, origin[len("record") :].lstrip(":"))
    else:
        record = Record(game.position(origin), (), {})
    record = record._replace(start=game.position(str(record.start)))  # under today's rules
    if outcome := record.final().outcome():
        raise RefusalError(f"That game is already over: {outcome.reason}.")
    if record.turns and str(record.start) == str(game.position()):
        return "", record.turns
    return str(record.start), record.turns


def _only_record(game: Game, text: str) -> Record:
    records = list(read_records(text.splitlines(), game.name))
    if len(records) != 1:
        raise RefusalError("Put one game's record below `from record`, or attach its file.")
    record = records[0]
    if isinstance(record, RecordError):
        raise record
    if record.start.game.name != game.name:
        raise RefusalError(f"That record is of {record.start.game.title}, not {game.title}.")
    return record
