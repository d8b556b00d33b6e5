"""Writes records as text."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from engine.game import Position
from engine.records.numbering import labels
from engine.records.record import Record, Remark
from engine.records.tags import DERIVED, start_tags

# Control characters, line separators, and the marks that turn the direction of what follows.
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_IN_TAGS = str.maketrans({"\\": "\\\\", '"': '\\"'})
_IN_COMMENTS = str.maketrans("{}", "()")


def write_record(record: Record) -> str:
    """The whole file."""
    given = {name: value for name, value in record.tags.items() if name not in DERIVED}
    header = [
        f'[{name} "{_UNSEEN.sub(" ", value).translate(_IN_TAGS)}"]'
        for name, value in (given | start_tags(record.start)).items()
    ]
    # PDN 3.0 closes every game with an asterisk, and keeps the result in its tag.
    return "\n".join([*header, "", *_lines(record.start, record.turns, record.remarks), "*", ""])


def write_turns(start: Position[Any], turns: Sequence[str]) -> str:
    """The turns alone, one numbered move a line."""
    return "\n".join(_lines(start, turns, ()))


def _lines(start: Position[Any], turns: Sequence[str], remarks: Sequence[Remark]) -> list[str]:
    comments = defaultdict(list)
    for after, remark in remarks:
        text = _UNSEEN.sub(" ", str(remark)).translate(_IN_COMMENTS)
        comments[min(after, len(turns))].append(f"{{{text}}}")
    lines = comments.pop(0, [])
    for number, (label, turn) in enumerate(zip(labels(start, turns), turns, strict=True), 1):
        if label.endswith("...") and number > 1 and number - 1 not in comments:
            lines[-1] += f" {turn}"
        else:
            lines.append(f"{label} {turn}")
        lines += comments.get(number, ())
    return lines
