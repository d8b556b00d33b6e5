"""A player's report to the arbiters, and the remarks that are kept to go with it."""

import re

from msgspec.structs import replace

from bot.clock import DAY
from bot.facts import lines, moment, name, typed
from bot.message import Contact, Message
from bot.notice import Notice
from bot.referee import officer_log
from bot.referee.context import Context, RefusalError
from bot.referee.daily_limits import within_daily_limit
from bot.referee.matches import oversight
from bot.referee.notices import match_notices, outbox
from bot.referee.people import members
from bot.store import keys
from bot.store.rows import Account, Match, Person, State, Statement
from engine.sentence import Item, Sentence

KEPT = 90 * DAY
REPORTS_A_DAY = 5
LONGEST = 2000
MOST_REMARKS, LONGEST_REMARK = 20, 500


def keep_remark(context: Context, match: Match, speaker: Person, text: str) -> None:
    said = Statement(match=match.id, person=speaker.id, at=context.now, text=text[:LONGEST_REMARK])
    context.store.statements.save(said)


def report(context: Context, match: Match, reporter: Person, text: str) -> bool:
    """Where no arbiter can take it, the organisers get it. False if it only waits in `stalled`."""
    config = context.config
    readers = _officers(context, match, config.arbiters)
    readers = readers or _officers(context, match, config.organisers)
    if not within_daily_limit(context, "report", reporter.id, REPORTS_A_DAY):
        raise RefusalError("report-limit", most=REPORTS_A_DAY)
    context.store.statements.save(
        Statement(
            match=match.id,
            person=reporter.id,
            at=context.now,
            text=text,
            is_report=True,
            is_open=True,
        )
    )
    officer_log.record(context, reporter, Sentence("log-reported", number=match.id))
    news = [
        Sentence("report-heading", player=name(reporter.id), text=typed(text, LONGEST)),
        *_remarks(context, match),
        Sentence("report-how", number=match.id),
    ]
    for account in readers:
        reader = context.store.people[account.person]
        outbox.send(context, account, _notice(context, match, reader, news))
    for account in _arbiters_by_role(context, match):
        if account.person not in {reader.person for reader in readers}:
            waiting = Sentence("report-waiting", number=match.id)
            outbox.send(context, account, Notice(Sentence("subject-stalled"), (waiting,)))
    return bool(readers)


def note_roles(context: Context, message: Message) -> None:
    """A role is seen only on a message from its server, so who showed an arbiter's is kept."""
    if not message.venue:
        return
    known = context.store.setting(keys.ROLE_ARBITERS) or {}
    here = set(known.get(message.venue.community, ()))
    has_role = any(str(each).lower() in message.roles for each in context.config.arbiters)
    if has_role != (context.sender in here):
        known[message.venue.community] = sorted(here ^ {context.sender})
        context.store.set(keys.ROLE_ARBITERS, known)


def _arbiters_by_role(context: Context, match: Match) -> list[Account]:
    """They may have lost the role since, so they are told only that a report waits."""
    known = context.store.setting(keys.ROLE_ARBITERS) or {}
    accounts = map(context.store.accounts.get, sorted({id for ids in known.values() for id in ids}))
    return [it for it in accounts if it and not it.paused and it.person not in match.players]


def _notice(context: Context, match: Match, reader: Person, news: list[Item]) -> Notice:
    if not match.started:
        return match_notices.note(match, *news)
    notice = match_notices.with_board(context, match, reader, news)
    if match.state == State.RUNNING:  # in place of the advice on how to move
        notice = replace(notice, paragraphs=(*news, oversight.line(context, match)))
    return replace(notice, actions=())


def _remarks(context: Context, match: Match) -> list[Item]:
    """What the players said and what the record notes, in the order of time."""
    store = context.store
    timed = [(remark.at, remark.sentence) for remark in store.remarks.of(match.id)]
    for said in store.statements.to_opponent(match.id, MOST_REMARKS):
        words = typed(said.text, LONGEST_REMARK)
        timed.append((said.at, Sentence("report-said", player=name(said.person), text=words)))
    timed.sort(key=lambda each: each[0])
    listed = [Sentence("report-remark", at=moment(at), remark=remark) for at, remark in timed]
    return [lines([Sentence("report-remarks"), *listed]) if listed else Sentence("report-silent")]


def _officers(context: Context, match: Match, holders: tuple[str | int, ...]) -> list[Account]:
    """Those who can be reached and do not play in the match, even if they have never written."""
    store = context.store
    for channel, section in context.config.channels.items():
        for holder in (str(each).lower() for each in holders):
            if re.fullmatch(section.ACCOUNT, holder) and " " not in holder:  # not a role
                members.account_of(context, Contact(channel, holder))
    people = (each for each in store.people.reachable() if each.id not in match.players)
    found = (each for each in people if members.holds_office(context, each, holders))
    return [store.accounts[person.main_account] for person in found]
