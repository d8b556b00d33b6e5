"""Dividing a message by the games that it names, so that each part stands or falls alone."""

from dataclasses import dataclass, field
from itertools import groupby

from bot.archive import numbers
from bot.commands.declaration import Role
from bot.commands.parsing import parser
from bot.commands.parsing.lines import Line, meant_lines
from bot.commands.parsing.parser import Instruction, ParsedText
from bot.commands.parsing.plain_answers import answer_in
from bot.commands.parsing.syntax import Syntax
from bot.facts import typed
from bot.notice import Call
from bot.referee.context import RefusalError


@dataclass
class _Section:
    number: int  # 0 for what stands above the first game that is named
    lines: list[Line] = field(default_factory=list)
    unread: str = ""  # a line that names the game, but is no move or command
    takes_more: bool = True  # the lines below it are its own


def of_text(text: str, syntax: Syntax, heading: str = "") -> list[ParsedText]:
    parser.require_within_limits(text)
    sections = _divide(text, syntax) if text.count("\n") and _has_number(text) else []
    named = [each for each in sections if each.number]
    above = [it for each in sections if not each.number for it in _instructions(each.lines, syntax)]
    about_a_game = [each.command.role for each in above if each.command.states]
    several = len({each.number for each in named}) + bool(about_a_game) > 1
    # A remark above a game's number could be for either game, and `parse` refuses that.
    if not several or all(each.unread for each in named) or about_a_game == [Role.REMARK]:
        return [parser.parse(text, syntax, heading)]
    merged: dict[int, _Section] = {}
    for each in sections:
        whole = merged.setdefault(each.number, _Section(each.number))
        whole.lines += each.lines
        whole.unread = whole.unread or each.unread
    parsed = (_parse(each, syntax) for each in merged.values())
    return [each for each in parsed if each.instructions or each.refusal or each.prose]


def of_calls(calls: tuple[Call, ...]) -> list[ParsedText]:
    grouped = groupby(calls, key=lambda call: call.game)
    return [ParsedText(game, list(map(Instruction, own))) for game, own in grouped]


def _has_number(text: str) -> bool:
    return any(map(str.isdigit, text))


def _divide(text: str, syntax: Syntax) -> list[_Section]:
    sections = [_Section(0)]
    for line in meant_lines(text, syntax):
        if prefix := syntax.game_prefix.match(line.text):
            rest = line._replace(text=line.text[prefix.end() :])
            unread = rest.text and not _is_meant_for_us(rest, syntax)
            sections.append(_Section(numbers.read(prefix[1]), [line], line.text if unread else ""))
            continue
        found = _instructions([line], syntax)
        if named := [each.call.game for each in found if each.call.game]:
            sections.append(_Section(named[0], [line], takes_more=False))
        elif sections[-1].takes_more or not any(each.command.states for each in found):
            sections[-1].lines.append(line)
        else:  # below `resign 3`, is `say gg` for that game or the mail's?
            return []
    return sections


def _instructions(lines: list[Line], syntax: Syntax) -> list[Instruction]:
    try:
        return [each for line in lines for each in parser.instructions_in(line, syntax)]
    except RefusalError:  # it is raised again when its part is parsed
        return []


def _is_meant_for_us(line: Line, syntax: Syntax) -> bool:
    try:
        is_answer = answer_in(line.text, syntax.words, to_invitation=True) is not None
        return is_answer or bool(parser.instructions_in(line, syntax))
    except RefusalError:
        return True


def _parse(section: _Section, syntax: Syntax) -> ParsedText:
    try:
        if section.unread:
            raise RefusalError("line-unread", line=typed(section.unread))
        found = parser.parse_lines(section.lines, syntax)
        found.number = section.number
        return parser.with_one_addressee(found, syntax)
    except RefusalError as refusal:
        return ParsedText(section.number, refusal=refusal)
