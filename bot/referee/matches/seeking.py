"""Open challenges: taking one, and pairing two people who look for the same game and clock."""

from bot.referee.context import Context, RefusalError
from bot.referee.matches import challenges
from bot.store.rows import Person, Seek, Terms


def seek(context: Context, person: Person, wanted: Terms) -> list[Seek] | None:
    """None if a game has begun. Otherwise the others who look for that game, on other terms."""
    seeks, others = context.store.seeks, []
    challenges.require_room(context, person)
    for other in seeks.for_game(wanted.game):
        if other.person == person.id:  # a new wish replaces it
            seeks.remove(other)
        elif not challenges.is_blocked(person, context.store.people[other.person]):
            others.append(other)
    if alike := next((other for other in others if other.terms == wanted), None):
        take(context, person, alike)
        return None
    seeks.save(Seek(person=person.id, terms=wanted, venue=context.venue, at=context.now))
    return others


def newest_of(context: Context, person: Person) -> int:
    return max(each.id for each in context.store.seeks.of(person.id))


def find(context: Context, person: Person, number: int) -> Seek:
    found = context.store.seeks.get(number)
    if not found or challenges.is_blocked(person, context.store.people[found.person]):
        raise RefusalError("seek-gone")
    return found


def take(context: Context, person: Person, wanted: Seek) -> None:
    challenges.require_room(context, person)
    context.store.seeks.remove(wanted)
    venue = wanted.venue if wanted.venue == context.venue else None
    seeker = context.store.people[wanted.person]
    match = challenges.offer(context, wanted.terms, seeker, person, venue)
    context.store.posts.seek_became(wanted.id, match.id)
    challenges.begin(context, match)


def stop_seeking(context: Context, person: Person) -> None:
    context.store.seeks.remove(*context.store.seeks.of(person.id))
