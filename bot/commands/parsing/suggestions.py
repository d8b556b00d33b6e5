"""What to tell someone in whose message there was no command."""

import difflib
import re

from bot.commands.declaration import COMMANDS, Command
from bot.commands.parsing.parser import GREETING_LINES, ParsedText
from bot.commands.parsing.syntax import Syntax
from bot.facts import typed
from bot.referee.context import RefusalError
from engine.sentence import any_of, code

_ALMOST_A_MOVE = re.compile(r"(?=.*\d)(?!.*[^\W\d]{3}).{1,40}")  # numbers, and no word
# Words of the vocabulary that people try, and that are no command; with the command to suggest.
_WISHES = {"wish-challenge": "challenge", "wish-games": "games", "wish-takeback": "takeback"}


def almost_a_move(found: ParsedText) -> str:
    """A line near the top that has numbers and no word, if there is one."""
    return next(filter(_ALMOST_A_MOVE.fullmatch, found.prose[: GREETING_LINES + 1]), "")


def refusal(found: ParsedText, syntax: Syntax) -> RefusalError | None:
    """What they may have been trying to do. None if nothing shows."""
    if found.mentioned_moves:
        return RefusalError("move-in-sentence", move=typed(found.mentioned_moves[0]))
    if line := almost_a_move(found):
        examples = any_of(sorted({code(game.example) for game in syntax.games}))
        return RefusalError("move-unreadable", line=typed(line), examples=examples)
    for line in found.prose[: GREETING_LINES + 1]:
        if not (command := _nearest(line, syntax)):
            continue
        if all(argument.optional for argument in command.arguments):
            return RefusalError("did-you-mean", command=command.word)
        example = command.example or command.word
        return RefusalError("did-you-mean-usage", usage=command.usage, example=example)
    if late := next(filter(syntax.command, found.prose), None):
        return RefusalError("command-in-prose", line=typed(late))
    return None


def _nearest(line: str, syntax: Syntax) -> Command | None:
    first = line.split()[0].lower().strip("/.,!?:")[:20]
    if wish := syntax.words.which(first, _WISHES):
        return COMMANDS[_WISHES[wish]]
    known = {
        spelling: command
        for command in COMMANDS.values()
        for spelling in syntax.words.spellings(f"command-{command.name}")
    }
    if first in known:
        return known[first]
    slips = (known[word] for word in known if line.count(" ") < 5 and _is_slip(first, word))
    return next(slips, None)


def _is_slip(text: str, word: str) -> bool:
    """One letter wrong, missing, extra or out of place, but never the first."""
    if len(word) < 4 or text[:1] != word[:1] or abs(len(text) - len(word)) > 1:
        return False
    blocks = difflib.SequenceMatcher(None, text, word).get_matching_blocks()
    alike = sum(block.size for block in blocks)
    swapped = sorted(text) == sorted(word)
    return alike >= max(len(text), len(word)) - 1 and (swapped or len(word) > 4 or len(text) != 4)
