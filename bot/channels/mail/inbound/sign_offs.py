"""Recognising the closing words or the name with which a signature begins."""

import re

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


def signs_off(line: str, ahead: str, has_written: bool, signatures: set[str]) -> bool:
    if line.lower().strip("-–— ") in signatures or (has_written and _SIGNED.fullmatch(line)):
        return True
    return is_name(ahead) and bool(_THANKS.fullmatch(line))


def is_name(line: str) -> bool:
    return line.istitle() and line[-1].isalpha() and not any(map(str.isdigit, line))
