"""Telling what someone wrote from what their mail program quoted and appended."""

import re
from itertools import takewhile

from bot.commands.parsing.lines import WRAPPED

MARKER = "Tivit: write your reply above this line."
LONGEST_TEXT = 100_000  # a move below a longer quotation than this is not looked for
LONGEST_LINE = 4000
LOOK_AHEAD = 6
LONGEST_FOOTER = 70

_QUOTED = re.compile(r"\s*[>|＞]")
_END = re.compile(
    r"(?i:Tivit: write your|reply above this line)|^Position: [WB]:|^Begin forwarded"
    r"|^(?:--|[—–]+|[_=*~-]{3,}|-- ?\w.{3,60}--)$|[-‐]{3,20} ?[^\W\d][^-‐]{3,60}[-‐]{3}"
)
_HEADER = re.compile(r"(?!(?i:say|move))\*?[^\W\d]{1,15}(?:[ -][^\W\d]{1,15})?\*? ?[:：]")
_FROM = re.compile(r"\*?(?:From|Van|Von|De|Da|Från|Fra|Od|От)\*? ?:")
_ADDRESS = re.compile(r"@\w+[.-]\w")
_DATE = re.compile(r"\b20\d\d(?!\d)|\d[/.]\d+[/.]\d")
_TIME = re.compile(r"\d:\d\d")
_CLOCK = r"(?<![\d.])[012]?\d[:.h][0-5]\d(?::\d\d)?(?![\d.x×-])"
_DAY = re.compile(rf"{_DATE.pattern}|\d-\d\d-\d\d\b")
_TIME_AND_NAME = re.compile(
    rf"{_CLOCK}(?: ?[AaPp][Mm])?(?: (?:GMT|UTC)?[+-][\d:]+)?,? (?P<name>\D+)$"
)
_NAME_WROTE = re.compile(
    r"(?<!\S)(?P<name>\S{2,}) (?:wrote|schreef|schrieb|a écrit|escribió|skrev|написала?)$"
)
_NAME_AND_ADDRESS = re.compile(r"(?P<name>[^<>@\d]+) <[^\s<>:]+@[^\s<>]+>")
_SENTENCE_END = re.compile(r"(?:[^\W\d]{3}|\d)[.!?]+$")
_WROTE = re.compile(
    r"\b(?:wrote|schreef|schrieb|écrit|escribió|scritto|escreveu|skrev|написал)|写道"
)
_GLUED_ATTRIBUTION = re.compile(r"(?<=[\d)F>]) ?(?:On|Op|Am|Le|El|Il|Em|Den) \w[^@]{0,40}\d{4}.*")
_PHONE_FOOTER = re.compile(
    r"(?:Sent (?:from|with|via|using)|Get Outlook|Verzonden (?:vanaf|met)|Verstuurd vanaf"
    r"|Von meinem|Envoyé (?:de|depuis)|Enviado d|Inviato da"
    r"|Отправлено (?:с|из)|Надіслано з|Wysłan[eo] z|Skicka[td]\w* från|Sendt fra|Odesláno z).*"
)
# In any other language a footer is known by the device that it names.
_DEVICE = re.compile(
    r"Galaxy|Samsung|iPhone|iPad|Android|Huawei|HUAWEI|Xiaomi|Xperia|BlackBerry|Outlook"
    r"|[Ss]martphone|갤럭시|삼성|三星|华为|小米"
)
_STEP = re.compile(r"\d ?[-–—x×X/\\:^] ?[a-hF\d]")
_RULE = re.compile(r"[—–]{2,}|[_=*~-]{3,}")
_BANNER = re.compile(
    r"(?=.*(?:extern|outside|buiten|außerhalb|extérieur|внешн|извне))\W*"
    r"(?:caution|warning|attention|notice|alert|let op|opgelet|waarschuwing|achtung|vorsicht"
    r"|внимание|extern[aels]*|внешн\w+|(?:this|deze|dit|diese|cet?|это) (?:is |ist )?(?:an? )?"
    r"(?:external|e-?mail|mail|message|bericht|nachricht|courriel|письмо))\b"
    r"|\W*you don't often get email from",
    re.IGNORECASE,
)
_BANNER_ADVICE = re.compile(
    r"click|[ck]lik|klick|cliqu|links?\b|attachment|bijlage|anhäng|sender|phishing|ссылк|вложени",
    re.IGNORECASE,
)
_CLOSING = (
    r"(?:(?:with )?(?:kind|best|warm|many) )?(?:regards|wishes)|(?:all the )?best|cheers"
    r"|yours(?: \w+)?|sincerely|(?:met )?(?:\w+ )?groet(?:en|jes)?|mvg"
    r"|(?:mit )?(?:\w+ )?gr(?:ü|ue)(?:ß|ss)en?|cordialement|amicalement|saludos"
    r"|(?:cordiali )?saluti|с уважением"
)
_SIGNED = re.compile(rf"(?:{_CLOSING})(?:[,.!]|, [^\W\d][\w .]*)?", re.IGNORECASE)
_THANKS = re.compile(
    rf"(?:(?:many )?thanks|thank you|bedankt|danke|merci|{_CLOSING}),?", re.IGNORECASE
)
_LINK_TARGET = re.compile(r" ?[<\[(]mailto:[^\s>\])]{1,300}[>\])]")


def own_words(text: str, signer: str = "") -> str:
    """What the sender typed. `signer` is the name in the mail's From line."""
    lines = [" ".join(line[:LONGEST_LINE].split()) for line in text[:LONGEST_TEXT].splitlines()]
    lines = _below_banner(lines)
    signatures = {signer.lower(), signer.lower().partition(" ")[0]} - {""}
    kept: list[str] = []
    for index, line in enumerate(lines):
        previous = lines[index - 1] if index else ""
        following = lines[index + 1 : index + LOOK_AHEAD]
        ahead = [each for each in following if each] or [""]
        if _QUOTED.match(line) or _is_rewrapped_quote(previous, following):
            kept.append("")
        elif _is_header_block([line, *ahead]) or _signs_off(line, ahead[0], any(kept), signatures):
            break
        elif end := _END.search(line):
            kept.append(_own_part(line[: end.start()]))
            break
        elif not _GLUED_ATTRIBUTION.search(line) and (span := _attribution(previous, line)):
            if span > 1 and kept[-1] == previous:
                kept.pop()
            if not _QUOTED.match(ahead[0]):
                break
        else:
            kept.append(_own_part(line))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).strip()


def _own_part(line: str) -> str:
    """Some programs run their own words on to the end of the writer's line."""
    line = _PHONE_FOOTER.sub("", _GLUED_ATTRIBUTION.sub("", line))
    return _LINK_TARGET.sub("", _before_glued_footer(line))


def _before_glued_footer(line: str) -> str:
    """A move or a single word, without the footer that is run on to it with no space."""
    if not (device := _DEVICE.search(line)):
        return line
    joints = [
        at for at in range(1, device.start() + 1) if _is_joint(line[at - 1], line[at : at + 2])
    ]
    if not joints:
        return line
    own, footer = line[: joints[-1]], line[joints[-1] :]
    complete = not own[-1].islower() or " " not in own
    plausible = len(footer) <= LONGEST_FOOTER and "@" not in footer and not _STEP.search(footer)
    return own if complete and plausible else line


def _is_joint(before: str, after: str) -> bool:
    """Whether a sentence begins here, straight after another text."""
    capital = after.istitle() and after.isalpha() and after[0].isupper()
    caseless = after[0].isalpha() and after[0].lower() == after[0].upper()
    return before.isascii() and (before.isalnum() or before == ">") and (capital or caseless)


def _below_banner(lines: list[str]) -> list[str]:
    """The lines below a gateway's warning about outside mail, and below the rule that ends it."""
    text_at = (at for at, line in enumerate(lines) if line and not _RULE.fullmatch(line))
    top = next(text_at, None)
    if top is None or not _BANNER.match(lines[top]) or _STEP.search(lines[top]):
        return lines
    for at, line in enumerate(lines[top + 1 :], top + 1):
        above = lines[at - 1]
        wrapped = len(above) in WRAPPED and not _SENTENCE_END.search(above) and line[:1].islower()
        if _RULE.fullmatch(line):
            return lines[at + 1 :]
        advice = " " in line and _BANNER_ADVICE.search(line) and not line.lower().startswith("say")
        if line and not (advice or (wrapped and line.endswith("."))):
            return lines[at:]
    return []


def _is_rewrapped_quote(previous: str, following: list[str]) -> bool:
    """Some programs wrap a long quoted line and leave its tail with no `>`."""
    between = _QUOTED.match(previous) and following and _QUOTED.match(following[0])
    return bool(between) and len(previous) in WRAPPED


def _is_header_block(lines: list[str]) -> bool:
    """From, Sent and To, in any language."""
    headers = " ".join(takewhile(_HEADER.match, lines[:3]))
    telling = _FROM.match(headers) or _ADDRESS.search(headers) or _DATE.search(headers)
    return len(headers) > len(lines[0]) and bool(telling)


def _attribution(previous: str, line: str) -> int:
    """Over how many lines "On Monday Tivit wrote:" ends here, in any language; 0 if it does not."""
    wrapped = (
        len(previous) > WRAPPED.start / 2 and _DATE.search(previous) and _TIME.search(previous)
    )
    dated = _DATE.search(line) and _TIME.search(line)
    signs = (line.endswith((":", "：")), _WROTE.search(line), _ADDRESS.search(line), dated)
    if line.lower().startswith("say") or (sum(map(bool, signs)) < 2 and not _is_stamp(line)):
        return 2 if wrapped and signs[0] and " " not in line else 0
    return 2 if wrapped and not dated else 1


def _is_stamp(line: str) -> bool:
    """Whether the line is no sentence, and says only when a mail was written, or by whom."""
    if _SENTENCE_END.search(line):
        return False
    if _DAY.search(line) and re.search(_CLOCK, line):
        return True
    named = _TIME_AND_NAME.search(line) or _NAME_WROTE.search(line)
    named = named or _NAME_AND_ADDRESS.fullmatch(line)
    return bool(named and named["name"].istitle())


def _signs_off(line: str, ahead: str, has_written: bool, signatures: set[str]) -> bool:
    if line.lower().strip("-–— ") in signatures or (has_written and _SIGNED.fullmatch(line)):
        return True
    is_name = ahead.istitle() and ahead[-1].isalpha() and not any(map(str.isdigit, ahead))
    return is_name and bool(_THANKS.fullmatch(line))
