"""Who may enter a tournament, and entering them."""

from collections.abc import Sequence

from bot.facts import name, typed
from bot.referee import officer_log
from bot.referee.context import Context, RefusalError
from bot.referee.people import ratings, roll
from bot.referee.tournaments import bulletins, description, progress, results
from bot.referee.tournaments.formats import FORMATS, round_robin
from bot.store.rows import Entry, Person, State, Tournament
from engine.sentence import Sentence, all_of, any_of, shortened

MOST_NAMED = 60


def find(context: Context, number: int, *states: State) -> Tournament:
    found = context.store.tournaments.get(number)
    if not found:
        raise RefusalError("no-such-tournament", number=number)
    if found.state not in states:
        raise RefusalError("tournament-state", tournament=found.name, state=found.state)
    return found


def taking_entries(context: Context, number: int) -> Tournament:
    found = find(context, number, State.OFFERED, State.RUNNING)
    if found.state == State.RUNNING and not FORMATS[found.format].takes_late_entries:
        raise RefusalError("tournament-state", tournament=found.name, state=found.state)
    return found


def entry_of(context: Context, tournament: Tournament, person: Person) -> Entry:
    """Of someone who is still in."""
    entry = context.store.entries.find(tournament.id, person.id)
    if not entry or entry.withdrawn:
        raise RefusalError("entry-missing", player=name(person.id), tournament=tournament.name)
    return entry


def bar(context: Context, tournament: Tournament, person: Person) -> str:
    """Why the tournament is not for this person; empty if it is."""
    if person.banned:
        return "banned"
    members_only = tournament.members_only or context.config.members_only
    if members_only and not roll.is_member(context, person):
        return "members"
    if (venue := tournament.venue) and not any(
        account.channel != venue.channel or venue.community in account.communities
        for account in context.store.accounts.of(person.id)
    ):
        return "server"
    if tournament.lowest_rating or tournament.highest_rating:
        rating = round(ratings.current(context, person, tournament.terms.game))
        if not tournament.lowest_rating <= rating <= (tournament.highest_rating or rating):
            return "rating"
    return ""


def require_eligible(context: Context, tournament: Tournament, person: Person) -> None:
    if reason := bar(context, tournament, person):
        raise refusal(context, tournament, person, reason)


def require_reachable(context: Context, tournament: Tournament, person: Person) -> None:
    """An organiser's word is no ground to write to a stranger, or to someone who sent `stop`."""
    account = context.store.accounts.get(person.main_account)
    if not account or not account.member or account.paused:
        raise refusal(context, tournament, person, "unreachable")


def refusal(context: Context, tournament: Tournament, person: Person, reason: str) -> RefusalError:
    # A stranger's row may be rolled back with the refusal, so the name is given as it stands.
    return RefusalError(
        "entry-refused",
        player=typed(person.name),
        tournament=tournament.name,
        reason=reason,
        rating=round(ratings.current(context, person, tournament.terms.game)),
    )


def require_small_round_robin(players: int) -> None:
    if players > round_robin.MOST_PLAYERS:
        raise RefusalError("tournament-round-robin-too-large", most=round_robin.MOST_PLAYERS)


def team_named(tournament: Tournament, text: str) -> int:
    teams = [team.casefold() for team in tournament.teams]
    if text.casefold() in teams:
        return teams.index(text.casefold())
    if teams:
        raise RefusalError("entry-which-team", teams=any_of(tournament.teams))
    if text:
        raise RefusalError("entry-no-teams", tournament=tournament.name, text=typed(text))
    return 0


def enter(context: Context, tournament: Tournament, person: Person, team: int) -> Entry:
    """A late entry is seeded last, and starts with no points."""
    entries = context.store.entries
    known = entries.find(tournament.id, person.id)
    if known and (known.replaced or not known.withdrawn):
        raise refusal(context, tournament, person, "left" if known.replaced else "entered")
    require_eligible(context, tournament, person)
    if entries.count_in(tournament.id, team) >= tournament.seats // (len(tournament.teams) or 1):
        raise refusal(context, tournament, person, "full")
    if known:
        results.reinstate(context, tournament, known)
        return known
    seed = entries.last_seed(tournament.id) + 1 if tournament.state == State.RUNNING else 0
    return entries.save(Entry(tournament=tournament.id, person=person.id, team=team, seed=seed))


def enter_all(
    context: Context,
    tournament: Tournament,
    people: Sequence[Person],
    team: int,
    organiser: Person | None,
) -> Sentence:
    """For an organiser, or the shell. Returns what was done."""
    if tournament.format == "round-robin":
        require_small_round_robin(context.store.entries.count_in(tournament.id) + len(people))
    for person in people:
        require_reachable(context, tournament, person)
        enter(context, tournament, person, team)
    told = Sentence("entry-made-for-you", number=tournament.id)
    notice = description.notice(tournament, description.in_full(context, tournament), told)
    bulletins.send(context, tournament, notice, (it.id for it in people if it is not organiser))
    names = all_of(shortened([name(person.id) for person in people], MOST_NAMED))
    act = Sentence("act-entered", players=names, title=description.title(tournament))
    officer_log.record(context, organiser, act)
    return act


def begin_if_full(context: Context, tournament: Tournament) -> None:
    is_full = context.store.entries.count_in(tournament.id) >= tournament.seats
    if is_full and tournament.state == State.OFFERED and not tournament.starts:
        progress.begin(context, tournament)
