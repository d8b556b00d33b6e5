"""A match as a record."""

import re

from bot.referee.context import Context
from bot.store import Store
from bot.store.rows import Match, Person, PlayedTurn, Remark, State
from bot.views.words import duration, record_date
from engine.dice import fingerprint
from engine.records import Record, dice_tags
from engine.records.numbering import turns_until
from engine.records.tags import ADJUDICATED

BY_ARBITER = "an arbiter decided the game"
CODE_DIGITS = 16


def turn_texts(store: Store, match: Match) -> tuple[str, ...]:
    rows = store.db.execute("select text from turns where match = ? order by number", [match.id])
    return tuple(text for (text,) in rows)


def turn(store: Store, match: Match, number: int) -> PlayedTurn | None:
    return store.turns.first("match = ? and number = ?", match.id, number)


def remark(context: Context, match: Match, text: str, arbiter: Person | None = None) -> str:
    """Tell both players, and write it into the record. Returns what they are told."""
    kept = text.replace("`", "")
    if arbiter:  # kept as an id between backticks, so that the name is always today's
        text, kept = f"Arbiter {arbiter.name} {text}", f"Arbiter `{arbiter.id}` {kept}"
    dated = f"{record_date(context.now)}: {kept}"
    context.store.remarks.save(Remark(match=match.id, after=match.number - 1, text=dated))
    context.report(match, text)
    return text


def result(match: Match) -> str:
    return match.game.score(match.winner) if match.state == State.FINISHED else "*"


def code(match: Match) -> str:
    """What tells a record of this match from any other club's, whatever else changes in it."""
    return fingerprint(f"record of {match.secrets[0]}")[:CODE_DIGITS]


def record(store: Store, match: Match, club: str) -> Record:
    remarks = store.remarks.where("match = ? order by id", match.id)
    return Record(
        match.start,
        turn_texts(store, match),
        _tags(store, match, club),
        tuple((remark.after, _with_names(store, remark.text)) for remark in remarks),
    )


def _tags(store: Store, match: Match, club: str) -> dict[str, str]:
    tournament = store.tournaments.get(match.tournament)
    white_time, black_time = map(duration, match.timer.used)
    tags = {
        "Event": tournament.name if tournament else "Correspondence game",
        "Site": club,
        "Date": record_date(match.started or match.changed),
        "Round": str(match.round or "-"),
        "White": store.people[match.white].name,
        "Black": store.people[match.black].name,
        "Result": result(match),
        "GameId": str(match.id),
        "GameCode": code(match),
        "WhiteTimeUsed": white_time,
        "BlackTimeUsed": black_time,
    }
    if match.ended:
        tags |= {"EndDate": record_date(match.ended), "Termination": match.reason}
    if match.reason == BY_ARBITER:
        tags[ADJUDICATED] = "1"
    if match.game.dice:
        tags |= dice_tags(match.dice, reveal=match.ended is not None)
    return tags


def _with_names(store: Store, text: str) -> str:
    return re.sub(r"`(\d+)`", lambda found: store.people[int(found[1])].name, text)


def turns_up_to(store: Store, match: Match, move: str) -> int:
    """How many turns have been played after the move that the record numbers so: `23`, `23w`."""
    return turns_until(match.start, turn_texts(store, match), move)
