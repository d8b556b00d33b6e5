"""Finding the commands in what someone wrote. Prose is passed over, and doubt is never guessed."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from bot.archive import numbers
from bot.commands.arguments import LONGEST_COMMAND, notation
from bot.commands.declaration import COMMANDS, Command, Effect, Role, with_role
from bot.commands.parsing import worded_turns
from bot.commands.parsing.lines import Line, meant_lines
from bot.commands.parsing.moves import is_labelled, read_line
from bot.commands.parsing.plain_answers import answer_in
from bot.commands.parsing.syntax import Syntax
from bot.facts import as_code, typed
from bot.notice import Call
from bot.referee.context import RefusalError
from engine.sentence import all_of

LONGEST_MESSAGE = 20_000
MOST_LINES = 600
MOST_COMMANDS = 12
GREETING_LINES = 1

_GAME_IN_PROSE = r"(?<!\w)%game% ?[#№]?(\d{1,9})(?![-/x\d])"
_STEP = re.compile(r"\w[-–—/\\x×^]\w", re.IGNORECASE)
_JUMP = re.compile(r"[S\d] ?\^ ?[F\d]", re.IGNORECASE)
_TWO_SPACES = re.compile(r"(?:\S+ )?(?:S|1?\d)(?:\W{1,3}(?:F|1?\d)|[⁰¹²³⁴-⁹]+)(?: \S+)?\.?")


class Instruction(NamedTuple):
    call: Call
    loose: bool = False  # it could be the beginning of a sentence
    repeated: bool = False  # a move that is marked as the opponent's

    @property
    def command(self) -> Command:
        return COMMANDS[self.call.command]

    @property
    def text(self) -> str:
        return self.call.text


@dataclass
class ParsedText:
    number: int = 0  # the game that the text names
    instructions: list[Instruction] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)
    mentioned_moves: list[str] = field(default_factory=list)  # in the prose
    passed_over: list[str] = field(default_factory=list)  # lines that may be commands too
    paragraphs: dict[str, int] = field(default_factory=dict)  # of each line of prose
    games_above: set[int] = field(default_factory=set)  # that prose names, above a command
    asks_again: bool = False  # its refusal goes with the open question
    refusal: RefusalError | None = None  # why this part of a message cannot be carried out

    @property
    def commands(self) -> list[Command]:
        return [each.command for each in self.instructions]


def parse(text: str, syntax: Syntax, heading: str = "") -> ParsedText:
    """A heading can stand in for a text that holds no command."""
    require_within_limits(text)
    found = _with_heading(parse_lines(meant_lines(text, syntax), syntax), text, heading, syntax)
    return with_one_addressee(found, syntax)


def require_within_limits(text: str) -> None:
    if len(text) > LONGEST_MESSAGE or text.count("\n") > MOST_LINES:
        raise RefusalError("message-too-long", letters=LONGEST_MESSAGE, lines=MOST_LINES)


def _with_heading(found: ParsedText, text: str, heading: str, syntax: Syntax) -> ParsedText:
    if not heading:
        return found
    if not _decisive(found.instructions):
        instead = parse_lines(meant_lines(heading, syntax), syntax)
        # Over a text that may say otherwise, a heading is no ground for what cannot be undone.
        final = any(command.effect == Effect.ON_BOARD for command in instead.commands)
        if not (final and found.prose) and (instead.instructions or not text.strip()):
            instead.instructions += found.instructions
            instead.passed_over += found.passed_over
            instead.number = instead.number or found.number
            instead.games_above |= found.games_above
            return instead
    titled = syntax.command(heading)
    plain = titled and (not titled[0].loose or syntax.names_rules(heading))
    if plain and heading.lower() not in [each.text.lower() for each in found.instructions]:
        found.passed_over.append(heading)
    found.mentioned_moves += _mentioned(heading, syntax)
    return found


def with_one_addressee(found: ParsedText, syntax: Syntax) -> ParsedText:
    """A remark beside a challenge is its note. Where that is in doubt, it must reach nobody."""
    remarks = [each for each in found.instructions if each.command.role == Role.REMARK]
    others = [each for each in found.instructions if each not in remarks]
    if found.number or not remarks:
        return found
    seeking = with_role(Role.FINDS_OPPONENT)
    unread = any(
        ("@" in line or syntax.names_rules(line)) and _resembles(line, seeking, syntax)
        for line in (*found.passed_over, *found.prose)
    )
    places = [it.name for each in others for it in each.command.arguments if it.from_remark]
    if places and len(others) == 1 and not unread:
        note = " ".join(text for each in remarks for text in each.call.arguments.values())
        call = replace(others[0].call, arguments=others[0].call.arguments | {places[0]: note})
        found.instructions = [others[0]._replace(call=call)]
    elif unread or any(each.command in seeking for each in others):
        raise RefusalError("remark-beside-challenge")
    return found


def _resembles(line: str, commands: list[Command], syntax: Syntax) -> bool:
    """Whether one of the first two words is that of a command, or a slip for it."""
    known = [word for each in commands for word in syntax.words.spellings(f"command-{each.name}")]
    first = re.findall(r"\w+", line[:60].lower())[:2]
    return any(get_close_matches(word, known, 1, 0.85) for word in first)


def parse_lines(lines: Iterable[Line], syntax: Syntax) -> ParsedText:
    """Lines that are about one game at most."""
    found, doubts = ParsedText(), []
    named: list[tuple[int, bool]] = []  # each game's number, and whether it heads the message
    in_prose: set[int] = set()
    for line in lines:
        prefix = syntax.game_prefix.match(line.text)
        words = line.text[prefix.end() :] if prefix else line.text
        instructions = instructions_in(line._replace(text=words), syntax)
        late = len(found.prose) > GREETING_LINES and any(each.loose for each in instructions)
        if instructions and (late or line.doubtful):
            if line.doubtful and not instructions[0].loose:
                doubts.append(words)
            found.passed_over.append(words)
            instructions = []
        if prefix and (
            instructions or not words or answer_in(words, syntax.words, True) is not None
        ):
            named.append((numbers.read(prefix[1]), not found.instructions))
        elif not instructions:
            in_prose.update(map(int, syntax.words.pattern(_GAME_IN_PROSE).findall(line.text)))
        elif any(each.command.states and not each.call.game for each in instructions):
            found.games_above |= in_prose
        if words and not instructions:
            found.prose.append(words)
            found.paragraphs[words] = line.paragraph
            found.mentioned_moves += _mentioned(words, syntax)
        found.instructions += instructions
    if doubts and not _decisive(found.instructions):
        raise RefusalError("line-doubtful", line=typed(doubts[0]))
    kept = _consistent(found.instructions)
    done = {each.text.lower() for each in kept}
    dropped = (each.text for each in found.instructions if each.loose)
    found.passed_over += [text for text in dropped if text.lower() not in done]
    found.passed_over += [
        line
        for line in found.prose
        if line not in found.passed_over and _may_be_mistyped(line, kept, syntax)
    ]
    found.instructions = kept
    found.number = _game_number(kept, named)
    return found


def _may_be_mistyped(line: str, kept: list[Instruction], syntax: Syntax) -> bool:
    """One of a list of challenges, or an offer or an `if` line beside a move."""
    on_board = [each for each in COMMANDS.values() if each.effect == Effect.ON_BOARD]
    short = line.count(" ") < 2 or _STEP.search(line)
    listed = [each.command for each in kept if each.loose]
    return bool(short and syntax.begins_with(line, on_board)) or _resembles(line, listed, syntax)


def _decisive(instructions: list[Instruction]) -> bool:
    return any(each.command.role != Role.REMARK for each in instructions)


def _game_number(instructions: list[Instruction], named: list[tuple[int, bool]]) -> int:
    """A number that belongs to only one of its commands is refused."""
    named += [(each.call.game, False) for each in instructions if each.call.game]
    several = sum(bool(each.command.states) for each in instructions) > 1
    if len({number for number, _ in named}) > 1 or (named and several and not named[0][1]):
        raise RefusalError("message-about-several-games")
    return named[0][0] if named else 0


def instructions_in(line: Line, syntax: Syntax) -> list[Instruction]:
    if not (text := line.text):
        return []
    if len(text.partition("\n")[0]) > LONGEST_COMMAND:
        if syntax.is_remark(text) or _begins_like_move(text, syntax):
            raise RefusalError("command-too-long", letters=LONGEST_COMMAND)
        return []
    if moves := read_line(text, syntax):
        found_moves = [Instruction(_move(each), repeated=True) for each in moves.repeated]
        found_moves += [Instruction(_move(each)) for each in moves.moves]
        return found_moves + instructions_in(Line(moves.command), syntax)
    if found := syntax.command(text):
        return [Instruction(_call(*found, text, syntax), found[0].loose)]
    # A turn without its jump is often legal too, so a jump must never be passed over as prose.
    more_of_a_turn = _JUMP.search(text) or (line.follows_turn and _TWO_SPACES.fullmatch(text))
    with_dice = any(game.dice for game in syntax.games)
    if _begins_like_move(text, syntax) or (more_of_a_turn and with_dice):
        raise RefusalError("move-partly-read", line=typed(text))
    return []


def _move(text: str) -> Call:
    return Call("move", {"move": text}, text=text)


def _call(command: Command, words: dict[str, str], text: str, syntax: Syntax) -> Call:
    named = [words.pop(each.name, "") for each in command.arguments if each.is_match]
    call = Call(command.name, command.sort_words(words, syntax.words), text=text)
    return replace(call, game=numbers.read(named[0])) if any(named) else call


def _begins_like_move(line: str, syntax: Syntax) -> bool:
    words = notation(line).split(maxsplit=3)
    starts = (" ".join(words[:count]).rstrip(",;:") for count in (1, 2, 3))
    return any(_STEP.search(start) and syntax.is_move(start) for start in starts)


def _is_step(word: str) -> bool:
    """With a digit, since "next" has the shape of a capture too."""
    return bool(_STEP.search(word)) and any(map(str.isdigit, word))


def _mentioned(prose: str, syntax: Syntax) -> list[str]:
    runs = groupby(notation(prose).split(), key=_is_step)
    texts = (" ".join(words).strip("\"'.,;:!?«»") for is_step, words in runs if is_step)
    return list(filter(syntax.is_move, [*texts, *worded_turns.mentioned(prose, syntax.words)]))


def _consistent(found: list[Instruction]) -> list[Instruction]:
    # A command counts once, even in two languages: a second `draw` would be refused.
    found = _with_repeats(list({_meaning(each.call): each for each in found}.values()))
    if {Role.PREVIEW, Role.MOVE} <= {each.command.role for each in found}:
        raise RefusalError("try-beside-move")
    if _decisive(firm := [each for each in found if not each.loose]):
        found = firm
    moves = [each.text for each in found if each.command.role == Role.MOVE]
    if len(moves) > 1:
        shown = all_of(as_code(typed(move)) for move in moves[:3])
        raise RefusalError("several-moves", moves=shown)
    if moves:  # a move declines an offer by itself
        found = [each for each in found if each.command.role != Role.REJECTION]
    others = {each.command.name: each.command for each in found if each.command.role != Role.REMARK}
    if len(others) > 1 and (final := [each for each in others.values() if each.alone]):
        raise RefusalError("send-by-itself", command=final[0].word)
    if len(found) > MOST_COMMANDS:
        raise RefusalError("too-many-commands", most=MOST_COMMANDS)
    return sorted(found, key=lambda each: each.command.role == Role.REMARK)


def _with_repeats(found: list[Instruction]) -> list[Instruction]:
    """Moves that are numbered or marked as the opponent's go with the last, to be checked."""
    moves = [each for each in found if each.command.role == Role.MOVE]
    if moves and moves[-1].repeated:
        raise RefusalError("repeat-only", move=typed(moves[-1].text))
    if len(moves) < 2 or not (moves[0].repeated or is_labelled(moves[0].text)):
        return found
    *earlier, own = moves
    whole = Instruction(replace(own.call, repeats=tuple(each.text for each in earlier)))
    return [whole if each is own else each for each in found if each not in earlier]


def _meaning(call: Call) -> tuple[str, int, str]:
    return call.command, call.game, str(call.arguments).lower()
