"""Turns that are written in words, such as `Start to 2 and start to 1`, as notation.

A line counts only if all of it is steps and a jump. Even then a bare `9 to 5` is more likely a time
of day, and `start to finish` a saying, so those count only beside more of a turn.
"""

import re
from itertools import groupby
from typing import NamedTuple

from bot.commands.parsing.syntax import Syntax
from bot.locales import Vocabulary

_LONGEST = 300
_COUNTS = {"turn-two": "2", "turn-three": "3", "turn-four": "4"}

_SPACE = (
    r"(?:%turn-article% ?)?"
    r"(?:(?:%turn-space% )?(?:1[0-7]|[1-9])|%turn-start%|%turn-finish%|[sf])(?!\w)"
)
_AND = r"(?:%and% %turn-then%|%and%|%turn-then%|&)"
_TO = rf"(?: ?(?:->|[-–—→/\\^]) ?|(?:,? {_AND})?(?: %turn-back%)? %turn-to% )"
_ITEM = (
    r"(?:(?P<jump>%turn-jump%) |%turn-step% )?"
    r"(?:(?:(?:%turn-article% ?)?(?:(?P<king>%turn-king%)|(?P<man>%turn-man%))"
    r"|(?P<count>[2-4]|%turn-two%|%turn-three%|%turn-four%) %turn-men%) |(?P<letter>k) ?)?"
    r"(?:(?P<jumps>%turn-jump%) )?(?:%turn-back% )?(?:%turn-from% )?"
    rf"(?P<route>{_SPACE}(?:{_TO}{_SPACE})+)"
)
_BETWEEN = rf"[,;.]? {_AND} |[,;.] ?| "
_RUN = re.sub(r"\?P<\w+>", "?:", rf"(?<![\w/-]){_ITEM}(?:(?:{_BETWEEN}){_ITEM})*")
_LINE = (
    r"(?P<before>(?:(?:%game% ?[#№]?|#)\d+ ?[:,.]? |\d+ ?: )?"
    r"(?P<command>/?(?:%command-move%|%command-try%|%command-answer%)(?: ?:)? )?)"
    rf"(?:{_AND} )?(?P<turn>.+?)(?:,? {_AND}|[,;.!]*)"
    r"(?P<after>[,;.]? (?:%and% )?%command-draw% ?[?.!]?)?"
)


class _Item(NamedTuple):
    notation: str
    is_named: bool  # it has a piece, Start, Finish or a jump, as no time of day does


class _Line(NamedTuple):
    notation: str
    items: int
    is_sure: bool  # by itself


def in_notation(lines: list[str], syntax: Syntax) -> list[str]:
    """The lines, with those that spell a turn in words rewritten and all others as they were."""
    if not any(game.dice for game in syntax.games):
        return lines
    read = [_line(line, syntax) for line in lines]
    rewritten: list[str] = []
    for _, group in groupby(range(len(lines)), key=lambda at: read[at] is not None):
        run = list(group)
        turn = [line for at in run if (line := read[at])]
        sure = any(line.is_sure for line in turn) or sum(line.items for line in turn) > 1
        following = next(filter(None, lines[run[-1] + 1 :]), "")
        if sure and not _may_be_a_jump(following, syntax.words):
            rewritten += [line.notation for line in turn]
        else:
            rewritten += [lines[at] for at in run]
    return rewritten


def as_notation(text: str, words: Vocabulary) -> str:
    """For a text that is known to be meant as a turn. One that is not in words stays as it is."""
    items = _items(text.strip().rstrip(".!"), words)
    return _written(items) if items and _has_words(text) else text


def mentioned(prose: str, words: Vocabulary) -> list[str]:
    """The turns in words that a sentence holds, since one of them may be a correction."""
    if not any(map(str.isdigit, prose)):
        return []
    runs = words.pattern(_RUN).finditer(prose[:_LONGEST])
    found = (_items(run[0], words) for run in runs if _has_words(run[0]))
    return [_written(items) for items in found if len(items) > 1 or any(map(_is_sure, items))]


def _line(line: str, syntax: Syntax) -> _Line | None:
    if len(line) > _LONGEST or not any(map(str.isdigit, line)):
        return None
    parts = syntax.words.pattern(_LINE).fullmatch(line)
    if not parts:
        return None
    if any(game.dice and game.is_notation(parts["turn"]) for game in syntax.games):
        is_bare = line == parts["before"] + parts["turn"] + (parts["after"] or "")
        if is_bare or syntax.is_move(line) or not _has_words(line):
            return _Line(line, 1, True)
    if not (items := _items(parts["turn"], syntax.words)):
        return None
    notation = parts["before"] + _written(items) + (parts["after"] or "")
    return _Line(notation, len(items), bool(parts["command"]) or any(map(_is_sure, items)))


def _items(text: str, words: Vocabulary) -> list[_Item]:
    """Empty unless the whole text is steps and jumps."""
    items, at = [], 0
    while len(text) <= _LONGEST and (found := words.pattern(_ITEM).match(text, at)):
        items.append(_item(found, words))
        if found.end() == len(text):
            return items
        if not (between := words.pattern(_BETWEEN).match(text, found.end())):
            break
        at = between.end()
    return []


def _item(found: re.Match[str], words: Vocabulary) -> _Item:
    named = words.pattern(r"(?<!\w)(?:(\d+)|(%turn-start%|s)|%turn-finish%|f)(?!\w)")
    spaces = [number or ("S" if start else "F") for number, start in named.findall(found["route"])]
    is_jump = bool(found["jump"] or found["jumps"]) or "^" in found["route"]
    route = ("^" if is_jump else "-").join(spaces)
    count = found["count"] or ""
    count = _COUNTS.get(words.which(count, _COUNTS) or "", count)
    group = "K" if found["king"] or found["letter"] else "1" if found["man"] else count
    is_named = bool(group) or is_jump or not all(map(str.isdigit, spaces))
    return _Item(f"{group}({route})" if group else route, is_named)


def _is_sure(item: _Item) -> bool:
    return item.is_named and item.notation != "S-F"


def _written(items: list[_Item]) -> str:
    return ", ".join(item.notation for item in items)


def _has_words(text: str) -> bool:
    """Whether it has a letter that notation lacks."""
    return any(letter.isalpha() and letter not in "sfkxSFKX" for letter in text)


def _may_be_a_jump(line: str, words: Vocabulary) -> bool:
    """A turn without its jump is often legal too, so an unclear jump holds it back."""
    return bool(words.pattern(r"(?<!\w)%turn-jump%(?!\w).*\d").search(line[:_LONGEST]))
