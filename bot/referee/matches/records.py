"""A match as a record."""

from datetime import UTC, datetime

from bot.facts import duration, name
from bot.referee.context import Context
from bot.store import Store
from bot.store.rows import Ending, Match, Remark, State
from bot.views.reader import Reader
from engine.dice import fingerprint
from engine.records import Record, dice_tags
from engine.records.numbering import turns_until
from engine.records.tags import ADJUDICATED
from engine.sentence import Sentence

CODE_DIGITS = 16


def remark(context: Context, match: Match, sentence: Sentence) -> None:
    """Tell both players, and keep it for the record. Its key and facts are stored for good."""
    kept = Remark(match=match.id, after=match.number - 1, at=context.now, sentence=sentence)
    context.store.remarks.save(kept)
    context.report(match, sentence)


def ending(match: Match, for_tag: bool = False) -> Sentence:
    """How it ended: as a sentence, or as the clause that a Termination tag holds."""
    if match.ending == Ending.RULES and (outcome := match.position.outcome()):
        return Sentence("outcome-reason", **outcome.facts) if for_tag else outcome.sentence
    side = "none" if match.ended_by is None else match.ended_by.key
    return Sentence("ending-tag" if for_tag else "ending", ending=match.ending, side=side)


def result(match: Match) -> str:
    return match.game.score(match.winner) if match.state == State.FINISHED else "*"


def code(match: Match) -> str:
    """What tells a record of this match from any other club's, whatever else changes in it."""
    return fingerprint(f"record of {match.secrets[0]}")[:CODE_DIGITS]


def record(store: Store, match: Match, club: str, reader: Reader | None = None) -> Record:
    """By default its remarks and its tags' values are in English."""
    reader = reader or Reader(store=store)
    remarks = (
        (remark.after, f"{_date(remark.at)}: {reader.write(remark.sentence).replace('`', '')}")
        for remark in store.remarks.of(match.id)
    )
    tags = _tags(store, match, club, reader)
    return Record(match.start, store.turns.texts(match.id), tags, tuple(remarks))


def _tags(store: Store, match: Match, club: str, reader: Reader) -> dict[str, str]:
    tournament = store.tournaments.get(match.tournament)
    white_time, black_time = (reader.write(duration(used)) for used in match.timer.used)
    tags = {
        "Event": tournament.name if tournament else reader.sentence("record-event"),
        "Site": club,
        "Date": _date(match.started or match.changed),
        "Round": str(match.round or "-"),
        "White": reader.write(name(match.white)),
        "Black": reader.write(name(match.black)),
        "Result": result(match),
        "GameId": str(match.id),
        "GameCode": code(match),
        "WhiteTimeUsed": white_time,
        "BlackTimeUsed": black_time,
    }
    if match.ended:
        how = reader.write(ending(match, for_tag=True))
        tags |= {"EndDate": _date(match.ended), "Termination": how}
    if match.ending == Ending.ARBITER:
        tags[ADJUDICATED] = "1"
    if match.game.dice:
        tags |= dice_tags(match.dice, reveal=match.ended is not None)
    return tags


def _date(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y.%m.%d}"


def turns_up_to(store: Store, match: Match, move: str) -> int:
    """How many turns have been played after the move that the record numbers so: `23`, `23w`."""
    return turns_until(match.start, store.turns.texts(match.id), move)
