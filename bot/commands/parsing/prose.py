"""What the lines that are no commands amount to: a yes, a no, or something to tell the opponent."""

import re
from itertools import takewhile

from bot.commands.declaration import Role
from bot.commands.parsing.parser import ParsedText
from bot.locales import Vocabulary

LONGEST_ANSWER = 80

_GREETING = r"%greeting%(?:,? [^\W\d]+){0,2} ?[,!.:]*"
_CONTACT = re.compile(r"@|://|www\.|\d[\d ()./-]{6,}\d")
# Punctuation and smiles, but no question mark, ellipsis or face that may mean something else.
_PAUSE = r"(?!\w)(?:[ ,!;:)—–🙂😊😀😃😄😁☺🙏🎲\ufe0f\U0001f3fb-\U0001f3ff-]|\.(?!\.))*"
_YES = "%yes-word%|%command-yes%|%command-accept%"
_NO = "%no-word%|%command-decline%"


def yes_or_no(found: ParsedText, words: Vocabulary, lenient: bool) -> bool | None:
    """The answer that a message is, if it is nothing else.

    Where `lenient`, the very command `yes` may have sentences beside it that raise no doubt.
    """
    roles = {each.role for each in found.commands} - {Role.REMARK}
    lines = [each.text for each in found.instructions if each.command.role != Role.REMARK]
    if roles - {Role.CONFIRMATION, Role.ACCEPTANCE, Role.REJECTION}:
        return None
    prose = [line for line in found.prose if not words.pattern(_GREETING).fullmatch(line)]
    answers = {_answer(line.lstrip("/"), words) for line in lines + prose} - {None}
    others = [line for line in prose if _answer(line, words) is None]
    doubts = list(filter(words.pattern(r"\?|(?<!\w)%doubt%(?!\w)").search, others))
    if not (lenient and lines):
        doubts += [line for line in _above_signature(others) if not _is_polite(line, words)]
    return answers.pop() if len(answers) == 1 and not doubts else None


def for_opponent(found: ParsedText, words: Vocabulary) -> str:
    """The sentences, without the greeting, the signature, and what may be meant for the bot."""
    label = words.pattern(rf"{_GREETING}|%my-move% ?:")
    lines = [line for line in found.prose if line not in found.passed_over]
    lines = [line for line in lines if not label.fullmatch(line)]
    # Beside no command, a word such as "Nice" is all that they wrote, and so no signature.
    return " ".join(_above_signature(lines) or ([] if found.instructions or lines[1:] else lines))


def _answer(line: str, words: Vocabulary) -> bool | None:
    for answer, own in ((True, _YES), (False, _NO)):
        run = f"(?:%polite%{_PAUSE})*(?:{own}){_PAUSE}(?:(?:{own}|%polite%){_PAUSE})*"
        if len(line) <= LONGEST_ANSWER and words.pattern(run).fullmatch(line):
            return answer
    return None


def _is_polite(line: str, words: Vocabulary) -> bool:
    return bool(words.pattern(f"(?:%polite%{_PAUSE})+").fullmatch(line[:LONGEST_ANSWER]))


def _above_signature(lines: list[str]) -> list[str]:
    """A signature begins at a name by itself, an address, a link or a telephone number."""
    return list(takewhile(lambda line: not (_is_name(line) or _CONTACT.search(line)), lines))


def _is_name(line: str) -> bool:
    """Up to four words with no punctuation at the end, the first and last with a capital."""
    words = line.split()
    return len(words) <= 4 and words[0][0].isupper() and words[-1].istitle() and line[-1].isalpha()
