"""Commands for tournaments."""

from typing import NamedTuple

from bot.commands.arguments import GAME, number, optional
from bot.commands.declaration import Argument, Audience, Effect, Topic, command
from bot.commands.parsing.terms import TypedTerms, read_terms
from bot.commands.request import Request
from bot.facts import lines, typed
from bot.locales import Vocabulary
from bot.notice import Notice, button
from bot.referee.context import Context, RefusalError
from bot.referee.matches import challenges
from bot.referee.tournaments import cross_table, round_robin
from bot.store.rows import Entry, State, Tournament
from engine import Game
from engine.sentence import Sentence, joined

EVENT = Argument("event", "about-event", r"\d{1,9}", number)
LONGEST_NAME = 60
MOST_LISTED = 20


class Details(NamedTuple):
    name: str
    cycles: int
    seats: int
    terms: TypedTerms


def _details(text: str, words: Vocabulary) -> Details:
    name, _, rest = (part.strip() for part in text.partition(","))
    rest, doubles = words.pattern(r"(?<!\w)%double%(?!\w)").subn("", rest, count=1)
    rest = words.pattern(r"(?<!\w)%round-robin%(?!\w)").sub("", rest)
    size = words.pattern(r"\b(\d{1,9}) %players%(?!\w)").search(rest)
    terms = read_terms(rest.replace(size[0], "", 1) if size else rest, words)
    if terms.rest or terms.side is not None:
        raise RefusalError("tournament-term-unknown", term=typed(terms.rest or rest))
    seats = int(size[1]) if size else round_robin.MOST_PLAYERS
    fits = 0 < len(name) <= LONGEST_NAME and 2 <= seats <= round_robin.MOST_PLAYERS
    if not fits or terms.record is not None:
        raise RefusalError("tournament-limits", letters=LONGEST_NAME, most=round_robin.MOST_PLAYERS)
    return Details(name, 1 + doubles, seats, terms)


@command(
    "open",
    GAME,
    Argument("details", "about-details", read=_details),
    topic=Topic.OFFICERS,
    effect=Effect.ACTION,
    audience=Audience.ORGANISERS,
    loose=True,
)
def open_tournament(request: Request, game: Game, details: Details) -> None:
    tournament = Tournament(
        name=details.name,
        terms=details.terms.for_game(game),
        cycles=details.cycles,
        seats=details.seats,
        organiser=request.person.id,
        venue=request.message.venue,
    )
    request.context.store.tournaments.save(tournament)
    news = joined(
        [_describe(request.context, tournament), Sentence("tournament-how", number=tournament.id)]
    )
    actions = (button("button-join", "join", event=tournament.id),)
    title = cross_table.title(tournament)
    request.publish(Notice(title, (news,), actions=actions, tournament=tournament.id))


@command("begin", EVENT, topic=Topic.OFFICERS, effect=Effect.ACTION, audience=Audience.ORGANISERS)
def begin(request: Request, event: int) -> None:
    tournament = _find(request, event, State.OFFERED)
    if _entered(request.context, tournament) < 2:
        raise RefusalError("tournament-too-few")
    round_robin.begin(request.context, tournament)


@command("join", EVENT, topic=Topic.CLUB, effect=Effect.ACTION)
def join(request: Request, event: int) -> None:
    tournament, entries = _find(request, event, State.OFFERED), request.context.store.entries
    if entries.find(tournament.id, request.person.id):
        raise RefusalError("tournament-already-in", tournament=tournament.name)
    present = request.message.venue == tournament.venue
    entries.save(Entry(tournament=tournament.id, person=request.person.id, present=present))
    _tell(request, tournament, "tournament-joined")
    if _entered(request.context, tournament) >= tournament.seats:
        round_robin.begin(request.context, tournament)


@command("withdraw", EVENT, topic=Topic.CLUB, effect=Effect.IRREVERSIBLE)
def withdraw(request: Request, event: int) -> None:
    tournament = _find(request, event, State.OFFERED, State.RUNNING)
    entry = request.context.store.entries.find(tournament.id, request.person.id)
    if not entry or entry.withdrawn:
        raise RefusalError("tournament-not-in", tournament=tournament.name)
    round_robin.withdraw(request.context, entry)
    _tell(request, tournament, "tournament-left")


@command("tournament", optional(EVENT), topic=Topic.CLUB)
def tournament(request: Request, event: int | None = None) -> None:
    if event is not None:
        request.reply(overview(request.context, _find(request, event, *State)))
        return
    latest = request.context.store.tournaments.latest(MOST_LISTED)
    listed = lines(joined([f"{each.id}.", _describe(request.context, each)]) for each in latest)
    request.say(listed if latest else Sentence("tournaments-none"), subject="subject-tournaments")


def overview(context: Context, tournament: Tournament) -> Notice:
    return cross_table.notice(context, tournament, _describe(context, tournament))


def _tell(request: Request, tournament: Tournament, key: str) -> None:
    news = Sentence(key, tournament=tournament.name)
    request.reply(Notice(cross_table.title(tournament), (news,)))


def _find(request: Request, event: int, *states: State) -> Tournament:
    found = request.context.store.tournaments.get(event)
    if not found:
        raise RefusalError("no-such-tournament", number=event)
    if found.state not in states:
        raise RefusalError("tournament-state", tournament=found.name, state=found.state)
    return found


def _entered(context: Context, tournament: Tournament) -> int:
    return len(context.store.entries.in_tournament(tournament.id))


def _describe(context: Context, tournament: Tournament) -> Sentence:
    limited = tournament.state == State.OFFERED and tournament.seats < round_robin.MOST_PLAYERS
    return Sentence(
        "tournament-description",
        tournament=tournament.name,
        state=tournament.state,
        cycles=tournament.cycles,
        terms=challenges.describe(tournament.terms),
        players=_entered(context, tournament),
        seats=tournament.seats if limited else 0,
    )
