"""The numbers of games. An archived game's is negative, and is written with a letter: `A12`."""

import re

PATTERN = r"[aа]?\d{1,9}"  # with the Cyrillic letter that looks the same


def written(number: int) -> str:
    return f"A{-number}" if number < 0 else str(number)


def read(text: str) -> int:
    """The number at the end of a text such as `game A12`."""
    digits = int(re.sub(r"\D", "", text))
    return -digits if re.search(r"\b[aа]\d", text, re.IGNORECASE) else digits
