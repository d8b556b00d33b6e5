"""Whether a line is a yes or a no in ordinary words."""

import re

from bot.locales import Vocabulary

LONGEST_ANSWER = 80

# Punctuation and smiles, but no question mark, ellipsis or face that may mean something else.
_PAUSE = re.compile(r"(?:[ ,!;:)—–🙂😊😀😃😄😁☺🙏🎲\ufe0f\U0001f3fb-\U0001f3ff-]|\.(?!\.))*")
_MEANINGS = {
    "yes-word": True,
    "command-yes": True,
    "command-accept": True,
    "no-word": False,
    "command-decline": False,
    "polite": None,
}


def answer_in(line: str, words: Vocabulary, to_invitation: bool = False) -> bool | None:
    """ "Let's play" accepts an invitation, but to an offer of a draw it may mean no."""
    found = (_meanings(line, words, to_invitation) or set()) - {None}
    return found.pop() if len(found) == 1 else None


def is_polite(line: str, words: Vocabulary) -> bool:
    return _meanings(line, words, to_invitation=False) == {None}


def _meanings(line: str, words: Vocabulary, to_invitation: bool) -> set[bool | None] | None:
    """Of the line's words, each taken as long as it can be. None if it has any other word."""
    meanings = _MEANINGS | ({"yes-to-play": True} if to_invitation else {})
    rest, found = line.lstrip("/"), set[bool | None]()
    while rest and len(line) <= LONGEST_ANSWER:
        matches = {key: words.pattern(rf"%{key}%(?!\w)").match(rest) for key in meanings}
        ends = {key: match.end() for key, match in matches.items() if match}
        if not ends:
            return None
        longest = max(ends, key=ends.__getitem__)
        found.add(meanings[longest])
        rest = _PAUSE.sub("", rest[ends[longest] :], count=1)
    return found or None
