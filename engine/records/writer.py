"""Writes records as text."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from engine.game import Position
from engine.records.numbering import labels
from engine.records.record import Record, Variation
from engine.records.tags import DERIVED, start_tags
from engine.records.tokens import STRENGTH

# Control characters, line separators, and the marks that turn the direction of what follows.
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_IN_TAGS = str.maketrans({"\\": "\\\\", '"': '\\"'})
_IN_COMMENTS = str.maketrans("{}", "()")
_LONGEST_LINE = 250  # of a variation; a longer one has a move a line


def write_record(record: Record) -> str:
    """The whole file."""
    given = {name: value for name, value in record.tags.items() if name not in DERIVED}
    header = [
        f'[{name} "{_UNSEEN.sub(" ", value).translate(_IN_TAGS)}"]'
        for name, value in (given | start_tags(record.start)).items()
    ]
    # PDN 3.0 closes every game with an asterisk, and keeps the result in its tag.
    return "\n".join([*header, "", *_lines(record.start, 1, record), "*", ""])


def write_turns(start: Position[Any], turns: Sequence[str]) -> str:
    """The turns alone, one numbered move a line."""
    return "\n".join(_lines(start, 1, Variation(1, tuple(turns))))


def _lines(start: Position[Any], first: int, played: Record | Variation) -> list[str]:
    """`first` is the number, in the whole game, of the turn that is played from `start`."""
    marks: defaultdict[int, str] = defaultdict(str)
    for number, strength in played.strengths:
        if STRENGTH.fullmatch(strength):
            marks[number] += " " * (strength[0] == "$" or bool(marks[number])) + strength
    notes = _notes(start, first, played)
    lines = notes.pop(0, [])
    numbered = zip(labels(start, played.turns, first), played.turns, strict=True)
    for number, (label, turn) in enumerate(numbered, 1):
        marked = turn + marks.get(number, "")
        if label.endswith("...") and number > 1 and number - 1 not in notes:
            lines[-1] += f" {marked}"
        else:
            lines.append(f"{label} {marked}")
        lines += notes.get(number, ())
    return lines


def _notes(start: Position[Any], first: int, played: Record | Variation) -> dict[int, list[str]]:
    """The lines of the comments and then of the variations, by the turn that they follow."""
    notes, last = defaultdict(list), len(played.turns)
    for after, remark in played.remarks:
        text = _UNSEEN.sub(" ", str(remark)).translate(_IN_COMMENTS)
        notes[min(after, last)].append(f"{{{text}}}")
    positions = list(Record(start, played.turns, {}).positions()) if played.variations else []
    for variation in played.variations:
        before = variation.instead_of - 1
        lines = _lines(positions[before], first + before, variation)
        text = f"({' '.join(lines)})"
        notes[min(variation.instead_of, last)] += (
            [text] if len(text) <= _LONGEST_LINE else ["(", *lines, ")"]
        )
    return notes
