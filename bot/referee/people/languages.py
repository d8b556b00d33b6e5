"""Which language a person or a place reads."""

from babel import Locale

from bot.locales import LANGUAGES
from bot.locales.vocabulary import without_accents
from bot.message import Venue
from bot.referee.context import Context
from bot.store import keys
from bot.store.rows import Person


def of_person(context: Context, person: Person) -> str:
    return _or_the_club_s(context, person.language)


def of_venue(context: Context, venue: Venue) -> str:
    stored = context.store.setting(keys.language(venue.channel, venue.community))
    chosen = context.store.setting(keys.chosen_languages(venue.channel, venue.community)) or {}
    return _or_the_club_s(context, chosen.get(venue.room) or chosen.get(venue.community) or stored)


def _or_the_club_s(context: Context, code: str | None) -> str:
    return code if code and code in LANGUAGES else context.config.language


def choose(context: Context, person: Person, code: str) -> None:
    person.language = code
    context.store.people.save(person)


def named(text: str) -> str:
    """A language is known by its code, and by its name in any of the languages. Else empty."""
    for code in LANGUAGES:
        spelt = [code, *(Locale(code).get_language_name(other) or "" for other in LANGUAGES)]
        if without_accents(text) in map(without_accents, spelt):
            return code
    return ""
