"""The first line of every mail that we send, at which a reply is cut."""

import re

from bot.commands.parsing.syntax import every_vocabulary

FIRST_WORDS = 3

_MARKERS = [marker.split() for marker in every_vocabulary().spellings("marker")]

MARKER = re.compile("|".join(re.escape(" ".join(words)) for words in _MARKERS))
# Where a mail program has wrapped the line, either end of it is enough.
PART_OF_MARKER = re.compile(
    "|".join(
        re.escape(" ".join(part).rstrip("."))
        for words in _MARKERS
        for part in (words[:FIRST_WORDS], words[FIRST_WORDS:])
    ),
    re.IGNORECASE,
)
