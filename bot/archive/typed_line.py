"""The position that someone means by a line of moves, or by the position's own text."""

import re
from collections.abc import Iterable

import engine
from bot.facts import typed
from bot.referee.context import RefusalError
from engine import EngineError
from engine.records import Record, RecordError, read_records


def read(text: str, games: Iterable[str]) -> Record:
    """In the first of the games that it fits. With no text, the outset."""
    errors: list[Exception] = []
    for game in games:
        try:
            if not text or re.match(r"[WB] ?:", text, re.IGNORECASE):
                return Record(engine.position(game, text or None), (), {})
            match next(read_records([text], game)):
                case Record() as record:
                    return record
                case RecordError() as error:
                    move = typed(error.move or text)
                    errors.append(RefusalError("openings-bad-line", move=move, reason=error.cause))
        except EngineError as error:
            errors.append(error)
    raise errors[0]
