"""A text's lines as their writer meant them, whatever a phone or a mail program made of them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.commands.declaration import matching
from engine import GAMES, Game

GAME_PREFIX = re.compile(r"(?:game ?#?|#)(\d{1,9})\b[:,.]?(?: |$)", re.IGNORECASE)
# The lengths of lines that a mail program, not their writer, may have ended.
WRAPPED = range(55, 81)
MOST_LINES_A_TURN = 10

_PLAIN = (
    dict.fromkeys(map(ord, "\x00\u00ad\u200b\u200e\u200f\u2060\ufeff\ufffc`"))
    | {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}  # full-width letters and signs
)
_CYRILLIC_FILES = str.maketrans("асехАСЕХ", "acexACEX")
_EMPHASIS = "*_\"'“”‘’"
_UNFINISHED_IF = re.compile(r"if .*(?:,| then| if)", re.IGNORECASE)


class Line(NamedTuple):
    text: str
    doubtful: bool = False  # if it reads as a move or a command, that may be by chance
    follows_turn: bool = False


def is_move(text: str, games: Sequence[Game]) -> bool:
    return any(game.is_notation(text) for game in games)


def names_rules(line: str) -> bool:
    """Whether a game is named near its start, as in `challenge bob to chebache`."""
    return any(word.strip(",:") in GAMES for word in line.lower().split()[1:4])


def announces_record(text: str) -> bool:
    """Whether all that follows is a game's record, and no longer commands."""
    return text.lower().rstrip(":").endswith(" from record")


def meant_lines(text: str, games: Sequence[Game]) -> Iterator[Line]:
    lines = [_tidy(line, games) for line in text.translate(_PLAIN).splitlines()]
    at, turn_end = 0, -1
    while at < len(lines):
        if announces_record(lines[at]):
            yield Line("\n".join(lines[at:]))
            return
        turn = _turn_span(lines, at, games)
        end = at + (turn or _sentence_span(lines, at, games))
        if lines[at]:
            joined = " ".join(filter(None, lines[at:end]))
            yield Line(joined, _is_doubtful(lines, at, end, games), at == turn_end)
        at, turn_end = end, end if turn else -1


def _tidy(line: str, games: Sequence[Game]) -> str:
    line = " ".join(line.split())
    line = line.strip(_EMPHASIS) if line[:1] in _EMPHASIS else line
    latin = line.translate(_CYRILLIC_FILES)
    return latin if latin != line and is_move(latin, games) else line


def _turn_span(lines: list[str], at: int, games: Sequence[Game]) -> int:
    """How many lines from here make up one turn."""
    if not any(map(str.isdigit, lines[at])):
        return 0
    first = GAME_PREFIX.sub("", lines[at], count=1)
    for span in range(min(MOST_LINES_A_TURN, len(lines) - at), 1, -1):
        rest = lines[at + 1 : at + span]
        if not (first and rest[-1]):
            continue
        for game in games:
            # A turn with dice has several parts; without, two whole moves are two moves.
            apart = not game.dice and (not all(rest) or game.is_notation(first))
            if not apart and game.is_notation(" ".join([first, *rest])):
                return span
    return int(is_move(first, games))


def _sentence_span(lines: list[str], at: int, games: Sequence[Game]) -> int:
    """Wrapped words are joined again. A move or a command is never taken into the line above."""
    end = at + 1
    while end < len(lines) and lines[end]:
        so_far, following = " ".join(lines[at:end]), lines[end]
        if _is_next_command(lines[end - 1], following):
            break
        open_if = _UNFINISHED_IF.fullmatch(so_far) or following.lower().startswith("then ")
        goes_on = re.match(r"if [a-h]?\d", so_far, re.IGNORECASE) and open_if
        if not goes_on and not (len(lines[end - 1]) in WRAPPED and _is_prose(following, games)):
            break
        end += 1
    return end - at


def _is_next_command(above: str, line: str) -> bool:
    """Whether a command that reads like prose is one all the same, whatever stands above it."""
    found, before = matching(line), matching(above)
    in_a_list = found and before and before[0] is found[0]
    return bool(found and found[0].loose and (in_a_list or names_rules(line)))


def _is_prose(line: str, games: Sequence[Game]) -> bool:
    line = GAME_PREFIX.sub("", line, count=1)
    found = matching(line)
    return bool(line) and not is_move(line, games) and not (found and not found[0].loose)


def _is_doubtful(lines: list[str], at: int, end: int, games: Sequence[Game]) -> bool:
    """Whether the line could be a piece of a sentence, or of a signature."""
    line, above, below = lines[at], lines[at - 1] if at else "", "".join(lines[end : end + 1])
    if line.isdigit() and sum(map(bool, lines[:at])) > 1:
        return True
    if _is_next_command(above, line):
        return False
    says = above.lower().startswith("say ")
    if re.match("(?:say|if) ", line, re.IGNORECASE) or not above[-1:].isalnum():
        return False
    if says or not _is_prose(above, games):
        return says and len(above) in WRAPPED
    sentence_goes_on = below[:1].islower() and (below.endswith("?") or len(below.split()) > 2)
    return (
        len(above) in WRAPPED
        or (" " in above and line.startswith(("resign", "draw")))
        or (" " in above and sentence_goes_on and _is_prose(below, games))
        or _ends_in_an_address(lines[:at])
    )


def _ends_in_an_address(lines: list[str]) -> bool:
    """Two short lines such as a name and a street. At the top they are more likely a greeting."""
    short = [line[:1].isupper() and line.count(" ") < 3 for line in lines[-2:]]
    return short == [True, True] and ("" in lines or any(map(str.isdigit, lines[-1])))
