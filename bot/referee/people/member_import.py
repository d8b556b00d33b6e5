"""Putting the rows of a club's spreadsheet on the roll."""

from enum import StrEnum
from typing import NamedTuple

from bot.facts import name
from bot.message import MAIL, Contact
from bot.referee import officer_log
from bot.referee.context import Context
from bot.referee.people import administration, members, names, ratings
from bot.referee.people.member_file import MemberRow
from bot.store.rows import Person, Priority
from engine.sentence import Sentence


class RowStatus(StrEnum):
    NEW = "new"
    CHANGED = "changed"
    SAME = "same"
    BAD = "bad"


class Imported(NamedTuple):
    row: MemberRow
    status: RowStatus
    note: str = ""  # for the shell, and so in English


def import_rows(context: Context, rows: list[MemberRow], game: str) -> list[Imported]:
    """A member is known by their address. What they have chosen or earned is never overwritten."""
    done: list[Imported] = []
    lines: dict[str, int] = {}
    for row in rows:
        if problem := row.problem or _obstacle(context, row, lines):
            done.append(Imported(row, RowStatus.BAD, problem))
        else:
            lines[row.address] = row.line
            done.append(_import(context, row, game))
    if any(each.status in (RowStatus.NEW, RowStatus.CHANGED) for each in done):
        ratings.recompute(context, game)
    return done


def _obstacle(context: Context, row: MemberRow, lines: dict[str, int]) -> str:
    store, contact = context.store, Contact(MAIL, row.address)
    account = store.accounts.at(MAIL, row.address)
    if row.address in lines:
        return f"line {lines[row.address]} has the same address, and each member needs their own"
    if context.config.mail and not context.config.admits(contact):
        return "the club cannot write to that address; see mail.allow"
    if account and account.former_owner:
        return f"{store.people[account.former_owner].name} has given up that address"
    if store.people[account.person].banned if account else members.was_banned(context, contact):
        return "that address is banned"
    namesake = members.by_name(context, row.name)
    is_known = account and store.people[account.person].on_roll
    if namesake and namesake.on_roll and not is_known:
        return (
            "a member of that name has another address; "
            "use `readdress` if they have moved, or make the names differ"
        )
    return ""


def _import(context: Context, row: MemberRow, game: str) -> Imported:
    store = context.store
    account = members.account_of(context, Contact(MAIL, row.address, row.name))
    person, notes = store.people[account.person], []
    if not account.member:
        members.rename(context, person, names.nearest_free(store, row.name, person.id))
    if person.name != row.name:
        notes.append(f"plays as {person.name}")
    changed = bool(row.language and not person.language)
    person.language = person.language or row.language or person.language
    if row.rating is not None and _takes_rating(context, person, game):
        changed |= person.starting_ratings.get(game) != row.rating
        person.starting_ratings[game] = row.rating
    elif row.rating is not None:
        notes.append("keeps the rating that they have played for")
    store.people.save(person)
    if person.on_roll:
        return Imported(row, RowStatus.CHANGED if changed else RowStatus.SAME, "; ".join(notes))
    if store.accounts[person.main_account].paused:
        notes.append("gets no mail, and so no welcome")
    administration.enrol(context, person, Priority.BULK)
    officer_log.record(context, None, Sentence("log-enrolled", player=name(person.id)))
    return Imported(row, RowStatus.NEW, "; ".join(notes))


def _takes_rating(context: Context, person: Person, game: str) -> bool:
    """A list that was exported here has the games in its ratings, and they must not count twice."""
    rating = context.store.ratings.in_game(person.id, game)
    is_first = not (person.on_roll or game in person.starting_ratings)
    return is_first or not (rating and rating.games)
