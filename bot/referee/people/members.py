"""Finding and enrolling people."""

import re
from hashlib import sha256

from bot.config import ADDRESS
from bot.facts import typed
from bot.message import MAIL, Contact, Venue
from bot.referee.context import Context, RefusalError
from bot.referee.notices import stranger_allowance
from bot.referee.people import names
from bot.store import keys
from bot.store.rows import Account, Person


def account_of(context: Context, contact: Contact, venue: Venue | None = None) -> Account:
    """The account of someone met at `venue`. It is opened if they are new."""
    store = context.store
    account = store.accounts.at(contact.channel, contact.address)
    if not account:
        person = new_person(context, contact.name or contact.address)
        person.banned = was_banned(context, contact)
        store.unset(_ban_key(contact.channel, contact.address))
        account = Account(person=person.id, channel=contact.channel, address=contact.address)
        person.main_account = store.accounts.save(account).id
        store.people.save(person)
    if venue and venue.community not in account.communities:
        account.communities.append(venue.community)
        store.accounts.save(account)
    return account


def new_person(context: Context, wish: str) -> Person:
    name = names.nearest_free(context.store, wish)
    return context.store.people.save(Person(name=name, name_key=names.name_key(name)))


def keep_ban(context: Context, account: Account) -> None:
    """Before a banned account is erased, so that `forget me` is no way back in."""
    context.store.set(_ban_key(account.channel, account.address), True)


def was_banned(context: Context, contact: Contact) -> bool:
    return bool(context.store.setting(_ban_key(contact.channel, contact.address)))


def _ban_key(channel: str, address: str) -> str:
    return keys.banned(sha256(f"{channel} {address}".encode()).hexdigest())


def welcome(context: Context, account: Account, name: str) -> None:
    """A stranger has answered, and so becomes a member, under the name that they sign with."""
    account.member = True
    context.store.accounts.save(account)
    stranger_allowance.release_for(context, account)
    if names.tidy(name):
        person = context.store.people[account.person]
        rename(context, person, names.nearest_free(context.store, name, person.id))


def choose_name(context: Context, person: Person, wish: str) -> None:
    """Refuses a name that is not free."""
    tidy = names.tidy(wish)
    if not names.is_free(context.store, tidy, person.id):
        raise RefusalError("name-taken", name=typed(tidy or wish, 80))
    rename(context, person, tidy)


def rename(context: Context, person: Person, name: str) -> None:
    if person.name not in (name, *person.former_names):
        person.former_names.append(person.name)
    person.name, person.name_key = name, names.name_key(name)
    context.store.people.save(person)


def accounts(context: Context, person: Person) -> list[Account]:
    return context.store.accounts.of(person.id)


def computer(context: Context, level: str) -> Person:
    name = f"Computer ({level})"
    known = context.store.people.with_name_key(names.name_key(name))
    return known or context.store.people.save(
        Person(name=name, name_key=names.name_key(name), level=level)
    )


def by_name(context: Context, name: str) -> Person | None:
    return context.store.people.with_name_key(names.name_key(name))


def address_in(text: str) -> str:
    """The mail address that the text is, if it is one."""
    return address if re.fullmatch(ADDRESS, address := text.strip("<>")) else ""


def named_account(context: Context, text: str) -> Account:
    """The account that a player means by a mention, a mail address or a display name."""
    message = context.message
    if message and text in message.mentions:
        return account_of(context, message.mentions[text], message.venue)
    if message and (mention := re.fullmatch(r"<@(\d+)>", text)):  # a `yes` mentions nobody itself
        known = context.store.accounts.at(message.sender.channel, mention[1])
        if known:
            return known
    if address := address_in(text):
        contact = Contact(MAIL, address.lower())
        if not context.config.admits(contact):
            raise RefusalError("address-not-allowed", address=typed(address, 254))
        return account_of(context, contact)
    person = by_name(context, text)
    if not (person and person.main_account):
        raise RefusalError("nobody-called", name=typed(text, names.LONGEST))
    return context.store.accounts[person.main_account]


def named(context: Context, text: str) -> Person:
    return context.store.people[named_account(context, text).person]


def holds_office(context: Context, person: Person, holders: tuple[str | int, ...]) -> bool:
    addresses = {str(holder).lower() for holder in holders}
    roles = context.message.roles if context.message else ()
    return any(
        account.address in addresses or (account.id == context.sender and addresses & set(roles))
        for account in accounts(context, person)
    )
