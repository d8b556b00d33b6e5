"""Joining two identities, and handing a person their data."""

import msgspec

from bot.referee.context import Context, RefusalError
from bot.referee.matches import clocks, records
from bot.referee.people import members, ratings
from bot.store.rows import Account, Person, State
from engine.records import write_record

# The tables and columns that name a person, and that can be handed over as they stand.
_REFERENCES = (
    ("entries", "person"),
    ("seeks", "person"),
    ("tournaments", "organiser"),
)


def require_linkable(context: Context, one: Account, other: Account) -> None:
    store = context.store
    if one.person == other.person or one.channel == other.channel:
        raise RefusalError(
            "`link` joins a mail address and a Discord account that are not yet joined."
        )
    if store.accounts.count("person in (?, ?)", one.person, other.person) > 2:
        raise RefusalError("One of those accounts is already linked to another.")
    if _have_met(context, one.person, other.person):
        raise RefusalError("Those two have been opponents, so they cannot be one person.")


def _have_met(context: Context, one: int, other: int) -> bool:
    played = "((white = ?1 and black = ?2) or (white = ?2 and black = ?1)) and +state != 'void'"
    entered = "person = ? and tournament in (select tournament from entries where person = ?)"
    store = context.store
    return bool(store.matches.first(played, one, other) or store.entries.first(entered, one, other))


def merge(context: Context, keep: Person, drop: Person) -> None:
    """Hand all that is `drop`'s to `keep`. The ratings follow from the games of both."""
    store = context.store
    clocks.settle(context, keep)
    clocks.settle(context, drop)
    for account in members.accounts(context, drop):
        account.person = keep.id
        store.accounts.save(account)
    for match in context.matches_of(drop, *State):
        match.white, match.black, match.challenger = (
            keep.id if id == drop.id else id for id in (*match.players, match.challenger)
        )
        store.matches.save(match)
    for rating in store.ratings.where("person = ?", drop.id):
        ratings.recompute(context, rating.game)
    for table, column in _REFERENCES:
        store.db.execute(
            f"update or ignore {table} set {column} = ? where {column} = ?", [keep.id, drop.id]
        )
    store.ratings.delete("person = ?", drop.id)
    store.db.execute(
        "update remarks set text = replace(text, ?1, ?2) where instr(text, ?1)",
        (f"`{drop.id}`", f"`{keep.id}`"),
    )
    for other in store.people.where("? in (select value from json_each(blocked))", drop.id):
        other.blocked.append(keep.id)
        store.people.save(other)
    keep.blocked += drop.blocked
    keep.former_names += [drop.name, *drop.former_names]
    for year, days in drop.leave_taken.items():
        keep.leave_taken[year] = keep.leave_taken.get(year, 0) + days
    keep.away_until = max(keep.away_until, drop.away_until)
    store.people.save(keep)
    store.people.delete("id = ?", drop.id)


def export(context: Context, person: Person) -> str:
    store = context.store
    matches = [match for match in context.matches_of(person, *State) if match.started]
    conditional_moves = {
        match.id: match.conditional_moves[match.side_of(person)] for match in matches
    }
    games = [records.record(store, match, context.config.club) for match in matches]
    held = {
        "person": person,
        "accounts": members.accounts(context, person),
        "ratings": store.ratings.where("person = ?", person.id),
        "tournaments": store.entries.where("person = ?", person.id),
        "open challenges": store.seeks.where("person = ?", person.id),
        "prepared answers": {number: lines for number, lines in conditional_moves.items() if lines},
        "games": [write_record(game) for game in games],
    }
    return msgspec.json.format(msgspec.json.encode(held)).decode()
