"""Erasing a person. A numbered stand-in stays, so that records and cross tables are whole."""

import re

import msgspec

from bot.notice import Notice
from bot.referee.context import Context
from bot.referee.matches import challenges, clocks, endings
from bot.referee.notices import delivery_status, match_notices
from bot.referee.people import members, names
from bot.referee.tournaments import round_robin
from bot.store.rows import Match, Person, State


def forget(context: Context, person: Person) -> None:
    store, accounts = context.store, members.accounts(context, person)
    known_as = [person.name, *person.former_names, *(account.address for account in accounts)]
    clocks.settle(context, person)
    for account in accounts:
        delivery_status.discard_waiting(context, account)
        for table in (store.outbox, store.sent):
            table.delete("recipient = ?", account.id)
        for other in (store.threads, store.jobs):
            other.delete("account = ?", account.id)
        store.accounts.delete("id = ?", account.id)
    _blank(context, person)
    matches = {match.id: match for match in context.matches_of(person, *State)}
    for match in matches.values():
        if match.challenger != person.id:
            match.alias = ""
            store.matches.save(match)
        store.db.execute("update threads set subject = '' where match = ?", [match.id])
        store.jobs.delete("match = ? and kind = 'move'", match.id)
    _erase_from_notices(context, person, known_as, matches, {account.id for account in accounts})
    _end_games(context, person, list(matches.values()))
    store.ratings.delete("person = ?", person.id)
    store.empty_log_after_commit()


def _blank(context: Context, person: Person) -> None:
    """In place, since the rest of the transaction holds this very row."""
    stand_in = f"Former player {person.id}"
    blank = Person(id=person.id, name=stand_in, name_key=names.name_key(stand_in))
    for field, value in msgspec.structs.asdict(blank).items():
        setattr(person, field, value)
    context.store.people.save(person)


def _end_games(context: Context, person: Person, matches: list[Match]) -> None:
    store = context.store
    store.seeks.delete("person = ?", person.id)
    for entry in store.entries.where("person = ? and not withdrawn", person.id):
        if store.tournaments[entry.tournament].state != State.FINISHED:
            round_robin.withdraw(context, entry)
    for match in reversed(matches):
        if match.state == State.OFFERED:
            challenges.drop(context, match, "The other player has left the club.")
        elif match.state == State.RUNNING:
            endings.forfeit(context, match, match.side_of(person), "left the club")


def _erase_from_notices(
    context: Context,
    person: Person,
    known_as: list[str],
    matches: dict[int, Match],
    accounts: set[int],
) -> None:
    """Others' notices and requests that are still stored may name them."""
    store = context.store
    spellings = "|".join(map(re.escape, sorted(known_as, key=len, reverse=True)))
    mention = re.compile(rf"(?<!\w)(?:{spellings})(?!\w)", re.IGNORECASE)
    for pending in store.pending.where("1"):
        if mention.search(pending.text):
            store.pending.delete("id = ?", pending.id)
    for table in (store.outbox, store.sent):
        for item in table.where("1"):
            before = msgspec.json.encode(item)
            item.readers = {id: at for id, at in item.readers.items() if id not in accounts}
            item.called = [id for id in item.called if id not in accounts]
            item.notice = _reworded(item.notice, mention, person.name)
            if match := matches.get(item.match):
                subject = match_notices.subject(context, match)
                item.notice = msgspec.structs.replace(item.notice, subject=subject)
            if msgspec.json.encode(item) != before:
                table.save(item)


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
