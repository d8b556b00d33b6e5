"""Adding an account to a person, and taking one off.

An account that is taken off stays, as that of a blank person. So a reply to a mail that went there
is still known and answered, and can no longer act in its former owner's games.
"""

from bot.facts import typed
from bot.message import MAIL, Contact
from bot.referee.context import Context, RefusalError
from bot.referee.matches import clocks
from bot.referee.notices import delivery_status, outbox, stranger_allowance
from bot.referee.people import linking, members, names, roll, web_sessions
from bot.store.rows import Account, Pause, Person, State
from engine.sentence import Sentence

MOST = 3  # mail addresses of one person
LONGEST = 254


def shown(account: Account) -> Sentence:
    return typed(account.address, LONGEST)


def of(context: Context, person: Person) -> list[Account]:
    """Their mail accounts. The one that notices go to comes first."""
    by_mail = (each for each in members.accounts(context, person) if each.channel == MAIL)
    return sorted(by_mail, key=lambda account: account.id != person.main_account)


def account_at(context: Context, text: str) -> Account:
    """The account of a typed address. It is opened if it is new."""
    if not members.address_in(text):
        raise RefusalError("address-unreadable", text=typed(text))
    return members.named_account(context, text)


def require_no_office(context: Context, account: Account) -> None:
    """An office goes with the address in the config, so it would pass to another person."""
    config = context.config
    if account.address in {str(each).lower() for each in (*config.organisers, *config.arbiters)}:
        raise RefusalError("address-holds-office", address=shown(account))


def is_in_use(context: Context, account: Account) -> bool:
    """Whether it is the account of someone who has something to lose if it changes hands."""
    store, owner = context.store, context.store.people[account.person]
    played = store.matches.of(owner.id, State.OFFERED, State.RUNNING, State.FINISHED, most=1)
    linked = len(store.accounts.of(owner.id)) > 1
    is_known = owner.banned or roll.is_member(context, owner)
    return bool(is_known or linked or played or store.entries.of(owner.id))


def add(context: Context, person: Person, account: Account) -> None:
    """Whatever was played from that address becomes the person's too."""
    other = context.store.people[account.person]
    if len(members.accounts(context, other)) > 1:
        raise RefusalError("link-taken")
    linking.require_mergeable(context, person, other)
    on_roll = other.name if other.on_roll and not person.on_roll else ""
    linking.merge(context, keep=person, drop=other)
    if on_roll:  # a member keeps the name that is on the roll
        members.rename(context, person, on_roll)
    account.member, account.paused = True, Pause.NONE
    context.store.accounts.save(account)
    stranger_allowance.release_for(context, account)


def take_off(context: Context, account: Account, successor: Account) -> None:
    """If notices went to `account`, they now go to `successor`, which gets the waiting boards."""
    store, person = context.store, context.store.people[account.person]
    clocks.settle(context, person)
    was_main = person.main_account == account.id
    if was_main:
        person.main_account = successor.id
    for item in store.outbox.to(account.id):
        if item.due and item.notice.regarding.request == 0 and not item.notice.board:
            outbox.send(context, successor, item.notice)
    delivery_status.discard_waiting(context, account)
    store.pending.remove(*(each for each in store.pending.all() if each.account == account.id))
    store.jobs.delete_for(account.id)
    web_sessions.end_for(context, account)
    if account.address not in person.former_addresses:
        person.former_addresses.append(account.address)
    store.people.save(person)
    for each in members.accounts(context, person):  # no earlier consent may bring it back
        each.links_to = 0
        store.accounts.save(each)

    blank = members.new_person(context, names.NAMELESS)
    blank.main_account, blank.language, blank.zone = account.id, person.language, person.zone
    store.people.save(blank)
    account.person, account.former_owner, account.paused = blank.id, person.id, Pause.REMOVED
    store.accounts.save(account)
    if was_main:
        delivery_status.resend_boards(context, successor)


def start_afresh(context: Context, account: Account, contact: Contact) -> None:
    """An account that was taken off becomes that of a new player."""
    account.former_owner = 0
    members.welcome(context, account, contact.name)
