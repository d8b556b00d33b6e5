"""Finding and enrolling people."""

import re

from bot.config import ADDRESS
from bot.message import MAIL, Contact, Venue
from bot.referee import names, strangers
from bot.referee.sitting import RefusalError, Sitting
from bot.store.rows import Account, Person


def account_of(sitting: Sitting, contact: Contact, venue: Venue | None = None) -> Account:
    """The account of someone met at `venue`. It is opened if they are new."""
    store = sitting.store
    account = store.account_at(contact.channel, contact.address)
    if not account:
        name = names.nearest_free(store, contact.name or contact.address)
        person = store.people.save(Person(name=name, likeness=names.likeness(name)))
        account = Account(person=person.id, channel=contact.channel, address=contact.address)
        person.home = store.accounts.save(account).id
        store.people.save(person)
    if venue and venue.community not in account.communities:
        account.communities.append(venue.community)
        store.accounts.save(account)
    return account


def welcome(sitting: Sitting, account: Account, name: str) -> None:
    """A stranger has answered, and so becomes a member, under the name that they sign with."""
    account.member = True
    sitting.store.accounts.save(account)
    strangers.release_for(sitting, account)
    if names.tidy(name):
        person = sitting.store.people[account.person]
        rename(sitting, person, names.nearest_free(sitting.store, name, person.id))


def rename(sitting: Sitting, person: Person, name: str) -> None:
    if person.name not in (name, *person.former_names):
        person.former_names.append(person.name)
    person.name, person.likeness = name, names.likeness(name)
    sitting.store.people.save(person)


def accounts(sitting: Sitting, person: Person) -> list[Account]:
    return sitting.store.accounts.where("person = ?", person.id)


def computer(sitting: Sitting, level: str) -> Person:
    name = f"Computer ({level})"
    known = sitting.store.people.first("likeness = ?", names.likeness(name))
    return known or sitting.store.people.save(
        Person(name=name, likeness=names.likeness(name), level=level)
    )


def by_name(sitting: Sitting, name: str) -> Person | None:
    return sitting.store.people.first("likeness = ?", names.likeness(name))


def address_in(text: str) -> str:
    """The mail address that the text is, if it is one."""
    return address if re.fullmatch(ADDRESS, address := text.strip("<>")) else ""


def named_account(sitting: Sitting, text: str) -> Account:
    """The account that a player means by a mention, a mail address or a display name."""
    message = sitting.message
    if message and text in message.mentions:
        return account_of(sitting, message.mentions[text], message.venue)
    if address := address_in(text):
        contact = Contact(MAIL, address.lower())
        if not sitting.config.admits(contact):
            raise RefusalError(f"This club cannot send mail to {address}.")
        return account_of(sitting, contact)
    person = by_name(sitting, text)
    if not (person and person.home):
        raise RefusalError(
            f"I know nobody called `{text[: names.LONGEST]}`. Give their mail address, "
            "mention them on Discord, or use the name that they play under."
        )
    return sitting.store.accounts[person.home]


def named(sitting: Sitting, text: str) -> Person:
    return sitting.store.people[named_account(sitting, text).person]


def holds_office(sitting: Sitting, person: Person, holders: tuple[str | int, ...]) -> bool:
    addresses = {str(holder).lower() for holder in holders}
    return any(account.address in addresses for account in accounts(sitting, person))
