"""Erasing a person. A numbered stand-in stays, so that records and cross tables are whole.

Notices and remarks hold a person's id and not their name, so only what people typed is searched.
"""

import re
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec.structs import replace

from bot.facts import TYPED
from bot.notice import Notice
from bot.referee import officer_log
from bot.referee.context import Context
from bot.referee.matches import challenges, clocks, endings, seeking
from bot.referee.notices import delivery_status
from bot.referee.people import members, names
from bot.referee.tournaments import withdrawals
from bot.store.rows import Account, Ending, Match, Person, State
from engine.sentence import Item, Sentence

ERASED = "[…]"
_WHO = ("opponent", "player", "other")  # the arguments that name a person

Eraser = Callable[[str], str]


def forget(context: Context, person: Person) -> None:
    store, former = context.store, context.store.accounts.taken_from(person.id)
    accounts = [*store.accounts.of(person.id), *former]
    matches = context.matches_of(person, *State)
    clocks.settle(context, person)
    for account in accounts:
        if person.banned:
            members.keep_ban(context, account)
        delivery_status.discard_waiting(context, account)
        store.outbox.remove(*store.outbox.to(account.id))
        for table in (store.sent, store.threads, store.jobs):
            table.delete_for(account.id)
    _erase_mentions(context, person, accounts, matches)
    store.accounts.remove(*accounts)
    for each in (person, *(store.people[account.person] for account in former)):
        blank(context, each)
    for match in matches:
        match.notes[match.side_of(person)] = ""
        if match.challenger != person.id:
            match.alias = ""
        store.matches.save(match)
        store.threads.erase_subjects(match.id)
        store.jobs.delete_moves(match.id)
    end_games(context, person, matches)
    store.daily_puzzles.remove(*store.daily_puzzles.of(person.id))
    store.ratings.remove(*store.ratings.of(person.id))
    store.empty_log_after_commit()


def blank(context: Context, person: Person, merged_into: int = 0) -> None:
    """Empty the row in place, since the rest of the transaction holds this very object."""
    stand_in = f"Former player {person.id}"
    empty = Person(id=person.id, name=stand_in, name_key=names.name_key(stand_in))
    for field, value in msgspec.structs.asdict(empty).items():
        setattr(person, field, value)
    person.merged_into = merged_into
    context.store.people.save(person)


def end_games(context: Context, person: Person, matches: list[Match]) -> None:
    """Of someone who leaves the club, or is banned from it."""
    seeking.stop_seeking(context, person)
    withdrawals.from_all(context, person)
    for match in reversed(matches):
        if match.state == State.OFFERED:
            challenges.drop(context, match, Sentence("challenge-player-left"))
        elif match.state == State.RUNNING:
            endings.forfeit(context, match, match.side_of(person), Ending.LEFT_CLUB)


def _erase_mentions(
    context: Context, person: Person, accounts: list[Account], matches: list[Match]
) -> None:
    store, own_matches = context.store, {match.id for match in matches}
    own_accounts, addresses = {each.id for each in accounts}, [each.address for each in accounts]
    addresses += person.former_addresses
    # A name of one word counts in its own letter case only, and a letter or two could be notation.
    all_names = (person.name, *person.former_names)
    known_as = sorted((name for name in all_names if len(name) > 2), key=len, reverse=True)
    spellings = [f"(?i:{re.escape(address)})" for address in addresses]
    spellings += (f"(?{'i' * (' ' in name)}:{re.escape(name)})" for name in known_as)
    mention = re.compile(rf"(?<!\w)(?:{'|'.join(spellings)})(?!\w)")

    def erase(text: str) -> str:
        return ERASED if text in all_names else mention.sub(ERASED, text)

    exactly = {each.casefold() for each in (*all_names, *addresses)}
    for pending in store.pending.all():
        values = [pending.text, *(each.text for each in pending.calls)]
        named = {each.arguments.get(key, "").casefold() for each in pending.calls for key in _WHO}
        if named & exactly or any(address in " ".join(values).lower() for address in addresses):
            store.pending.remove(pending)
    for remark in (remark for match in matches for remark in store.remarks.of(match.id)):
        remark.sentence = _in_typed(remark.sentence, erase)
        store.remarks.save(remark)
    _erase_from_oversight(context, person, erase)
    for table in (store.outbox, store.sent):
        for item in table.all():
            before = msgspec.json.encode(item)
            item.readers = {id: at for id, at in item.readers.items() if id not in own_accounts}
            item.called = [id for id in item.called if id not in own_accounts]
            item.notice = _in_notice(item.notice, erase, item.match in own_matches)
            if msgspec.json.encode(item) != before:
                table.save(item)


def _erase_from_oversight(context: Context, person: Person, erase: Eraser) -> None:
    """Their own reports and remarks go whole, and so does the reason for a ban."""
    store = context.store
    store.statements.remove(*store.statements.by(person.id))
    for statement in store.statements.all():
        if (text := erase(statement.text)) != statement.text:
            statement.text = text
            store.statements.save(statement)
    for act in officer_log.concerning(context, person):
        if act.sentence.key == "log-banned" and act.officer != person.id:
            act.sentence = _in_typed(act.sentence, lambda _: ERASED)
            store.officer_log.save(act)
    for act in store.officer_log.all():
        if (erased := _in_typed(act.sentence, erase)) != act.sentence:
            act.sentence = erased
            store.officer_log.save(act)


def _in_notice(notice: Notice, erase: Eraser, about_them: bool) -> Notice:
    def erased(item: Item) -> Item:
        is_worded = isinstance(item, str) and about_them  # by a release that stored its words
        return erase(str(item)) if is_worded else _in_typed(item, erase)

    return replace(
        notice,
        subject=erased(notice.subject),
        paragraphs=tuple(map(erased, notice.paragraphs)),
        quote=erase(notice.quote) if about_them else notice.quote,
        board=notice.board and replace(notice.board, names=tuple(map(erased, notice.board.names))),
    )


def _in_typed(fact: Any, erase: Eraser) -> Any:
    if isinstance(fact, tuple):
        return tuple(_in_typed(each, erase) for each in fact)
    if not isinstance(fact, Sentence):
        return fact
    if fact.key == TYPED:
        return Sentence(TYPED, text=erase(str(fact.facts["text"])))
    return Sentence(fact.key, **{name: _in_typed(each, erase) for name, each in fact.facts.items()})
