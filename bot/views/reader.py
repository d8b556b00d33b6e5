"""Putting facts into words for one reader."""

from collections.abc import Callable
from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_datetime

from bot import locales
from bot.clock import DAY, HOUR, MINUTE
from bot.facts import TYPED
from bot.store import Store
from engine.sentence import Fact, Item, Sentence, all_of, joined


class Reader:
    """A language and a time zone. It needs the store only to write people's names."""

    def __init__(
        self, language: str = locales.ENGLISH, zone: str = "UTC", store: Store | None = None
    ) -> None:
        self.language, self.vocabulary = language, locales.vocabulary(language)
        self.zone, self._store = zone, store
        # By key, the sentences of `bot.facts`, which are worked out and not looked up.
        self.writers: dict[str, Callable[..., str]] = {
            "name": self._name,
            "in-order": lambda names: self.write(all_of(sorted(map(self.write, names)))),
            "duration": self._duration,
            "moment": self._moment,
            "word": lambda word: self.vocabulary.shown(word),
            "language-commands": self._language_commands,
            TYPED: lambda text: text,
        }

    def write(self, fact: Fact) -> str:
        return locales.language(self.language).write(fact, self.writers)

    def sentence(self, key: str, /, **facts: Fact) -> str:
        return self.write(Sentence(key, **facts))

    def _name(self, person: int, match: int = 0) -> str:
        assert self._store
        challenge = self._store.matches.get(match) if match else None
        if challenge and challenge.alias and person != challenge.challenger:
            return challenge.alias
        row = self._store.people[person]
        if row.merged_into:
            return self._name(row.merged_into)
        if row.level:
            return self.sentence("name-computer", level=row.level)
        return self.sentence("name-forgotten", number=row.id) if row.is_forgotten else row.name

    def _language_commands(self) -> str:
        others = [code for code in locales.LANGUAGES if code != self.language]
        return ", ".join(f"`{locales.vocabulary(code).choosing()}`" for code in others)

    def _duration(self, seconds: float) -> str:
        """The two largest units: "3 days 4 hours"."""
        days, minutes = divmod(round(seconds / MINUTE), DAY // MINUTE)
        hours, minutes = divmod(minutes, HOUR // MINUTE)
        counts = {"duration-days": days, "duration-hours": hours}
        counts["duration-minutes"] = 0 if days else minutes
        parts: list[Item] = [Sentence(key, count=count) for key, count in counts.items() if count]
        return self.write(joined(parts or [Sentence("duration-minutes", count=0)]))

    def _moment(self, at: float, zone: str) -> str:
        when = datetime.fromtimestamp(at, ZoneInfo(zone or self.zone))
        written = format_datetime(when, self.sentence("moment-format"), locale=self.language)
        return f"{written} {when:%Z}"
