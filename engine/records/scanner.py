"""Splits a file into its games, and each game into tags, turns and comments."""

import re
from collections.abc import Iterable, Iterator

from engine.records import tokens
from engine.records.dice import DICE_TAG
from engine.records.italian_tags import translate_tags
from engine.records.raw_record import RawRecord
from engine.sentence import Sentence, code

MOST_TURNS = 5_000
MOST_TAGS = 200  # besides those of the dice
MOST_VARIATIONS = 5_000
DEEPEST_VARIATION = 40
MOST_CHARACTERS = 1_000_000
LONGEST_LINE = 100_000
LONGEST_TURN = 1_000
_LOOKAHEAD = 40  # characters, which show what notation the turns are in
_STRAY = Sentence("records-stray")

# Mail indents and quotes; editors leave a byte order mark, and DOS an end-of-file mark.
_MARGIN = " \t>\ufeff\u200b\x1a"
_SPELLING = {
    name.lower(): name
    for name in (
        *("White", "Black", "Result", "Event", "Date"),
        *("FEN", "Game", "GameType", "Variant", "Rules"),
        *("Bianco", "Nero", "Risultato"),
    )
}


def scan(chunks: Iterable[str]) -> Iterator[RawRecord]:
    scanner = _Scanner()
    for number, line in _lines(chunks):
        scanner.take(number, line)
        if scanner.finished:
            yield from scanner.finished
            scanner.finished.clear()
    scanner.close()
    yield from scanner.finished


def scan_variation(text: str, parent: RawRecord) -> RawRecord | None:
    """What stood between a variation's brackets, if that is turns and their notes alone."""
    raw = RawRecord(parent.ordinal, parent.line)
    raw.is_variation, raw.with_dice = True, parent.with_dice
    scanner = _Scanner(raw)
    for line in filter(None, text.split("\n")):
        scanner.take(parent.line, line)
    scanner.close()
    if raw.result not in ("", "*"):
        raw.remarks.append((len(raw.entries), raw.result))
    is_whole = scanner.finished == [raw] and text.endswith(raw.result)
    return raw if is_whole and raw.entries and not (raw.fault or raw.tags) else None


def _lines(chunks: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The numbered lines that are not blank, whatever ends them, with wrapped tags rejoined."""
    number = 0
    held = ""
    for chunk in chunks:
        for raw in chunk.splitlines() or ("",):
            number += 1
            line = raw.replace("\xa0", " ").replace("\u202f", " ").lstrip(_MARGIN).rstrip()
            if held:
                if line.endswith("]") and not line.startswith("["):
                    held, line = f"{held} {line}", ""
                yield number - 1, held
                held = ""
            if line[:1] == "[" and line[-1] != "]" and tokens.UNFINISHED_TAG.fullmatch(line):
                held = line
            elif line:
                yield number, line
    if held:
        yield number, held


def _take_closing_points(raw: RawRecord) -> None:
    """Points such as `3-7` look like a move. They are the result only if nothing else ends it."""
    if raw.result or raw.with_dice or not (raw.points and raw.entries):
        return
    if tokens.plain(raw.entries[-1][2]) == raw.points:
        raw.entries.pop()
        raw.result = raw.points
        raw.remarks = [(min(at, len(raw.entries)), text) for at, text in raw.remarks]
        raw.variations = [(min(at, len(raw.entries)), text) for at, text in raw.variations]
        raw.strengths = [(at, text) for at, text in raw.strengths if at <= len(raw.entries)]


def _are_closing_points(raw: RawRecord, line: str, at: int) -> bool:
    """Whether the rest of the line is the Result tag's points, and no move: `1.5-0.5`."""
    if len(line) - at > _LOOKAHEAD or tokens.MOVE.fullmatch(raw.points):
        return False
    return tokens.plain(line[at:]) == raw.points


class _Scanner:
    def __init__(self, raw: RawRecord | None = None) -> None:
        self.finished: list[RawRecord] = []
        self._raw = raw
        self._plain_words = tokens.plain_words()
        self._games = 0
        self._line = 0
        self._past_tags = False
        self._number: str | None = None  # a label that waits for its turn
        self._comment: list[str] | None = None
        self._depth = 0  # of variations
        self._variation: list[str] = []  # the text so far of the outermost one
        self._opened = 0  # the line on which the comment or variation began
        self._prose: tuple[int, str] | None = None  # the first line of what may be a mail's foot

    def close(self) -> None:
        if raw := self._raw:
            if self._comment is not None or self._depth:
                sign = "(" if self._depth else "{"
                raw.set_fault(self._opened, "", Sentence("records-unclosed", sign=code(sign)))
            _take_closing_points(raw)
            translate_tags(raw)
            if raw.tags or raw.entries or raw.fault:
                self.finished.append(raw)
                self._games += 1
        self._raw = self._comment = self._number = self._prose = None
        self._depth = 0
        self._past_tags = False

    def _open(self) -> RawRecord:
        self._raw = RawRecord(self._games + 1, self._line)
        return self._raw

    def take(self, number: int, line: str) -> None:
        after_gap, self._line = number > self._line + 1, number
        if self._raw and self._reads_plainly(self._raw, line):
            return
        in_moves = self._past_tags or self._comment is not None
        if in_moves and line[0] == "[" and tokens.TAG.match(line):
            self.close()
        if len(line) > LONGEST_LINE:
            cause = Sentence("records-line-too-long", most=LONGEST_LINE)
            (self._raw or self._open()).set_fault(number, "", cause)
            return
        if self._skips_prose(line, after_gap):
            return
        at = 0
        while at < len(line):
            raw = self._raw
            if not raw:
                line, at = line[at:].lstrip(), 0
                if not tokens.OPENING.search(line):
                    return
                raw = self._open()
            if not at:
                raw.characters += len(line)
            if raw.characters > MOST_CHARACTERS:
                raw.set_fault(number, "", Sentence("records-game-too-long", most=MOST_CHARACTERS))
                self._past_tags = True
                return
            if self._depth:
                at = self._read_variation(raw, line, at)
            elif self._comment is not None:
                at = self._read_comment(raw, self._comment, line, at)
            else:
                at = self._read_words(raw, line, at)

    def _reads_plainly(self, raw: RawRecord, line: str) -> bool:
        """A short cut for most lines of a large file: one tag, or plain moves and their numbers."""
        size = len(line)
        if self._depth or self._comment is not None or self._prose or raw.points or raw.fault:
            return False
        if size > LONGEST_LINE or raw.characters + size > MOST_CHARACTERS:
            return False
        if line[0] == "[":
            tag = tokens.PLAIN_TAG.fullmatch(line)
            if not tag or self._past_tags:
                return False
            raw.characters += size
            self._read_tag(raw, tag[1], tag[2])
            return True
        words, entries = line.replace(".", ". ").split(), raw.entries
        if raw.with_dice or len(entries) + len(words) > MOST_TURNS:
            return False
        result = words.pop() if len(words) > 1 and words[-1] in tokens.PLAIN_RESULTS else ""
        if not self._plain_words.issuperset(words):
            return False
        if raw.with_dice is None and (self._past_tags or "DiceHash" in raw.tags):
            return False
        raw.with_dice = False
        raw.characters += size
        at, number = self._line, self._number
        for word in words:
            if word[-1] == ".":
                number = word[:-1]
            else:
                entries.append((at, number, word))
                number, self._past_tags = None, True
        self._number = number
        if result:
            raw.result = result
            self.close()
        return True

    def _skips_prose(self, line: str, after_gap: bool) -> bool:
        """Paragraphs may follow a game that has no closing result, but not interrupt it."""
        raw = self._raw
        if not (raw and raw.entries) or self._comment is not None or self._depth:
            return False
        if not self._prose:
            if after_gap and tokens.PROSE.fullmatch(line):
                self._prose = self._line, line
        elif tokens.OPENING.search(line) or tokens.RESULT.fullmatch(line):
            raw.set_fault(*self._prose, _STRAY)
            self._prose = None
        return self._prose is not None

    def _read_comment(self, raw: RawRecord, parts: list[str], line: str, at: int) -> int:
        end = line.find("}", at)
        if end < 0:
            parts.append(line[at:])
            return len(line)
        if remark := " ".join([*parts, line[at:end]]).strip():
            raw.remarks.append((len(raw.entries), remark))
        self._comment = None
        return end + 1

    def _read_variation(self, raw: RawRecord, line: str, at: int) -> int:
        """Collect its text, up to the bracket that closes it."""
        for sign in tokens.IN_VARIATION.finditer(line, at):
            if self._comment is not None:
                self._comment = None if sign[0] == "}" else []
            elif sign[0] == "{":
                self._comment = []
            elif sign[0] == "(":
                self._open_bracket(raw)
            elif sign[0] == ")":
                self._depth -= 1
                if not self._depth:
                    text = "\n".join([*self._variation, line[at : sign.start()]]).strip()
                    raw.variations.append((len(raw.entries), text))
                    return sign.end()
        self._variation.append(line[at:])
        return len(line)

    def _open_bracket(self, raw: RawRecord) -> None:
        self._depth += 1
        raw.brackets += 1
        if raw.brackets > MOST_VARIATIONS or self._depth > DEEPEST_VARIATION:
            limits = {"most": MOST_VARIATIONS, "deepest": DEEPEST_VARIATION}
            raw.set_fault(self._line, "", Sentence("records-too-many-variations", **limits))

    def _read_words(self, raw: RawRecord, line: str, at: int) -> int:
        """Read on until the line or the game ends, or a comment or a variation begins."""
        if raw.with_dice is None and not tokens.TAG.match(line, at):
            words = line[at : at + _LOOKAHEAD].partition("{")[0].strip()
            if words and words[0] not in "%*":
                raw.with_dice = "DiceHash" in raw.tags or bool(tokens.DICE_NOTATION.search(words))
        for word in (tokens.WITH_DICE if raw.with_dice else tokens.PDN).finditer(line, at):
            if raw.points and _are_closing_points(raw, line, word.start()):
                raw.result = raw.points
                self.close()
                break
            kind = word.lastgroup
            if kind == "turn":
                self._past_tags = True
                if len(raw.entries) >= MOST_TURNS:
                    raw.set_fault(
                        self._line, "", Sentence("records-too-many-turns", most=MOST_TURNS)
                    )
                elif not raw.fault:
                    raw.entries.append((self._line, word["number"] or self._number, word["turn"]))
                self._number = None
            elif kind == "label":
                self._number = word["label"]
            elif kind == "strength":
                if raw.entries:
                    raw.strengths.append((len(raw.entries), word["strength"]))
            elif kind != "aside":
                self._read_other(raw, word)
                return word.end()
        return len(line)

    def _read_other(self, raw: RawRecord, word: re.Match[str]) -> None:
        match word.lastgroup:
            case "tag":
                self._read_tag(raw, word["name"], tokens.ESCAPE.sub(r"\1", word["tag"]))
            case "result":
                raw.result = word["result"]
                self.close()
            case "comment":
                self._comment, self._opened = [], self._line
            case "variation":
                self._variation, self._opened, self._past_tags = [], self._line, True
                self._open_bracket(raw)
            case "setup" if not raw.entries:
                raw.tags["FEN"], raw.tag_lines["FEN"] = word["setup"], self._line
            case "setup":
                raw.set_fault(self._line, "", Sentence("records-late-setup"))
            case "more" if raw.entries and len(raw.entries[-1][2]) < LONGEST_TURN:
                line, number, text = raw.entries[-1]
                raw.entries[-1] = (line, number, f"{text} {word['more']}")
            case _:
                raw.set_fault(self._line, word[0].strip(), _STRAY)

    def _read_tag(self, raw: RawRecord, name: str, value: str) -> None:
        name = _SPELLING.get(name.lower(), name)
        # A tag that comes again, with another value or not, belongs to the next game.
        if self._past_tags or name in raw.tags:
            self.close()
            raw = self._open()
        if name == "Result" and tokens.POINTS.fullmatch(points := tokens.plain(value)):
            raw.points = "" if tokens.RESULT.fullmatch(points) else points
        raw.dice_tags += name[:4] == "Dice" and bool(DICE_TAG.fullmatch(name))
        if len(raw.tags) - raw.dice_tags < MOST_TAGS:
            raw.tags[name], raw.tag_lines[name] = value, self._line
        else:
            raw.set_fault(self._line, "", Sentence("records-too-many-tags", most=MOST_TAGS))
