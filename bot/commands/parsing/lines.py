"""A text's lines as their writer meant them, whatever a phone or a mail program made of them."""

import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from bot.commands.arguments import notation
from bot.commands.parsing import worded_turns
from bot.commands.parsing.moves import read_line
from bot.commands.parsing.syntax import Syntax, announces_record

# The lengths of lines that a mail program, not their writer, may have ended.
WRAPPED = range(55, 81)
MOST_LINES_A_TURN = 10
QUOTATION = ">"  # a line that stands for quoted text between the sender's own

_PLAIN = (
    dict.fromkeys(map(ord, "\x00\u00ad\u200b\u200e\u200f\u2060\ufeff\ufffc`"))
    | {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}  # full-width letters and signs
)
_EMPHASIS = "*_\"'“”‘’«»„"
_IF = r"%command-if% (?:[a-hасе]?\d|%any%)"
_UNFINISHED_IF = r"%command-if% .*(?:,| %then%| %command-if%)"
_TERM = r"\d|(?<!\w)(?:%double%|%as-white%|%as-black%|%public%|%no-clock%)(?!\w)"


class Line(NamedTuple):
    text: str
    doubtful: bool = False  # if it reads as a move or a command, that may be by chance
    follows_turn: bool = False
    paragraph: int = 0


def plain(text: str) -> str:
    """Without invisible marks, and with accents and full-width signs in their usual form."""
    return unicodedata.normalize("NFC", text.translate(_PLAIN))


def meant_lines(text: str, syntax: Syntax) -> Iterator[Line]:
    lines = [_tidy(line, syntax) for line in plain(text).splitlines()]
    quotations = {at for at, line in enumerate(lines) if line == QUOTATION}
    lines = worded_turns.in_notation(["" if it == QUOTATION else it for it in lines], syntax)
    at, turn_end, paragraph = 0, -1, 0
    # Below a quotation of a mail about several games, a line may not be for the game above.
    names_games = is_unplaced = False
    while at < len(lines):
        if announces_record(lines[at]) or _takes_rest(lines, at, syntax):
            yield Line("\n".join(lines[at:]))
            return
        turn = _turn_span(lines, at, syntax)
        end = at + (turn or _sentence_span(lines, at, syntax))
        if lines[at]:
            joined = " ".join(filter(None, lines[at:end]))
            if syntax.game_prefix.match(joined):
                names_games, is_unplaced = True, False
            doubtful = is_unplaced or _is_doubtful(lines, at, end, syntax)
            yield Line(joined, doubtful, at == turn_end, paragraph)
        else:
            paragraph += 1
            is_unplaced |= names_games and at in quotations
        at, turn_end = end, end if turn else -1


def _takes_rest(lines: list[str], at: int, syntax: Syntax) -> bool:
    """Only at the top or below a greeting. Further down, such a line is more likely prose."""
    if len(above := list(filter(None, lines[:at]))) > 1:
        return False
    found = syntax.command(syntax.without_game(lines[at]))
    is_greeted = all(line.count(" ") < 3 for line in above)
    return bool(found and found[0].takes_rest and (is_greeted or not found[0].loose))


def _tidy(line: str, syntax: Syntax) -> str:
    line = " ".join(line.split())
    line = line.strip(f"{_EMPHASIS} ") if line[:1] in _EMPHASIS else line
    latin = notation(line)
    return latin if latin != line and syntax.is_move(latin) else line


def _turn_span(lines: list[str], at: int, syntax: Syntax) -> int:
    """How many lines from here make up one turn."""
    if not any(map(str.isdigit, lines[at])):
        return 0
    first = syntax.without_game(lines[at])
    for span in range(min(MOST_LINES_A_TURN, len(lines) - at), 1, -1):
        rest = lines[at + 1 : at + span]
        if not (first and rest[-1]) or any(map(syntax.game_prefix.match, rest)):
            continue
        for game in syntax.games:
            # A turn with dice has several parts; without, two whole moves are two moves.
            apart = not game.dice and (not all(rest) or game.is_notation(first))
            if not apart and game.is_notation(" ".join([first, *rest])):
                return span
    return int(syntax.is_move(first))


def _sentence_span(lines: list[str], at: int, syntax: Syntax) -> int:
    """Wrapped words are joined again. A move or a command is never taken into the line above."""
    end = at + 1
    while end < len(lines) and lines[end]:
        so_far, following = " ".join(lines[at:end]), lines[end]
        if syntax.game_prefix.match(following) or _is_next_command(
            lines[end - 1], following, syntax
        ):
            break
        wrapped = len(lines[end - 1]) in WRAPPED and _is_prose(following, syntax)
        if not (wrapped or _command_goes_on(so_far, following, syntax)):
            break
        end += 1
    return end - at


def _command_goes_on(so_far: str, following: str, syntax: Syntax) -> bool:
    """Whether an `if` line is unfinished, or a list of terms goes on after a comma."""
    pattern = syntax.words.pattern
    if pattern("%your-move% ?:").fullmatch(so_far):
        return True
    if pattern(_IF).match(so_far):
        return bool(
            pattern(_UNFINISHED_IF).fullmatch(so_far) or pattern("%then% ").match(following)
        )
    listing = so_far.endswith(",") and syntax.names_rules(so_far) and syntax.command(so_far)
    return bool(listing and pattern(_TERM).search(following) and _is_prose(following, syntax))


def _is_next_command(above: str, line: str, syntax: Syntax) -> bool:
    """Whether a command that reads like prose is one all the same, whatever stands above it."""
    found, before = syntax.command(line), syntax.command(above)
    in_a_list = found and before and before[0] is found[0]
    return bool(found and found[0].loose and (in_a_list or syntax.names_rules(line)))


def _is_prose(line: str, syntax: Syntax) -> bool:
    line = syntax.without_game(line)
    found = syntax.command(line)
    return bool(line) and not read_line(line, syntax) and not (found and not found[0].loose)


def _is_doubtful(lines: list[str], at: int, end: int, syntax: Syntax) -> bool:
    """Whether the line could be a piece of a sentence, or of a signature."""
    line, above, below = lines[at], lines[at - 1] if at else "", "".join(lines[end : end + 1])
    if line.isdigit() and sum(map(bool, lines[:at])) > 1:
        return True
    if _is_next_command(above, line, syntax):
        return False
    if syntax.game_prefix.match(above) and syntax.game_prefix.match(line):  # a list of games
        return False
    says = syntax.is_remark(syntax.without_game(above))
    if (
        syntax.words.pattern("(?:%command-say%|%command-if%) ").match(line)
        or not above[-1:].isalnum()
    ):
        return False
    if says or not _is_prose(above, syntax):
        return says and len(above) in WRAPPED
    ends_game = syntax.words.pattern("%command-resign%|%command-draw%").match(line) is not None
    sentence_goes_on = below[:1].islower() and (below.endswith("?") or len(below.split()) > 2)
    return (
        len(above) in WRAPPED
        or (" " in above and line[:1].islower() and ends_game)
        or (" " in above and sentence_goes_on and _is_prose(below, syntax))
        or _ends_in_an_address(lines[:at])
    )


def _ends_in_an_address(lines: list[str]) -> bool:
    """Two short lines such as a name and a street. At the top they are more likely a greeting."""
    short = [line[:1].isupper() and line.count(" ") < 3 for line in lines[-2:]]
    return short == [True, True] and ("" in lines or any(map(str.isdigit, lines[-1])))
