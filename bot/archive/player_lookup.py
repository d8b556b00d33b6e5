"""Who is meant by a name. Someone with no game that the asker may see looks like nobody at all."""

from bot.archive import names, upgrade_note
from bot.archive.career import Career
from bot.facts import typed
from bot.referee.context import Context, RefusalError
from bot.referee.people import members
from bot.store.queries.archive_names import Name
from bot.store.rows import Person
from engine.sentence import Sentence, all_of, code, shortened

MOST_OFFERED = 6


def find_career(context: Context, asker: Person, text: str) -> Career:
    """With no text, the asker's own."""
    member = _member(context, text) if text else asker
    career = career_of(context, asker, member, text)
    if career.games:
        return career
    others = [] if member is asker else names.similar(context.store, text)
    if len(others) == 1:
        return Career(context, asker, None, others[0])
    if others:
        raise RefusalError("history-which-player", names=_offered(others))
    upgrade_note.refuse_if_upgrading(context.store)
    if member is asker:
        raise RefusalError("history-none-own")
    if "@" in text:
        raise RefusalError("history-none-mentioned")
    raise RefusalError("history-none", name=typed(text, names.LONGEST))


def career_of(context: Context, asker: Person, member: Person | None, name: str = "") -> Career:
    """A member's games go together with those imported under the same name."""
    store = context.store
    archived = names.exact(store, name) or (names.exact(store, member.name) if member else None)
    return Career(context, asker, member, archived)


def counted_apart(career: Career) -> tuple[Sentence, ...]:
    """Points out the names that may be other spellings, if there are any."""
    others = [it for it in names.similar(career.store, career.spelling) if -it.id not in career.ids]
    return (Sentence("history-similar-names", names=_offered(others)),) if others else ()


def _offered(others: list[Name]) -> Sentence:
    return all_of(shortened([code(name.text) for name in others], MOST_OFFERED))


def _member(context: Context, text: str) -> Person | None:
    store = context.store
    if contact := context.message and context.message.mentions.get(text):
        account = store.accounts.at(contact.channel, contact.address)
        return store.people[account.person] if account else None
    if "@" in text.lstrip("@"):
        raise RefusalError("history-by-address")
    surname, _, given = text.partition(",")
    return members.by_name(context, text) or members.by_name(context, f"{given} {surname}")
