"""What the sender wrote, out of the plain and the HTML form of their mail."""

import re

from bot.channels.mail.inbound import body
from bot.channels.mail.inbound.quoting import Written, own_words
from bot.channels.mail.inbound.signed import without_pgp
from bot.channels.mail.marker import MARKER
from bot.channels.mail.tokens import SPELLING

LONGEST_BARE_COMMAND = 3  # in words
LINES_COMPARED = 50


def written(texts: body.Texts, signer: str, bot: re.Pattern[str]) -> Written:
    """The plain text is read, unless the HTML shows it to be run together or a placeholder."""
    plain = own_words(without_pgp(texts.plain), signer, bot)
    try:
        rich = own_words(without_pgp(_html_text(texts.html)), signer, bot)
    except body.TooComplexError:
        if not texts.plain.strip():
            raise
        return plain
    if not texts.plain.strip():
        return rich
    if not rich.words:
        return plain
    if "".join(texts.plain.split()).startswith("".join(rich.words.split())):
        return rich  # the same words, but Samsung keeps the line breaks only here
    everything = _letters(texts.plain)
    if any(
        line in everything
        for line in map(_letters, rich.words.splitlines()[:LINES_COMPARED])
        if line
    ):
        return plain
    # The two have nothing in common. If both may hold a move, both are read, so neither is guessed.
    may_count = re.search(r"\d", plain.words) or len(plain.words.split()) <= LONGEST_BARE_COMMAND
    return rich._replace(words=f"{rich.words}\n\n{plain.words}".strip()) if may_count else rich


def _html_text(documents: list[str]) -> str:
    """Apple Mail begins a new document after each picture, even our board in a quotation."""
    texts = body.html_as_texts(documents)
    later = [text for text in texts[1:] if MARKER.search(text) or not SPELLING.search(text)]
    return "\n".join(texts[:1] + later)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text).lower()
