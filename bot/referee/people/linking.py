"""Joining a mail address and a Discord account into one person."""

from bot.referee.context import Context, RefusalError
from bot.referee.matches import clocks
from bot.referee.people import forgetting, ratings
from bot.store.rows import Account, Person, State


def require_linkable(context: Context, one: Account, other: Account) -> None:
    store = context.store
    if one.person == other.person or one.channel == other.channel:
        raise RefusalError("link-same-channel")
    if len(store.accounts.of(one.person) + store.accounts.of(other.person)) > 2:
        raise RefusalError("link-taken")
    entries = store.entries.of(one.person)
    rivals = any(store.entries.find(entry.tournament, other.person) for entry in entries)
    if rivals or store.matches.have_met(one.person, other.person):
        raise RefusalError("link-opponents")


def merge(context: Context, keep: Person, drop: Person) -> None:
    """Hand all that is `drop`'s to `keep`. The ratings follow from the games of both."""
    store = context.store
    clocks.settle(context, keep)
    clocks.settle(context, drop)
    _hand_over(context, keep, drop)
    for other in store.people.blocking(drop.id):
        other.blocked.append(keep.id)
        store.people.save(other)
    keep.blocked += drop.blocked
    keep.former_names += [drop.name, *drop.former_names]
    for year, days in drop.leave_taken.items():
        keep.leave_taken[year] = keep.leave_taken.get(year, 0) + days
    keep.away_until = max(keep.away_until, drop.away_until)
    keep.language = keep.language or drop.language
    store.people.save(keep)
    forgetting.blank(context, drop, merged_into=keep.id)  # remarks and notices may refer to it
    for rating in store.ratings.of(drop.id):
        ratings.recompute(context, rating.game)


def _hand_over(context: Context, keep: Person, drop: Person) -> None:
    store = context.store
    for account in store.accounts.of(drop.id):
        account.person = keep.id
        store.accounts.save(account)
    for match in context.matches_of(drop, *State):
        match.white, match.black, match.challenger = (
            keep.id if id == drop.id else id for id in (*match.players, match.challenger)
        )
        store.matches.save(match)
    for entry in store.entries.of(drop.id):
        entry.person = keep.id
        store.entries.save(entry)
    for seek in store.seeks.of(drop.id):
        seek.person = keep.id
        store.seeks.save(seek)
    for tournament in store.tournaments.organised_by(drop.id):
        tournament.organiser = keep.id
        store.tournaments.save(tournament)
