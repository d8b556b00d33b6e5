"""Ratings for each person and game, by Elo's system. They follow from their start and the games."""

from collections.abc import Iterable, Mapping

from bot.facts import name
from bot.referee.context import Context
from bot.store.rows import Match, Person, Rating, State, Tournament
from engine import Side
from engine.sentence import Sentence, joined

START = 1500
TEN_TO_ONE = 400  # the lead that means those odds

# The most that one game can move a rating is K. It begins at 80, and falls with experience.
K_FACTOR, K_OFFSET, LEAST_K = 640, 8, 20

# Anyone can open an address and lose from it, so a game against a newcomer counts for little.
ESTABLISHED_GAMES, ESTABLISHED_OPPONENTS = 10, 3
PROVISIONAL_WEIGHT = 0.2


def is_provisional(rating: Rating) -> bool:
    return rating.games < ESTABLISHED_GAMES or len(rating.opponents) < ESTABLISHED_OPPONENTS


def shown(rating: Rating) -> str:
    return f"{rating.mean:.0f}{'?' * is_provisional(rating)}"


def update(white: Rating, black: Rating, winner: int | None) -> None:
    """Change both ratings by the result of one game."""
    expected = 1 / (1 + 10 ** ((black.mean - white.mean) / TEN_TO_ONE))
    surprise = (0.5 if winner is None else winner == Side.WHITE) - expected
    weights = [PROVISIONAL_WEIGHT if is_provisional(other) else 1 for other in (black, white)]
    for own, other, gain, weight in zip(
        (white, black), (black, white), (surprise, -surprise), weights, strict=True
    ):
        own.mean += weight * gain * max(LEAST_K, K_FACTOR / (own.experience + K_OFFSET))
        own.games += 1
        own.experience += weight
        if len(own.opponents) < ESTABLISHED_OPPONENTS and other.person not in own.opponents:
            own.opponents.append(other.person)


def counts(match: Match) -> bool:
    """With dice it counts from the first roll, or a bad one could be resigned for nothing."""
    begun = match.number > len(Side) or match.game.dice
    return bool(match.rated and match.state == State.FINISHED and begun)


def rate(context: Context, match: Match) -> list[Sentence]:
    """Bring the ratings into line with a match whose result has changed. Returns the news."""
    store, game, players = context.store, match.game.name, context.players(match)
    counted_before = match.rating_order is not None
    before = [_stored(context, person.id, game).mean for person in players]
    match.rating_order = store.matches.next_rating_order() if counts(match) else None
    store.matches.save(match)
    if counted_before or (match.rating_order and any(each.is_forgotten for each in players)):
        recompute(context, game)
    elif match.rating_order:
        white, black = (_stored(context, person.id, game) for person in players)
        update(white, black, match.winner)
        store.ratings.save(white)
        store.ratings.save(black)
    changes = [
        joined([name(person.id), shown(new), f"({round(new.mean) - round(old):+})"])
        for person, old in zip(players, before, strict=True)
        if (new := _stored(context, person.id, game)).games
    ]
    news = Sentence("ratings-changed", ratings=joined(changes, ", "))
    return [news] if match.rating_order and changes else []


def recompute(context: Context, game: str) -> None:
    """Work out one game's ratings from its results. Someone who is forgotten is left with none."""
    store = context.store
    fresh = from_results(
        game, store.matches.rated_results(game), store.people.starting_ratings(game)
    )
    store.ratings.delete_for_game(game)
    for rating in fresh:
        if not store.people[rating.person].is_forgotten:
            store.ratings.save(rating)


def from_results(
    game: str,
    results: Iterable[tuple[int, int, int | None]],
    starts: Mapping[int, float] | None = None,
) -> list[Rating]:
    """`starts` has the imported ratings, by person. They stand even before a first game."""
    ratings = {id: Rating(person=id, game=game, mean=mean) for id, mean in (starts or {}).items()}
    for white, black, winner in results:
        for person in (white, black):
            if person not in ratings:
                ratings[person] = _first(person, game)
        update(ratings[white], ratings[black], winner)
    return list(ratings.values())


def _first(person: int, game: str) -> Rating:
    return Rating(person=person, game=game, mean=START)


def _stored(context: Context, person: int, game: str) -> Rating:
    known = context.store.ratings.in_game(person, game)
    return known or _first(person, game)


def current(context: Context, person: Person, game: str) -> float:
    return _stored(context, person.id, game).mean


def of_entrants(context: Context, tournament: Tournament) -> dict[int, float]:
    """By person."""
    known = context.store.entries.ratings(tournament.id, tournament.terms.game)
    return {person: START if mean is None else mean for person, mean in known.items()}
