"""What the lines that are no commands amount to: a yes, a no, or something to tell the opponent."""

import re
from typing import NamedTuple

from bot.commands.declaration import Role
from bot.commands.parsing.parser import ParsedText
from bot.commands.parsing.plain_answers import answer_in, is_polite
from bot.locales import Vocabulary

LONGEST_SIGNATURE_LINE = 6  # words

_GREETING = r"%greeting%(?:,? (?P<name>[^\W\d]+(?: [^\W\d]+)?))? ?[,!.:]*"
_CONTACT = re.compile(r"@|://|www\.|\+?\d(?:[ ()./-]{0,2}\d){8,}")


class Prose(NamedTuple):
    """The prose of one message, for one sender."""

    found: ParsedText
    words: Vocabulary
    sender: str  # their name, with which a signature begins

    def yes_or_no(self, lenient: bool, to_invitation: bool) -> bool | None:
        """The answer that the message is, if it is nothing else.

        Where `lenient`, the very command `yes` may have sentences beside it that raise no doubt.
        """
        found, words = self.found, self.words
        commands = [each for each in found.instructions if each.command.role != Role.REMARK]
        answering = {Role.CONFIRMATION, Role.ACCEPTANCE, Role.REJECTION}
        if any(each.command.role not in answering for each in commands):
            return None
        lines = [each.text for each in commands] + found.prose
        answers = {answer_in(line, words, to_invitation) for line in lines} - {None}
        others = [
            line
            for line in self._sentences(found.prose)
            if answer_in(line, words, to_invitation) is None and not is_polite(line, words)
        ]
        if lenient and commands:
            others = list(filter(words.pattern(r"\?|(?<!\w)%doubt%(?!\w)").search, others))
        return answers.pop() if len(answers) == 1 and not others else None

    def for_opponent(self) -> list[str]:
        """The sentences, by paragraph, without those that may be meant for the bot."""
        lines = [line for line in self.found.prose if line not in self.found.passed_over]
        paragraphs: dict[int, list[str]] = {}
        for line in self._sentences(lines):
            paragraphs.setdefault(self.found.paragraphs[line], []).append(line)
        return [" ".join(each) for each in paragraphs.values()]

    def may_be_private(self) -> bool:
        """Whether it has a move that may give a plan away, or may be part of a note."""
        lines = [*self.found.prose, *(each.text for each in self.found.instructions)]
        note = self.words.pattern(r"%command-note%(?!\w)")
        return bool(self.found.mentioned_moves or any(map(note.match, lines)))

    def _sentences(self, lines: list[str]) -> list[str]:
        """Without the greeting and the signature."""
        lines = [line for line in lines if not self._is_heading(line)]
        signed = (at for at in range(len(lines)) if self._begins_signature(lines, at))
        return lines[: next(signed, None)]

    def _is_heading(self, line: str) -> bool:
        greeting = self.words.pattern(_GREETING).fullmatch(line)
        name = greeting["name"] if greeting else ""
        greets = greeting and (not name or name.istitle() or " " not in name)
        return bool(greets or self.words.pattern("%my-move% ?:").fullmatch(line))

    def _begins_signature(self, lines: list[str], at: int) -> bool:
        line = lines[at]
        own = set(re.findall(r"\w{3,}", self.sender.lower()))
        is_short = line.count(" ") < LONGEST_SIGNATURE_LINE and not line.endswith(("!", "?"))
        is_title = sum(part[0].isupper() for part in line.split()) * 2 > len(line.split())
        signs = own.intersection(re.findall(r"\w+", line.lower())) or any(
            _is_contact(below) for below in lines[at + 1 : at + 3]
        )
        disclaimer = self.words.pattern(r"(?<!\w)%disclaimer%").search(line)
        return bool((is_short and is_title and signs) or _is_contact(line) or disclaimer)


def _is_contact(line: str) -> bool:
    """An address, a link or a telephone number, with a word or two at most."""
    return bool(_CONTACT.search(line)) and len(re.findall(r"(?<!\S)[^\W\d]+:?(?!\S)", line)) <= 2
