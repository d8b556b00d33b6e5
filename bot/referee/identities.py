"""Joining two identities, handing a person their data, and forgetting them."""

import msgspec

from bot.referee import challenges, clocks, endings, names, people, reach, records, roundrobin
from bot.referee.sitting import RefusalError, Sitting
from bot.store.rows import Account, Person, State
from engine.records import write_record

# The tables and columns that name a person, and that can be handed over as they stand.
_REFERENCES = (
    ("ratings", "person"),
    ("entries", "person"),
    ("seeks", "person"),
    ("tournaments", "organiser"),
)


def require_linkable(sitting: Sitting, one: Account, other: Account) -> None:
    store = sitting.store
    if one.person == other.person or one.channel == other.channel:
        raise RefusalError(
            "`link` joins a mail address and a Discord account that are not yet joined."
        )
    if store.accounts.count("person in (?, ?)", one.person, other.person) > 2:
        raise RefusalError("One of those accounts is already linked to another.")
    if _have_met(sitting, one.person, other.person):
        raise RefusalError("Those two have been opponents, so they cannot be one person.")


def _have_met(sitting: Sitting, one: int, other: int) -> bool:
    played = "((white = ?1 and black = ?2) or (white = ?2 and black = ?1)) and +state != 'void'"
    entered = "person = ? and tournament in (select tournament from entries where person = ?)"
    store = sitting.store
    return bool(store.matches.first(played, one, other) or store.entries.first(entered, one, other))


def merge(sitting: Sitting, keep: Person, drop: Person) -> None:
    """Hand all that is `drop`'s to `keep`. Of two ratings, the one on more games stays."""
    store = sitting.store
    clocks.settle(sitting, keep)
    clocks.settle(sitting, drop)
    for account in people.accounts(sitting, drop):
        account.person = keep.id
        store.accounts.save(account)
    for match in sitting.matches_of(drop, *State):
        match.white, match.black, match.challenger = (
            keep.id if id == drop.id else id for id in (*match.players, match.challenger)
        )
        store.matches.save(match)
    for rating in store.ratings.where("person = ?", drop.id):
        store.ratings.delete(
            "person = ? and game = ? and games < ?", keep.id, rating.game, rating.games
        )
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
    for year, days in drop.leave_taken.items():
        keep.leave_taken[year] = keep.leave_taken.get(year, 0) + days
    keep.away_until = max(keep.away_until, drop.away_until)
    store.people.save(keep)
    store.people.delete("id = ?", drop.id)


def export(sitting: Sitting, person: Person) -> str:
    store = sitting.store
    matches = [match for match in sitting.matches_of(person, *State) if match.started]
    plans = {match.id: match.plans[match.side_of(person)] for match in matches}
    games = [records.record(store, match, sitting.config.club) for match in matches]
    held = {
        "person": person,
        "accounts": people.accounts(sitting, person),
        "ratings": store.ratings.where("person = ?", person.id),
        "tournaments": store.entries.where("person = ?", person.id),
        "open challenges": store.seeks.where("person = ?", person.id),
        "prepared answers": {number: lines for number, lines in plans.items() if lines},
        "games": [write_record(game) for game in games],
    }
    return msgspec.json.format(msgspec.json.encode(held)).decode()


def forget(sitting: Sitting, person: Person) -> None:
    """Leave only a numbered stand-in, so that opponents' records and cross tables stay whole."""
    store, old_name = sitting.store, person.name
    stand_in = f"Former player {person.id}"
    clocks.settle(sitting, person)
    for account in people.accounts(sitting, person):
        reach.discard_waiting(sitting, account)
        store.threads.delete("account = ?", account.id)
        store.jobs.delete("account = ?", account.id)
        store.accounts.delete("id = ?", account.id)
    # Wiped in place, since the rest of the transaction holds this very row.
    blank = Person(id=person.id, name=stand_in, likeness=names.likeness(stand_in))
    for field, value in msgspec.structs.asdict(blank).items():
        setattr(person, field, value)
    store.people.save(person)
    store.seeks.delete("person = ?", person.id)
    for entry in store.entries.where("person = ? and not withdrawn", person.id):
        if store.tournaments[entry.tournament].state != State.FINISHED:
            roundrobin.withdraw(sitting, entry)
    for match in sitting.matches_of(person, *State):
        if match.state == State.OFFERED:
            challenges.drop(sitting, match, "The other player has left the club.")
        elif match.state == State.RUNNING:
            endings.forfeit(sitting, match, match.side_of(person), "left the club")
        for thread in store.threads.where("match = ?", match.id):
            thread.subject = thread.subject.replace(old_name, stand_in)
            store.threads.save(thread)
    store.ratings.delete("person = ?", person.id)
