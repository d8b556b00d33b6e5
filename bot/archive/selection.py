"""Choosing the games that `tivit export` writes."""

import re
from datetime import UTC, datetime

from bot.archive import importer, names
from bot.facts import typed
from bot.message import MAIL
from bot.referee.context import Context, RefusalError
from bot.referee.people import members
from bot.referee.tournaments import admission
from bot.store.rows import Match, State
from engine.records import Record


class Selection:
    """A game must meet every condition that is given. An unknown player is refused."""

    def __init__(
        self,
        context: Context,
        tournament: str | None,
        player: str | None,
        since: datetime | None,
        until: datetime | None,
    ) -> None:
        store = context.store
        self._days = [f"{day:%Y.%m.%d}" if day else "" for day in (since, until)]
        self._event = self._tournaments = self._member = self._names = None
        if tournament and re.fullmatch("[0-9]{1,9}", tournament):
            self._tournaments = {admission.find(context, int(tournament), *State).id}
        elif tournament:
            self._event = names.words(tournament)
            own = store.tournaments.all()
            self._tournaments = {it.id for it in own if names.words(it.name) == self._event}
        if player:
            account = store.accounts.at(MAIL, player.lower())
            member = store.people[account.person] if account else members.by_name(context, player)
            if not (member or names.exact(store, player)):
                raise RefusalError("history-none", name=typed(player, names.LONGEST))
            self._member = member.id if member else 0
            known = [names.exact(store, it) for it in (player, member.name if member else player)]
            spellings = [store.archive.players.spellings(it.id) for it in known if it]
            self._names = [key.split() for keys in spellings for key in keys]

    def has_own(self, match: Match) -> bool:
        return (
            (self._tournaments is None or match.tournament in self._tournaments)
            and (self._member is None or self._member in match.players)
            and self._is_in_time(f"{datetime.fromtimestamp(match.started or 0, UTC):%Y.%m.%d}")
        )

    def has_imported(self, record: Record) -> bool:
        event, *players = (
            names.words(record.tags.get(tag, "")) for tag in ("Event", "White", "Black")
        )
        return (
            (self._tournaments is None or event == self._event)
            and (self._names is None or any(each in self._names for each in players))
            and self._is_in_time(importer.certain_date(record))
        )

    def _is_in_time(self, date: str) -> bool:
        """A game of which only the year is known counts if any of that year does."""
        since, until = self._days
        if not (since or until):
            return True
        return bool(date) and since[: len(date)] <= date and (not until or date <= until)
