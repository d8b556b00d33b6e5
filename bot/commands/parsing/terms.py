"""Reading the terms of a game: `as white 3 days public from POSITION`."""

import re
from typing import NamedTuple

from bot.clock import DAY
from bot.commands.arguments import SPAN, notation, seconds
from bot.commands.declaration import Argument
from bot.locales import Vocabulary
from bot.referee.context import RefusalError
from bot.referee.matches import clocks
from bot.store.rows import Terms, TimeControl
from engine import Game, Side
from engine.records import Record, RecordError, read_records

LONGEST_TIME_CONTROL = 365 * DAY

_KINDS = {
    "side": "(?P<white>%as-white%)|%as-black%",
    "public": "%public%",
    "clock": rf"(?P<none>%no-clock%)|(?P<bank>\d{{1,3}}) ?\+ ?(?P<gain>\d{{1,3}})"
    rf"|(?P<moves>[1-9]\d?) %moves-in% (?P<period>{SPAN})"
    rf"|(?P<span>{SPAN})(?: %a-move%)?",
}
_AFTER_POSITION = (
    r",? (?=%as-white%|%as-black%|%public%|%no-clock%"
    r"|\d+ ?(?:\+|%weeks%|%days%|%hours%|%moves-in%))"
)


class SortedWords(NamedTuple):
    terms: dict[str, re.Match[str]]  # by kind
    origin: str  # from the word `from` on: a position or a record
    rest: str  # what is no term

    @property
    def text(self) -> str:
        """The terms without the rest."""
        return " ".join([*(found[0] for found in self.terms.values()), self.origin]).strip()


class TypedTerms(NamedTuple):
    """Terms that have been read, but not yet checked against a game."""

    time_control: TimeControl | None = clocks.DEFAULT_TIME_CONTROL
    side: Side | None = None
    public: bool = False
    position: str | None = None
    record: str | None = None
    rest: str = ""
    text: str = ""

    def for_game(self, game: Game) -> Terms:
        start, turns = self._beginning(game)
        if turns and self.side is None:
            raise RefusalError("record-needs-side")
        return Terms(game.name, self.time_control, self.side, start, turns, self.public)

    def _beginning(self, game: Game) -> tuple[str, tuple[str, ...]]:
        if self.record is not None:
            record = _only_record(game, self.record)
        elif self.position is not None:
            record = Record(game.position(self.position), (), {})
        else:
            return "", ()
        record = record._replace(start=game.position(str(record.start)))  # under today's rules
        if outcome := record.final().outcome():
            raise RefusalError("record-already-over", None, **outcome.facts)
        if record.turns and str(record.start) == str(game.position()):
            return "", record.turns
        return str(record.start), record.turns


def sort_terms(text: str, words: Vocabulary) -> SortedWords:
    """Tell the terms, in any order, from the other words."""
    origin = ""
    if found := words.pattern(r"(?<![^\s,])%from%(?!\w)").search(text):
        text, origin = text[: found.start()], text[found.start() :]
        if not words.pattern("%from%:? *%record%").match(origin):  # terms may follow a position
            origin, *more = words.pattern(_AFTER_POSITION).split(origin, maxsplit=1)
            text = " ".join([text, *more])
    terms = {}
    for kind, pattern in _KINDS.items():
        if found := words.pattern(rf"(?<![^\s,])(?:{pattern})(?:,|(?!\S))").search(text):
            terms[kind], text = found, text[: found.start()] + text[found.end() :]
    return SortedWords(terms, origin, " ".join(text.split()).strip(", "))


def read_terms(text: str, words: Vocabulary) -> TypedTerms:
    terms, origin, rest = sort_terms(text, words)
    side = terms.get("side")
    read = TypedTerms(
        _time_control(terms.get("clock"), words),
        side=(Side.WHITE if side["white"] else Side.BLACK) if side else None,
        public="public" in terms,
        rest=rest,
        text=text,
    )
    start = words.pattern("%from%:? *(?:%record% ?:?(?P<record>.*)|(?P<position>.*))").match(origin)
    if start and start["record"] is not None:
        return read._replace(record=start["record"])
    return read._replace(position=notation(start["position"].strip(", "))) if start else read


def _time_control(clock: re.Match[str] | None, words: Vocabulary) -> TimeControl | None:
    if not clock:
        return clocks.DEFAULT_TIME_CONTROL
    if clock["none"]:
        return None
    if clock["bank"]:
        control = TimeControl(int(clock["gain"]) * DAY, seconds(f"{clock['bank']} days", words))
    elif clock["moves"]:
        control = TimeControl(0, seconds(clock["period"], words), int(clock["moves"]))
    else:
        control = TimeControl(seconds(clock["span"], words))
    if max(control.per_move, control.bank) > LONGEST_TIME_CONTROL:
        raise RefusalError("clock-too-long")
    return control


def _only_record(game: Game, text: str) -> Record:
    records = list(read_records(text.splitlines(), game.name))
    if len(records) != 1:
        raise RefusalError("record-missing")
    record = records[0]
    if isinstance(record, RecordError):
        raise record
    if (found := record.start.game).name != game.name:
        raise RefusalError(
            "record-other-game", found=found.title_sentence, wanted=game.title_sentence
        )
    return record


TERMS = Argument("terms", "about-terms", read=read_terms, optional=True)
NO_TERMS = TypedTerms()
