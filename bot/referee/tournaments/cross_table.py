"""A tournament's standings. Ties go by Sonneborn-Berger, then the games between, then wins."""

from collections import defaultdict
from typing import NamedTuple

from bot.facts import name
from bot.notice import Notice, Table
from bot.referee.context import Context
from bot.referee.notices import outbox
from bot.store.rows import Entry, Person, State, Tournament
from engine import Side, find_game
from engine.sentence import Item, Sentence, all_of


class Standing(NamedTuple):
    person: Person
    entry: Entry
    against: dict[int, list[float]]  # the points of each finished game, by opponent
    merit: tuple[float, float, float, int]  # points, then the tie-breaks


def standings(context: Context, tournament: Tournament) -> list[Standing]:
    entries = context.store.entries.in_tournament(tournament.id)
    win = float(find_game(tournament.terms.game).points(Side.WHITE)[0])
    results = _results(context, tournament, entries, win)
    points = {person: sum(map(sum, row.values())) for person, row in results.items()}
    berger = {
        person: sum(sum(scores) / win * points[other] for other, scores in row.items())
        for person, row in results.items()
    }
    table = []
    for entry in entries:
        row, level = results[entry.person], (points[entry.person], berger[entry.person])
        between = sum(sum(row[other]) for other in row if (points[other], berger[other]) == level)
        wins = sum(scores.count(win) for scores in row.values())
        person = context.store.people[entry.person]
        table.append(Standing(person, entry, row, (*level, between, wins)))
    return sorted(table, key=lambda row: (not row.entry.annulled, row.merit), reverse=True)


def _results(
    context: Context, tournament: Tournament, entries: list[Entry], win: float
) -> dict[int, dict[int, list[float]]]:
    """Each player's `Standing.against`."""
    counted = {entry.person for entry in entries if not entry.annulled}
    results: dict[int, dict[int, list[float]]] = {
        entry.person: defaultdict(list) for entry in entries
    }
    for match in context.store.matches.of_tournament(tournament.id, State.FINISHED):
        if not counted.issuperset(match.players):
            continue
        for side in Side:
            player, opponent = match.players[side], match.players[side.other]
            share = 0.5 if match.winner is None else float(match.winner == side)
            results[player][opponent].append(share * win)
    return results


def notice(context: Context, tournament: Tournament, *news: Item) -> Notice:
    table = standings(context, tournament)
    places = range(1, len(table) + 1)
    head = ("", "", *places, Sentence("table-points"), Sentence("table-tie-break"), "")
    rows = (
        (
            place,
            name(row.person.id),
            *(_cell(row, other) for other in table),
            *(f"{score:g}" for score in row.merit[:2]),
            Sentence("table-withdrew") if row.entry.withdrawn else "",
        )
        for place, row in zip(places, table, strict=True)
    )
    laid_out = Table((head, *rows), align=f"><{'>' * len(table)}>><")
    tables = (laid_out,) if table else ()
    return Notice(title(tournament), news, tables=tables, tournament=tournament.id)


def title(tournament: Tournament) -> Sentence:
    return Sentence("subject-tournament", number=tournament.id, tournament=tournament.name)


def publish(context: Context, tournament: Tournament, *news: Item) -> None:
    """Send the cross table to the organiser and to everyone still in."""
    table = notice(context, tournament, *news)
    entries = context.store.entries.in_tournament(tournament.id)
    playing = (entry.person for entry in entries if not entry.withdrawn)
    everyone = dict.fromkeys([tournament.organiser, *playing])
    readers = [context.store.people[person] for person in everyone]
    if tournament.venue:
        outbox.post_at_venue(context, tournament.venue, table, readers)
    for person in readers:
        if not outbox.is_at(context, person, tournament.venue):
            outbox.tell(context, person, table)


def update_state(context: Context, tournament_id: int) -> None:
    """A result has changed: the tournament is over exactly when no game of it is running."""
    if not (tournament := context.store.tournaments.get(tournament_id)):
        return
    running = context.store.matches.of_tournament(tournament.id, State.RUNNING, most=1)
    tournament.state = State.RUNNING if running else State.FINISHED
    context.store.tournaments.save(tournament)
    if not running:
        table = standings(context, tournament)
        counted = [row for row in table if not row.entry.annulled]
        first = [name(row.person.id) for row in counted if row.merit == table[0].merit]
        news = Sentence(
            "tournament-over", tournament=tournament.name, count=len(first), winners=all_of(first)
        )
        publish(context, tournament, news)


def _cell(row: Standing, other: Standing) -> str:
    if row is other:
        return "x"
    scores = row.against.get(other.person.id, [])
    return "".join("½" if score == 0.5 else f"{score:g}" for score in scores) or "."
