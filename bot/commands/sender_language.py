"""Finding out a newcomer's language, and noticing a command in a language that is not theirs."""

from contextlib import suppress

from bot.commands import confirmation
from bot.commands.declaration import Role
from bot.commands.parsing import parser
from bot.commands.parsing.syntax import Syntax
from bot.commands.request import Request
from bot.locales import LANGUAGES, vocabulary
from bot.referee.context import RefusalError
from bot.referee.people import languages


def adopt(request: Request, syntax: Syntax) -> None:
    """Give a newcomer the language of their command or their program. After that they choose."""
    message, person = request.message, request.person
    if person.language is not None:
        return
    words = vocabulary(message.language or "", *syntax.words.codes)
    code = other_language(request, syntax._replace(words=words)) or message.language
    if code or (code is not None and confirmation.is_proven(request)):
        languages.choose(request.context, person, code)


def other_language(request: Request, syntax: Syntax) -> str:
    """The language in which the message holds a command, if it holds none in the sender's."""
    message = request.message

    def holds_command(*codes: str) -> bool:
        found = parser.parse(
            message.text, syntax._replace(words=vocabulary(*codes)), message.heading
        )
        return any(command.role != Role.REMARK for command in found.commands)

    with suppress(RefusalError):
        if not (message.calls or holds_command(*syntax.words.codes)):
            others = (code for code in LANGUAGES if code not in syntax.words.codes)
            return next(filter(holds_command, others), "")
    return ""
