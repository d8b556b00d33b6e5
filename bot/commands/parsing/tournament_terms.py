"""Reading what follows `open draughts`: `Spring Open, swiss, 3 rounds, 8 players`."""

import re
from datetime import datetime, time
from zoneinfo import ZoneInfo

from bot.commands.parsing.dates import read_date
from bot.commands.parsing.terms import read_terms
from bot.facts import moment, typed, word
from bot.locales import Vocabulary
from bot.message import Venue
from bot.referee.context import RefusalError
from bot.referee.tournaments import admission
from bot.referee.tournaments.formats import FORMATS, groups, round_robin, swiss
from bot.store.rows import Person, Tournament
from engine import Game

LONGEST_NAME = 60
LONGEST_TEAM = 30
SEEDINGS = ("seeded", "by-lot", "as-entered")

_COUNT = r"(\d{1,9})"
# In the order in which they are looked for. Free text comes first, as it may hold the others.
_TERMS = {
    "teams": r"%teams% ?:? ([^,]+?) %against% ([^,]+)",
    "starts": r"%starts% ?:? ([^,]+(?:, ?2\d{3}(?=\.?(?:,|$)))?)",
    "ratings": r"%rating% ?:? (\d{1,4}) ?[-–] ?(\d{1,4})",
    "under": r"(?:%rating% )?%rating-under% (\d{1,4})",
    "over": r"(?:%rating% )?%rating-over% (\d{1,4})",
    "double": "%double%",
    "round-robin": "%round-robin%(?:,? %round-robin%)?",
    "groups": rf"(?:{_COUNT} )?%groups%",
    "qualify": f"{_COUNT} %qualify%",
    "boards": f"{_COUNT} %team-boards%",
    "players": f"{_COUNT} %players%",
    **{key: f"%{key}%" for key in ("one-by-one", "together", *SEEDINGS)},
    "rounds": f"{_COUNT} %rounds%",
    "members-only": "%members-only%",
    "announce": "%announce%",
}
_TERMS |= {name: f"%{name}%" for name in FORMATS if name not in _TERMS}
_OF_SOME_FORMATS = {term for format in FORMATS.values() for term in format.terms}


class Details:
    """A name and the terms after it, which have been read but not yet checked."""

    def __init__(self, text: str, words: Vocabulary) -> None:
        self.name, _, rest = (part.strip() for part in text.partition(","))
        self._words = words
        self._found: dict[str, re.Match[str]] = {}
        for kind, pattern in _TERMS.items():
            if found := words.pattern(rf"(?<![^\s,])(?:{pattern})(?![^\s,])").search(rest):
                self._found[kind], rest = found, rest[: found.start()] + rest[found.end() :]
        self._terms = read_terms(rest, words)
        if self._terms.rest or self._terms.side is not None or self._terms.record is not None:
            term = (self._terms.rest or rest).strip(", ")
            raise RefusalError("tournament-term-unknown", term=typed(term))

    @property
    def announces(self) -> bool:
        return "announce" in self._found

    @property
    def format_in_name(self) -> str:
        """The word for a format that stands before the first comma, if none stands after it."""
        if self._found.keys() & FORMATS.keys():
            return ""
        others = "|".join(_TERMS[kind] for kind in FORMATS if kind != "round-robin")
        found = self._words.pattern(rf"(?<!\w)(?:{others})(?!\w)").search(self.name)
        return found[0] if found else ""

    def tournament(
        self, game: Game, organiser: Person, venue: Venue | None, now: float
    ) -> Tournament:
        found, format = self._found, FORMATS[self._one_of(*FORMATS) or "round-robin"]
        for kind in found.keys() & _OF_SOME_FORMATS - format.terms:
            term = typed(found[kind][0])
            raise RefusalError("tournament-term-misplaced", term=term, format=word(format.name))
        self._one_of("boards", "players")
        count = self._count("groups", 2, round_robin.MOST_PLAYERS)
        most = min(format.most_players, count * round_robin.MOST_PLAYERS or format.most_players)
        seats = 2 * self._count("boards", 1, most // 2) or self._number("players", most)
        if format.name == "round-robin":
            admission.require_small_round_robin(seats)
        least = 2 * (count or 2) if isinstance(format, groups.Groups) else 2
        if not (0 < len(self.name) <= LONGEST_NAME and least <= seats <= most):
            raise RefusalError("tournament-limits", letters=LONGEST_NAME, least=least, most=most)
        teams = self._teams()
        lowest, highest = self._ratings()
        return Tournament(
            name=self.name,
            terms=self._terms.for_game(game),
            format=format.name,
            cycles=2 if "double" in found else 1,
            rounds=self._count("rounds", 1, min(swiss.MOST_ROUNDS, seats - 1 + seats % 2)),
            groups=count,
            qualifiers=self._count("qualify", 1, round_robin.MOST_PLAYERS // (count or 2)),
            teams=teams,
            seeding=self._one_of(*SEEDINGS) or format.seeding,
            one_by_one=self._one_of("one-by-one", "together") == "one-by-one"
            and "together" in format.terms,
            lowest_rating=lowest,
            highest_rating=highest,
            members_only="members-only" in found,
            starts=(starts := self._start(ZoneInfo(organiser.zone), now)),
            next_check=starts,
            seats=seats - seats % (len(teams) or 1),
            organiser=organiser.id,
            venue=venue,
        )

    def _one_of(self, *kinds: str) -> str:
        given = [kind for kind in kinds if kind in self._found]
        if len(given) > 1:
            one, other = (typed(self._found[kind][0]) for kind in given[:2])
            raise RefusalError("tournament-terms-clash", one=one, other=other)
        return given[0] if given else ""

    def _number(self, kind: str, default: int = 0) -> int:
        return int(self._found[kind][1]) if kind in self._found else default

    def _count(self, kind: str, least: int, most: int) -> int:
        """0 if it is not given."""
        found = self._found.get(kind)
        if not (found and found[1]):
            return 0
        if not least <= int(found[1]) <= most:
            term = typed(found[0])
            raise RefusalError("tournament-term-range", term=term, least=least, most=most)
        return int(found[1])

    def _teams(self) -> list[str]:
        if not (found := self._found.get("teams")):
            return []
        teams = [team.replace("`", "").strip() for team in found.groups()]
        fit = all(0 < len(team) <= LONGEST_TEAM for team in teams)
        if not fit or teams[0].casefold() == teams[1].casefold():
            raise RefusalError("tournament-team-names", letters=LONGEST_TEAM)
        return teams

    def _ratings(self) -> tuple[int, int]:
        """The lowest and the highest that may enter; 0 for no limit."""
        self._one_of("ratings", "under")
        self._one_of("ratings", "over")
        if found := self._found.get("ratings"):
            lowest, highest = sorted(map(int, found.groups()))
            return lowest, max(highest, 1)
        lowest = self._number("over", -1) + 1
        highest = self._count("under", 2, 9999) and self._number("under") - 1
        if highest and highest < lowest:
            self._one_of("over", "under")
        return lowest, highest

    def _start(self, zone: ZoneInfo, now: float) -> float | None:
        """The first moment of that day, where the organiser lives."""
        if not (found := self._found.get("starts")):
            return None
        today = datetime.fromtimestamp(now, zone).date()
        day = read_date(
            " ".join(found[1].replace(",", " ").strip(" .").split()), self._words, today
        )
        if not day:
            raise RefusalError("tournament-date-unreadable", text=typed(found[1]))
        starts = datetime.combine(day, time(), zone).timestamp()
        if day <= today:
            raise RefusalError("tournament-date-past", moment=moment(starts))
        return starts
