"""Who is meant by a name. Someone with no game that the asker may see looks like nobody at all."""

from bot.archive import names
from bot.archive.career import Career
from bot.referee.context import Context, RefusalError
from bot.referee.people import members
from bot.store.rows import Person
from engine.words import listed

MOST_OFFERED = 6
_ONESELF = ("", "me", "myself")


def find_career(context: Context, asker: Person, text: str) -> Career:
    member = asker if text.lower() in _ONESELF else _member(context, text)
    career = career_of(context, asker, member, text)
    if not career.is_empty():
        return career
    others = [] if member is asker else names.similar(context.store, text)
    if len(others) == 1:
        return Career(context, asker, None, others[0])
    if others:
        raise RefusalError(f"Which player? The archive has {offered(others)}.")
    if member is asker:
        raise RefusalError("You have not finished a game yet.")
    whom = "that player" if "@" in text else f"`{text[: names.LONGEST]}`"
    raise RefusalError(f"I have no finished game of {whom} that you can see.")


def career_of(context: Context, asker: Person, member: Person | None, name: str = "") -> Career:
    """A member's games go together with those imported under the same name."""
    store = context.store
    archived = names.exact(store, name) or (names.exact(store, member.name) if member else None)
    return Career(context, asker, member, archived)


def offered(others: list[names.Name]) -> str:
    shown = [f"`{name.text}`" for name in others[:MOST_OFFERED]]
    if len(others) > MOST_OFFERED:
        shown.append("others")
    return listed(shown)


def _member(context: Context, text: str) -> Person | None:
    store = context.store
    if contact := context.message and context.message.mentions.get(text):
        account = store.account_at(contact.channel, contact.address)
        return store.people[account.person] if account else None
    if "@" in text.lstrip("@"):
        raise RefusalError("Addresses are private here. Give the name that they play under.")
    surname, _, given = text.partition(",")
    return members.by_name(context, text) or members.by_name(context, f"{given} {surname}")
