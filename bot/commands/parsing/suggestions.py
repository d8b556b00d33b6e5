"""What to tell someone in whose message there was no command."""

import difflib
import re
from collections.abc import Sequence

from bot.commands.declaration import COMMANDS, matching
from bot.commands.parsing.parser import GREETING_LINES, ParsedText
from engine import Game
from engine.words import listed

_ALMOST_A_MOVE = re.compile(r"(?=.*\d)(?!.*[^\W\d]{3}).{1,40}")  # numbers, and no word
_OTHER_WORDS = {
    "play": "challenge",
    "new": "challenge",
    "status": "games",
    "take": "takeback",
    "undo": "takeback",
}


def almost_a_move(found: ParsedText) -> str:
    """A line near the top that has numbers and no word, if there is one."""
    return next(filter(_ALMOST_A_MOVE.fullmatch, found.prose[: GREETING_LINES + 1]), "")


def advice(found: ParsedText, games: Sequence[Game]) -> str:
    if found.mentioned_moves:
        return (
            f"I never take a move out of a sentence, so nothing was played. "
            f"If `{found.mentioned_moves[0]}` is your move, send it by itself."
        )
    if line := almost_a_move(found):
        examples = listed(sorted({f"`{game.example}`" for game in games}), "or")
        return f"I cannot read `{line}` as a move. Nothing was played. Moves look like {examples}."
    for line in found.prose[: GREETING_LINES + 1]:
        word = line.split()[0].lower().strip("/.,!?:")[:20]
        for name in difflib.get_close_matches(_OTHER_WORDS.get(word, word), COMMANDS, 1, 0.72):
            command = COMMANDS[name]
            if all(argument.optional for argument in command.arguments):
                return f"Nothing was done. Did you mean `{name}`? Put it on a line by itself."
            return f"Nothing was done. Did you mean `{command.usage}`, as in `{command.example}`?"
    if late := next(filter(matching, found.prose), None):
        return f"Nothing was done. If `{late[:60]}` is meant for me, send it by itself."
    return (
        "I found no move or command in your message, so nothing was done. Put it on a line by "
        "itself. `say` passes words to your opponent, and `help` lists the commands."
    )
