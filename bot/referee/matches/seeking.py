"""Open challenges: pairing two people who look for the same game and clock."""

from bot.referee.context import Context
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
        seeks.remove(alike)
        venue = alike.venue if alike.venue == context.venue else None
        seeker = context.store.people[alike.person]
        challenges.begin(context, challenges.offer(context, wanted, seeker, person, venue))
        return None
    seeks.save(Seek(person=person.id, terms=wanted, venue=context.venue, at=context.now))
    return others


def stop_seeking(context: Context, person: Person) -> None:
    context.store.seeks.remove(*context.store.seeks.of(person.id))
