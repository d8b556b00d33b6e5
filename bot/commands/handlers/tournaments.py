"""Commands for tournaments."""

import re

from bot.commands.declaration import GAME, Argument, Effect, Topic, command
from bot.commands.parsing.terms import game_named, read_terms
from bot.commands.request import Request
from bot.notice import Action, Notice
from bot.referee.context import RefusalError
from bot.referee.matches import challenges
from bot.referee.people import members
from bot.referee.tournaments import cross_table, round_robin
from bot.store.rows import Entry, State, Tournament
from engine.words import counted

EVENT = Argument("event", "The tournament's number", r"\d{1,9}")
LONGEST_NAME = 60
MOST_LISTED = 20

_SIZE = re.compile(r"\b(\d{1,9}) players\b", re.IGNORECASE)
_AS_USUAL = re.compile(r"\b(?:single|round[ -]robin)\b", re.IGNORECASE)
_STATES = {State.OFFERED: "open", State.RUNNING: "under way", State.FINISHED: "over"}


@command(
    "open",
    GAME,
    Argument("details", "Its name, a comma, then any of: double, 3 days, 30+1, 8 players"),
    topic=Topic.OFFICERS,
    effect=Effect.ACTION,
    example="open draughts Winter Cup, double, 3 days, 8 players",
    loose=True,
)
def open_tournament(request: Request, game: str, details: str) -> None:
    """Organiser: open a round robin. Given a number of players, it begins when it is full."""
    _require_organiser(request)
    name, _, rest = (part.strip() for part in details.partition(","))
    rest, doubles = re.subn(r"\bdouble\b", "", rest, count=1, flags=re.IGNORECASE)
    size = _SIZE.search(rest)
    terms, unknown = read_terms(game_named(game), _SIZE.sub("", _AS_USUAL.sub("", rest), count=1))
    if (unknown := unknown.strip(", ")) or terms.side is not None:
        raise RefusalError(
            f"No tournament was opened: I do not know the term `{(unknown or rest)[:60]}`. "
            "The name ends at the first comma. After it can come `double`, a clock such as "
            "`3 days` or `30+1`, and a size such as `8 players`."
        )
    seats = int(size[1]) if size else round_robin.MOST_PLAYERS
    if (
        not 0 < len(name) <= LONGEST_NAME
        or not 2 <= seats <= round_robin.MOST_PLAYERS
        or terms.turns
    ):
        raise RefusalError(
            f"A tournament needs a name of up to {LONGEST_NAME} letters, and takes 2 to "
            f"{round_robin.MOST_PLAYERS} players."
        )
    tournament = Tournament(
        name=name,
        terms=terms,
        cycles=1 + bool(doubles),
        seats=seats,
        organiser=request.person.id,
        venue=request.message.venue,
    )
    request.context.store.tournaments.save(tournament)
    join = f"join {tournament.id}"
    news = (
        f"{_describe(request, tournament)}. Players enter with `{join}`. "
        f"The organiser can start it with `begin {tournament.id}`."
    )
    request.publish(Notice(cross_table.title(tournament), (news,), actions=(Action("Join", join),)))


@command("begin", EVENT, topic=Topic.OFFICERS, effect=Effect.ACTION, example="begin 3")
def begin(request: Request, event: str) -> None:
    """Organiser: close a tournament's entries and start its games."""
    _require_organiser(request)
    tournament = _find(request, event, State.OFFERED)
    if _entered(request, tournament) < 2:
        raise RefusalError("A tournament needs at least two players.")
    round_robin.begin(request.context, tournament)


@command("join", EVENT, topic=Topic.CLUB, effect=Effect.ACTION, example="join 3")
def join(request: Request, event: str) -> None:
    """Enter a tournament. Its games are public."""
    tournament, entries = _find(request, event, State.OFFERED), request.context.store.entries
    if entries.first("tournament = ? and person = ?", tournament.id, request.person.id):
        raise RefusalError(f"You are already in {tournament.name}.")
    present = request.message.venue == tournament.venue
    entries.save(Entry(tournament=tournament.id, person=request.person.id, present=present))
    request.say(
        f"You are in {tournament.name}. Your boards come when it begins.",
        subject=cross_table.title(tournament),
    )
    if _entered(request, tournament) >= tournament.seats:
        round_robin.begin(request.context, tournament)


@command("withdraw", EVENT, topic=Topic.CLUB, effect=Effect.IRREVERSIBLE, example="withdraw 3")
def withdraw(request: Request, event: str) -> None:
    """Leave a tournament for good. Your open games in it end."""
    tournament = _find(request, event, State.OFFERED, State.RUNNING)
    entry = request.context.store.entries.first(
        "tournament = ? and person = ? and not withdrawn", tournament.id, request.person.id
    )
    if not entry:
        raise RefusalError(f"You are not playing in {tournament.name}.")
    round_robin.withdraw(request.context, entry)
    request.say(f"You have left {tournament.name}.", subject=cross_table.title(tournament))


@command(
    "tournament",
    Argument("event", EVENT.help, EVENT.pattern, optional=True),
    topic=Topic.CLUB,
    example="tournament 3",
    aliases=("tournaments",),
)
def tournament(request: Request, event: str = "") -> None:
    """See a tournament's cross table or, with no number, the list of tournaments."""
    if event:
        found = _find(request, event, *State)
        request.reply(cross_table.notice(request.context, found, f"{_describe(request, found)}."))
        return
    latest = request.context.store.tournaments.where("1 order by id desc limit ?", MOST_LISTED)
    lines = "\n".join(f"{each.id}. {_describe(request, each)}" for each in latest)
    request.say(lines or "There are no tournaments yet.", subject="Tournaments")


def _require_organiser(request: Request) -> None:
    if not members.holds_office(request.context, request.person, request.context.config.organisers):
        raise RefusalError("Only the club's organiser can do that.")


def _find(request: Request, event: str, *states: State) -> Tournament:
    found = request.context.store.tournaments.get(int(event))
    if not found:
        raise RefusalError(f"There is no tournament {event}. `tournament` lists them.")
    if found.state not in states:
        raise RefusalError(f"{found.name} is {_STATES[found.state]}.")
    return found


def _entered(request: Request, tournament: Tournament) -> int:
    return request.context.store.entries.count("tournament = ?", tournament.id)


def _describe(request: Request, tournament: Tournament) -> str:
    kind = "double round robin" if tournament.cycles > 1 else "round robin"
    entered = _entered(request, tournament)
    players = counted(entered, "player")
    if tournament.state == State.OFFERED and tournament.seats < round_robin.MOST_PLAYERS:
        players = f"{entered} of {tournament.seats} players"
    return (
        f"{tournament.name} is {_STATES[tournament.state]}: a {kind} of "
        f"{challenges.describe(tournament.terms)}, with {players}"
    )
