"""Erasing a person. A numbered stand-in stays, so that records and cross tables are whole."""

import re

import msgspec

from bot.notice import Notice
from bot.referee import bulletins, challenges, clocks, endings, names, people, reach, roundrobin
from bot.referee.sitting import Sitting
from bot.store.rows import Match, Person, State


def forget(sitting: Sitting, person: Person) -> None:
    store, accounts = sitting.store, people.accounts(sitting, person)
    known_as = [person.name, *person.former_names, *(account.address for account in accounts)]
    clocks.settle(sitting, person)
    for account in accounts:
        reach.discard_waiting(sitting, account)
        for table in (store.outbox, store.sent):
            table.delete("recipient = ?", account.id)
        for other in (store.threads, store.jobs):
            other.delete("account = ?", account.id)
        store.accounts.delete("id = ?", account.id)
    _blank(sitting, person)
    matches = {match.id: match for match in sitting.matches_of(person, *State)}
    for match in matches.values():
        if match.challenger != person.id:
            match.alias = ""
            store.matches.save(match)
        store.db.execute("update threads set subject = '' where match = ?", [match.id])
        store.jobs.delete("match = ? and kind = 'move'", match.id)
    _erase_from_notices(sitting, person, known_as, matches, {account.id for account in accounts})
    _end_games(sitting, person, list(matches.values()))
    store.ratings.delete("person = ?", person.id)
    store.empty_log_after_commit()


def _blank(sitting: Sitting, person: Person) -> None:
    """In place, since the rest of the transaction holds this very row."""
    stand_in = f"Former player {person.id}"
    blank = Person(id=person.id, name=stand_in, likeness=names.likeness(stand_in))
    for field, value in msgspec.structs.asdict(blank).items():
        setattr(person, field, value)
    sitting.store.people.save(person)


def _end_games(sitting: Sitting, person: Person, matches: list[Match]) -> None:
    store = sitting.store
    store.seeks.delete("person = ?", person.id)
    for entry in store.entries.where("person = ? and not withdrawn", person.id):
        if store.tournaments[entry.tournament].state != State.FINISHED:
            roundrobin.withdraw(sitting, entry)
    for match in reversed(matches):
        if match.state == State.OFFERED:
            challenges.drop(sitting, match, "The other player has left the club.")
        elif match.state == State.RUNNING:
            endings.forfeit(sitting, match, match.side_of(person), "left the club")


def _erase_from_notices(
    sitting: Sitting,
    person: Person,
    known_as: list[str],
    matches: dict[int, Match],
    accounts: set[int],
) -> None:
    """Others' notices and requests that are still stored may name them."""
    store = sitting.store
    spellings = "|".join(map(re.escape, sorted(known_as, key=len, reverse=True)))
    mention = re.compile(rf"(?<!\w)(?:{spellings})(?!\w)", re.IGNORECASE)
    for pending in store.pending.where("1"):
        if mention.search(pending.text):
            store.pending.delete("id = ?", pending.id)
    for table in (store.outbox, store.sent):
        for parcel in table.where("1"):
            before = msgspec.json.encode(parcel)
            parcel.readers = {id: at for id, at in parcel.readers.items() if id not in accounts}
            parcel.called = [id for id in parcel.called if id not in accounts]
            parcel.notice = _reworded(parcel.notice, mention, person.name)
            if match := matches.get(parcel.match):
                subject = bulletins.subject(sitting, match)
                parcel.notice = msgspec.structs.replace(parcel.notice, subject=subject)
            if msgspec.json.encode(parcel) != before:
                table.save(parcel)


def _reworded(notice: Notice, mention: re.Pattern[str], stand_in: str) -> Notice:
    def erase(text: str) -> str:
        return mention.sub(stand_in, text)

    replace = msgspec.structs.replace
    board = notice.board and replace(notice.board, names=tuple(map(erase, notice.board.names)))
    return replace(
        notice,
        subject=erase(notice.subject),
        paragraphs=tuple(map(erase, notice.paragraphs)),
        listing=erase(notice.listing),
        files=tuple(replace(file, text=erase(file.text)) for file in notice.files),
        board=board,
    )
