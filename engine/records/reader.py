"""Reads records: finds each one's game, replays its turns and checks its result."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from engine.errors import MoveError
from engine.game import Game, Position
from engine.records.candidates import (
    games_for_record,
    may_be_mistyped,
    takes_letters,
    unguessed_games,
)
from engine.records.dice import read_dice, require_secrets
from engine.records.lettered_squares import in_numbers, is_lettered
from engine.records.raw_record import RawRecord, heading
from engine.records.record import Record, RecordError, Remark, in_order
from engine.records.replay import Reading, Replay
from engine.records.scanner import scan
from engine.records.tags import (
    ADJUDICATED,
    UNFINISHED,
    named_game,
    player_tags,
    possible_editions,
    read_result,
    read_start,
)
from engine.records.variations import read_variations
from engine.registry import find_game
from engine.sentence import Sentence, any_of

Replayed = tuple[Record, list[Position[Any]]]


class Fit(NamedTuple):
    """A game in which all of a record's turns can be played."""

    raw: RawRecord
    start: Position[Any]
    reading: Reading
    remarks: list[Remark]


class Misfit(NamedTuple):
    """A game in which they cannot."""

    game: Game
    reached: int  # how many turns could be played; -1 if the tags do not hold
    error: RecordError


def read_records(lines: Iterable[str], game: str | None = None) -> Iterator[Record | RecordError]:
    """Each game in the lines, checked, or else the first thing wrong with it.

    `game` serves the records that do not name theirs.
    """
    for found in read_with_positions(lines, game):
        yield found if isinstance(found, RecordError) else found[0]


def read_with_positions(
    lines: Iterable[str], game: str | None = None
) -> Iterator[Replayed | RecordError]:
    """The same, with each record's `positions()`, which saves replaying it a second time."""
    return (read_scanned(raw, game) for raw in scan_records(lines))


def scan_records(lines: Iterable[str]) -> Iterator[RawRecord | RecordError]:
    """The quick half of reading. `read_scanned` does the rest, and may run in another process."""
    raw = None
    for raw in scan(lines):
        yield raw
    if not raw:
        yield RecordError(heading(1, {}), 1, "", Sentence("records-empty"))


def read_scanned(raw: RawRecord | RecordError, game: str | None) -> Replayed | RecordError:
    fallback = find_game(game) if game else None
    try:
        return raw if isinstance(raw, RecordError) else _read(raw, fallback)
    except RecordError as error:
        return error


def _read(raw: RawRecord, fallback: Game | None) -> Replayed:
    """Only the turns decide among games. Programs differ too much in how they give a result."""
    named = named_game(raw) or fallback
    tries = [
        _try(naming, game)
        for game in ([named] if named else games_for_record(raw))
        for naming in _square_namings(raw, game)
    ]
    fits = [fit for fit in tries if isinstance(fit, Fit)]
    misfits = [misfit for misfit in tries if isinstance(misfit, Misfit)]
    if not fits:
        best = max(misfits, key=lambda misfit: misfit.reached)
        raise best.error if named else _with_other_games(_guessed(best.error, best.game), raw)
    possible = [fit.start.game for fit in fits]
    possible += [misfit.game for misfit in misfits if may_be_mistyped(raw, misfit.game)]
    if len(possible) > 1 and not raw.fault:
        names = dict.fromkeys(game.name for game in possible)
        if len(names) == 1:
            raise raw.tag_error("FEN", Sentence("records-either-way-up"))
        raise raw.error(raw.line, "", Sentence("records-which-game", games=any_of(names)))
    try:
        return _under_any_edition(fits[0])
    except RecordError as error:
        raise error if named else _guessed(error, fits[0].start.game) from None


def _square_namings(raw: RawRecord, game: Game) -> list[RawRecord]:
    return in_numbers(raw) if takes_letters(game) and is_lettered(raw) else [raw]


def _guessed(error: RecordError, game: Game) -> RecordError:
    return error.adding(Sentence("records-game-guessed", game=game.name))


def _with_other_games(error: RecordError, raw: RawRecord) -> RecordError:
    others = [game.name for game in unguessed_games(raw) if isinstance(_try(raw, game), Fit)]
    if not others:
        return error
    return error.adding(Sentence("records-fits-other-game", games=any_of(others)))


def _try(raw: RawRecord, game: Game) -> Fit | Misfit:
    replay = None
    try:
        start = read_start(raw, possible_editions(raw, game)[0])
        replay = Replay(raw, start, read_dice(raw) if game.dice else None)
        return Fit(raw, start, replay.only_reading(), replay.remarks)
    except RecordError as error:
        fault = error
        if raw.lettering:
            a1, h8 = raw.lettering
            fault = error.adding(Sentence("records-letters-numbered", a1=a1, h8=h8))
        return Misfit(game, replay.reached if replay else -1, fault)


def _under_any_edition(fit: Fit) -> Replayed:
    """A record that states no edition is given the newest one that agrees with its result."""
    try:
        return _check(fit)
    except RecordError:
        for edition in possible_editions(fit.raw, fit.start.game)[1:]:
            with suppress(RecordError):
                if isinstance(older := _try(fit.raw, edition), Fit):
                    return _check(older)
        raise


def _check(fit: Fit) -> Replayed:
    """The record, if its result and its dice agree with where its turns lead."""
    raw, game, (turns, positions) = fit.raw, fit.start.game, fit.reading
    if raw.fault:
        raise raw.error(*raw.fault)

    result, doubt = read_result(raw, game)
    outcome = positions[-1].outcome()
    if outcome and result in game.scores and result != game.score(outcome.winner):
        played_on = outcome.winner is None and turns and positions[-2].outcome()
        if not played_on and ADJUDICATED not in raw.tags:
            score = game.score(outcome.winner)
            raise raw.tag_error(
                "Result", Sentence("records-wrong-result", score=score, **outcome.facts)
            )
    if game.dice and (outcome or result != UNFINISHED):
        require_secrets(raw)
    if raw.points and raw.result == raw.points and _is_legal(positions[-1], raw.points):
        doubt = Sentence("records-closing-points", closing=raw.points)

    variations, unplayed = read_variations(raw, positions)
    remarks: list[Remark] = [*raw.remarks, *unplayed, *fit.remarks]
    if doubt:
        remarks.append((len(turns), doubt))
    tags = raw.tags | player_tags(raw, game) | {"Result": result}
    notes = in_order(remarks), tuple(raw.strengths), variations
    return Record(fit.start, tuple(turns), tags, *notes), positions


def _is_legal(position: Position[Any], text: str) -> bool:
    try:
        position.read(text)
    except MoveError:
        return False
    return True
