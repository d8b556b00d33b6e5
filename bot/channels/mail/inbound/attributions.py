"""Recognising the line that introduces a quotation, such as "On Monday Tivit wrote:"."""

import re

from bot.channels.mail.inbound.writing import FIRST_PERSON, GREETING, SENTENCE_END, is_command
from bot.commands.parsing.lines import WRAPPED
from bot.commands.parsing.syntax import is_remark_in_any_language

PRODUCT = "Tivit"

ADDRESS = re.compile(r"@\w+[.-]\w")
DATE = re.compile(r"\b20\d\d(?!\d)|\d[/.]\d+[/.]\d")
_TIME = re.compile(r"\d:\d\d")
_CLOCK = r"(?<![\d.])[012]?\d[:.h][0-5]\d(?::\d\d)?(?![\d.x×-])"
_DAY = re.compile(rf"{DATE.pattern}|\d-\d\d-\d\d\b")
_TIME_AND_NAME = re.compile(
    rf"{_CLOCK}(?: ?[AaPp][Mm])?(?: (?:GMT|UTC)?[+-][\d:]+)?,? (?P<name>\D+)$"
)
_NAME_WROTE = re.compile(
    r"(?<!\S)(?P<name>\S{2,}) (?:wrote|schreef|schrieb|a écrit|escribió|skrev|написала?)$"
)
_NAME_AND_ADDRESS = re.compile(r"(?P<name>[^<>@\d]+) <[^\s<>:]+@[^\s<>]+>")
_WROTE = re.compile(
    r"\b(?:wrote|schreef|schrieb|écrit|escribió|scritto|escreveu|skrev|написал)|写道"
)
GLUED_ATTRIBUTION = re.compile(r"(?<=[\d)F>]) ?(?:On|Op|Am|Le|El|Il|Em|Den) \w[^@]{0,40}\d{4}.*")

# These say too little by themselves, and count only beside the bot's name.
_QUOTING = re.compile(
    r"\b(?:quoting|writes|said|schrijft|schreibt|zitat|citeren|citando|pisze|napisa|napsal"
    r"|kirjoitti|írta|yazdı|scris|έγραψε|пишет|пише)|書きました|寫道|작성",
    re.IGNORECASE,
)
_ANY_DAY = re.compile(rf"{_DAY.pattern}|\d ?[年月년월]")
_ANY_CLOCK = re.compile(rf"{_CLOCK}|\d ?[時时시]")
_LABEL = re.compile(r"\W*[^\W\d]+\W{0,2}[:：]\W*")
# From Thai on, the scripts are mostly written with no spaces between words.
_SPACED_LETTER = r"[^\W_\u0e00-\U0010ffff]"


def bot_names(club: str, address: str) -> re.Pattern[str]:
    """Finds the bot's address, with any token, or its name outside other addresses and links."""
    mailbox, _, domain = map(re.escape, address.partition("@"))
    names = "|".join(re.escape(" ".join(name.split())) for name in (club, PRODUCT) if name.strip())
    return re.compile(
        rf"(?<![\w.+-]){mailbox}(?:\+[\w.-]+)?@{domain}(?![.-]?{_SPACED_LETTER})"
        rf"|(?<!{_SPACED_LETTER})(?<![@/])(?:{names})(?!{_SPACED_LETTER}|@|\.[a-z])",
        re.IGNORECASE,
    )


def attribution_span(previous: str, line: str, bot: re.Pattern[str]) -> int:
    """Over how many lines "On Monday Tivit wrote:" ends here, in any language; 0 if it does not."""
    wrapped = len(previous) > WRAPPED.start / 2 and DATE.search(previous) and _TIME.search(previous)
    if _attributes_to_bot(line, bot):
        return 1
    dated = DATE.search(line) and _TIME.search(line)
    signs = (line.endswith((":", "：")), _WROTE.search(line), ADDRESS.search(line), dated)
    if is_remark_in_any_language(line) or (sum(map(bool, signs)) < 2 and not _is_stamp(line)):
        return 2 if wrapped and signs[0] and " " not in line else 0
    return 2 if wrapped and not dated else 1


def is_attribution_end(line: str) -> bool:
    """Whether the line could be the last piece of an attribution that was wrapped."""
    return line.endswith((":", "：")) and bool(_WROTE.search(line) or _QUOTING.search(line))


def _attributes_to_bot(line: str, bot: re.Pattern[str]) -> bool:
    """Beside the bot's name one sign is enough, except in a greeting, a command or a sentence."""
    if not (name := bot.search(line)):
        return False
    before, after = line[: name.start()], line[name.end() :]
    if GREETING.fullmatch(before) or is_command(f"{before}{PRODUCT}{after}"):
        return False
    rest = f"{before} {after}"
    signs = (
        after.rstrip("*").endswith((":", "：")),
        _WROTE.search(rest) or _QUOTING.search(rest),
        _ANY_DAY.search(rest),
        _ANY_CLOCK.search(rest),
        ADDRESS.search(rest) or ("@" in name[0] and not any(map(str.isalnum, rest))),
        _LABEL.fullmatch(before),
    )
    is_sentence = after.endswith((".", "!", "?")) and any(map(str.isalnum, after))
    return sum(map(bool, signs)) >= (2 if is_sentence or FIRST_PERSON.search(rest) else 1)


def _is_stamp(line: str) -> bool:
    """Whether the line is no sentence, and says only when a mail was written, or by whom."""
    if SENTENCE_END.search(line):
        return False
    if _DAY.search(line) and re.search(_CLOCK, line):
        return True
    named = _TIME_AND_NAME.search(line) or _NAME_WROTE.search(line)
    named = named or _NAME_AND_ADDRESS.fullmatch(line)
    return bool(named and named["name"].istitle())
