"""One game of a file as it was written down, before any of it is checked."""

from collections.abc import Mapping

from engine.records.record import RecordError, Strength
from engine.sentence import Sentence, joined

_MOST_QUOTED = 100

Entry = tuple[int, str | None, str]  # a turn's line, the number written before it, and its text


def quoted(text: str) -> str:
    """Text from a file, shortened and made safe to quote in a message of one line."""
    shown = "".join(
        sign if sign.isprintable() and sign != "`" else " " for sign in text[:_MOST_QUOTED]
    )
    return shown + "…" * (len(text) > _MOST_QUOTED)


def heading(ordinal: int, tags: Mapping[str, str]) -> Sentence:
    """What a message calls one game of a file."""
    white, black = (quoted(tags.get(side) or "?") for side in ("White", "Black"))
    if white == black == "?":
        return Sentence("records-heading", number=ordinal)
    return Sentence("records-heading-players", number=ordinal, white=white, black=black)


class RawRecord:
    def __init__(self, ordinal: int, line: int) -> None:
        self.ordinal = ordinal
        self.line = line
        self.tags: dict[str, str] = {}
        self.tag_lines: dict[str, int] = {}
        self.has_italian_tags = False
        self.entries: list[Entry] = []
        self.remarks: list[tuple[int, str]] = []
        self.strengths: list[Strength] = []
        self.variations: list[tuple[int, str]] = []  # the turns before each, and its text
        self.brackets = 0  # how many its variations have opened
        self.is_variation = False
        self.result = ""  # as written after the last turn
        self.points = ""  # the Result tag with no spaces, where it is in points such as 3-7
        self.lettering: tuple[int, int] | None = None  # a1's and h8's numbers, if it was renumbered
        self.dice_tags = 0  # how many of its tags are for the dice
        self.with_dice: bool | None = None  # which notation the turns are in, once that is known
        self.characters = 0
        self.fault: tuple[int, str, Sentence] | None = None  # the line and text that stopped it

    @property
    def is_foreign(self) -> bool:
        """Whether another program wrote it. Slips that change no move are then only remarked on."""
        return bool(self.tags) and "Rules" not in self.tags

    def set_fault(self, line: int, text: str, cause: Sentence) -> None:
        self.fault = self.fault or (line, text, cause)

    def error(self, line: int, move: str, cause: Sentence) -> RecordError:
        return RecordError(heading(self.ordinal, self.tags), line, quoted(move), cause)

    def tag_error(self, name: str, cause: Sentence) -> RecordError:
        if name not in self.tags:
            return self.error(self.line, "", cause)
        tag = f'[{name} "{quoted(self.tags[name])}"]'
        return self.error(self.tag_lines[name], "", joined([tag, cause]))
