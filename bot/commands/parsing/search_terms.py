"""Reading what `find` is to look for: `Sijbrands against Wiersma 1972 2-0 from 32-28`."""

import re

from bot.archive.search import Query
from bot.commands.arguments import game_named, notation, number
from bot.locales import Vocabulary
from engine import Side

_PAGE = r"%page% [1-9]\d{0,5}"
_YEAR = r"(?:1[789]|20)\d\d"
_YEARS = (
    rf"(?:%in-year% |%since% )?(?P<first>{_YEAR})(?: ?[-–] ?| %until% )(?P<last>{_YEAR})"
    rf"|(?:%since-year%|%since%) (?P<since>{_YEAR})|(?:%in-year% )?(?P<year>{_YEAR})"
)
_RESULTS = {
    Side.WHITE: "[12] ?[-–] ?0|%white-won%",
    Side.BLACK: "0 ?[-–] ?[12]|%black-won%",
    None: "1 ?[-–] ?1|1/2[-–]1/2|½[-–]½|%drawn%",
}
# A position, or a first move with or without its number.
_LINE = r"[WB] ?:|(?:1\. ?)?(?:\d{1,2}[-–x×]\d{1,2}|[a-hасе][1-8][-–x×:][a-hасе][1-8])(?!\d)"


class _Rest:
    """A text from which the terms are taken out, one after the other."""

    def __init__(self, text: str, words: Vocabulary) -> None:
        self.text, self._words = " ".join(text.split()), words

    def take(self, pattern: str) -> re.Match[str] | None:
        found = self._words.pattern(rf"(?<![^\s,])(?:{pattern})(?![^\s,])").search(self.text)
        if found:
            parts = self.text[: found.start()], self.text[found.end() :]
            self.text = " ".join(part.strip(", ") for part in parts).strip()
        return found


def read_search(text: str, words: Vocabulary) -> Query:
    """The terms come in any order, except that a line comes last. What is left is the player."""
    rest = _Rest(text, words)
    page = rest.take(_PAGE)
    winners = tuple(winner for winner, pattern in _RESULTS.items() if rest.take(pattern))
    line = rest.take(rf"(?:%from-line% (?!{_YEAR})(?=\S*[\d:])|(?={_LINE}))(?P<line>.+)")
    years = rest.take(_YEARS)
    side = rest.take("(?P<white>%as-white%)|%as-black%")
    outcome = rest.take("(?P<won>%won%)|%lost%")
    event = rest.take("%event% (?P<name>[^,]+?)(?=,|$| %against% )")
    game = rest.take("%games%(?=,|$)|^%games%")
    rival = rest.take("%against% (?P<name>.+)")
    player: str | None = rest.text or None
    if words.which(rest.text, ["me"]) or (not player and (rival or side or outcome)):
        player = ""
    return Query(
        player=player,
        rival=("" if words.which(rival["name"], ["me"]) else rival["name"]) if rival else None,
        event=event["name"] if event else "",
        game=game_named(game[0], words).name if game else "",
        years=_years(years) if years else None,
        winners=winners,
        side=(Side.WHITE if side["white"] else Side.BLACK) if side else None,
        has_won=bool(outcome["won"]) if outcome else None,
        line=notation(line["line"], words) if line else "",
        page=number(page[0]) if page else 1,
    )


def without_page(text: str, words: Vocabulary) -> str:
    rest = _Rest(text, words)
    rest.take(_PAGE)
    return rest.text


def _years(found: re.Match[str]) -> tuple[int, int]:
    if found["since"]:
        return int(found["since"]), 9999
    first, last = sorted(int(found[end] or found["year"]) for end in ("first", "last"))
    return first, last
