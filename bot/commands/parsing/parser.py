"""Finding the commands in what someone wrote. Prose is passed over, and doubt is never guessed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import groupby
from typing import NamedTuple

from bot.commands.declaration import COMMANDS, Command, Effect, matching
from bot.commands.parsing.lines import GAME_PREFIX, Line, is_move, meant_lines, names_rules
from bot.referee.context import RefusalError
from engine import Game
from engine.words import listed

LONGEST_MESSAGE = 20_000
MOST_LINES = 600
LONGEST_COMMAND = 1000
MOST_COMMANDS = 12
GREETING_LINES = 1
BY_THEMSELVES = frozenset({"resign", "decline", "abort", "stop"})

_MOVE_PARTS = re.compile(
    r"(?:/?move:? )?(?P<move>.*?)(?P<draw>[,;.]? (?:and )?(?:offer )?draw[?.!]?)?", re.IGNORECASE
)
_STEP = re.compile(r"\w[-–—/\\x×^]\w", re.IGNORECASE)
_JUMP = re.compile(r"[S\d] ?\^ ?[F\d]", re.IGNORECASE)
_TWO_SPACES = re.compile(r"(?:\S+ )?(?:S|1?\d)(?:\W{1,3}(?:F|1?\d)|[⁰¹²³⁴-⁹]+)(?: \S+)?\.?")


class Instruction(NamedTuple):
    command: Command
    arguments: dict[str, str]
    text: str
    loose: bool = False


@dataclass
class ParsedText:
    number: int = 0  # the game that the text names
    instructions: list[Instruction] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)
    mentioned_moves: list[str] = field(default_factory=list)  # moves that the prose mentions
    passed_over: list[str] = field(default_factory=list)  # lines that may be commands too


def names_a_game(text: str) -> bool:
    return bool(GAME_PREFIX.search(text[:LONGEST_MESSAGE]))


def read(text: str, games: Sequence[Game], heading: str = "") -> ParsedText:
    """`games` are those in whose notation a move could be. A heading can stand in for the text."""
    if len(text) > LONGEST_MESSAGE or text.count("\n") > MOST_LINES:
        raise RefusalError(
            f"Nothing was done: I read up to {LONGEST_MESSAGE:,} letters in {MOST_LINES} lines."
        )
    found = _with_heading(_read(text, games), text, heading, games)
    _require_one_addressee(found)
    return found


def _with_heading(found: ParsedText, text: str, heading: str, games: Sequence[Game]) -> ParsedText:
    if heading and not _decisive(found.instructions):
        instead = _read(heading, games)
        # Over a text that may say otherwise, a heading is no ground for what cannot be undone.
        final = any(each.command.effect == Effect.ON_BOARD for each in instead.instructions)
        if not (final and found.prose) and (instead.instructions or not text.strip()):
            instead.instructions += found.instructions
            instead.passed_over += found.passed_over
            instead.number = instead.number or found.number
            return instead
    titled = matching(heading)
    plain = titled and (not titled[0].loose or names_rules(heading))
    if plain and heading.lower() not in [each.text.lower() for each in found.instructions]:
        found.passed_over.append(heading)
    found.mentioned_moves += _mentioned(heading, games)
    return found


def _require_one_addressee(found: ParsedText) -> None:
    """A remark beside a challenge may be meant for its opponent, and must not reach another."""
    if found.number or all(each.command.name != "say" for each in found.instructions):
        return
    seeking = [name for name, command in COMMANDS.items() if command.finds_opponent]
    for line in (*(each.text for each in found.instructions), *found.passed_over, *found.prose):
        if names_rules(line) and _resembles(line, seeking):
            raise RefusalError(
                "Nothing was done: I cannot tell whom your `say` is for. Send the challenge by "
                "itself, and the remark in reply to a board of that game."
            )


def _resembles(line: str, names: list[str]) -> bool:
    """Whether the first word is one of the commands, or a slip for it."""
    return bool(get_close_matches(line.partition(" ")[0].lower().lstrip("/")[:20], names, 1, 0.85))


def _read(text: str, games: Sequence[Game]) -> ParsedText:
    found, doubts = ParsedText(), []
    named: list[tuple[int, bool]] = []  # each game's number, and whether it heads the message
    for line in meant_lines(text, games):
        prefix = GAME_PREFIX.match(line.text)
        words = line.text[prefix.end() :] if prefix else line.text
        instructions = _instructions(line._replace(text=words), games)
        late = len(found.prose) > GREETING_LINES and any(each.loose for each in instructions)
        if instructions and (late or line.doubtful):
            if line.doubtful and not instructions[0].loose:
                doubts.append(words)
            found.passed_over.append(words)
            instructions = []
        if prefix and (instructions or not words):
            named.append((int(prefix[1]), not found.instructions))
        if words and not instructions:
            found.prose.append(words)
            found.mentioned_moves += _mentioned(words, games)
        found.instructions += instructions
    if doubts and not _decisive(found.instructions):
        raise RefusalError(
            f"`{doubts[0][:60]}` may be part of a sentence or a signature, so nothing was done. "
            "If you mean it, send it by itself."
        )
    kept = _consistent(found.instructions)
    done = {each.text.lower() for each in kept}
    found.passed_over += [each.text for each in found.instructions if each.text.lower() not in done]
    # In a list of challenges, one that is mistyped must not go unmentioned.
    listable = [each.command.name for each in kept if each.loose]
    found.passed_over += [
        line for line in found.prose if line not in found.passed_over and _resembles(line, listable)
    ]
    found.instructions = kept
    found.number = _game_number(found.instructions, named)
    return found


def _decisive(instructions: list[Instruction]) -> bool:
    return any(each.command.name != "say" for each in instructions)


def _game_number(instructions: list[Instruction], named: list[tuple[int, bool]]) -> int:
    """A message is about one game. A number that belongs to only one of its commands is refused."""
    for each in instructions:
        if number := each.arguments.pop("number", ""):
            named.append((int(re.sub(r"\D", "", number)), False))
    several = sum(bool(each.command.states) for each in instructions) > 1
    if len({number for number, _ in named}) > 1 or (named and several and not named[0][1]):
        raise RefusalError(
            "Nothing was done: a message is about one game. Put `game 12` on its first line, or "
            "send one message for each game."
        )
    return named[0][0] if named else 0


def _instructions(line: Line, games: Sequence[Game]) -> list[Instruction]:
    text = line.text
    if len(text.partition("\n")[0]) > LONGEST_COMMAND:
        if text.split()[0].lower() == "say" or _begins_like_move(text, games):
            raise RefusalError(f"Nothing was done: a command can be {LONGEST_COMMAND} letters.")
        return []
    parts = _MOVE_PARTS.fullmatch(text)
    if parts and is_move(parts["move"], games):
        move = Instruction(COMMANDS["move"], {"move": parts["move"]}, parts["move"])
        return [move, Instruction(COMMANDS["draw"], {}, "draw")] if parts["draw"] else [move]
    if found := matching(text):
        return [Instruction(*found, text, found[0].loose)]
    # A turn without its jump is often legal too, so a jump must never be passed over as prose.
    more_of_a_turn = _JUMP.search(text) or (line.follows_turn and _TWO_SPACES.fullmatch(text))
    if _begins_like_move(text, games) or (more_of_a_turn and any(game.dice for game in games)):
        raise RefusalError(
            f"I cannot read all of `{text[:60]}`, so nothing was played. Put the whole move on a "
            "line by itself, and anything for your opponent on another, after `say`."
        )
    return []


def _begins_like_move(line: str, games: Sequence[Game]) -> bool:
    words = line.split(maxsplit=3)
    starts = (" ".join(words[:count]).rstrip(",;:") for count in (1, 2, 3))
    return any(_STEP.search(start) and is_move(start, games) for start in starts)


def _mentioned(prose: str, games: Sequence[Game]) -> list[str]:
    runs = groupby(prose.split(), key=lambda word: bool(_STEP.search(word)))
    texts = (" ".join(words).strip("\"'.,;:!?") for is_step, words in runs if is_step)
    return [text for text in texts if is_move(text, games)]


def _consistent(found: list[Instruction]) -> list[Instruction]:
    found = list({each.text.lower(): each for each in found}.values())
    if {"try", "move"} <= {each.command.name for each in found}:
        raise RefusalError("Nothing was played: send `try` or a move, but not both at once.")
    if _decisive(firm := [each for each in found if not each.loose]):
        found = firm
    moves = [f"`{each.text[:60]}`" for each in found if each.command.name == "move"]
    if len(moves) > 1:
        raise RefusalError(
            f"I found more than one move, {listed(moves[:3])}, so nothing was played. "
            "Please send just the one that you mean."
        )
    names = {each.command.name for each in found} - {"say"}
    if len(names) > 1 and (final := names & BY_THEMSELVES):
        raise RefusalError(f"Nothing was done: please send `{min(final)}` by itself.")
    if len(found) > MOST_COMMANDS:
        raise RefusalError(f"Nothing was done: a message can hold {MOST_COMMANDS} commands.")
    return sorted(found, key=lambda each: each.command.name == "say")
